import { hasRelease, onReleaseAsync, wayvox } from '../built-package';
import { inFreshProcess } from '../harness/fresh-process';
import { peakMemory } from '../harness/memory';
import type { Query, Voxel } from '../harness/query';
import { timeQuery } from '../harness/race';
import { overRelease, type Pair } from '../harness/release';
import { printColumns, printTargets } from '../harness/report';
import type { Settings } from '../harness/settings';
import { mean, quantile } from '../harness/statistics';
import { timed } from '../harness/stopwatch';
import { flyMaps, type FlyMap } from '../inputs/fly-maps';
import { using } from '../solvers/wayvox';

type Figures = Record<
  'scenarios' | 'loading, ms' | 'mean query, ms' | 'slowest query, ms' | 'peak memory, MiB',
  number
>;

/** FB1 has 168 million voxels, and so has the generated space. */
function hugeMaps(settings: Settings): FlyMap[] {
  return flyMaps(settings, ['FB1'], [640, 512, 512]);
}

export async function run(settings: Settings): Promise<void> {
  const byMap = new Map<string, Figures>();
  const pairs: Pair[] = [];
  for (const [index, map] of hugeMaps(settings).entries()) {
    const queries = map.firstQueries(settings.quick ? settings.all : Infinity);
    const measureApart = (): Promise<Figures> => inFreshProcess(import.meta.url, measure, settings, index, queries);
    const figures = await measureApart();
    byMap.set(map.name, figures);
    const release = hasRelease ? (await onReleaseAsync(measureApart))['mean query, ms'] : NaN;
    pairs.push({ tree: figures['mean query, ms'], release });
  }
  printColumns('in a new process', byMap);
  const values = [...byMap.values()].map((figures) => figures['peak memory, MiB']);
  printTargets(
    [...byMap.keys()],
    [{ figure: 'peak memory, MiB', values, atMost: 1024, worst: true }, overRelease('mean query', pairs)],
  );
}

export function measure(settings: Settings, mapIndex: number, queries: readonly Query<Voxel>[]): Figures {
  const map = hugeMaps(settings)[mapIndex];
  const { ms: loadingMs, result: world } = timed(() => map.createWorld());
  const solver = using<Voxel>(new wayvox.FlyFinder(world));
  const queryMs = queries.map((query) => timeQuery(`default on ${map.name}`, solver, query));
  return {
    scenarios: queries.length,
    'loading, ms': loadingMs,
    'mean query, ms': mean(queryMs),
    'slowest query, ms': quantile(queryMs, 1),
    'peak memory, MiB': peakMemory(),
  };
}

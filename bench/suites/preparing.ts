import type { Wayvox } from '../built-package';
import type { Cells } from '../generators/cells';
import { city } from '../generators/grid-layouts';
import { Random } from '../generators/random';
import { streets, type Network } from '../generators/streets';
import { inFreshProcess } from '../harness/fresh-process';
import { retainedMemory } from '../harness/memory';
import { checkCost, type Query } from '../harness/query';
import { printColumns, printTargets, type Target } from '../harness/report';
import type { Settings } from '../harness/settings';
import { quantile } from '../harness/statistics';
import { timed } from '../harness/stopwatch';
import { gridMaps, ofSide } from '../inputs/grid-maps';
import { roadMaps } from '../inputs/road-maps';
import { graphFinder, gridFinder, type Finder } from '../solvers/wayvox';

type Ground = Cells | Network;
type Cost = Record<'prepare(), s' | 'MiB that it adds', number>;

export async function run(settings: Settings): Promise<void> {
  const maps = [
    ...ofSide(gridMaps(settings), 1024).map(({ name, cells, queries }) => [name, cells, queries] as const),
    ...roadMaps(settings).map(({ name, network, queries }) => [name, network, queries] as const),
  ];
  const columns = new Map<string, Record<string, number>>();
  for (const [name, ground, queries] of maps) {
    const cost = await inFreshProcess(import.meta.url, atOnce, ground, queries);
    const slice = await inFreshProcess(import.meta.url, inSlices, ground, queries);
    columns.set(name, { ...cost, '99% of slices of 2 ms end within, ms': slice });
  }
  const target = (figure: string, atMost: number): Target => {
    return { figure, values: [...columns.values()].map((figures) => figures[figure]), atMost, worst: true };
  };
  printTargets(
    [...columns.keys()],
    [target('prepare(), s', 3), target('MiB that it adds', 128), target('99% of slices of 2 ms end within, ms', 4)],
  );
  if (!settings.quick) await compareSizes();
}

async function compareSizes(): Promise<void> {
  const pairs: Record<string, Ground[]> = {
    'a city of 1024²': [1024, 3238].map((side) => city(side, new Random(1))),
    'streets of 130² junctions': [130, 411].map((side) => streets(side, new Random(1))),
  };
  const columns = new Map<string, Cost>();
  const growths: Cost[] = [];
  for (const [name, [usual, larger]] of Object.entries(pairs)) {
    const small = await inFreshProcess(import.meta.url, atOnce, usual, []);
    const large = await inFreshProcess(import.meta.url, atOnce, larger, []);
    columns.set(name, small).set(`ten times ${name}`, large);
    growths.push({
      'prepare(), s': large['prepare(), s'] / small['prepare(), s'],
      'MiB that it adds': large['MiB that it adds'] / small['MiB that it adds'],
    });
  }
  printColumns('generated maps', columns);
  printTargets(Object.keys(pairs), [
    { figure: 'growth of the time', values: growths.map((growth) => growth['prepare(), s']), atMost: 15, worst: true },
    {
      figure: 'growth of the memory',
      values: growths.map((growth) => growth['MiB that it adds']),
      atMost: 15,
      worst: true,
    },
  ]);
}

function finderOn(ground: Ground): Wayvox.GridFinder | Wayvox.GraphFinder<2> {
  return 'links' in ground ? graphFinder(ground) : gridFinder(ground);
}

function check(finder: unknown, queries: readonly Query<unknown>[]): void {
  for (const query of queries) {
    checkCost('a prepared finder', query, (finder as Finder<unknown>).findPath(query.start, query.goal).cost);
  }
}

export function atOnce(ground: Ground, queries: readonly Query<unknown>[]): Cost {
  const finder = finderOn(ground);
  check(finder, queries.slice(0, 1));
  const before = retainedMemory();
  const { ms } = timed(() => finder.prepare());
  const mib = retainedMemory() - before;
  check(finder, queries);
  // Using the finder again keeps it alive while its memory is counted.
  finder.prepare();
  return { 'prepare(), s': ms / 1000, 'MiB that it adds': mib };
}

export function inSlices(ground: Ground, queries: readonly Query<unknown>[]): number {
  const finder = finderOn(ground);
  const slices: number[] = [];
  for (let isDone = false; !isDone;) slices.push(timed(() => (isDone = finder.prepareFor({ ms: 2 }))).ms);
  check(finder, queries);
  return quantile(slices, 0.99);
}

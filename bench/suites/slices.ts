import { hasRelease, wayvox, type Wayvox } from '../built-package';
import { timeBatch } from '../harness/batch';
import type { Query } from '../harness/query';
import { measureBoth, onePerBuild, overRelease, type Pair } from '../harness/release';
import { printColumns, printNote, printTargets } from '../harness/report';
import type { Settings } from '../harness/settings';
import { quantile } from '../harness/statistics';
import { medians } from '../harness/stopwatch';
import { flyMaps, moderateQueries } from '../inputs/fly-maps';
import { gridMaps } from '../inputs/grid-maps';
import { NoMapsError, unlessMissing } from '../inputs/map-choice';
import { answerEach, gridFinder, read, type Answer } from '../solvers/wayvox';

const SLICE_MS = 2;

type AnyFinder = Wayvox.Finder<readonly number[]>;

interface Workload {
  readonly name: string;
  createFinder(): AnyFinder;
  readonly queries: readonly Query<readonly number[]>[];
}

type Figures = Record<
  | 'slices a batch'
  | '95th percentile, ms'
  | 'longest slice, ms'
  | 'longest slice of a new finder, ms'
  | 'sliced batch, ms'
  | 'unsliced batch, ms',
  number
>;

export async function run(settings: Settings): Promise<void> {
  const byWorkload = new Map<string, Figures>();
  const chosen = [...workloads(settings)];
  for (const workload of chosen) byWorkload.set(workload.name, await measure(workload, settings));
  if (byWorkload.size === 0) throw new NoMapsError('there is neither a grid nor a voxel map to run on');

  printNote('On voxel maps, A* runs the scenarios that it finishes within 200,000 expansions.');
  printColumns(`run({ ms: ${SLICE_MS} })`, byWorkload);
  const all = [...byWorkload.values()];
  const percentiles = all.map((figures) => figures['95th percentile, ms']);
  const slowdowns = all.map((figures) => figures['sliced batch, ms'] / figures['unsliced batch, ms']);
  printTargets(
    [...byWorkload.keys()],
    [
      { figure: '95% of slices end within, ms', values: percentiles, atMost: 2.5, worst: true },
      { figure: 'total time, in that unsliced', values: slowdowns, atMost: 1.15, worst: true },
    ],
  );

  if (!hasRelease) return;
  const pairs: Pair[] = [];
  for (const { name, createFinder, queries } of chosen) {
    const finder = onePerBuild(createFinder);
    const timeSliced = (): Promise<number> => timeBatch(name, queries, () => answerInSlices(finder(), queries, []));
    await measureBoth(1, timeSliced);
    pairs.push(await measureBoth(settings.rounds, timeSliced));
  }
  printTargets([...byWorkload.keys()], [overRelease('sliced batch', pairs)]);
}

function* workloads(settings: Settings): Generator<Workload> {
  const astar = { algorithm: 'astar' } as const;
  for (const { name, cells, queries } of unlessMissing(() => gridMaps(settings, 'TheFrozenSea'))) {
    yield { name, createFinder: () => gridFinder(cells), queries };
    yield { name: `${name}, A*`, createFinder: () => gridFinder(cells, astar), queries };
  }
  for (const map of unlessMissing(() => flyMaps(settings, ['A1']))) {
    const queries = map.firstQueries(settings.all);
    yield { name: map.name, createFinder: () => new wayvox.FlyFinder(map.createWorld()), queries };
    const createFinder = (): AnyFinder => new wayvox.FlyFinder(map.createWorld(), astar);
    yield { name: `${map.name}, A*`, createFinder, queries: moderateQueries(map, queries) };
  }
}

async function measure(workload: Workload, { rounds }: Settings): Promise<Figures> {
  const { name, queries } = workload;
  const finder = workload.createFinder();
  const timeSliced = (sliceMs: number[]): Promise<number> =>
    timeBatch(`slices on ${name}`, queries, () => answerInSlices(finder, queries, sliceMs));
  const timeUnsliced = (): Promise<number> => timeBatch(name, queries, () => answerEach(finder, queries));

  const firstSlices: number[] = [];
  await timeSliced(firstSlices);
  await timeUnsliced();

  const slices: number[] = [];
  const ms = await medians(rounds, { sliced: () => timeSliced(slices), unsliced: timeUnsliced });
  return {
    'slices a batch': slices.length / rounds,
    '95th percentile, ms': quantile(slices, 0.95),
    'longest slice, ms': quantile(slices, 1),
    'longest slice of a new finder, ms': quantile(firstSlices, 1),
    'sliced batch, ms': ms.sliced,
    'unsliced batch, ms': ms.unsliced,
  };
}

/** Queues every query, runs the queue dry, and appends the length of each slice to `sliceMs`. */
function answerInSlices(finder: AnyFinder, queries: Workload['queries'], sliceMs: number[]): Answer[] {
  const queue = new wayvox.PathQueue(finder);
  const requests = queries.map(({ start, goal }) => queue.add(start, goal));
  while (queue.size > 0) {
    const began = performance.now();
    queue.run({ ms: SLICE_MS });
    sliceMs.push(performance.now() - began);
  }
  return requests.flatMap(({ path }) => (path ? read(path) : []));
}

import type * as PoolModule from '../../src/pool/index';
import { hasRelease, importBoth, onRelease, type Wayvox } from '../built-package';
import { Random } from '../generators/random';
import { timeBatch } from '../harness/batch';
import type { Cell, Query } from '../harness/query';
import { measureBoth, onePerBuild, overRelease } from '../harness/release';
import { format, printColumns, printNote, printTargets } from '../harness/report';
import type { Settings } from '../harness/settings';
import { medians } from '../harness/stopwatch';
import { gridMaps, type GridMap } from '../inputs/grid-maps';
import { tripsOfLengths } from '../inputs/reference';
import { answerEach, gridFinder, read, type Answer } from '../solvers/wayvox';

const entryPoint = await importBoth<typeof PoolModule>('pool');

const RULES = { algorithm: 'astar' } as const;

const TRIP_LENGTHS = [4, 16, 64, 128, 256, 512];

/** Short queries are repeated until their batch takes about this long without a pool. */
const BATCH_MS = 100;

type Figures = Record<'no pool' | 'one worker' | 'two workers' | 'one worker, each awaited', number>;

export async function run(settings: Settings): Promise<void> {
  for (const map of gridMaps(settings, 'TheFrozenSea').slice(0, 1)) {
    const byBatch = await measureBatches(map, settings);
    printColumns(`µs an A* query on ${map.name}`, byBatch);

    const all = [...byBatch.values()];
    const scenarios = all[all.length - 1];
    const scaling = scenarios['one worker'] / scenarios['two workers'];
    printTargets(['scenarios'], [{ figure: 'two workers, times one', values: [scaling], atLeast: 1.6 }]);
    printNote(describeBreakEven(all));
    if (hasRelease) await compareWithRelease(map, settings);
  }
}

function createPool({ cells }: GridMap, workers: number): PoolModule.FinderPool<Wayvox.Point2, Wayvox.PointLike2> {
  const { FinderPool } = entryPoint();
  return new FinderPool(gridFinder(cells, RULES), { workers });
}

async function compareWithRelease(map: GridMap, { rounds }: Settings): Promise<void> {
  const pool = onePerBuild(() => createPool(map, 2));
  const requests = map.queries.map(({ start, goal }) => ({ start, goal }));
  const timeScenarios = (): Promise<number> =>
    timeBatch('two workers', map.queries, async () => (await pool().findPaths(requests)).map(read));
  try {
    await measureBoth(1, timeScenarios);
    printTargets(['scenarios'], [overRelease('two workers', [await measureBoth(rounds, timeScenarios)])]);
  } finally {
    await Promise.all([pool(), onRelease(pool)].map((one) => one.close()));
  }
}

async function measureBatches(map: GridMap, { rounds, few }: Settings): Promise<Map<string, Figures>> {
  const finder = gridFinder(map.cells, RULES);
  const [single, pair] = [1, 2].map((workers) => createPool(map, workers));

  const measure = async (trips: readonly Query<Cell>[]): Promise<Figures> => {
    answerEach(finder, trips);
    const repeats = Math.ceil(BATCH_MS / (await timeBatch('no pool', trips, () => answerEach(finder, trips))));
    const queries = Array.from({ length: Math.min(repeats, 200) }, () => trips).flat();
    const requests = queries.map(({ start, goal }) => ({ start, goal }));
    const perQuery = (who: string, answerAll: () => Answer[] | Promise<Answer[]>) => async (): Promise<number> =>
      (1000 * (await timeBatch(who, queries, answerAll))) / queries.length;
    const measurements = {
      'no pool': perQuery('no pool', () => answerEach(finder, queries)),
      'one worker': perQuery('one worker', async () => (await single.findPaths(requests)).map(read)),
      'two workers': perQuery('two workers', async () => (await pair.findPaths(requests)).map(read)),
      'one worker, each awaited': perQuery('one worker', async () => {
        const answers: Answer[] = [];
        for (const { start, goal } of queries) answers.push(read(await single.findPath(start, goal)));
        return answers;
      }),
    };
    await medians(1, measurements);
    return medians(rounds, measurements);
  };

  try {
    const byBatch = new Map<string, Figures>();
    for (const [name, trips] of batches(map, few)) byBatch.set(name, await measure(trips));
    return byBatch;
  } finally {
    await Promise.all([single.close(), pair.close()]);
  }
}

/** Trips of one length each, as far as the map has them, and then its scenarios. */
function* batches({ cells, queries }: GridMap, count: number): Generator<[string, readonly Query<Cell>[]]> {
  const random = new Random(3);
  const reference = gridFinder(cells, { engine: 'js' });
  for (const length of TRIP_LENGTHS.filter((steps) => steps <= queries[queries.length - 1].cost)) {
    const lengths = new Array<number>(count).fill(length);
    yield [`${length} cells`, tripsOfLengths(lengths, () => cells.randomOpenCell(random), reference)];
  }
  yield ['scenarios', queries];
}

function describeBreakEven(all: readonly Figures[]): string {
  const losses = all.filter((figures) => figures['two workers'] >= figures['no pool']);
  const dearestLoss = Math.max(0, ...losses.map((figures) => figures['no pool']));
  const wins = all.map((figures) => figures['no pool']).filter((microseconds) => microseconds > dearestLoss);
  if (wins.length === 0) return 'Two workers did not pay on the longest queries.';
  return `Two workers paid on every batch whose queries take ${format(Math.min(...wins))} µs or more without a pool.`;
}

import { hasRelease, onRelease, wayvox } from '../built-package';
import { OPEN, WALL } from '../generators/cells';
import { Random } from '../generators/random';
import { checkCost, type Cell, type Query } from '../harness/query';
import { printColumns, printNote, printTargets } from '../harness/report';
import type { Settings } from '../harness/settings';
import { timed } from '../harness/stopwatch';
import { gridMaps, sparing, type SuiteMap } from '../inputs/grid-maps';
import { quickReference } from '../inputs/reference';
import { read, toGrid } from '../solvers/wayvox';

const QUERIES_A_FRAME = 20;

/** A cell changes for good, and then come the queries, at their costs after that. */
interface Frame {
  readonly cell: Cell;
  readonly terrain: number;
  readonly queries: readonly Query<Cell>[];
}

/** Milliseconds. */
interface Spent {
  readonly queries: number;
  readonly slice: number;
}

type Figures = Record<'queries' | 'slices' | 'the release', number>;

export function run(settings: Settings): void {
  printNote('Before every 20 queries a cell changes for good, and prepareFor gets 2 ms. The release has no such call.');
  const columns = new Map(gridMaps(settings).map((map) => [map.name, measure(map, writeFrames(map, settings.many))]));
  printColumns('µs a query', columns);
  const gains = (ours: (us: Figures) => number): number[] =>
    [...columns.values()].map((us) => us['the release'] / ours(us));
  printTargets(
    [...columns.keys()],
    [
      { figure: 'queries, times the release', values: gains((us) => us.queries), atLeast: 4 },
      { figure: 'the same with the slices counted', values: gains((us) => us.queries + us.slices) },
    ],
  );
}

function writeFrames({ cells, manyQueries }: SuiteMap, count: number): Frame[] {
  const trips = manyQueries(count);
  const random = new Random(4);
  const canChange = sparing(trips);
  const grid = quickReference(() => toGrid(cells));
  const reference = quickReference(() => new wayvox.GridFinder(grid));
  const frameCount = Math.ceil(trips.length / QUERIES_A_FRAME);
  return Array.from({ length: frameCount }, (_, frame) => {
    const cell = cells.randomCell(random, canChange);
    const terrain = grid.get(cell) === OPEN ? WALL : OPEN;
    grid.set(cell, terrain);
    const queries = trips
      .filter((_trip, index) => index % frameCount === frame)
      .map(({ id, start, goal }) => ({ id, start, goal, cost: reference.findPath(start, goal).cost }));
    return { cell, terrain, queries };
  });
}

/** The builds take turns, a frame each. A first game warms the code up, and the second has new finders. */
function measure(map: SuiteMap, frames: readonly Frame[]): Figures {
  const count = frames.reduce((sum, { queries }) => sum + queries.length, 0);
  const play = (): Figures => {
    const ours = newGame(map, true);
    const theirs = hasRelease ? onRelease(() => newGame(map, false)) : undefined;
    const us = { queries: 0, slices: 0, 'the release': 0 };
    for (const frame of frames) {
      const { queries, slice } = ours(frame);
      us.queries += (1000 * queries) / count;
      us.slices += (1000 * slice) / count;
      us['the release'] += (1000 * (theirs?.(frame).queries ?? NaN)) / count;
    }
    return us;
  };
  play();
  return play();
}

function newGame({ name, cells }: SuiteMap, heals: boolean): (frame: Frame) => Spent {
  const grid = toGrid(cells);
  const finder = new wayvox.GridFinder(grid);
  finder.prepare();
  return ({ cell, terrain, queries }) => {
    grid.set(cell, terrain);
    const slice = timed(() => heals && finder.prepareFor({ ms: 2 })).ms;
    const { ms, result } = timed(() => queries.map(({ start, goal }) => read(finder.findPath(start, goal))));
    queries.forEach((query, index) => checkCost(name, query, result[index].cost));
    return { queries: ms, slice };
  };
}

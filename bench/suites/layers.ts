import { wayvox, type Wayvox } from '../built-package';
import type { Cells } from '../generators/cells';
import { Random } from '../generators/random';
import type { Cell, Query } from '../harness/query';
import type { Contender } from '../harness/race';
import { printTargets } from '../harness/report';
import { raceOn } from '../harness/scoreboard';
import type { Settings } from '../harness/settings';
import { spread } from '../harness/statistics';
import { gridMaps, type GridMap } from '../inputs/grid-maps';
import { asking, gridFinder, using } from '../solvers/wayvox';

const COVERED = 0.05;
const MOVEMENT_RANGE = 8;
/** The enemies near a unit, and as many allies. Each enemy controls the 3×3 cells around it. */
const UNITS = 4;

type Patch = [min: Cell, max: Cell, extra: number];

export function run(settings: Settings): void {
  const maps = gridMaps(settings);
  compareLayers(maps, settings);
  compareRanges(maps, settings);
}

function compareLayers(maps: readonly GridMap[], settings: Settings): void {
  const board = raceOn(maps, settings, ({ cells, queries }) => {
    const trips = spread(queries, settings.some);
    return {
      plain: [using(gridFinder(cells)), trips],
      '5% in patches': withLayer(cells, drawPatches(cells, 8, 40), trips),
      '5% in single cells': withLayer(cells, drawPatches(cells, 1, 1), spread(trips, settings.few)),
    };
  });
  printTargets(board.maps, [
    board.slowdown('5% in patches', 'plain', { atMost: 5 }),
    board.slowdown('5% in single cells', 'plain', { atMost: 5 }),
  ]);
}

/** Rectangles with sides in this range and extras from 0.5 to 8, until they cover their share of the map. */
function drawPatches(cells: Cells, shortest: number, longest: number): Patch[] {
  const random = new Random(5);
  const patches: Patch[] = [];
  for (const covered = new Set<number>(); covered.size < COVERED * cells.data.length;) {
    const [left, top] = cells.randomCell(random);
    const right = Math.min(left + random.between(shortest, longest), cells.width) - 1;
    const bottom = Math.min(top + random.between(shortest, longest), cells.height) - 1;
    patches.push([[left, top], [right, bottom], random.between(1, 16) / 2]);
    for (let y = top; y <= bottom; y++) for (let x = left; x <= right; x++) covered.add(y * cells.width + x);
  }
  return patches;
}

function withLayer(cells: Cells, patches: readonly Patch[], trips: readonly Query<Cell>[]): Contender<Cell> {
  const [ask, reference] = (['auto', 'astar'] as const).map((algorithm) => {
    const finder = gridFinder(cells, { algorithm });
    const extra = new wayvox.CostLayer(finder.map);
    for (const patch of patches) extra.fill(...patch);
    return ({ start, goal }: Query<Cell>): Wayvox.Path<Cell> => finder.findPath(start, goal, { extra });
  });
  return [asking(ask), trips.map((trip) => ({ ...trip, cost: reference(trip).cost, published: false }))];
}

function compareRanges(maps: readonly GridMap[], settings: Settings): void {
  const board = raceOn(maps, settings, ({ cells, queries }) => {
    const random = new Random(6);
    const unitsNear = ([x, y]: Cell): Cell[] =>
      Array.from({ length: UNITS }, () => [x + random.between(-8, 8), y + random.between(-8, 8)]);
    const zoneOf = ([x, y]: Cell): Cell[] => [-1, 0, 1].flatMap((dx) => [-1, 0, 1].map((dy): Cell => [x + dx, y + dy]));
    const turn = (start: Cell): Wayvox.FieldOptions<Cell> => ({
      stopAt: unitsNear(start).flatMap(zoneOf),
      noStop: unitsNear(start),
    });
    return {
      'plain range': ranges(cells, queries, () => ({})),
      'with stopAt and noStop': ranges(cells, queries, turn),
    };
  });
  printTargets(board.maps, [board.slowdown('with stopAt and noStop', 'plain range', { atMost: 2 })]);
}

/** Makes each start's range and goes through it, as a game does to draw it. The answer is the sum of its costs. */
function ranges(
  cells: Cells,
  queries: readonly Query<Cell>[],
  optionsAt: (start: Cell) => Wayvox.FieldOptions<Cell>,
): Contender<Cell> {
  const options = new Map(queries.map(({ id, start }) => [id, { ...optionsAt(start), maxCost: MOVEMENT_RANGE }]));
  const [solve, reference] = (['wasm', 'js'] as const).map((engine) => {
    const finder = gridFinder(cells, { engine });
    return ({ id, start }: Query<Cell>): number => {
      let sum = 0;
      for (const [, cost] of finder.fieldFrom(start, options.get(id))) sum += cost;
      return sum;
    };
  });
  const priced = queries.map((query) => ({ ...query, cost: reference(query), published: false }));
  return [{ solve, costOf: (sum) => sum as number }, priced];
}

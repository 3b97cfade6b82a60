import type { Wayvox } from '../built-package';
import { WALL } from '../generators/cells';
import { noise } from '../generators/grid-layouts';
import { Random } from '../generators/random';
import type { Cell } from '../harness/query';
import type { Solver } from '../harness/race';
import { paired, raceRelease } from '../harness/release';
import { printFigures, printTargets } from '../harness/report';
import { raceOn } from '../harness/scoreboard';
import type { Settings } from '../harness/settings';
import { mean, median, ratios, spread } from '../harness/statistics';
import { timed } from '../harness/stopwatch';
import { gridMaps, ofSide, type GridMap } from '../inputs/grid-maps';
import { tripsOfLengths } from '../inputs/reference';
import { gridFinder } from '../solvers/wayvox';

const MOVEMENT_RANGE = 8;
const PROBES = 20_000;

/** Between two equal maps, a small field differs by about this much. */
const NOISE = 1.1;

export function run(settings: Settings): void {
  const maps = gridMaps(settings);
  compareWithRelease(ofSide(maps, 1024), settings);
  compareUpdates(ofSide(maps, 1024), settings);
  if (!settings.peers) return;
  compareWholeMaps(maps, settings);
  compareSmallRanges(settings);
}

function compareWithRelease(maps: readonly GridMap[], settings: Settings): void {
  const board = raceRelease(maps, settings, ({ cells, queries }) => ({
    fieldTo: [paired(() => wholeField(gridFinder(cells))), spread(queries, settings.some)],
  }));
  printTargets(board.maps, [board.overRelease('fieldTo', { atLeast: 3 })]);
}

function compareUpdates(maps: readonly GridMap[], settings: Settings): void {
  const names = maps.map(({ name }) => name);
  const times = maps.map((map) => placeTowers(map, settings));
  const [fresh, update] = [times.map(({ fresh }) => median(fresh)), times.map(({ updates }) => median(updates))];
  printFigures('ms, with a tower on a random cell of the field each time', names, {
    'fieldTo, median': fresh,
    'update, median': update,
    'update, mean': times.map(({ updates }) => mean(updates)),
    'update, worst': times.map(({ updates }) => Math.max(...updates)),
  });
  printTargets(names, [{ figure: 'median update, times a new field', values: ratios(fresh, update), atLeast: 50 }]);
}

/** The towers stay. Every so often the field that has followed them is held to a new one. */
function placeTowers({ name, cells, queries }: GridMap, { all, few }: Settings): Record<'fresh' | 'updates', number[]> {
  const random = new Random(4);
  const finder = gridFinder(cells);
  const { goal } = queries[queries.length - 1];
  const field = finder.fieldTo(goal);
  const times = { fresh: [] as number[], updates: [] as number[] };
  for (let round = 0; round < few; round++) {
    for (let tower = 0; tower < all; tower++) {
      const isInField = (cell: Cell): boolean => field.next(cell) !== undefined;
      finder.map.set(cells.randomCell(random, isInField), WALL);
      times.updates.push(timed(() => field.update()).ms);
    }
    const { ms, result } = timed(() => finder.fieldTo(goal));
    times.fresh.push(ms);
    for (let probe = 0; probe < PROBES; probe++) {
      const cell = cells.randomCell(random);
      if (field.costAt(cell) !== result.costAt(cell)) throw new Error(`update is wrong at ${String(cell)} on ${name}`);
    }
  }
  return times;
}

function compareWholeMaps(maps: readonly GridMap[], settings: Settings): void {
  const board = raceOn(maps, settings, ({ cells, queries }) => ({
    fieldTo: [paired(() => wholeField(gridFinder(cells))), spread(queries, 3)],
    'js engine': [wholeField(gridFinder(cells, { engine: 'js' })), spread(queries, 3)],
  }));
  printTargets(board.maps, [board.speedup('fieldTo', 'js engine', { atLeast: 3 })]);
}

/** The huge map repeats the small one, and the ranges keep clear of its rim, so both see the same cells. */
function compareSmallRanges(settings: Settings): void {
  const random = new Random(1);
  const small = noise(64, random);
  const randomStart = (): Cell => [random.between(16, 48), random.between(16, 48)];
  const lengths = new Array<number>(settings.all).fill(MOVEMENT_RANGE);
  const queries = tripsOfLengths(lengths, randomStart, gridFinder(small, { engine: 'js' }));
  const board = raceOn([{ name: `fieldFrom, maxCost ${MOVEMENT_RANGE}` }], settings, () => ({
    '64²': [paired(() => smallField(gridFinder(small))), queries],
    '8192²': [smallField(gridFinder(small.tiled(8192))), queries],
  }));
  const values = ratios(board.means('8192²'), board.means('64²'));
  printTargets(board.maps, [{ figure: 'time on 8192², in that on 64²', values, atMost: NOISE }]);
}

function wholeField(finder: Wayvox.GridFinder): Solver<Cell, number> {
  return { solve: ({ start, goal }) => finder.fieldTo(goal).costAt(start), costOf: (cost) => cost };
}

function smallField(finder: Wayvox.GridFinder): Solver<Cell, number> {
  return {
    solve: ({ start, goal }) => finder.fieldFrom(start, { maxCost: MOVEMENT_RANGE }).costAt(goal),
    costOf: (cost) => cost,
  };
}

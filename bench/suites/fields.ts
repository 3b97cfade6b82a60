import type { Wayvox } from '../built-package';
import { noise } from '../generators/grid-layouts';
import { Random } from '../generators/random';
import type { Cell } from '../harness/query';
import type { Solver } from '../harness/race';
import { paired, raceRelease } from '../harness/release';
import { printTargets } from '../harness/report';
import { raceOn } from '../harness/scoreboard';
import type { Settings } from '../harness/settings';
import { ratios, spread } from '../harness/statistics';
import { gridMaps, ofSide, type GridMap } from '../inputs/grid-maps';
import { tripsOfLengths } from '../inputs/reference';
import { gridFinder } from '../solvers/wayvox';

const MOVEMENT_RANGE = 8;

/** Between two equal maps, a small field differs by about this much. */
const NOISE = 1.1;

export function run(settings: Settings): void {
  const maps = gridMaps(settings);
  compareWithRelease(ofSide(maps, 1024), settings);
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

import EasyStar from 'easystarjs';
import { importBoth } from '../built-package';
import type { Cells } from '../generators/cells';
import type { Cell } from '../harness/query';
import type { Solver } from '../harness/race';
import type { Settings } from '../harness/settings';
import { dropInUses } from '../inputs/drop-in-uses';
import { compareDropIn } from '../drop-in-race';
import { costOfSteps, createEasyStar, findSteps, type EasyStarLibrary, type Steps } from '../solvers/easystar';

const entryPoint = await importBoth<{ default: EasyStarLibrary }>('easystar');

export function run(settings: Settings): void {
  const dropIn = { ours: () => entryPoint().default, original: EasyStar, longLived, throwaway, target: 10 };
  compareDropIn(dropIn, dropInUses(settings, 'never'), settings);
}

function longLived(library: EasyStarLibrary, cells: Cells): Solver<Cell, Steps> {
  const easystar = createEasyStar(library, cells.toMatrix());
  return {
    solve: (query) => findSteps(easystar, query),
    costOf: (steps, query) => costOfSteps(cells, steps, query),
  };
}

function throwaway(library: EasyStarLibrary, cells: Cells): Solver<Cell, Steps> {
  const matrix = cells.toMatrix();
  const newMatrix = (): number[][] => matrix.map((row) => row.slice());
  let nextMatrix = newMatrix();
  return {
    // EasyStar takes the user's own array as its grid, so making one is no work of either library.
    beforeQuery: () => (nextMatrix = newMatrix()),
    solve: (query) => findSteps(createEasyStar(library, nextMatrix), query),
    costOf: (steps, query) => costOfSteps(cells, steps, query),
  };
}

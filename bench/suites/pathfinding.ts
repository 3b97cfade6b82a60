import PF from 'pathfinding';
import { importBoth } from '../built-package';
import type { Cells } from '../generators/cells';
import type { Cell } from '../harness/query';
import type { Solver } from '../harness/race';
import { printNote } from '../harness/report';
import type { Settings } from '../harness/settings';
import { dropInUses } from '../inputs/drop-in-uses';
import { compareDropIn } from '../drop-in-race';
import { aStarFinder, type Diagonal, type PathFindingLibrary } from '../solvers/pathfinding';
import { walkedCost } from '../solvers/walked-cost';

const entryPoint = await importBoth<{ default: PathFindingLibrary }>('pathfinding');

export function run(settings: Settings): void {
  for (const diagonal of ['no-corners', 'never'] as const) {
    printNote(diagonal === 'never' ? '### 4-way' : '### 8-way');
    compareDropIn(
      {
        ours: () => entryPoint().default,
        original: PF,
        longLived: (library, cells) => cloning(library, cells, diagonal),
        throwaway: (library, cells) => rebuilding(library, cells, diagonal),
        target: 200,
      },
      dropInUses(settings, diagonal),
      settings,
    );
  }
}

function cloning(library: PathFindingLibrary, cells: Cells, diagonal: Diagonal): Solver<Cell, number[][]> {
  const grid = new library.Grid(cells.toMatrix());
  const finder = aStarFinder(library, diagonal);
  return {
    solve: ({ start, goal }) => finder.findPath(start[0], start[1], goal[0], goal[1], grid.clone()),
    costOf: (points, query) => walkedCost(cells, points, query),
  };
}

function rebuilding(library: PathFindingLibrary, cells: Cells, diagonal: Diagonal): Solver<Cell, number[][]> {
  const matrix = cells.toMatrix();
  return {
    solve: ({ start, goal }) =>
      aStarFinder(library, diagonal).findPath(start[0], start[1], goal[0], goal[1], new library.Grid(matrix)),
    costOf: (points, query) => walkedCost(cells, points, query),
  };
}

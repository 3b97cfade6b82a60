import PF from 'pathfinding';
import type { Cells } from '../generators/cells';
import type { Cell } from '../harness/query';
import type { Solver } from '../harness/race';
import { walkedCost } from './walked-cost';

/** PathFinding.js, or our replacement for it. */
export type PathFindingLibrary = typeof PF;

export type Diagonal = 'never' | 'no-corners';

export function aStarFinder(library: PathFindingLibrary, diagonal: Diagonal): PF.AStarFinder {
  const { Never, OnlyWhenNoObstacles } = library.DiagonalMovement;
  return new library.AStarFinder({ diagonalMovement: diagonal === 'never' ? Never : OnlyWhenNoObstacles });
}

/** PathFinding.js's A*. A search spoils its grid, so each gets a clone, which is made outside the clock. */
export function pathFindingJs(cells: Cells, diagonal: Diagonal = 'no-corners'): Solver<Cell, number[][]> {
  const finder = aStarFinder(PF, diagonal);
  const original = new PF.Grid(cells.toMatrix());
  let grid = original;
  return {
    beforeQuery: () => (grid = original.clone()),
    solve: ({ start, goal }) => finder.findPath(start[0], start[1], goal[0], goal[1], grid),
    costOf: (points, query) => walkedCost(cells, points, query),
  };
}

import PF from 'pathfinding';
import { GridFinder, type Diagonal, type Grid, type Point2 } from 'wayvox';
import { TERRAIN } from '../board/terrain';
import type { Heat } from './messages';

/** Sets up one search, which is not timed, and gives the call that is. */
export type Solver = () => () => { cost: number; corners: Point2[] };

/** PathFinding.js holds an object for each cell, and more than this many could take the tab down. */
const MAX_RIVAL_CELLS = 3_000_000;

const RIVAL_DIAGONALS: Record<Diagonal, PF.DiagonalMovement> = {
  never: PF.DiagonalMovement.Never,
  'no-corners': PF.DiagonalMovement.OnlyWhenNoObstacles,
  'one-corner': PF.DiagonalMovement.IfAtMostOneObstacle,
  always: PF.DiagonalMovement.Always,
};

export function wayvoxSolver(finder: GridFinder, { start, goal }: Heat): Solver {
  return () => () => finder.findPath(start, goal);
}

/** PathFinding.js knows only walls, so its path is priced afterwards, by the rules that the others follow. */
export function rivalSolver(grid: Grid, { start, goal, rules, rival }: Heat): Solver {
  const { width, height } = grid;
  if (width * height > MAX_RIVAL_CELLS) throw new Error('sits out on a map this large');
  const options = { diagonalMovement: RIVAL_DIAGONALS[rules.diagonal] };
  // Its jump-point finder defaults to a heuristic that overestimates diagonals, and would miss the cheapest path.
  const heuristic = rules.diagonal === 'never' ? PF.Heuristic.manhattan : PF.Heuristic.octile;
  const finder = rival === 'jump' ? PF.JumpPointFinder({ ...options, heuristic }) : new PF.AStarFinder(options);
  const judge = new GridFinder(grid, { ...rules, engine: 'js' });
  const cells = grid.read([0, 0], [width, height]);

  return () => {
    // A search spoils its grid, so each needs a new one.
    const nodes = new PF.Grid(width, height);
    cells.forEach((terrain, at) => nodes.setWalkableAt(at % width, Math.floor(at / width), terrain !== TERRAIN.wall));
    return () => {
      const points = finder.findPath(...start, ...goal, nodes) as Point2[];
      return {
        corners: points,
        // On demand, to keep the pricing out of its time.
        get cost(): number {
          return points.length > 0 ? judge.costOf(points) : Infinity;
        },
      };
    };
  };
}

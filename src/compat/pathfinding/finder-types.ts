import type { DiagonalMovement } from './diagonal-movement';
import type { Grid } from './grid';
import type { Heuristic } from './heuristic';

/** The options of the breadth-first and Dijkstra finders. */
export interface BiBreadthFirstFinderOptions {
  /** Wins over the two flags. Default `Never`. */
  diagonalMovement?: DiagonalMovement | undefined;
  /** Means `IfAtMostOneObstacle`. */
  allowDiagonal?: boolean | undefined;
  /** With `allowDiagonal`, means `OnlyWhenNoObstacles`. */
  dontCrossCorners?: boolean | undefined;
}

export interface FinderOptions extends BiBreadthFirstFinderOptions, Heuristic {
  /** Accepted without effect: the path is always the shortest. */
  weight?: number | undefined;
}

export interface IDAStarFinderOptions extends FinderOptions {
  /** Accepted without effect: searches leave no marks on nodes. */
  trackRecursion?: boolean | undefined;
  /** Accepted without effect: a search always runs to its end. */
  timeLimit?: number | undefined;
}

export interface JumpPointFinderBaseOptions extends Heuristic {
  /** Accepted without effect: searches leave no marks on nodes. */
  trackJumpRecursion?: boolean | undefined;
}

export interface JumpPointFinderOptions extends JumpPointFinderBaseOptions {
  /** Default `IfAtMostOneObstacle`. */
  diagonalMovement?: DiagonalMovement | undefined;
}

export interface Finder {
  /** Every cell of the path as `[x, y]`, start first; `[]` if there is none. */
  findPath(startX: number, startY: number, endX: number, endY: number, grid: Grid): number[][];
}

/** A finder and its constructor. A finder keeps its options as fields, and reads `diagonalMovement` at each call. */
export interface FinderKind<Options> extends Finder, IDAStarFinderOptions, JumpPointFinderBaseOptions {
  // eslint-disable-next-line @typescript-eslint/no-misused-new -- @types/pathfinding has the same shape
  new (options?: Options): FinderKind<Options>;
}

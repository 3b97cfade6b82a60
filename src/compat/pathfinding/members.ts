export { DiagonalMovement } from './diagonal-movement';
export type {
  BiBreadthFirstFinderOptions,
  Finder,
  FinderOptions,
  IDAStarFinderOptions,
  JumpPointFinderBaseOptions,
  JumpPointFinderOptions,
} from './finder-types';
export {
  AStarFinder,
  BestFirstFinder,
  BiAStarFinder,
  BiBestFirstFinder,
  BiBreadthFirstFinder,
  BiDijkstraFinder,
  BreadthFirstFinder,
  DijkstraFinder,
  IDAStarFinder,
  JPFAlwaysMoveDiagonally,
  JPFMoveDiagonallyIfAtMostOneObstacle,
  JPFMoveDiagonallyIfNoObstacles,
  JPFNeverMoveDiagonally,
  JumpPointFinder,
  type JumpPointFinderBase,
} from './finders';
export { Grid } from './grid';
export { Heap } from './heap';
export { Heuristic } from './heuristic';
export { Node } from './node';
export { Util } from './path-tools';

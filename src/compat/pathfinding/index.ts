// `wayvox/pathfinding`: a drop-in replacement for PathFinding.js 0.4.18.
/* eslint-disable @typescript-eslint/no-namespace -- users write types such as `PF.Grid` on the default import */

import * as members from './members';

export * from './members';

/** Every member as one object, which users may add to as they could to the original. */
const PF = { ...members };

declare namespace PF {
  export type AStarFinder = members.AStarFinder;
  export type BestFirstFinder = members.BestFirstFinder;
  export type BiAStarFinder = members.BiAStarFinder;
  export type BiBestFirstFinder = members.BiBestFirstFinder;
  export type BiBreadthFirstFinder = members.BiBreadthFirstFinder;
  export type BiBreadthFirstFinderOptions = members.BiBreadthFirstFinderOptions;
  export type BiDijkstraFinder = members.BiDijkstraFinder;
  export type BreadthFirstFinder = members.BreadthFirstFinder;
  export type DijkstraFinder = members.DijkstraFinder;
  export type Finder = members.Finder;
  export type FinderOptions = members.FinderOptions;
  export type Grid = members.Grid;
  export type Heuristic = members.Heuristic;
  export type IDAStarFinder = members.IDAStarFinder;
  export type IDAStarFinderOptions = members.IDAStarFinderOptions;
  export type JPFAlwaysMoveDiagonally = members.JPFAlwaysMoveDiagonally;
  export type JPFMoveDiagonallyIfAtMostOneObstacle = members.JPFMoveDiagonallyIfAtMostOneObstacle;
  export type JPFMoveDiagonallyIfNoObstacles = members.JPFMoveDiagonallyIfNoObstacles;
  export type JPFNeverMoveDiagonally = members.JPFNeverMoveDiagonally;
  export type JumpPointFinder = members.JumpPointFinder;
  export type JumpPointFinderBase = members.JumpPointFinderBase;
  export type JumpPointFinderBaseOptions = members.JumpPointFinderBaseOptions;
  export type JumpPointFinderOptions = members.JumpPointFinderOptions;
  export type Node = members.Node;
  export type Heap<Item> = members.Heap<Item>;
  export type DiagonalMovement = members.DiagonalMovement;
  export namespace DiagonalMovement {
    export type Always = members.DiagonalMovement.Always;
    export type Never = members.DiagonalMovement.Never;
    export type IfAtMostOneObstacle = members.DiagonalMovement.IfAtMostOneObstacle;
    export type OnlyWhenNoObstacles = members.DiagonalMovement.OnlyWhenNoObstacles;
  }
}

export default PF;

// What the page and a racer's worker tell each other.
import type { Costs, Diagonal, Point2 } from 'wayvox';
import type { Patch } from '../editing/paint-layer';

export type SolverId = 'wasm' | 'js' | 'pathfinding';

/** A query that all three solvers can be asked. */
export interface Heat {
  start: Point2;
  goal: Point2;
  rules: { diagonal: Diagonal; costs: Costs; algorithm: 'auto' | 'astar' };
  /** Which of its finders PathFinding.js uses. */
  rival: 'astar' | 'jump';
  /** Whether to call `prepare()` first. */
  prepare: boolean;
}

export type Order =
  | { kind: 'enter'; solver: SolverId; map: Patch }
  | { kind: 'paint'; patch: Patch }
  | { kind: 'run'; heat: Heat }
  | { kind: 'retime' };

export interface Finish {
  /** The time of one query. */
  ms: number;
  /** By the heat's rules, whoever found the path. `Infinity` if there is none. */
  cost: number;
  corners: Point2[];
}

export type Result = Finish | { failure: string };

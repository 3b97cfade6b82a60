import type { Point2 } from '../core/input/points';
import type { Progress } from './generated/bindings';

/** A search between two points where the agent fits, in inner coordinates. */
export interface Trip {
  readonly start: Point2;
  readonly goal: Point2;
  readonly maxCost: number;
  /** Whether to take no shortcut, so that both engines expand the same nodes in the same order. */
  readonly plain: boolean;
}

/** A path's ends and the corners that it bends at or grazes, in inner coordinates, x and y by turns. */
export type Line = number[];

export interface CornerSearch {
  readonly progress: Progress;
  readonly expanded: number;
  run(expansions: number): void;
  /** The path that it has found. */
  line(): Line;
  close?(): void;
}

export interface CornerEngine {
  open(trip: Trip): CornerSearch;
}

import type { CostLayer } from '../layers/cost-layer';

export type { AnyOfGoal, Goal } from '../goals/goal-set';
export type { AwayGoal, InsideGoal, NearGoal } from '../goals/types';
export type { Costs, FinderRules } from '../input/rules';

export interface ReachOptions<Point> {
  /** Points that block the body for this query only. Those off the map or under the agent at the start are ignored. */
  avoid?: Iterable<Point>;
  /** A layer of costs that each move pays for the place that it enters, or several, which add up. */
  extra?: CostLayer<Point> | Iterable<CostLayer<Point>>;
  /** Points that end a path which enters them: a zone of control. The start is free. */
  stopAt?: Iterable<Point>;
  /** Points that a path may cross but not end on: allies. The start is free. */
  noStop?: Iterable<Point>;
}

export interface FieldOptions<Point> extends ReachOptions<Point> {
  /** Goes no further than this cost. No limit by default. */
  maxCost?: number;
}

export interface PathOptions<Point> extends FieldOptions<Point> {
  /** On failure, still returns a path: to the place with the least straight distance left. Default `false`. */
  closest?: boolean;
  /** Gives up with `'limit'` after expanding this many nodes. No limit by default. */
  maxExpansions?: number;
  /** Accepts a path that costs up to this many times the best, for a quicker search. Default 1. */
  weight?: number;
  /** For a `WalkFinder` with the rule `build`: the most voxels that the path may place. No limit by default. */
  blocks?: number;
}

export interface AsyncPathOptions<Point> extends PathOptions<Point> {
  /** Aborting it rejects the promise with the signal's reason. */
  signal?: AbortSignal;
}

export interface NearestOptions {
  /** How far to look, in a straight line. Default 16 cells, or any distance on a graph. */
  within?: number;
}

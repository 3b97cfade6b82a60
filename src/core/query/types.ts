import type { GoalSet } from '../goals/goal-set';
import type { CostLayer } from '../layers/cost-layer';

/** Where a search ends: at a point, near a position, away from one, inside a box, or at the cheapest of several goals. */
export type Goal<Point, Position = Point> =
  Point | NearGoal<Position> | AwayGoal<Position> | InsideGoal<Position> | AnyOfGoal<Point, Position> | GoalSet;

/** Any place at most `within` from a position, in a straight line from the body's nearest cell. */
export interface NearGoal<Position> {
  near: Position;
  within: number;
  /** Also at least this far away. Default 0. */
  beyond?: number;
  /** Only places from which the agent `canSee` the position. Not on graphs. Default `false`. */
  visible?: boolean;
}

/** Any place in a box, both corners included. A coordinate may be infinite. */
export interface InsideGoal<Position> {
  inside: readonly [min: Position, max: Position] | readonly Position[];
}

/** Any place at least `distance` from a position, in a straight line from the body's nearest cell. */
export interface AwayGoal<Position> {
  awayFrom: Position;
  distance: number;
}

/** Whichever of the goals is the cheapest to reach. */
export interface AnyOfGoal<Point, Position = Point> {
  anyOf: Iterable<Goal<Point, Position>>;
}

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

/** Terrain id to cost, from 0.001 to 1,000,000 or `Infinity`. */
export type Costs = Readonly<Record<number, number>>;

/** The rules that every finder takes. */
export interface FinderRules {
  /** What a unit of length costs in each terrain. Terrain 0 costs 1 unless listed; any other unlisted one is solid. */
  costs?: Costs;
  /** `'auto'`, the default, uses Wasm and falls back to `'js'`. `'wasm'` throws instead. */
  engine?: 'auto' | 'wasm' | 'js';
  /** `'auto'`, the default, takes every exact shortcut. `'astar'` gives the same points on every engine and host. */
  algorithm?: 'auto' | 'astar';
}

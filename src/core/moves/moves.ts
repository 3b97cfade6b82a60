import type { Journal } from '../map/journal';
import type { Point3 } from '../input/points';
import type { Box } from '../map/boxes';
import type { PointSet } from './point-set';
import type { Area } from './area';
import type { Route } from './route';

/** Where an agent can be: a cell as [x, y, 0], a voxel, or a waypoint as [id, 0, 0]. */
export type Place = Point3;

export const NO = 0;
export const YES = 1;
/** The answer depends on a chunk that is not loaded. */
export const UNKNOWN = 2;
export type Verdict = typeof NO | typeof YES | typeof UNKNOWN;

/** Up to this many places, `forEachIn` takes a few milliseconds and leaves out none that is unloaded. */
export const MAX_SCANNED = 262_144;

/** Returns true to stop the visits. */
export type PlaceVisitor = (x: number, y: number, z: number) => boolean | void;

/** A box of places, and the least cost from any of them to the goal. */
export interface BoundBox extends Box {
  readonly extra: number;
}

/** Where a search ends, as separate parts: each group of places lies close together. */
export interface Aims {
  readonly groups: readonly (readonly Place[])[];
  readonly areas: readonly Area[];
}

/**
 * A lower bound on the cost still to come, as data, so that both engines compute the same number: the least of each
 * box's span plus its `extra`, and of each area's gap times `perLength`. With no boxes and no areas it is 0.
 */
export interface Bound {
  readonly boxes: readonly BoundBox[];
  readonly areas: readonly Area[];
  readonly perLength: number;
}

/** One kind of agent's movement rules on one map, read live. */
export interface Moves {
  /** The numbers in a public point; 1 is a bare waypoint id. */
  readonly dimensions: 1 | 2 | 3;
  readonly body: Point3;
  readonly journal: Journal;
  /** What a cost of 1 comes to in a search. */
  readonly unit: number;
  readonly turnCost: number;
  /** Whether parts of the map can be unloaded. */
  readonly streamed: boolean;

  /** Checks a point that must be on the map. */
  readPlace(value: unknown, name: string): Place;
  /** Checks a point that may be off the map. */
  readAnyPlace(value: unknown, name: string): Place;
  /** Checks a position, which may be fractional or off the map. */
  readPosition(value: unknown, name: string): Point3;
  contains(place: Place): boolean;
  isLoaded(place: Place): boolean;
  positionOf(place: Place): Point3;

  stands(x: number, y: number, z: number, avoided?: PointSet): Verdict;
  /** How many places `forEachIn` would have to look at. */
  countIn(area: Area): number;
  /** Visits the places at which the area is reached, whether or not the agent can stand there. */
  forEachIn(area: Area, visit: PlaceVisitor): void;
  /** A box that holds every position of the map. */
  readonly extent: Box;
  nearest(position: Point3, within: number | undefined): Place | undefined;

  bound(aims: Aims, backward: boolean): Bound;
  /** The unrounded cost of a route that is known to be legal. */
  price(route: Route): number;
  /** The unrounded cost of going through these places, a move at a time; `Infinity` if one is illegal. */
  costOf(places: readonly Place[], avoided?: PointSet): number;
  /** Whether a link can be a cheaper way from one place to the next than a step. */
  takesLink(from: Place, to: Place, avoided?: PointSet): boolean;
}

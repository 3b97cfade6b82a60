import type { Point3 } from '../input/points';
import type { Box } from '../map/boxes';
import type { Journal } from '../map/journal';
import type { MapStore } from '../map/store';
import type { Job } from '../slices/budget';
import type { PointSet } from './point-set';
import type { Area, Metric } from './area';
import type { Move } from '../generated/bindings';
import type { PathShape } from './path-shape';
import type { Route } from './route';

/** Where an agent can be, as three whole numbers. A kind of map that needs fewer leaves the rest 0. */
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

/** Takes one move, by the place at its other end, its rounded cost and its kind. */
export type MoveVisitor = (x: number, y: number, z: number, cost: number, move: Move) => void;

/** A field's move out of a place, if it has that place. At a source it leads nowhere else. */
export type StepFrom = (place: Place) => { readonly to: Place; readonly move: Move } | undefined;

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

/** What a query adds to the map, as far as it bears on the places that a path passes. */
export interface QueryTerms {
  readonly avoided?: PointSet;
  readonly stopAt?: PointSet;
  readonly extras?: { costAt(x: number, y: number, z: number): number };
}

/** `forEachIn`, with pauses. */
export interface AreaScanner {
  scan(area: Area, visit: PlaceVisitor): Job<void>;
}

/** An agent's moves, as far as they bear on where it can get to. */
export interface Connections {
  readonly store: { readonly axes: 1 | 2 | 3 };
  readonly journal: Journal;
  /** Links aside, both ends of any move that an edit changes lie within this of the edited cell, along each axis. */
  readonly reach: Point3;
  forEachMove(place: Place, backward: boolean, avoided: undefined, visit: PlaceVisitor): void;
  /** Whether it is quick to tell that the moves into a place are those out of it, reversed. */
  isTwoWayAt?(place: Place): boolean;
  /** Visits the far ends of a place's links, both ways, whether or not they can be taken. */
  forEachLinked?(place: Place, visit: (far: Place) => void): void;
}

/** One kind of agent's movement rules on one map, read live. */
export interface Moves extends Metric, Connections {
  readonly store: MapStore;
  readonly shape: PathShape;
  readonly body: Point3;
  /** The cost of each terrain; `Infinity` for a solid. */
  readonly costs: readonly number[];
  /** What a cost of 1 comes to in a search. */
  readonly unit: number;
  /** The least that a unit of distance costs in a search, shortcuts aside. */
  readonly perLength: number;
  readonly turnCost: number;
  /** The same in a search's units. */
  readonly turnPrice?: number;
  /** Whether parts of the map can be unloaded. */
  readonly streamed: boolean;
  /** The options that only this kind of agent's searches for a path take. */
  readonly pathOptions?: readonly string[];

  /** Checks a point that must be on the map. */
  readPlace(value: unknown, name: string): Place;
  /** Checks a point that may be off the map. */
  readAnyPlace(value: unknown, name: string): Place;
  /** Checks a point of a path that is to be priced. */
  readPathPoint(value: unknown, name: string): Place;
  /** Checks a position, which may be fractional or off the map. */
  readPosition(value: unknown, name: string): Point3;
  contains(place: Place): boolean;
  isLoaded(place: Place): boolean;
  positionOf(place: Place): Point3;

  stands(x: number, y: number, z: number, avoided?: PointSet): Verdict;
  /** Visits the moves out of a place where the agent stands or, `backward`, those into it. No turn is priced. */
  forEachMove(place: Place, backward: boolean, avoided: PointSet | undefined, visit: MoveVisitor): void;
  /** Visits the far end of every link to or from a place, which may be off the map, whether or not it can be taken. */
  forEachLinked(place: Place, visit: (far: Place) => void): void;
  /** An area as a user gave it, made this agent's own. */
  fit(area: Area): Area;
  /** On cells, the box of the map's positions that can lie in an area. */
  boxOf?(area: Area): Box;
  /** Visits the exits of the links that beat `perLength` and that this cost may pay for, with what is left of it. */
  forEachShortcut?(from: Point3, cost: number, visit: (exit: Point3, left: number) => void): void;
  /** How many places `forEachIn` would have to look at. */
  countIn(area: Area): number;
  /**
   * Visits the places at which the area is reached, whether or not the agent can stand there, unless it needs sight.
   *
   * @param inHaste whether it must not spend time now to make later calls quicker
   */
  forEachIn(area: Area, visit: PlaceVisitor, inHaste?: boolean): void;
  /** No position of the map is farther from this one. */
  farthestFrom(position: Point3): number;
  /** Whether it is quick to tell that no position of the map lies as far away as an area asks. */
  isOutOfRange?(area: Area): boolean;
  /** The places where the agent stands that are nearest to a blocked one, if they are quick to find. */
  placesBeside?(place: Place, scanner: AreaScanner, avoided?: PointSet): Job<Place[]>;
  nearest(position: Point3, within: number | undefined): Place | undefined;
  /** Reads a position, and gives the unit vector by which it follows a field. */
  directionAt(position: unknown, stepFrom: StepFrom): number[] | undefined;

  bound(aims: Aims, backward: boolean): Bound;
  /** Redraws a route in place, if another that costs the same under these terms looks better. */
  straighten?(route: Route, terms: QueryTerms): void;
  /** The unrounded cost of a route that is known to be legal. */
  price(route: Route): number;
  /** The unrounded cost of going through these places, a move at a time; `Infinity` if one is illegal. */
  costOf(places: readonly Place[], avoided?: PointSet): number;
  /** The kind of the cheapest move from one place to the next, which must be legal. */
  moveBetween(from: Place, to: Place, avoided?: PointSet): Move;
}

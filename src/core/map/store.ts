import type { Point3 } from '../input/points';
import type { Journal } from './journal';

/**
 * The key under which a public map keeps its store.
 *
 * Maps `declare` this member and assign it in their constructors, because bundlers never drop a class that has a
 * computed field, even when nothing uses it.
 */
export const STORE: unique symbol = /* @__PURE__ */ Symbol('store');

/** What the store of every kind of map has. */
export interface MapStore {
  readonly journal: Journal;
  /** How many of a place's three numbers it uses. */
  readonly axes: 1 | 2 | 3;
  /** Reads a user's point, which must be on the map. */
  cell(value: unknown, name: string): Point3;
  /** Reads a user's position, which may be fractional or off the map. */
  position(value: unknown, name: string): Point3;
  /** Where a place is, if that is not the place itself; `undefined` once it is removed. */
  positionOf?(place: Point3): Point3 | undefined;
  /** Rises whenever a place is moved. */
  readonly positionsVersion?: number;
}

/** A public map of any kind. */
export interface AnyMap {
  readonly [STORE]: MapStore;
}

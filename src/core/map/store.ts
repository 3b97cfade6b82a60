import type { Point3 } from '../input/points';
import type { Journal } from './journal';

/**
 * The key under which a public map keeps its store.
 *
 * Maps `declare` this member and assign it in their constructors, because bundlers never drop a class that has a
 * computed field, even when nothing uses it.
 */
export const STORE: unique symbol = /* @__PURE__ */ Symbol('store');

/** A public map of any kind. @internal */
export interface AnyMap {
  readonly [STORE]: {
    readonly journal: Journal;
    /** How many of a place's three numbers it uses. */
    readonly axes: 1 | 2 | 3;
    /** Reads a user's point, which must be on the map. */
    cell(value: unknown, name: string): Point3;
  };
}

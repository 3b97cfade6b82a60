import { describeValue } from '../input/checks';
import type { Path } from './path';
import type { Solver } from './solver';
import type { NearestOptions } from './types';

/** @internal */
export const SOLVER: unique symbol = /* @__PURE__ */ Symbol('solver');

/**
 * What every finder has, and all that a queue or a pool needs.
 *
 * @typeParam Point what it returns
 * @typeParam Input what it takes as a point
 * @typeParam Position what it takes as a position, which may be fractional or off the map
 */
export abstract class BaseFinder<Point, Input = Point, Position = Input> {
  /** @internal */
  declare readonly [SOLVER]: Solver;

  /** @internal */
  protected constructor(solver: Solver) {
    // Not writable, so that frameworks which wrap objects in proxies must leave it as it is.
    Object.defineProperty(this, SOLVER, { value: Object.seal(solver) });
  }

  /** The engine that answers queries now. */
  get engine(): 'wasm' | 'js' {
    return this[SOLVER].engineName;
  }

  /** Why `engine: 'auto'` fell back to `'js'`, if it did. */
  get fallbackReason(): string | undefined {
    return this[SOLVER].fallbackReason;
  }

  abstract findPath(start: Input, goal: never): Path<Point>;
  abstract nearest(position: Position, options?: NearestOptions): Point | undefined;

  /** Spends time and memory now for quicker queries. Later edits may lessen the gain, but never make a path wrong. */
  prepare(): void {
    while (this[SOLVER].prepare(Infinity) < 1);
  }
}

/** @internal */
export function solverOf(finder: unknown, user: string): Solver {
  if (finder instanceof BaseFinder) return finder[SOLVER];
  throw new TypeError(`${user} needs a finder, not ${describeValue(finder)}`);
}

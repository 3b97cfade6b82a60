import { describeValue } from '../input/checks';
import { prepareAsync, prepareFor, type PrepareOptions } from '../prepare/in-slices';
import type { RunBudget } from '../slices/budget';
import { FROM_ANOTHER_COPY } from '../input/rules';
import type { Path } from './path';
import type { Solver } from './solver';
import type { FinderRules, NearestOptions } from './types';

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
  /** The map that it searches. */
  declare readonly map: object;
  /** Its rules, frozen, with every default filled in. */
  declare readonly rules: Readonly<FinderRules>;

  /** @internal */
  protected constructor(solver: Solver) {
    // Not writable, so that frameworks which wrap objects in proxies must leave it as it is.
    Object.defineProperty(this, SOLVER, { value: Object.seal(solver) });
    // Writable, since a subclass may keep something of its own under these names.
    Object.defineProperty(this, 'map', { value: solver.map, writable: true, configurable: true });
    Object.defineProperty(this, 'rules', {
      value: Object.freeze(solver.recipe.rules),
      writable: true,
      configurable: true,
    });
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

  /** Does a slice of `prepare()`, and returns true once nothing is left. Call it every frame to heal after edits. */
  prepareFor(budget: RunBudget = {}): boolean {
    return prepareFor(this[SOLVER], budget);
  }

  /** Like `prepare()`, but in short slices that leave the event loop and rendering their turn. */
  prepareAsync(options?: PrepareOptions): Promise<void> {
    return prepareAsync(this[SOLVER], options);
  }
}

/** @internal */
export function solverOf(finder: unknown, user: string): Solver {
  if (finder instanceof BaseFinder) return finder[SOLVER];
  const isSomeFinder = typeof (finder as { findPathAsync?: unknown } | undefined)?.findPathAsync === 'function';
  throw new TypeError(`${user} needs a finder, not ${isSomeFinder ? FROM_ANOTHER_COPY : describeValue(finder)}`);
}

import type { Method } from '../input/rules';
import type { AnyMap } from '../map/store';
import type { Route } from '../moves/route';
import type { Budget, Job } from '../slices/budget';
import type { Answer, AnyPath } from './path';
import type { Call, Query } from './query';

/** What it takes to make a finder again on its map, as plain data. */
export interface Recipe<Rules extends object = object> {
  /** The name of its entry in the table of kinds. */
  readonly kind: string;
  /** Checked and frozen, with every default filled in. */
  readonly rules: Rules & Method;
}

/** Answers one finder's queries. This is all that queues, pools and storage know of a finder. */
export interface Solver<Stops extends Route | Float64Array = Route | Float64Array> {
  readonly map: AnyMap;
  readonly recipe: Recipe;
  readonly engineName: 'wasm' | 'js';
  readonly fallbackReason: string | undefined;
  /** Rises whenever it has finished preparing. */
  readonly preparations: number;
  /** Checks and copies a query's arguments. */
  readQuery(start: unknown, goal: unknown, options: unknown, call: Call): Query;
  /** Finds a route, pausing whenever the budget is spent. */
  solve(query: Query, budget: Budget): Job<Answer<Stops>>;
  pathOf(answer: Answer<Stops>): AnyPath;
  /**
   * Prepares for about as long as this many expansions take, or with `Infinity` without a pause. Returns the share that
   * is done: 1 once nothing is left, or `DEFERRED`.
   *
   * @param worth the most work, in expansions, that is worth beginning if the next edit may spoil it
   */
  prepare(expansions: number, worth?: number): number;
  /** What it has prepared for the map as it is now, if anything. The parts are valid until it is used again. */
  preparation?(): Uint8Array[] | undefined;
  /** Takes the `preparation()` of a solver of this very build, with equal rules on an equal map. */
  adopt?(parts: readonly Uint8Array[]): void;
}

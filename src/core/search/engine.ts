import { FloodEntry as Record, Keep, type Outcome } from '../generated/bindings';
import type { FieldTable } from '../fields/table';
import type { Filter } from '../layers/filter';
import type { PointSet } from '../moves/point-set';
import type { Area } from '../moves/area';
import type { Bound, Place } from '../moves/moves';
import type { Route } from '../moves/route';
import type { Effort } from '../prepare/preparing';
import type { Answer } from '../query/path';

/** The most memory that one engine may hold. */
export const MEMORY_LIMIT = 2 ** 31;

/** Knows a goal that is more than a few balls. */
export interface GoalJudge {
  /** Anything but `undefined` if the place lies in the goal. */
  partAt(place: Place): object | undefined;
  /** The distance left to go from a place. It need be exact only up to `limit`. */
  gapAt(place: Place, limit: number): number;
}

/** One search, as plain instructions. Costs are in the search's own units. */
export interface Task {
  /** The x, y and z of each place where it begins. */
  readonly sources: readonly number[];
  /** Whether it follows moves against their direction. */
  readonly backward: boolean;
  /** It ends at any of these places, or in any of these areas. */
  readonly places: readonly Place[];
  readonly areas: readonly Area[];
  readonly bound: Bound;
  /** Multiplies the bound. */
  readonly weight: number;
  readonly maxCost: number;
  readonly avoided: PointSet | undefined;
  /**
   * Present if places have extras, or end paths, or may not. The A* of each engine sees to all of that, so long as the
   * space takes every move and queues every place: no canonical moves, no shortcuts. Bounds and landmarks still hold.
   */
  readonly filter: Filter | undefined;
  /**
   * What it keeps: a path to the goal, else also the place that is closest to the `closestTo`, or a flood of all that it
   * reaches. The last two explore every place within `maxCost`.
   */
  readonly keep: Keep;
  readonly closestTo: readonly Area[];
  /** If present, it is asked in place of `areas`, unless there are none, and of `closestTo`. */
  readonly judge: GoalJudge | undefined;
  /** Whether the engine may leave A*'s one order of expansion for something quicker. */
  readonly mayReorder: boolean;
}

/** Whether a task sees the map as it is: the query adds nothing of its own. */
export function isPlain({ avoided, filter }: Task): boolean {
  return !avoided && !filter;
}

/** Whether a task may skip places on its way to listed ones, as jumps, chains and landmarks need. An area is no list. */
export function aimsAtPlaces({ mayReorder, keep, areas }: Task): boolean {
  return mayReorder && keep === Keep.Path && areas.length === 0;
}

/**
 * The places that a search reached, cheapest first. An entry is the kernel's: its cost as a double, then as 32-bit
 * integers its x, y, z and a word of its parent's index and the move that joins them. A source is its own parent.
 */
export type Flood = ArrayBuffer;
export const enum FloodEntry {
  bytes = Record.bytes,
  doubles = Record.bytes / 8,
  integers = Record.bytes / 4,
  x = Record.x / 4,
  y = Record.y / 4,
  z = Record.z / 4,
  move = Record.move / 4,
}

/** A search that can pause. It holds memory until it is closed. */
export interface Search {
  readonly outcome: Outcome;
  readonly expanded: number;
  /** The least that a path can still cost. */
  readonly estimate: number;
  /** Whether some move needed a chunk that is not loaded. */
  readonly undecided: boolean;
  /** Whether it works from both ends by itself, and so needs no other to race it. */
  readonly isTwoWay?: boolean;
  /** Goes on for at most this many expansions. It may return how many more would have taken as long as its other work. */
  run(expansions: number): number | void;
  /** The route to the goal, or else to the closest place. It is valid until the engine is used again. */
  route(): Route;
  flood(): Flood;
  /** Makes the whole flood in place of `run`, if the engine has a quicker way for this task. */
  floodAtOnce?(): FieldTable | undefined;
  /** @param inHaste whether the engine must keep short what it does to learn from the search */
  close(inHaste: boolean): void;
}

/** Searches one map under one set of rules. */
export interface Engine {
  /**
   * The search that was opened last. V8 drops the shape of a class that has no instance left at a full collection, and
   * with it all the optimised code that used the shape. Holding one search keeps queries quick after a collection.
   */
  readonly lastSearch: Search | undefined;
  /** Does a short piece of the work of taking in the map as of this journal version. True once none is left. */
  catchUp(version: number): boolean;
  /** Begins a search on the map as it was last taken in. */
  open(task: Task): Search;
  /** Whether a path joins the start to one of the places, if that is known without a search. */
  connects(start: Place, places: readonly Place[]): boolean | undefined;
  /** The cheapest path between two places, or that none joins them, if it has caught up and knows without a search. */
  lookUp?(start: Place, goal: Place): Answer | undefined;
  /** Catches up and prepares, for about as long as this many expansions take. Returns what `Solver.prepare` does. */
  prepare(expansions: number, effort: Effort): number;
  preparation(): Uint8Array[] | undefined;
  adopt(parts: readonly Uint8Array[]): void;
}

/** A search needs more memory than an engine may hold. */
export class MemoryLimitError extends RangeError {
  constructor() {
    super('the search needs more than the 2 GiB that an engine may hold; set a maxCost');
  }
}

/** The host would not compile the kernel, or would not give it memory. */
export class WasmUnavailableError extends Error {
  constructor(cause: unknown) {
    // Firefox throws a bare string when it has no memory left.
    super(`WebAssembly is unavailable: ${cause instanceof Error ? cause.message : String(cause)}`, { cause });
  }
}

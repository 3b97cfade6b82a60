import { describeValue, wrongType } from '../input/checks';
import { STORE, type AnyMap } from '../map/store';
import type { Part } from './goal-list';
import { GoalStore } from './goal-store';
import { addParts, GOALS } from './read-goal';
import type { AwayGoal, InsideGoal, NearGoal } from './types';

/** Where a search ends: at a point, near a position, away from one, inside a box, or at the cheapest of several goals. */
export type Goal<Point, Position = Point> =
  Point | NearGoal<Position> | AwayGoal<Position> | InsideGoal<Position> | AnyOfGoal<Point, Position> | GoalSet;

/** Whichever of the goals is the cheapest to reach. */
export interface AnyOfGoal<Point, Position = Point> {
  anyOf: Iterable<Goal<Point, Position>>;
}

/** A point or a position on a map of any kind. */
type AnyPosition = number | readonly number[] | { readonly x: number; readonly y: number; readonly z?: number };

/**
 * A goal to keep: the cheapest of many, which come and go. A query costs what it searches, not what the set holds, and
 * its `path.reached` is the `data` of the goal that it came to.
 *
 * @example
 * const food = new GoalSet<Item>(grid);
 * const key = food.add({ near: apple, within: 1.5 }, apple);
 * finder.findPath(pawn, food).reached; // apple
 */
export class GoalSet<Data = unknown> {
  /** @internal */
  declare readonly [GOALS]: GoalStore;

  /** @param map a `Grid`, a `VoxelWorld` or a `WaypointGraph`. The set serves every finder on it. */
  constructor(map: { unlink(a: never, b: never): unknown }) {
    const store = (map as Partial<AnyMap> | undefined)?.[STORE];
    if (!store) throw new TypeError(`GoalSet needs a map, not ${describeValue(map)}`);
    // Not writable, so that frameworks which wrap objects in proxies must leave it as it is.
    Object.defineProperty(this, GOALS, { value: Object.seal(new GoalStore(store)) });
  }

  /** The number of goals. */
  get size(): number {
    return this[GOALS].goals.size;
  }

  /** Checks and copies a goal of any kind, and returns its key for `delete`. No key is 0, and none is used twice. */
  add(goal: Goal<AnyPosition>, data?: Data): number {
    const store = this[GOALS];
    const parts: Part[] = [];
    addParts(store.owner, goal, store.lastKey + 1, data, parts);
    store.add(++store.lastKey, parts);
    return store.lastKey;
  }

  /** Takes a goal out. Returns whether it was still there. */
  delete(key: number): boolean {
    if (typeof key !== 'number') throw wrongType(key, 'the number that add returned', 'key');
    return this[GOALS].delete(key);
  }

  clear(): void {
    this[GOALS].clear();
  }
}

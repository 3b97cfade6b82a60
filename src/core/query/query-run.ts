import { EntryTable } from '../fields/entry-table';
import type { FieldTable } from '../fields/table';
import type { Engine, Search, Task } from '../search/engine';
import { MAX_SCANNED, NO, UNKNOWN, YES, type Bound, type Moves, type Place } from '../moves/moves';
import { filterOf, type Filter } from '../layers/filter';
import type { PointSet } from '../moves/point-set';
import type { Budget, Job } from '../slices/budget';
import { noRoute, type Answer, type PathStatus } from './path';
import type { GoalParts, Limits, Query } from './query';
import type { Interleaving } from './interleaving';
import { aimsOf, hasRoom, approachedBy, priceOfListing, targetAt, targetOf, type Target } from './target';
import { Keep, Outcome } from '../generated/bindings';

/** A path that costs `maxCost` is found even though its rounded steps add up to a hair more. */
export const COST_TOLERANCE = 1 + 1e-6;
/** Hosts swap in optimised code only between calls, so a long search returns to JavaScript now and then. */
const MAX_RUN = 16_384;
const NO_BOUND: Bound = { boxes: [], areas: [], perLength: 0 };

/** Who searches, and how. */
export interface Searcher {
  readonly moves: Moves;
  readonly engine: Engine;
  /** How to race from both ends; `undefined` under `algorithm: 'astar'`, which keeps to one order. */
  readonly interleaving: Interleaving | undefined;
}

/** One try at one query, on the map as the engine has it: the searches that it takes, and what their ends mean. */
export class QueryRun {
  expanded = 0;
  readonly #moves: Moves;
  readonly filter: Filter;
  /** Where no path may end. */
  readonly #noEnd: PointSet | undefined;

  constructor(
    private readonly searcher: Searcher,
    private readonly limits: Limits,
    private readonly budget: Budget,
    start?: Place,
  ) {
    this.#moves = searcher.moves;
    this.filter = filterOf(searcher.moves, limits, start);
    this.#noEnd = this.filter.noStop ?? this.filter.avoided;
  }

  *findPath({ start, goal }: Query): Job<Answer> {
    const moves = this.#moves;
    const { closest, maxExpansions, maxCost } = this.limits;
    const stands = moves.isLoaded(start) ? moves.stands(start[0], start[1], start[2]) : UNKNOWN;
    if (stands === NO) return noRoute('blocked-start', 0);

    const target = targetOf(moves, goal, this.#noEnd);
    const isEmpty = target.places.length + target.areas.length === 0;
    const isBlocked = isEmpty && goal.isPoint && !target.undecided;
    if (stands === UNKNOWN) return noRoute(isBlocked ? 'blocked-goal' : 'unloaded', 0);
    let status: PathStatus | undefined;
    if (isEmpty) {
      status = isBlocked ? 'blocked-goal' : target.undecided ? 'unloaded' : 'unreachable';
    } else if (!closest || maxExpansions === Infinity) {
      // A weighted search could pass over the only path that is within `maxCost`.
      const weight = maxCost < Infinity ? 1 : this.limits.weight;
      const listsLater = this.searcher.interleaving && maxExpansions === Infinity && target.areas.length > 0;
      const answer = yield* listsLater
        ? this.#pursue(start, goal, target, weight)
        : this.#race(start, goal, target, weight);
      if (answer.status === 'found' || !closest) return answer;
      status = answer.status;
    }
    return closest ? yield* this.#findClosest(start, goal, target, status) : noRoute(status as PathStatus, 0);
  }

  /** Whether a path exists, if the engine knows without a search. */
  connects({ start, goal }: Query): boolean | undefined {
    if (this.#noEnd || this.filter.stopAt || !goal.isPoint || !this.searcher.interleaving) return undefined;
    if (this.#moves.stands(...start) !== YES || this.#moves.stands(...goal.points[0]) !== YES) return undefined;
    return this.searcher.engine.connects(start, goal.points);
  }

  /** Everything within `maxCost` of the goal's places. */
  *flood(goal: GoalParts, backward: boolean): Job<FieldTable> {
    const sources: number[] = [];
    const add = (x: number, y: number, z: number): void => {
      if (this.#moves.stands(x, y, z, this.#noEnd) === YES) sources.push(x, y, z);
    };
    for (const point of goal.points) add(...point);
    for (const area of goal.areas) this.#moves.forEachIn(area, add);
    const task = this.#task(sources, targetAt([]), NO_BOUND, backward, 1, Keep.Flood);
    const search = this.searcher.engine.open(task);
    try {
      const table = search.floodAtOnce?.();
      if (table) return table;
      yield* this.#advance(search, Infinity);
      return new EntryTable(search.flood(), this.#moves.turnCost > 0);
    } finally {
      search.close(this.budget.timed);
    }
  }

  /** Heads for a large `near` goal as an area until that has cost as much as listing its places, and then races. */
  *#pursue(start: Place, goal: GoalParts, target: Target, weight: number): Job<Answer> {
    const moves = this.#moves;
    const search = this.searcher.engine.open(this.#task(start, target, moves.bound(target, false), false, weight));
    try {
      yield* this.#advance(search, priceOfListing(moves, target));
      if (search.outcome !== Outcome.Running) return this.#resultOf(search, goal, target);
    } finally {
      search.close(this.budget.timed);
    }
    const listed = targetOf(moves, goal, this.#noEnd, MAX_SCANNED);
    if (listed.places.length === 0) return noRoute(listed.undecided ? 'unloaded' : 'unreachable', this.expanded);
    return yield* this.#race(start, goal, listed, weight);
  }

  /** Searches forward and, once that proves long, from the goal's end as well. */
  *#race(start: Place, goal: GoalParts, target: Target, weight: number): Job<Answer> {
    const moves = this.#moves;
    const { engine } = this.searcher;
    const { maxCost, maxExpansions } = this.limits;
    const unlimited = maxCost === Infinity && maxExpansions === Infinity;
    const interleaving =
      maxExpansions === Infinity && target.areas.length === 0 ? this.searcher.interleaving : undefined;
    // What the engine knows depends on earlier queries, so it must not decide between 'limit' and 'unreachable'.
    if (interleaving && unlimited && engine.connects(start, target.places) === false)
      return noRoute('unreachable', this.expanded);

    const forward = engine.open(this.#task(start, target, moves.bound(target, false), false, weight));
    let backward: Search | undefined;
    try {
      yield* this.#advance(forward, interleaving ? interleaving.headStart : maxExpansions);
      if (interleaving && forward.outcome === Outcome.Running) {
        const home = targetAt([start]);
        backward = engine.open(this.#task(target.places.flat(), home, moves.bound(home, true), true, weight));
        while (forward.outcome === Outcome.Running && backward.outcome === Outcome.Running) {
          const [forwardTurn, backwardTurn] = interleaving.round(forward, backward);
          yield* this.#advance(backward, backwardTurn);
          if (backward.outcome === Outcome.Running) yield* this.#advance(forward, forwardTurn);
        }
        if (backward.outcome === Outcome.Found) return this.#answerOf(backward, 'found');
        if (forward.outcome === Outcome.Running && !moves.streamed) return this.#resultOf(backward, goal, target);
        // There is no path, but only the start's side can tell whether an unloaded chunk is to blame.
        while (forward.outcome === Outcome.Running) {
          if (unlimited && (forward.undecided || target.undecided)) return noRoute('unloaded', this.expanded);
          yield* this.#advance(forward, interleaving.headStart);
        }
      }
      return this.#resultOf(forward, goal, target);
    } finally {
      forward.close(this.budget.timed);
      backward?.close(this.budget.timed);
    }
  }

  /** @param status why the goal cannot be reached, unless that is still to be found out */
  *#findClosest(start: Place, goal: GoalParts, target: Target, status?: PathStatus): Job<Answer> {
    const moves = this.#moves;
    const { maxCost, maxExpansions } = this.limits;
    // Nothing is closer to a blocked goal than the standing room beside it, so reaching that settles the matter.
    if (status === 'blocked-goal' && maxExpansions === Infinity && moves.placesBeside) {
      const beside = moves.placesBeside(goal.points[0], this.#noEnd);
      const answer = beside.length > 0 ? yield* this.#race(start, goal, targetAt(beside), 1) : undefined;
      if (answer?.status === 'found') return { ...answer, status };
    }

    const aims = aimsOf(moves, goal);
    const weight = maxExpansions < Infinity && maxCost === Infinity ? this.limits.weight : 1;
    const bound = maxExpansions < Infinity ? moves.bound(aims, false) : NO_BOUND;
    const task = this.#task(start, status ? targetAt([]) : target, bound, false, weight, Keep.Closest);
    const search = this.searcher.engine.open({ ...task, closestTo: approachedBy(moves, aims) });
    try {
      // With an empty goal no place is closer than the start.
      yield* this.#advance(search, goal.points.length + goal.areas.length > 0 ? maxExpansions : 0);
      return this.#answerOf(search, status ?? this.#statusOf(search, goal, target));
    } finally {
      search.close(this.budget.timed);
    }
  }

  *#advance(search: Search, expansions: number): Job<void> {
    const { budget } = this;
    const end = search.expanded + expansions;
    while (search.outcome === Outcome.Running && search.expanded < end) {
      while (budget.expansions <= 0) yield;
      const before = search.expanded;
      search.run(Math.min(end - before, budget.expansions, MAX_RUN));
      budget.expansions -= search.expanded - before;
      this.expanded += search.expanded - before;
    }
  }

  #task(
    sources: readonly number[],
    { places, areas }: Target,
    bound: Bound,
    backward: boolean,
    weight = 1,
    keep = Keep.Path,
  ): Task {
    const { avoided, stopAt, noStop, extras } = this.filter;
    const maxCost = this.limits.maxCost * this.#moves.unit * COST_TOLERANCE;
    const mayReorder = this.searcher.interleaving !== undefined;
    return {
      sources,
      backward,
      places,
      areas,
      bound,
      weight,
      maxCost,
      avoided,
      filter: extras || stopAt || (noStop && (areas.length > 0 || keep === Keep.Closest)) ? this.filter : undefined,
      keep,
      closestTo: [],
      mayReorder,
    };
  }

  #answerOf(search: Search, status: PathStatus): Answer {
    const route = search.route();
    this.#moves.straighten?.(route, this.filter);
    const cost = this.#moves.price(route) + (this.filter.extras?.price(route) ?? 0);
    return { status, cost, expanded: this.expanded, route };
  }

  #resultOf(search: Search, goal: GoalParts, target: Target): Answer {
    const status = this.#statusOf(search, goal, target);
    return status === 'found' ? this.#answerOf(search, status) : noRoute(status, this.expanded);
  }

  /** A failure gets the same status whether or not the goal's places had been listed. */
  #statusOf(search: Search, goal: GoalParts, target: Target): PathStatus {
    const moves = this.#moves;
    if (search.outcome === Outcome.Found) return 'found';
    if (search.outcome === Outcome.Exhausted && !moves.streamed) return 'unreachable';
    const room = hasRoom(moves, target, this.#noEnd);
    if (room !== YES) return room === NO ? 'unreachable' : 'unloaded';
    if (search.outcome !== Outcome.Exhausted) return 'limit';
    const isUndecided = search.undecided || targetOf(moves, goal, this.#noEnd, MAX_SCANNED).undecided;
    return isUndecided ? 'unloaded' : 'unreachable';
  }
}

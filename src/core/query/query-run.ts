import type { Engine, Flood, Search, Task } from '../search/engine';
import { CellMoves } from '../../cells/cell-moves';
import { MAX_SCANNED, NO, UNKNOWN, YES, type Bound, type Moves, type Place } from '../moves/moves';
import type { PointSet } from '../moves/point-set';
import type { Budget, Job } from '../slices/budget';
import { noPath, pathAlong, type AnyPath, type PathStatus } from './path';
import type { GoalParts, Limits, Query } from './query';
import type { Interleaving } from './interleaving';
import { aimsOf, avoidedBy, hasRoom, approachedBy, priceOfListing, targetAt, targetOf, type Target } from './target';

/** A path that costs `maxCost` is found even though its rounded steps add up to a hair more. */
export const COST_TOLERANCE = 1 + 1e-6;
/** Hosts swap in optimised code only between calls, so a long search returns to JavaScript now and then. */
const MAX_RUN = 16_384;
/** How far around a blocked goal `closest` looks for standing room before it explores everything, by dimensions. */
const BESIDE_GOAL = { 2: 256, 3: 32 };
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
  readonly #avoided: PointSet | undefined;

  constructor(
    private readonly searcher: Searcher,
    private readonly limits: Limits,
    private readonly budget: Budget,
    start?: Place,
  ) {
    this.#moves = searcher.moves;
    this.#avoided = avoidedBy(searcher.moves, limits.avoid, start);
  }

  *findPath({ start, goal }: Query): Job<AnyPath> {
    const moves = this.#moves;
    const { closest, maxExpansions, maxCost } = this.limits;
    const stands = moves.isLoaded(start) ? moves.stands(start[0], start[1], start[2]) : UNKNOWN;
    if (stands === NO) return noPath('blocked-start', 0);

    const target = targetOf(moves, goal, this.#avoided);
    const isEmpty = target.places.length + target.areas.length === 0;
    const isBlocked = isEmpty && goal.isPoint && !target.undecided;
    if (stands === UNKNOWN) return noPath(isBlocked ? 'blocked-goal' : 'unloaded', 0);
    let status: PathStatus | undefined;
    if (isEmpty) {
      status = isBlocked ? 'blocked-goal' : target.undecided ? 'unloaded' : 'unreachable';
    } else if (!closest || maxExpansions === Infinity) {
      // A weighted search could pass over the only path that is within `maxCost`.
      const weight = maxCost < Infinity ? 1 : this.limits.weight;
      const listsLater = this.searcher.interleaving && maxExpansions === Infinity && target.areas.length > 0;
      const path = yield* listsLater
        ? this.#pursue(start, goal, target, weight)
        : this.#race(start, goal, target, weight);
      if (path.found || !closest) return path;
      status = path.status;
    }
    return closest ? yield* this.#findClosest(start, goal, target, status) : noPath(status as PathStatus, 0);
  }

  /** Whether a path exists, if the engine knows without a search. */
  connects({ start, goal }: Query): boolean | undefined {
    if (this.#avoided || !goal.isPoint || !this.searcher.interleaving) return undefined;
    if (this.#moves.stands(...start) !== YES || this.#moves.stands(...goal.points[0]) !== YES) return undefined;
    return this.searcher.engine.connects(start, goal.points);
  }

  /** Everything within `maxCost` of the goal's places. */
  *flood(goal: GoalParts, backward: boolean): Job<Flood> {
    const sources: number[] = [];
    const add = (x: number, y: number, z: number): void => {
      if (this.#moves.stands(x, y, z, this.#avoided) === YES) sources.push(x, y, z);
    };
    for (const point of goal.points) add(...point);
    for (const area of goal.areas) this.#moves.forEachIn(area, add);
    const task: Task = { ...this.#task(sources, targetAt([]), NO_BOUND, backward), keep: 'flood' };
    const search = this.searcher.engine.open(task);
    try {
      yield* this.#advance(search, Infinity);
      return search.flood();
    } finally {
      search.close(this.budget.timed);
    }
  }

  /** Heads for a large `near` goal as an area until that has cost as much as listing its places, and then races. */
  *#pursue(start: Place, goal: GoalParts, target: Target, weight: number): Job<AnyPath> {
    const moves = this.#moves;
    const search = this.searcher.engine.open(this.#task(start, target, moves.bound(target, false), false, weight));
    try {
      yield* this.#advance(search, priceOfListing(moves, target));
      if (search.outcome !== 'running') return this.#resultOf(search, goal, target);
    } finally {
      search.close(this.budget.timed);
    }
    const listed = targetOf(moves, goal, this.#avoided, MAX_SCANNED);
    if (listed.places.length === 0) return noPath(listed.undecided ? 'unloaded' : 'unreachable', this.expanded);
    return yield* this.#race(start, goal, listed, weight);
  }

  /** Searches forward and, once that proves long, from the goal's end as well. */
  *#race(start: Place, goal: GoalParts, target: Target, weight: number): Job<AnyPath> {
    const moves = this.#moves;
    const { engine } = this.searcher;
    const { maxCost, maxExpansions } = this.limits;
    const unlimited = maxCost === Infinity && maxExpansions === Infinity;
    const interleaving =
      maxExpansions === Infinity && target.areas.length === 0 ? this.searcher.interleaving : undefined;
    // What the engine knows depends on earlier queries, so it must not decide between 'limit' and 'unreachable'.
    if (interleaving && unlimited && engine.connects(start, target.places) === false)
      return noPath('unreachable', this.expanded);

    const forward = engine.open(this.#task(start, target, moves.bound(target, false), false, weight));
    let backward: Search | undefined;
    try {
      yield* this.#advance(forward, interleaving ? interleaving.headStart : maxExpansions);
      if (interleaving && forward.outcome === 'running') {
        const home = targetAt([start]);
        backward = engine.open(this.#task(target.places.flat(), home, moves.bound(home, true), true, weight));
        while (forward.outcome === 'running' && backward.outcome === 'running') {
          const [forwardTurn, backwardTurn] = interleaving.round(forward, backward);
          yield* this.#advance(backward, backwardTurn);
          if (backward.outcome === 'running') yield* this.#advance(forward, forwardTurn);
        }
        if (backward.outcome === 'found') return this.#pathOf(backward, 'found');
        if (forward.outcome === 'running' && !moves.streamed) return this.#resultOf(backward, goal, target);
        // There is no path, but only the start's side can tell whether an unloaded chunk is to blame.
        while (forward.outcome === 'running') {
          if (unlimited && (forward.undecided || target.undecided)) return noPath('unloaded', this.expanded);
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
  *#findClosest(start: Place, goal: GoalParts, target: Target, status?: PathStatus): Job<AnyPath> {
    const moves = this.#moves;
    const { maxCost, maxExpansions } = this.limits;
    // Nothing is closer to a blocked goal than the standing room beside it, so reaching that settles the matter.
    if (status === 'blocked-goal' && maxExpansions === Infinity && moves instanceof CellMoves) {
      const beside = moves.nearestAround(goal.points[0], BESIDE_GOAL[moves.dimensions], this.#avoided);
      const path = beside.length > 0 ? yield* this.#race(start, goal, targetAt(beside), 1) : undefined;
      if (path?.found) return Object.assign(path, { status, found: false });
    }

    const aims = aimsOf(moves, goal);
    const weight = maxExpansions < Infinity && maxCost === Infinity ? this.limits.weight : 1;
    const bound = maxExpansions < Infinity ? moves.bound(aims, false) : NO_BOUND;
    const task = this.#task(start, status ? targetAt([]) : target, bound, false, weight);
    const search = this.searcher.engine.open({ ...task, keep: 'closest', closestTo: approachedBy(moves, aims) });
    try {
      // With an empty goal no place is closer than the start.
      yield* this.#advance(search, goal.points.length + goal.areas.length > 0 ? maxExpansions : 0);
      return this.#pathOf(search, status ?? this.#statusOf(search, goal, target));
    } finally {
      search.close(this.budget.timed);
    }
  }

  *#advance(search: Search, expansions: number): Job<void> {
    const { budget } = this;
    const end = search.expanded + expansions;
    while (search.outcome === 'running' && search.expanded < end) {
      while (budget.expansions <= 0) yield;
      const before = search.expanded;
      search.run(Math.min(end - before, budget.expansions, MAX_RUN));
      budget.expansions -= search.expanded - before;
      this.expanded += search.expanded - before;
    }
  }

  #task(sources: readonly number[], { places, areas }: Target, bound: Bound, backward: boolean, weight = 1): Task {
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
      avoided: this.#avoided,
      keep: 'path',
      closestTo: [],
      mayReorder,
    };
  }

  #pathOf(search: Search, status: PathStatus): AnyPath {
    const route = search.route();
    return pathAlong(route, this.#moves.dimensions, {
      status,
      cost: this.#moves.price(route),
      expanded: this.expanded,
    });
  }

  #resultOf(search: Search, goal: GoalParts, target: Target): AnyPath {
    const status = this.#statusOf(search, goal, target);
    return status === 'found' ? this.#pathOf(search, status) : noPath(status, this.expanded);
  }

  /** A failure gets the same status whether or not the goal's places had been listed. */
  #statusOf(search: Search, goal: GoalParts, target: Target): PathStatus {
    const moves = this.#moves;
    if (search.outcome === 'found') return 'found';
    if (search.outcome === 'exhausted' && !moves.streamed) return 'unreachable';
    const room = hasRoom(moves, target, this.#avoided);
    if (room !== YES) return room === NO ? 'unreachable' : 'unloaded';
    if (search.outcome !== 'exhausted') return 'limit';
    const isUndecided = search.undecided || targetOf(moves, goal, this.#avoided, MAX_SCANNED).undecided;
    return isUndecided ? 'unloaded' : 'unreachable';
  }
}

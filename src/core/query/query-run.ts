import { EntryTable } from '../fields/entry-table';
import type { FieldTable } from '../fields/table';
import type { Engine, Search, Task } from '../search/engine';
import { MAX_SCANNED, NO, UNKNOWN, YES, type Bound, type Moves, type Place } from '../moves/moves';
import { filterOf, type Filter } from '../layers/filter';
import type { PointSet } from '../moves/point-set';
import { finish, type Budget, type Job } from '../slices/budget';
import { noRoute, type Answer, type PathStatus } from './path';
import type { Limits, Query } from './query';
import type { Interleaving } from './interleaving';
import { piecesOf, type CompoundGoal, type GoalParts } from '../goals/goal';
import { approach } from '../goals/approach';
import type { Part } from '../goals/goal-list';
import { Judge } from '../goals/judge';
import { findAmongNeighbours, findNearby } from '../goals/nearby';
import {
  aimsOf,
  approachedBy,
  Lister,
  priceOfListing,
  targetAt,
  targetIn,
  targetOfPoint,
  type Target,
} from '../goals/target';
import { isBall, type Area } from '../moves/area';
import { MAX_BOUND_PARTS } from '../moves/clusters';
import { copyOf, type Route } from '../moves/route';
import { Keep, Outcome } from '../generated/bindings';

/** A path that costs `maxCost` is found even though its rounded steps add up to a hair more. */
export const COST_TOLERANCE = 1 + 1e-6;
/** Hosts swap in optimised code only between calls, so a long search returns to JavaScript now and then. */
export const MAX_RUN = 16_384;
/** A goal of more parts than this is not listed before the search begins. Under `'auto'`, few are too many. */
const MAX_LISTED_PARTS = 64;
/** Nor is one of more than this many listed later. */
const MAX_PARTS_LISTED_LATER = 4096;
/** The most expansions of a search among the parts nearby. */
const MAX_FENCED = 512;
/** The flood of a pocket takes turns of this many expansions, and the exploring from the start longer ones. */
const POCKET_TURN = 256;
/** A goal beyond `maxCost` is seldom sealed, so there the exploring goes first. */
const LIMITED_HEAD_START = 16_384;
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
  readonly #version: number;
  readonly #lister: Lister;
  /** Of a goal that is not a point. */
  #judge: Judge | undefined;
  /** Stands in for a goal of too many parts to list. */
  #outline: readonly Area[] | undefined;

  constructor(
    private readonly searcher: Searcher,
    private readonly limits: Limits,
    private readonly budget: Budget,
    start?: Place,
  ) {
    this.#moves = searcher.moves;
    this.filter = filterOf(searcher.moves, limits, start);
    this.#noEnd = this.filter.noStop ?? this.filter.avoided;
    this.#version = searcher.moves.journal.version + (this.filter.extras?.version ?? 0);
    this.#lister = new Lister(searcher.moves, budget, this.#noEnd);
  }

  /** Whether the map or a layer has been edited since it began. */
  get isOutdated(): boolean {
    return this.#version !== this.#moves.journal.version + (this.filter.extras?.version ?? 0);
  }

  *findPath({ start, goal }: Query): Job<Answer> {
    const moves = this.#moves;
    const { closest, maxExpansions, maxCost, weight } = this.limits;
    const stands = moves.isLoaded(start) ? moves.stands(start[0], start[1], start[2]) : UNKNOWN;
    if (stands === NO) return noRoute('blocked-start', 0);

    const mayStage = this.searcher.interleaving !== undefined && maxExpansions === Infinity;
    const nearby = goal.isPoint ? undefined : yield* this.#sizeUp(start, goal, mayStage && stands === YES);
    if (nearby) return nearby;
    const target = goal.isPoint
      ? targetOfPoint(moves, goal.points[0], this.#noEnd)
      : this.#outline
        ? targetIn(this.#outline)
        : yield* this.#lister.targetOf(goal);
    const isEmpty = target.places.length + target.areas.length === 0;
    const isBlocked = isEmpty && goal.isPoint && !target.undecided;
    if (stands === UNKNOWN) return noRoute(isBlocked ? 'blocked-goal' : 'unloaded', 0);
    let status: PathStatus | undefined;
    if (isEmpty) {
      status = isBlocked ? 'blocked-goal' : target.undecided ? 'unloaded' : 'unreachable';
    } else if (!closest || maxExpansions === Infinity) {
      const seek = mayStage && target.areas.length > 0 ? this.#pursue : this.#race;
      let answer = yield* seek.call(this, start, goal, target, weight);
      // A weighted search may have passed over the only path that is within `maxCost`.
      if (answer.status === 'limit' && weight > 1 && maxCost < Infinity && this.expanded < maxExpansions)
        answer = yield* seek.call(this, start, goal, target, 1);
      if (answer.status === 'found' || !closest) return answer;
      status = answer.status;
    }
    return closest
      ? yield* this.#findClosest(start, goal, target, status)
      : noRoute(status as PathStatus, this.expanded);
  }

  /** The places where a path may end, if the start is good and they are quick to list. */
  endsOf({ start, goal }: Query): readonly Place[] | undefined {
    const moves = this.#moves;
    if (moves.stands(start[0], start[1], start[2]) !== YES) return undefined;
    if (goal.isPoint) return targetOfPoint(moves, goal.points[0], this.#noEnd).places;
    const target = goal.tree.size <= MAX_LISTED_PARTS ? finish(this.#lister.targetOf(goal)) : undefined;
    return target?.areas.length === 0 ? target.places : undefined;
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

  /** Of a goal of many parts, tries those nearby if it may, and otherwise draws the outline. */
  *#sizeUp(start: Place, { tree, list }: CompoundGoal, mayTryNearby: boolean): Job<Answer | undefined> {
    const moves = this.#moves;
    const { interleaving } = this.searcher;
    const judge = (this.#judge = new Judge(moves, tree));
    if (tree.size <= (interleaving ? MAX_BOUND_PARTS : MAX_LISTED_PARTS)) return undefined;
    let answer: Answer | undefined;
    if (mayTryNearby) {
      answer = yield* findAmongNeighbours(moves, judge, start, (parts, fence) => this.#seekFenced(start, parts, fence));
      answer ??= yield* findNearby(moves, judge, start, this.#maxCost, (parts, limit) =>
        this.#seekParts(start, parts, limit),
      );
    }
    // The shape of a set's tree follows from the order of its edits, which must not choose among equal paths.
    if (!answer) this.#outline = judge.outline(list.owner && !interleaving ? 0 : Math.log2(MAX_BOUND_PARTS));
    return answer;
  }

  /** A short search for some parts of the goal or a fence, whichever comes first. The kernel measures them by itself. */
  *#seekFenced(start: Place, parts: readonly Part[], fence: Area): Job<Answer> {
    const moves = this.#moves;
    const { points, areas } = piecesOf(moves, parts);
    if (!areas.every(isBall)) return noRoute('limit', 0);
    const places = points.filter((place) => moves.stands(place[0], place[1], place[2], this.#noEnd) === YES);
    const target = { places, groups: places.map((place) => [place]), areas: [...areas, fence], undecided: false };
    const search = this.searcher.engine.open(
      this.#task(start, target, moves.bound(target, false), false, this.limits.weight),
    );
    try {
      yield* this.#advance(search, MAX_FENCED);
      return search.outcome === Outcome.Found ? this.#answerOf(search, 'found') : noRoute('limit', 0);
    } finally {
      search.close(this.budget.timed);
    }
  }

  /** One plain search for some parts of the goal. It says `'limit'` if a higher limit, or more parts, may do better. */
  *#seekParts(start: Place, parts: readonly Part[], maxCost: number): Job<Answer> {
    const moves = this.#moves;
    const target = yield* this.#lister.targetOf(piecesOf(moves, parts), undefined, 1);
    const { places, groups, areas } = target;
    if (places.length + areas.length === 0) return noRoute('limit', 0);
    const bound = moves.bound(groups.length > MAX_BOUND_PARTS ? { groups: [places], areas } : target, false);
    const task = this.#task(start, target, bound, false, this.limits.weight);
    const search = this.searcher.engine.open({ ...task, maxCost });
    try {
      yield* this.#advance(search, Infinity);
      if (search.outcome === Outcome.Found) return this.#answerOf(search, 'found');
      return noRoute(search.outcome === Outcome.Limit ? 'limit' : 'unreachable', 0);
    } finally {
      search.close(this.budget.timed);
    }
  }

  /** Heads for a large goal as areas until that has cost as much as listing its places, and then races. */
  *#pursue(start: Place, goal: GoalParts, target: Target, weight: number): Job<Answer> {
    const moves = this.#moves;
    const parts = this.#outline ? (this.#judge as Judge).tree.size : 0;
    const search = this.searcher.engine.open(this.#task(start, target, moves.bound(target, false), false, weight));
    try {
      yield* this.#advance(search, parts > MAX_PARTS_LISTED_LATER ? Infinity : parts);
      if (search.outcome === Outcome.Running)
        yield* this.#advance(search, priceOfListing(moves, (parts > 0 ? goal : target).areas));
      if (search.outcome !== Outcome.Running) return yield* this.#resultOf(search, goal, target);
    } finally {
      search.close(this.budget.timed);
    }
    const listed = yield* this.#lister.targetOf(goal, Number.MAX_VALUE);
    if (listed.places.length + listed.areas.length > 0) return yield* this.#race(start, goal, listed, weight);
    return noRoute(listed.undecided ? 'unloaded' : 'unreachable', this.expanded);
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
      const races = interleaving && !forward.isTwoWay;
      yield* this.#advance(forward, races ? interleaving.headStart : maxExpansions - this.expanded);
      if (races && forward.outcome === Outcome.Running) {
        const home = targetAt([start]);
        backward = engine.open(this.#task(target.places.flat(), home, moves.bound(home, true), true, weight));
        while (forward.outcome === Outcome.Running && backward.outcome === Outcome.Running) {
          const [forwardTurn, backwardTurn] = interleaving.round(forward, backward);
          yield* this.#advance(backward, backwardTurn);
          if (backward.outcome === Outcome.Running) yield* this.#advance(forward, forwardTurn);
        }
        if (backward.outcome === Outcome.Found) return this.#answerOf(backward, 'found');
        if (forward.outcome === Outcome.Running && !moves.streamed)
          return yield* this.#resultOf(backward, goal, target);
        // There is no path, but only the start's side can tell whether an unloaded chunk is to blame.
        while (forward.outcome === Outcome.Running) {
          if (unlimited && (forward.undecided || target.undecided)) return noRoute('unloaded', this.expanded);
          yield* this.#advance(forward, interleaving.headStart);
        }
      }
      if (forward.outcome === Outcome.Found) return this.#answerOf(forward, 'found');
      return yield* this.#resultOf(forward, goal, target);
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
      const beside = yield* moves.placesBeside(goal.points[0], this.#lister, this.#noEnd);
      const answer = beside.length > 0 ? yield* this.#race(start, goal, targetAt(beside), 1) : undefined;
      if (answer?.status === 'found') return { ...answer, status };
    }

    if (status && maxExpansions === Infinity && this.searcher.interleaving && moves.boxOf) {
      const areas = this.#outline ?? approachedBy(moves, aimsOf(moves, goal));
      if (areas.length > 0 && !areas.some(({ away }) => away)) return yield* this.#approach(start, goal, areas, status);
    }

    const weight = maxExpansions < Infinity ? this.limits.weight : 1;
    const first = yield* this.#explore(start, goal, target, weight, status);
    if (first.status === 'found' || weight === 1 || maxCost === Infinity || this.expanded === maxExpansions)
      return first;
    // The weighted search has overpaid for some places, and so may have stopped short of others within `maxCost`.
    const route = copyOf(first.route as Route);
    const exact = yield* this.#explore(start, goal, target, 1, status);
    const isCutShort = exact.status !== 'found' && this.expanded === maxExpansions;
    return isCutShort ? { ...exact, cost: first.cost, route } : exact;
  }

  /** Comes closest to a goal that cannot be reached, at a cost that follows the smaller of the two sides. */
  *#approach(start: Place, goal: GoalParts, areas: readonly Area[], status: PathStatus): Job<Answer> {
    const { engine } = this.searcher;
    const judge = this.#outline && this.#judge;
    const headStart = status === 'limit' ? LIMITED_HEAD_START : 0;
    const pockets: FieldTable[] = [];
    let opened: Search | undefined;
    const explorer = (): Search => (opened ??= this.#openExplorer(start, goal, targetAt([]), 1));
    const isSealed = (place: Place): boolean =>
      engine.connects(start, [place]) === false ||
      (pockets.some((pocket) => pocket.find(...place) >= 0) && !this.filter.stopAt?.touches(...place));

    function* explore(this: QueryRun, expansions: number): Job<Answer | undefined> {
      if (expansions + headStart > 0) yield* this.#advance(explorer(), expansions + headStart - explorer().expanded);
      if (!opened || opened.outcome === Outcome.Running) return undefined;
      return { ...this.#answerOf(opened, status), expanded: opened.expanded - headStart };
    }
    function* seek(this: QueryRun, places: readonly Place[]): Job<Answer> {
      const before = this.expanded;
      const answer = yield* this.#race(start, goal, targetAt(places), 1);
      if (answer.route) return answer;
      // Many failures must not cost much more than the exploring that they are to spare.
      yield* this.#advance(explorer(), this.expanded - before);
      const pocket = places.every(isSealed) ? undefined : yield* this.#pocketAround(places, explorer());
      // If the start is in it, only `maxCost` was in the way.
      if (pocket && pocket.find(...start) >= 0) yield* this.#advance(explorer(), Infinity);
      else if (pocket) pockets.push(pocket);
      return answer;
    }
    try {
      const ways = { isSealed, explore: explore.bind(this), seek: seek.bind(this) };
      const answer = yield* approach(this.#moves, this.#lister, areas, ways, judge);
      return { ...answer, status, expanded: this.expanded };
    } finally {
      opened?.close(this.budget.timed);
    }
  }

  /** All that leads to these places, unless another search, which takes turns with this one, ends first. */
  *#pocketAround(places: readonly Place[], other: Search): Job<FieldTable | undefined> {
    const task = this.#task(places.flat(), targetAt([]), NO_BOUND, true, 1, Keep.Flood);
    const search = this.searcher.engine.open({ ...task, maxCost: Infinity });
    try {
      while (other.outcome === Outcome.Running) {
        yield* this.#advance(search, POCKET_TURN);
        if (search.outcome !== Outcome.Running) return new EntryTable(search.flood(), false);
        yield* this.#advance(other, 4 * POCKET_TURN);
      }
    } finally {
      search.close(this.budget.timed);
    }
  }

  /** Goes to every place within the limits, unless it comes to the goal, and keeps the one that is closest. */
  *#explore(start: Place, goal: GoalParts, target: Target, weight: number, status?: PathStatus): Job<Answer> {
    const search = this.#openExplorer(start, goal, status ? targetAt([]) : target, weight);
    try {
      // With an empty goal no place is closer than the start.
      const isEmpty = !this.#outline && goal.points.length + goal.areas.length === 0;
      yield* this.#advance(search, isEmpty ? 0 : this.limits.maxExpansions - this.expanded);
      return this.#answerOf(search, status ?? (yield* this.#statusOf(search, goal, target)));
    } finally {
      search.close(this.budget.timed);
    }
  }

  #openExplorer(start: Place, goal: GoalParts, target: Target, weight: number): Search {
    const moves = this.#moves;
    const aims = this.#outline ? targetIn(this.#outline) : aimsOf(moves, goal);
    const bound = this.limits.maxExpansions < Infinity ? moves.bound(aims, false) : NO_BOUND;
    const task = this.#task(start, target, bound, false, weight, Keep.Closest);
    const judge = aims.areas.every(isBall) ? undefined : this.#judge;
    return this.searcher.engine.open({ ...task, closestTo: approachedBy(moves, aims), judge });
  }

  *#advance(search: Search, expansions: number): Job<void> {
    const { budget } = this;
    const end = search.expanded + expansions;
    while (search.outcome === Outcome.Running && search.expanded < end) {
      while (budget.expansions <= 0) yield;
      const before = search.expanded;
      const uncounted = search.run(Math.min(end - before, budget.expansions, MAX_RUN));
      budget.expansions -= search.expanded - before + ((budget.timed && uncounted) || 0);
      this.expanded += search.expanded - before;
    }
  }

  /** In a search's units. */
  get #maxCost(): number {
    return this.limits.maxCost * this.#moves.unit * COST_TOLERANCE;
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
    const mayReorder = this.searcher.interleaving !== undefined;
    return {
      sources,
      backward,
      places,
      areas,
      bound,
      weight,
      maxCost: this.#maxCost,
      avoided,
      filter: extras || stopAt || (noStop && (areas.length > 0 || keep === Keep.Closest)) ? this.filter : undefined,
      keep,
      closestTo: [],
      judge: areas.every(isBall) ? undefined : this.#judge,
      mayReorder,
    };
  }

  #answerOf(search: Search, status: PathStatus): Answer {
    const route = search.route();
    this.#moves.straighten?.(route, this.filter);
    const cost = this.#moves.price(route) + (this.filter.extras?.price(route) ?? 0);
    return { status, cost, expanded: this.expanded, route };
  }

  *#resultOf(search: Search, goal: GoalParts, target: Target): Job<Answer> {
    const status = yield* this.#statusOf(search, goal, target);
    return status === 'found' ? this.#answerOf(search, status) : noRoute(status, this.expanded);
  }

  /** A failure gets the same status whether or not the goal's places had been listed. */
  *#statusOf({ outcome, undecided }: Search, goal: GoalParts, target: Target): Job<PathStatus> {
    const lister = this.#lister;
    if (outcome === Outcome.Found) return 'found';
    if (outcome === Outcome.Exhausted && !this.#moves.streamed) return 'unreachable';
    // To look through a long goal would cost what it holds, and not what the limit allows.
    if (outcome !== Outcome.Exhausted && this.#outline) return 'limit';
    const room = yield* lister.hasRoom(target.areas === this.#outline ? yield* lister.targetOf(goal) : target);
    if (room !== YES) return room === NO ? 'unreachable' : 'unloaded';
    if (outcome !== Outcome.Exhausted) return 'limit';
    return undecided || (yield* lister.targetOf(goal, MAX_SCANNED)).undecided ? 'unloaded' : 'unreachable';
  }
}

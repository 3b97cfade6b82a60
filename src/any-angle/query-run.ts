import type { Point2 } from '../core/input/points';
import type { PathStatus } from '../core/query/path';
import { COST_TOLERANCE } from '../core/query/query-run';
import type { Budget, Job } from '../core/slices/budget';
import type { CornerEngine, CornerSearch, Line, Trip } from './engine';
import { Progress } from './generated/bindings';
import { ClosestSearch } from './js/closest-search';
import { lengthAlong } from './route';
import { nearestPoints } from './space/nearest';
import type { Obstacles } from './space/obstacles';
import { Region } from './space/region';
import { distance } from './space/straight-line';

/** A search takes turns with a flood from its goal, which soon runs dry if the goal is sealed in. */
const EXPANSIONS_PER_TURN = 1024;
const RUNS_PER_TURN = 48;

/** What a query came to, in inner coordinates. */
export interface Outcome {
  readonly status: PathStatus;
  readonly line?: Line;
}

/** One attempt at a query, on the obstacles as they are whenever it runs. */
export class QueryRun {
  expanded = 0;

  constructor(
    private readonly obstacles: Obstacles,
    private readonly engine: CornerEngine,
    private readonly trip: Trip,
    private readonly budget: Budget,
  ) {}

  *findPath(closest: boolean): Job<Outcome> {
    const { obstacles, trip } = this;
    if (!obstacles.fits(trip.start)) return { status: 'blocked-start' };
    const outcome: Outcome = obstacles.fits(trip.goal) ? yield* this.#search(trip.goal) : { status: 'blocked-goal' };
    if (outcome.line || !closest) return outcome;
    return { status: outcome.status, line: yield* this.#approach(outcome.status === 'blocked-goal') };
  }

  *#search(goal: Point2): Job<Outcome> {
    const { start, maxCost, plain } = this.trip;
    const search = this.engine.open({ start, goal, maxCost: maxCost * COST_TOLERANCE, plain });
    try {
      this.#count(search.expanded);
      let region: Region | undefined;
      for (let turnEnd = EXPANSIONS_PER_TURN; search.progress === Progress.Running;) {
        if (this.budget.expansions <= 0) yield;
        this.#run(search, turnEnd - search.expanded);
        if (search.expanded < turnEnd) continue;
        turnEnd += EXPANSIONS_PER_TURN;
        (region ??= new Region(this.obstacles, goal)).flood(RUNS_PER_TURN);
        if (region.isComplete && !region.hasPoint(start)) return { status: 'unreachable' };
      }
      if (search.progress === Progress.Found) return { status: 'found', line: search.line() };
      return { status: search.progress === Progress.Limited ? 'limit' : 'unreachable' };
    } finally {
      search.close?.();
    }
  }

  #run(search: CornerSearch, expansions: number): void {
    const before = search.expanded;
    search.run(Math.min(expansions, this.budget.expansions));
    this.#count(search.expanded - before);
  }

  /** A search by labels cannot pause, so it may overdraw the budget. */
  #count(expansions: number): void {
    this.expanded += expansions;
    this.budget.expansions = Math.max(this.budget.expansions - expansions, 0);
  }

  /** The way to the point nearest to a goal that cannot be reached. The quick guesses at that point come first. */
  *#approach(isGoalBlocked: boolean): Job<Line> {
    const { obstacles, trip, budget } = this;
    const within = distance(trip.start, trip.goal);
    let line = isGoalBlocked ? yield* this.#cheapestTo(nearestPoints(obstacles, trip.goal, within)) : undefined;
    if (!line && trip.maxCost === Infinity) {
      const region = new Region(obstacles, trip.start);
      while (!region.isComplete) {
        if (budget.expansions <= 0) yield;
        region.flood(RUNS_PER_TURN);
        budget.expansions -= Math.min(RUNS_PER_TURN, budget.expansions);
      }
      line = yield* this.#cheapestTo(nearestPoints(obstacles, trip.goal, within, region));
    }
    if (line) return line;
    const search = new ClosestSearch(obstacles, trip);
    while (search.progress === Progress.Running) {
      if (budget.expansions <= 0) yield;
      this.#run(search, Infinity);
    }
    return search.line();
  }

  *#cheapestTo(goals: readonly Point2[]): Job<Line | undefined> {
    let best: Line | undefined;
    for (const goal of new Map(goals.map((point) => [String(point), point])).values()) {
      const { line } = yield* this.#search(goal);
      if (line && (!best || lengthAlong(line) < lengthAlong(best))) best = line;
    }
    return best;
  }
}

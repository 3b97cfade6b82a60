import type { Point2 } from '../core/input/points';
import { STORE } from '../core/map/store';
import { noPath, noRoute, type Answer, type AnyPath } from '../core/query/path';
import type { Call, Query } from '../core/query/query';
import { sharedEngines } from '../core/query/shared-engines';
import type { Recipe, Solver } from '../core/query/solver';
import { MemoryLimitError, WasmUnavailableError } from '../core/search/engine';
import { Regions } from '../core/regions/regions';
import { finish, unlimited, type Budget, type Job } from '../core/slices/budget';
import type { Grid } from '../grid/map/grid';
import type { GridStore } from '../grid/map/grid-store';
import type { CornerEngine } from './engine';
import { PathSearch } from './js/taut-search';
import { QueryRun, type Outcome } from './query-run';
import { checkPlainGrid, readAnyAngleQuery } from './read-query';
import { lengthAlong, pointsOf, routeAlong } from './route';
import { avoidedBy, whileAvoiding } from './space/avoided';
import { Body } from './space/body';
import { connectionsAmong, freeCellsAt } from './space/connections';
import { Obstacles } from './space/obstacles';
import { isLegal } from './space/straight-line';
import { WasmCornerEngine } from './wasm-engine';

/** A paused search that edits have spoiled this many times runs on without a pause, so that it does end. */
const MAX_SPOILED_RUNS = 4;
/** A piece of the work of taking in the map takes about as long as this many expansions. */
const EXPANSIONS_PER_PIECE = 512;

/** An expansion of a corner takes about as long as this many of a cell. */
const CELLS_PER_EXPANSION = 16;

export interface Agent {
  readonly size: number;
  readonly solid: readonly number[];
}

/** Answers any-angle queries. It keeps the obstacles and the engine up to date, and replaces the engine if it fails. */
export class AnyAngleSolver implements Solver<Float64Array> {
  readonly store: GridStore;
  fallbackReason: string | undefined = undefined;
  preparations = 0;
  readonly #obstacles: Obstacles;
  readonly #regions: Regions;
  readonly #js: CornerEngine;
  #wasm: WasmCornerEngine | undefined;

  constructor(
    readonly map: Grid,
    readonly recipe: Recipe<Agent>,
  ) {
    const { size, solid, engine } = recipe.rules;
    checkPlainGrid((this.store = map[STORE]));
    const key = JSON.stringify([recipe.kind, size, solid]);
    const wasm = sharedEngines(map, key, () => new WasmCornerEngine(new Obstacles(this.store, new Body(size), solid)));
    const obstacles = (this.#obstacles = wasm.obstacles);
    this.#regions = new Regions(connectionsAmong(obstacles, this.store.journal));
    this.#js = { open: (trip) => new PathSearch(obstacles, trip), prepare: () => 1 };
    this.#wasm = engine === 'js' ? undefined : wasm;
    this.#engine();
  }

  get engineName(): 'wasm' | 'js' {
    return this.#wasm ? 'wasm' : 'js';
  }

  /** The obstacles of the map as it is now. */
  upToDate(): Obstacles {
    checkPlainGrid(this.store);
    while (!this.#obstacles.catchUp(this.store.journal.version));
    return this.#obstacles;
  }

  readQuery(start: unknown, goal: unknown, options: unknown, call: Call): Query {
    return readAnyAngleQuery(this.store, start, goal, options, call);
  }

  pathOf({ status, cost, expanded, route }: Answer<Float64Array>): AnyPath {
    if (!route) return noPath(status, expanded);
    const points = pointsOf(route);
    return { status, found: status === 'found', points, corners: points.slice(), cost, expanded };
  }

  /**
   * Finds a path, pausing whenever the budget is spent. If the map was edited meanwhile, a path is checked again, and a
   * failure is tried once more.
   */
  *solve(query: Query, budget: Budget): Job<Answer<Float64Array>> {
    const { journal } = this.store;
    const { closest, maxCost, avoid } = query.limits;
    const { body } = this.#obstacles;
    const start = body.toInner(query.start);
    const goal = body.toInner(query.goal.points[0]);
    const trip = { start, goal, maxCost, plain: this.recipe.rules.algorithm === 'astar' };
    for (let spoiled = 0, failed = false; ;) {
      if (spoiled >= MAX_SPOILED_RUNS) budget = unlimited();
      // Edits made during these pauses are taken in all at once afterwards, so that they cannot outrun the work.
      for (const { version } = journal; budget.timed && !this.#obstacles.catchUp(version);) yield;
      const obstacles = this.upToDate();
      const { version } = journal;
      const run = new QueryRun(obstacles, this.#engine(), trip, budget);
      const avoided = avoid.length > 0 ? avoidedBy(this.store, obstacles, avoid, start) : avoid;
      try {
        const job = run.findPath(closest);
        const outcome = yield* avoided.length > 0 ? whileAvoiding(obstacles, avoided, job) : job;
        const { line, status } = outcome;
        if (journal.version === version) return this.#answer(query, outcome, run);
        if (line && !this.upToDate().avoiding(avoided, () => isLegal(obstacles, pointsOf(line)))) spoiled++;
        else if (status === 'found' || failed) return this.#answer(query, outcome, run);
        else failed = true;
      } catch (error) {
        if (!(error instanceof MemoryLimitError)) this.#fallBack(error);
        // Other queries may have taken up the kernel's memory. By now it has been given up for a new one.
        else if (!this.#wasm || spoiled > MAX_SPOILED_RUNS) return noRoute('limit', run.expanded);
        else spoiled = Math.max(spoiled + 1, budget.expansions === Infinity ? MAX_SPOILED_RUNS + 1 : 0);
      }
    }
  }

  isReachable(query: Query): boolean {
    const obstacles = this.upToDate();
    const ends = [query.start, query.goal.points[0]].map((position) => obstacles.body.toInner(position));
    const isPlain = query.limits.avoid.length === 0 && ends.every((end) => obstacles.fits(end));
    const known = isPlain
      ? this.#regions.connects(freeCellsAt(obstacles, ends[0]), freeCellsAt(obstacles, ends[1]))
      : undefined;
    if (known !== undefined) return known;
    const { status, expanded } = finish(this.solve(query, unlimited()));
    if (isPlain) this.#regions.credit += CELLS_PER_EXPANSION * expanded;
    return status === 'found';
  }

  prepare(expansions: number): number {
    this.preparations++;
    checkPlainGrid(this.store);
    while (!this.#obstacles.catchUp(this.store.journal.version))
      if ((expansions -= EXPANSIONS_PER_PIECE) <= 0) return 0;
    try {
      return this.recipe.rules.algorithm === 'astar' ? 1 : this.#engine().prepare(expansions);
    } catch (error) {
      // What does not fit is not built.
      if (!(error instanceof MemoryLimitError)) this.#fallBack(error);
      return 1;
    }
  }

  #answer({ start, goal }: Query, { status, line }: Outcome, { expanded }: QueryRun): Answer<Float64Array> {
    if (!line) return noRoute(status, expanded);
    const { body } = this.#obstacles;
    const [target] = goal.points;
    const end = status === 'found' ? target : body.toOuterBeside(line.slice(-2) as Point2, start, target);
    const route = routeAlong(line, body, start, end);
    return { status, cost: lengthAlong(route), expanded, route };
  }

  #engine(): CornerEngine {
    try {
      return this.#wasm?.start() ?? this.#js;
    } catch (error) {
      this.#fallBack(error);
      return this.#js;
    }
  }

  /** Changes to the js engine if that is the remedy for this error, and throws it otherwise. */
  #fallBack(error: unknown): void {
    if (!(error instanceof WasmUnavailableError) || this.recipe.rules.engine !== 'auto') throw error;
    this.#wasm = undefined;
    this.fallbackReason = error.message;
  }
}

import type { Point2 } from '../core/input/points';
import { STORE } from '../core/map/store';
import { noPath, noRoute, type Answer, type AnyPath } from '../core/query/path';
import type { Call, Query } from '../core/query/query';
import { sharedEngines } from '../core/query/shared-engines';
import type { Recipe, Solver } from '../core/query/solver';
import { MemoryLimitError, WasmUnavailableError } from '../core/search/engine';
import { Regions } from '../core/regions/regions';
import { finish, unless, unlimited, type Budget, type Job } from '../core/slices/budget';
import type { Grid } from '../grid/map/grid';
import type { GridStore } from '../grid/map/grid-store';
import type { CornerEngine } from './engine';
import { PathSearch } from './js/taut-search';
import { QueryRun, type Outcome } from './query-run';
import { checkPlainGrid, readAnyAngleQuery } from './read-query';
import { Redo } from './redo';
import { lengthAlong, pointsOf, routeAlong } from './route';
import { avoidedBy, whileAvoiding, type Cells } from './space/avoided';
import { Body } from './space/body';
import { connectionsAmong, freeCellsAt } from './space/connections';
import { Obstacles } from './space/obstacles';
import { isLegal } from './space/straight-line';
import { WasmCornerEngine } from './wasm-engine';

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
    this.#js = { open: (trip) => new PathSearch(obstacles, trip) };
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

  /** Finds a path, pausing whenever the budget is spent. If the map was edited meanwhile, a `Redo` takes over. */
  *solve(query: Query, budget: Budget): Job<Answer<Float64Array>> {
    const { journal } = this.store;
    const { closest, maxCost, avoid } = query.limits;
    const obstacles = this.#obstacles;
    const start = obstacles.body.toInner(query.start);
    const goal = obstacles.body.toInner(query.goal.points[0]);
    const trip = { start, goal, maxCost, plain: this.recipe.rules.algorithm === 'astar' };
    const isSliced = budget.expansions < Infinity;
    // Other queries decide when the obstacles learn of an edit, and when the kernel is replaced. So a search of a
    // lockstep game has them catch up after every pause, and keeps to the js engine.
    const isLockstep = trip.plain && isSliced && !budget.timed;
    let avoided = avoid as Cells;
    const holds = (points: readonly Point2[]): boolean =>
      this.upToDate().avoiding(avoided, () => isLegal(obstacles, points));
    for (let redo: Redo | undefined, ranOut = false; ;) {
      // Edits made during these pauses are taken in all at once afterwards, so that they cannot outrun the work.
      for (const { version } = journal; budget.timed && !obstacles.catchUp(version);) yield;
      this.upToDate();
      const { version } = journal;
      const engine = isLockstep || (ranOut && isSliced) ? this.#js : this.#engine();
      const run = new QueryRun(obstacles, engine, redo?.detour ?? trip, budget);
      if (avoid.length > 0) avoided = avoidedBy(this.store, obstacles, avoid, start);
      try {
        let job = run.findPath(closest && !redo?.detour);
        if (avoided.length > 0) job = whileAvoiding(obstacles, avoided, job);
        let healed: Outcome | undefined;
        const afterPause = (): Outcome | undefined => {
          if (isLockstep) this.upToDate();
          return (healed = redo?.healed());
        };
        const outcome = yield* isSliced ? unless(job, afterPause) : job;
        const isOutdated = journal.version !== version;
        if (isOutdated) redo ??= new Redo(trip, holds);
        const last = healed ?? (redo ? redo.take(outcome, run.expanded, isOutdated) : outcome);
        if (last) return this.#answer(query, last, run);
      } catch (error) {
        if (!(error instanceof MemoryLimitError)) this.#fallBack(error);
        else if (ranOut || engine === this.#js) return noRoute('limit', run.expanded);
        // Other queries may have taken up the kernel's memory. By now it has been given up for a new one.
        else ranOut = true;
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
    checkPlainGrid(this.store);
    while (!this.#obstacles.catchUp(this.store.journal.version))
      if ((expansions -= EXPANSIONS_PER_PIECE) <= 0) return 0;
    return (
      this.#ifItFits((wasm) => {
        const wasDone = this.preparations > 0 && wasm.prepare(0) === 1;
        const share = wasm.prepare(expansions);
        if (share === 1 && !wasDone) this.preparations++;
        return share;
      }) ?? 1
    );
  }

  preparation(): Uint8Array[] | undefined {
    return this.#ifItFits((wasm) => wasm.preparation());
  }

  adopt(parts: readonly Uint8Array[]): void {
    this.#ifItFits((wasm) => wasm.adopt(parts));
    this.preparations++;
  }

  /** Nothing is prepared for A* alone or for the js engine, and what does not fit is not built. */
  #ifItFits<Result>(work: (wasm: WasmCornerEngine) => Result): Result | undefined {
    while (!this.#obstacles.catchUp(this.store.journal.version));
    try {
      if (this.#wasm && this.recipe.rules.algorithm === 'auto') return work(this.#wasm.start());
    } catch (error) {
      if (!(error instanceof MemoryLimitError)) this.#fallBack(error);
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

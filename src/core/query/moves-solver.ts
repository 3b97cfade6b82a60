import { MemoryLimitError, WasmUnavailableError, type Engine } from '../search/engine';
import { leastGap } from '../moves/area';
import type { Moves } from '../moves/moves';
import { QueryRun, COST_TOLERANCE, type Searcher } from './query-run';
import { finish, unlimited, type Budget, type Job } from '../slices/budget';
import { FloodField } from '../fields/field';
import type { FieldTable } from '../fields/table';
import { sharedEngines, type Engines } from './shared-engines';
import { lookUp } from './look-up';
import { noRoute, pathOf, type Answer, type AnyPath } from './path';
import { readPlaces, readQuery, type Call, type GoalParts, type Limits, type Query } from './query';
import type { Interleaving } from './interleaving';
import type { AnyMap } from '../map/store';
import type { Route } from '../moves/route';
import type { Recipe, Solver } from './solver';
import { filteredCost, filterOf, type Filter } from '../layers/filter';
import { Move } from '../generated/bindings';

/** A paused search whose path is broken by edits this many times runs on without a pause, so that it does end. */
const MAX_BROKEN_PATHS = 4;

/** Answers queries by searching an agent's moves. It keeps the engine up to date, and replaces it if it fails. */
export class MovesSolver implements Solver<Route>, Searcher {
  readonly engines: Engines;
  readonly moves: Moves;
  readonly interleaving: Interleaving | undefined;
  engine: Engine;
  fallbackReason: string | undefined = undefined;
  preparations = 0;
  /** Held for the same reason as an engine's `lastSearch`. */
  lastRun: QueryRun | undefined = undefined;
  #isPreparing = false;

  /** @param makeEngines called unless a finder with equal rules on this map has engines to share */
  constructor(
    readonly map: AnyMap,
    readonly recipe: Recipe,
    makeEngines: () => Engines,
  ) {
    const { engine, algorithm, ...agent } = recipe.rules;
    const engines = (this.engines = sharedEngines(map, JSON.stringify([recipe.kind, agent]), makeEngines));
    this.moves = engines.moves;
    this.interleaving = algorithm === 'auto' ? engines.interleaving : undefined;
    this.engine = engines.js;
    try {
      if (engine !== 'js') this.engine = engines.wasm.start(engine === 'wasm');
    } catch (error) {
      this.#fallBack(error);
    }
  }

  get engineName(): 'wasm' | 'js' {
    return this.engine === this.engines.js ? 'js' : 'wasm';
  }

  readQuery(start: unknown, goal: unknown, options: unknown, call: Call): Query {
    return readQuery(this.moves, start, goal, options, call);
  }

  pathOf(answer: Answer): AnyPath {
    return pathOf(answer, this.moves.shape);
  }

  /**
   * Finds a path, pausing whenever the budget is spent. If the map or a layer was edited meanwhile, a path is checked and priced
   * again, and a failure is tried once more.
   */
  *solve(query: Query, budget: Budget): Job<Answer> {
    const { journal } = this.moves;
    for (let broken = 0, failed = false, ranOut = false; ;) {
      let run: QueryRun | undefined;
      try {
        if (broken >= MAX_BROKEN_PATHS) budget = unlimited();
        // Edits made during these pauses are taken in all at once afterwards, so that they cannot outrun the work.
        for (const { version } = journal; budget.timed && !this.engine.catchUp(version);) yield;
        run = this.#begin(query.limits, budget, query);
        const known = lookUp(this, query);
        budget.expansions -= known?.expanded ?? 0;
        if (known) return known;
        const { extras } = run.filter;
        const [version, layersVersion] = [journal.version, extras?.version];
        const answer = yield* run.findPath(query);
        if (journal.version === version && extras?.version === layersVersion) return answer;
        if (answer.route && !this.#reprice(answer, answer.route, query)) broken++;
        else if (answer.status === 'found' || failed) return answer;
        else failed = true;
      } catch (error) {
        if (!(error instanceof MemoryLimitError)) this.#fallBack(error);
        // The kernel's memory may have been taken up by earlier queries. By now it has been given up for a new one.
        else if (!ranOut && this.engine !== this.engines.js) ranOut = true;
        else return noRoute('limit', run?.expanded ?? 0);
      }
    }
  }

  isReachable(query: Query): boolean {
    const known = this.#withFallback(() => this.#begin(query.limits, unlimited(), query).connects(query));
    return known ?? finish(this.solve(query, unlimited())).status === 'found';
  }

  field(goal: GoalParts, limits: Limits, backward: boolean): FloodField {
    return new FloodField(this, goal, limits, backward);
  }

  flood(goal: GoalParts, limits: Limits, backward: boolean): [FieldTable, Filter] {
    return this.#withFallback(() => {
      const run = this.#begin(limits, unlimited(), backward ? undefined : { start: goal.points[0] });
      return [finish(run.flood(goal, backward)), run.filter];
    });
  }

  prepare(expansions: number, worth = Infinity): number {
    const effort = { isBlocking: expansions === Infinity, worth };
    const share = this.#ifItFits(() => this.engine.prepare(expansions, effort)) ?? 1;
    if (share === 1 && (effort.isBlocking || this.#isPreparing)) this.preparations++;
    this.#isPreparing = share < 1;
    return share;
  }

  preparation(): Uint8Array[] | undefined {
    return this.#ifItFits(() => this.#upToDate().preparation());
  }

  adopt(parts: readonly Uint8Array[]): void {
    this.#ifItFits(() => this.#upToDate().adopt(parts));
    this.preparations++;
  }

  /** Nothing is prepared for A* alone, and what does not fit is not built. */
  #ifItFits<Result>(work: () => Result): Result | undefined {
    try {
      return this.interleaving && this.#withFallback(work);
    } catch (error) {
      if (!(error instanceof MemoryLimitError)) throw error;
    }
  }

  #upToDate(): Engine {
    while (!this.engine.catchUp(this.moves.journal.version));
    return this.engine;
  }

  #begin(limits: Limits, budget: Budget, from: Pick<Query, 'start'> | undefined): QueryRun {
    this.#upToDate();
    return (this.lastRun = new QueryRun(this, limits, budget, from?.start));
  }

  /** Whether a path still answers its query on the map as it is now. If so, it is given its present cost and moves. */
  #reprice(answer: Answer, route: Route, { start, goal, limits }: Query): boolean {
    const { moves } = this;
    const places = readPlaces(moves, moves.shape.pointsOf(route), 'readAnyPlace');
    const filter = filterOf(moves, limits, start);
    const { avoided } = filter;
    answer.cost = filteredCost(moves, places, filter);
    if (answer.cost === Infinity || answer.cost > limits.maxCost * COST_TOLERANCE) return false;
    // A hop between neighbours may have changed from a step to a link, or back.
    const stops = places.flatMap((to, i) => [...to, i > 0 ? moves.moveBetween(places[i - 1], to, avoided) : Move.Step]);
    answer.route = Int32Array.from(stops);
    // The last place may have been moved out of the goal.
    const end = places[places.length - 1];
    const isEnd = (point: readonly number[]): boolean => point.every((value, axis) => value === end[axis]);
    return (
      answer.status !== 'found' ||
      goal.points.some(isEnd) ||
      leastGap(moves, goal.areas, ...moves.positionOf(end)) === 0
    );
  }

  #withFallback<Result>(work: () => Result): Result {
    try {
      return work();
    } catch (error) {
      this.#fallBack(error);
      return work();
    }
  }

  /** Changes to the js engine if that is the remedy for this error, and throws it otherwise. */
  #fallBack(error: unknown): void {
    if (!(error instanceof WasmUnavailableError) || this.recipe.rules.engine !== 'auto') throw error;
    this.engine = this.engines.js;
    this.fallbackReason = error.message;
  }
}

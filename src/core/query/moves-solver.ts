import { MemoryLimitError, WasmUnavailableError, type Engine } from '../search/engine';
import { treeOfGoal, type GoalParts } from '../goals/goal';
import { withReached } from '../goals/judge';
import type { Moves, Place } from '../moves/moves';
import { QueryRun, type Searcher } from './query-run';
import { finish, unless, unlimited, type Budget, type Job } from '../slices/budget';
import { FloodField } from '../fields/field';
import type { Filter } from '../layers/filter';
import type { FieldTable } from '../fields/table';
import { sharedEngines, type Engines } from './shared-engines';
import { isReachable } from './reachability';
import { lookUp } from './look-up';
import { noRoute, pathOf, type Answer, type AnyPath } from './path';
import { readQuery, type Call, type Limits, type Query } from './query';
import type { Interleaving } from './interleaving';
import type { AnyMap } from '../map/store';
import type { Route } from '../moves/route';
import type { Recipe, Solver } from './solver';
import { Redo } from './redo';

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
    const path = pathOf(answer, this.moves.shape);
    if (answer.reached) path.reached = answer.reached.data;
    return path;
  }

  /** Finds a path, pausing whenever the budget is spent. If anything was edited meanwhile, a `Redo` takes over. */
  *solve(query: Query, budget: Budget, searcher: Searcher = this): Job<Answer> {
    const { moves, interleaving } = searcher;
    const { journal } = moves;
    const { goal } = query;
    for (let redo: Redo | undefined, ranOut = false; ;) {
      let run: QueryRun | undefined;
      try {
        // When a kernel learns of an edit is decided by other queries, while the js engine sees each at once. So in a
        // lockstep game the first edit makes a paused search start over, on the js engine, whichever it began on.
        const isLockstep = !interleaving && !budget.timed && budget.expansions < Infinity;
        // Edits made during these pauses are taken in all at once afterwards, so that they cannot outrun the work.
        for (const { version } = journal; budget.timed && !this.engine.catchUp(version);) yield;
        run =
          isLockstep && redo && searcher === this
            ? this.#runInJs(searcher, query.limits, budget, query.start)
            : this.#begin(query.limits, budget, query, searcher);
        const known = lookUp(searcher, query);
        budget.expansions -= known?.expanded ?? 0;
        if (known) return known;
        const { extras } = run.filter;
        if (extras && !isLockstep && searcher.engine === this.engines.wasm) {
          const quick = extras.tryWithout(this.engines.wasm, (short) =>
            this.#runInJs(searcher, query.limits, short, query.start).findPath(query),
          );
          budget.expansions -= quick?.expanded ?? 0;
          if (quick) return withReached(moves, goal, quick);
          if (budget.timed) yield* extras.sendTo(this.engines.wasm, interleaving !== undefined);
        }
        const tree = treeOfGoal(goal);
        const job = run.findPath(redo?.next ?? query);
        const answer = yield* redo || isLockstep ? watched(job, run, redo) : job;
        const isOutdated = run.isOutdated || treeOfGoal(goal) !== tree;
        if (!redo && !isOutdated) return withReached(moves, goal, answer as Answer);
        redo ??= new Redo(moves, query, budget);
        const last = answer && redo.take(answer, isOutdated);
        if (last) return withReached(moves, goal, last);
      } catch (error) {
        if (!(error instanceof MemoryLimitError)) this.#fallBack(error);
        // The kernel's memory may have been taken up by earlier queries. By now it has been given up for a new one.
        else if (!ranOut && this.engine !== this.engines.js) ranOut = true;
        else return noRoute('limit', run?.expanded ?? 0);
      }
    }
  }

  isReachable(query: Query): boolean {
    return isReachable(
      this,
      query,
      this.#withFallback(() => this.#begin(query.limits, unlimited(), query)),
    );
  }

  field(goal: GoalParts, limits: Limits, backward: boolean): FloodField {
    return new FloodField(this, goal, limits, backward);
  }

  flood(goal: GoalParts, limits: Limits, backward: boolean): [FieldTable, Filter] {
    return this.#withFallback(() => {
      const from = backward ? undefined : { start: goal.points[0] };
      const run = this.#begin(limits, unlimited(), from);
      const extras = this.engine === this.engines.wasm ? run.filter.extras : undefined;
      const quick = extras?.tryWithout(this.engines.wasm, (short) =>
        this.#runInJs(this, limits, short, from?.start).flood(goal, backward),
      );
      return [quick ?? finish(run.flood(goal, backward)), run.filter];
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

  #begin(limits: Limits, budget: Budget, from: Pick<Query, 'start'> | undefined, searcher: Searcher = this): QueryRun {
    this.#upToDate();
    return (this.lastRun = new QueryRun(searcher, limits, budget, from?.start));
  }

  #runInJs({ moves, interleaving }: Searcher, limits: Limits, budget: Budget, start: Place | undefined): QueryRun {
    return new QueryRun({ moves, interleaving, engine: this.engines.js }, limits, budget, start);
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

/** A first try is dropped, for `null`, at the first edit. A later one gives way to a path that has healed. */
function watched(job: Job<Answer>, run: QueryRun, redo: Redo | undefined): Job<Answer | null> {
  return unless(job, () => (redo ? redo.healed() : run.isOutdated ? null : undefined));
}

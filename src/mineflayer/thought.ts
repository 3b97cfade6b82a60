import type { Job } from '../core/slices/budget';
import type {
  Bot,
  BotGoal,
  Context,
  GetPathFromTo,
  Move,
  Movements,
  Result,
  Search,
  SearchOptions,
  Vec3,
} from './bot-types';
import type { Escort } from './escort';
import { HandOver } from './hand-over';
import { Planner, type Clock, type Plan } from './planner';
import type { Route } from './route/route';
import type { Mirrors } from './world/mirrors';

/** What the plug-in adds to each result of mineflayer-pathfinder. */
export interface SearchReport {
  /** Which search answered. */
  search: 'wayvox' | 'original';
  /** Why the original one did. */
  reason?: string;
  /** For wayvox: 1, unless time ran short and it took a path that may cost up to this many times the best. */
  weight?: number;
}

/** What all the queries of one bot share. */
export interface Mind {
  readonly bot: Bot;
  readonly mirrors: Mirrors;
  readonly escort: Escort;
  readonly original: GetPathFromTo;
  /** The route of each result that wayvox gave. */
  readonly routes: WeakMap<Result, Route>;
  /** When each planner that has paused did so. The controller drops a search without a word. */
  readonly paused: Map<Planner, number>;
}

/** A search that was not resumed for this many milliseconds gives its memory back. */
const MAX_IDLE = 2000;

/** One query, answered a tick at a time: by wayvox, or from the moment that it hands over by the original search. */
export class Thought implements Context {
  readonly #clock: Clock;
  #work: { readonly planner: Planner; readonly job: Job<Plan> } | undefined;
  #plan: Plan | undefined;
  #original: { readonly search: Search; readonly reason: string; readonly lateBy: number } | undefined;
  #originalContext: Context | undefined;
  #columns: Set<string> | undefined;

  constructor(
    private readonly mind: Mind,
    private readonly movements: Movements,
    private readonly start: Vec3 | null,
    private readonly goal: BotGoal,
    private readonly options: SearchOptions,
  ) {
    this.#clock = {
      began: performance.now(),
      timeout: options.timeout ?? mind.bot.pathfinder.thinkTimeout,
      tickEnds: 0,
    };
  }

  get visitedChunks(): ReadonlySet<string> {
    if (this.#originalContext) return this.#originalContext.visitedChunks;
    // While wayvox thinks, it sees new chunks by itself.
    if (!this.#plan) return new Set();
    return (this.#columns ??= new Set(this.#plan.route.places.map(([x, , z]) => `${x >> 4},${z >> 4}`)));
  }

  compute(): Result {
    return this.#originalContext ? this.#labelled(this.#originalContext.compute()) : this.next(false);
  }

  /** Thinks for one tick. @param settles whether to put the nodes where the controller steers for */
  next(settles: boolean): Result {
    if (!this.#original) {
      try {
        return this.#think(settles);
      } catch (error) {
        if (!(error instanceof HandOver)) throw error;
        const lateBy = performance.now() - this.#clock.began;
        const options = { ...this.options, optimizePath: settles, timeout: this.#clock.timeout - lateBy };
        const search = this.mind.original(this.movements, this.start, this.goal, options);
        this.#original = { search, reason: error.message, lateBy };
      }
    }
    const { result, astarContext } = this.#original.search.next().value as { result: Result; astarContext: Context };
    this.#originalContext = astarContext;
    return this.#labelled(result);
  }

  #labelled(result: Result): Result & SearchReport {
    const { reason, lateBy = 0 } = this.#original ?? {};
    return { ...result, time: result.time + lateBy, search: 'original', reason };
  }

  #think(settles: boolean): Result {
    const { bot, paused, routes } = this.mind;
    this.#clock.tickEnds = performance.now() + (this.options.tickTimeout ?? bot.pathfinder.tickTimeout);
    const { planner, job } = (this.#work ??= this.#begin());
    paused.delete(planner);
    const plan = (this.#plan ??= job.next().value ?? undefined);
    const now = performance.now();
    if (!plan) paused.set(planner, now);
    for (const [other, since] of paused) if (now - since > MAX_IDLE && paused.delete(other)) other.release();

    const route = plan?.route ?? planner.waiting();
    const path = settles && bot.pathfinder.enablePathShortcut ? this.#shortened(route) : [...route.moves];
    if (settles) route.settle();
    const result: Result & SearchReport = {
      status: plan?.status ?? 'partial',
      cost: plan?.cost ?? 0,
      time: now - this.#clock.began,
      visitedNodes: planner.expanded,
      generatedNodes: planner.expanded,
      path,
      context: this,
      search: 'wayvox',
      weight: planner.weight,
    };
    routes.set(result, route);
    return result;
  }

  #begin(): { planner: Planner; job: Job<Plan> } {
    const { bot, mirrors, escort } = this.mind;
    const { movements, goal, options } = this;
    const { x, y, z } = options.startMove ?? (this.start as Vec3);
    const request = {
      movements,
      goal,
      from: options.startMove ? { x: x + 0.5, y, z: z + 0.5 } : { x, y, z },
      heading: this.start === bot.entity.position && !options.startMove ? escort.heading : undefined,
      blocks: options.startMove?.remainingBlocks ?? movements.countScaffoldingItems(),
      searchRadius: options.searchRadius ?? bot.pathfinder.searchRadius,
      keepsEntityIndex: options.resetEntityIntersects === false,
    };
    const planner = new Planner(bot, mirrors, request, this.#clock);
    return { planner, job: planner.plan() };
  }

  /**
   * Leaves out the nodes that the bot can run past. The original does that to its own paths only, so it is given a
   * search in which the route is the only way.
   */
  #shortened({ moves }: Route): Move[] {
    const startMove = { x: 0, y: 0, z: 0, remainingBlocks: 0 };
    let reached = 0;
    const rail = { getNeighbors: (): Move[] => [moves[reached++]] } as unknown as Movements;
    const end = { heuristic: (): number => 0, isEnd: (): boolean => reached === moves.length };
    const options = { startMove, timeout: Infinity, tickTimeout: Infinity, searchRadius: -1 };
    return (this.mind.original(rail, null, end, options).next().value as { result: Result }).result.path;
  }
}

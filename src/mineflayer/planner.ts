import type { Point3 } from '../core/input/points';
import type { PathOptions } from '../core/query/types';
import type { Job } from '../core/slices/budget';
import { PathQueue } from '../core/slices/path-queue';
import { WalkFinder } from '../voxel/walk/walk-finder';
import type { WalkPath } from '../voxel/walk/walk-path';
import { aimAt, isLowBlock, type Aim } from './aim';
import { vectorAt, type Bot, type BotGoal, type Column, type Movements, type Position } from './bot-types';
import { endsOf } from './goals';
import { HandOver } from './hand-over';
import { Entities } from './route/entities';
import { meetsEntity, objectionTo, type Objection } from './route/objections';
import { Route } from './route/route';
import type { Scene } from './route/scene';
import { checkMovements, walkRules, widestGap } from './settings';
import { placeAt } from './start';
import type { Mirror } from './world/mirror';
import type { Mirrors } from './world/mirrors';
import { rangeOf } from './world/sections';

export interface Request {
  readonly movements: Movements;
  readonly from: Position;
  /** Where the bot was making for, should it be in mid-jump. */
  readonly heading: Point3 | undefined;
  readonly goal: BotGoal;
  /** How many the bot has to build with. */
  readonly blocks: number;
  /** How much dearer than the goal's own estimate a path may be; negative for no limit. */
  readonly searchRadius: number;
  readonly keepsEntityIndex: boolean;
}

/** Times are those of `performance.now()`. */
export interface Clock {
  readonly began: number;
  readonly timeout: number;
  /** When to pause. */
  tickEnds: number;
}

export interface Plan {
  readonly status: 'success' | 'unloaded' | 'timeout';
  readonly route: Route;
  readonly cost: number;
}

/** The weight of the search, until this share of the timeout has passed. A dearer path is better than none in time. */
const STAGES = [
  { weight: 1, until: 0.1 },
  { weight: 2, until: 0.25 },
  { weight: 8, until: 0.5 },
  { weight: 32, until: 1 },
];
const MAX_OBJECTIONS = 8;
/** The work that goes into a path toward the goal, once time is up. */
const LAST_EXPANSIONS = 2000;

/** The finders of each mirror, by the rules that its palette does not decide. */
const finders = new WeakMap<Mirror, Map<string, WalkFinder>>();
const MAX_FINDERS = 8;

/** Finds the route for one request, searching again for as long as there are objections to what it finds. */
export class Planner {
  /** The work of the searches that have ended. */
  expanded = 0;
  readonly #mirror: Mirror;
  readonly #entities: Entities;
  readonly #start: Point3;
  readonly #top: number;
  #stage = 0;
  #jump: number;
  #blocks: number;
  #avoid: Point3[] = [];
  #extra: PathOptions<Point3>['extra'];
  #cancel: (() => void) | undefined;

  /** @throws HandOver */
  constructor(
    private readonly bot: Bot,
    private readonly mirrors: Mirrors,
    private readonly request: Request,
    private readonly clock: Clock,
  ) {
    const { movements, from } = request;
    checkMovements(movements);
    const block = bot.blockAt(vectorAt(bot, [from.x, from.y, from.z]), false);
    if (!block) throw new HandOver('the start is not loaded');
    this.#mirror = mirrors.take(movements, block.constructor);
    this.#entities = new Entities(movements, request.keepsEntityIndex);
    this.#jump = widestGap(movements);
    this.#blocks = request.blocks;
    this.#top = rangeOf(bot.world.getColumn(block.position.x >> 4, block.position.z >> 4) as Column)[1];
    this.#start = placeAt(from, request.heading, this.#finder(), this.#mirror);
  }

  get weight(): number {
    return STAGES[this.#stage].weight;
  }

  /** A route that keeps the bot where it is. An empty one would tell `goto` that it has arrived. */
  waiting(): Route {
    const route = new Route(this.#scene(), this.#start, this.request.blocks);
    route.addStay();
    return route;
  }

  /** Frees the memory of a paused search, which starts over if it is resumed. */
  release(): void {
    this.#cancel?.();
  }

  /** Pauses at the end of each tick. @throws HandOver */
  *plan(): Job<Plan> {
    const aim = yield* this.#aim();
    for (let objections = 0; objections <= MAX_OBJECTIONS; objections++) {
      const path = yield* this.#search(aim);
      if (!this.mirrors.keeps(this.#mirror)) throw new HandOver('too many different movements are in use at once');
      if (!path) return this.#giveUp(aim);
      if (!path.found) throw new HandOver('wayvox found no path');
      const [route, objection] = this.#follow(path);
      if (objection) {
        this.#heed(objection);
        continue;
      }
      if (!aim.isLeg && !this.#arrives(route.end)) throw new HandOver('the goal does not accept the end of the path');
      return { status: aim.isLeg ? 'unloaded' : 'success', route, cost: path.cost };
    }
    throw new HandOver('the cheapest ways have moves that the bot cannot make');
  }

  *#aim(): Job<Aim> {
    const listing = endsOf(this.request.goal, (goal, at) => goal.isEnd(vectorAt(this.bot, at)));
    for (let step = listing.next(); ; step = listing.next()) {
      if (step.done) return aimAt(step.value, this.#start, this.bot.world, this.#mirror);
      if (performance.now() > this.clock.tickEnds) yield;
    }
  }

  /** Returns `undefined` when time is up. */
  *#search({ goal }: Aim): Job<WalkPath | undefined> {
    const { clock } = this;
    const queue = new PathQueue<Point3>(this.#finder());
    try {
      for (;;) {
        if (queue.size === 0) this.#cancel = queue.add(this.#start, goal, this.#options()).cancel;
        const [done] = queue.run({ ms: Math.max(clock.tickEnds - performance.now(), 0) });
        this.expanded += done?.path.expanded ?? 0;
        if (done) return done.path as WalkPath;
        const spent = performance.now() - clock.began;
        if (spent > clock.timeout) return undefined;
        for (; spent > clock.timeout * STAGES[this.#stage].until; this.#stage++) this.release();
        yield;
      }
    } finally {
      this.release();
    }
  }

  #options(): PathOptions<Point3> {
    const { goal, searchRadius } = this.request;
    const maxCost = searchRadius >= 0 ? goal.heuristic(vectorAt(this.bot, this.#start)) + searchRadius : 0;
    return {
      weight: this.weight,
      // As in the original search, a limit that is not positive is none.
      maxCost: maxCost > 0 ? maxCost : undefined,
      blocks: this.#blocks > 0 ? this.#blocks : undefined,
      avoid: this.#avoid.length > 0 ? this.#avoid : undefined,
      extra: this.#extra,
    };
  }

  /** As much of a path as there is no objection to, and the objection to the rest. */
  #follow({ steps }: WalkPath): [Route, Objection | undefined] {
    const scene = this.#scene();
    const { from, blocks } = this.request;
    const route = new Route(scene, this.#start, blocks);
    if (Math.floor(from.x) !== this.#start[0] || Math.floor(from.z) !== this.#start[2]) route.addStay();
    for (const step of steps) {
      const objection: Objection | undefined =
        !this.#extra && meetsEntity(step, scene) ? { to: 'entities' } : objectionTo(route.end, step, scene);
      if (objection) return [route, objection];
      route.add(step);
    }
    return [route, undefined];
  }

  #heed(objection: Objection): void {
    if (objection.to === 'jump') this.#jump = objection.widest;
    else if (objection.to === 'place') this.#avoid.push(objection.place);
    else if (objection.to === 'building') this.#blocks = 0;
    else {
      const { extra, avoid } = this.#entities.asOptions(this.#mirror);
      this.#extra = extra;
      this.#avoid = this.#avoid.concat(avoid);
    }
  }

  /** The controller, too, accepts both the block that the feet are in and the one above it. */
  #arrives([x, y, z]: Point3): boolean {
    const isEnd = (at: Point3): boolean => this.request.goal.isEnd(vectorAt(this.bot, at));
    return isEnd([x, y, z]) || (isLowBlock([x, y - 1, z], this.#mirror) && isEnd([x, y - 1, z]));
  }

  #giveUp({ goal }: Aim): Plan {
    const options = { ...this.#options(), closest: true, maxExpansions: LAST_EXPANSIONS };
    const [route] = this.#follow(this.#finder().findPath(this.#start, goal, options));
    if (route.moves.length === 0) route.addStay();
    return { status: 'timeout', route, cost: route.moves.reduce((sum, move) => sum + move.cost, 0) };
  }

  #scene(): Scene {
    const { bot, request } = this;
    const { movements } = request;
    return { bot, movements, mirror: this.#mirror, finder: this.#finder(), entities: this.#entities, top: this.#top };
  }

  #finder(): WalkFinder {
    const mirror = this.#mirror;
    const rules = walkRules(this.request.movements, this.#jump, this.#blocks > 0);
    const key = JSON.stringify(rules);
    const kept = finders.get(mirror) ?? new Map<string, WalkFinder>();
    const finder = kept.get(key) ?? new WalkFinder(mirror.map, { ...rules, ...mirror.palette.rules });
    finders.set(mirror, kept.set(key, finder));
    if (kept.size > MAX_FINDERS) kept.delete(kept.keys().next().value as string);
    return finder;
  }
}

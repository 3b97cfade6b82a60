import type { Point2, Point3, PointLike2, PointLike3 } from '../input/points';
import { solverOf, type BaseFinder } from '../query/base-finder';
import type { Finder } from '../query/finder';
import { readBudget, type RunBudget } from './budget';
import { JobList, type Waiting } from './job-list';
import type { Path } from '../query/path';
import { PATH_OPTIONS, type Call } from '../query/query';
import type { Solver } from '../query/solver';
import type { Goal, PathOptions } from '../query/types';

const ADD: Call = { name: 'PathQueue.add', options: [...PATH_OPTIONS, 'data'] };

export interface QueueOptions<Point, Data = unknown> extends PathOptions<Point> {
  /** Anything of your own, such as the unit that asked. It comes back on the request. */
  data?: Data;
}

/** A query in a `PathQueue`. */
export interface PathRequest<Point, Data = unknown> {
  /** `undefined` until the search is done. */
  readonly path: Path<Point> | undefined;
  readonly data: Data;
  /** Takes the request out of the queue. Returns whether it was still waiting. */
  cancel(): boolean;
}

export interface FinishedRequest<Point, Data = unknown> extends PathRequest<Point, Data> {
  readonly path: Path<Point>;
}

export type InputFor<Point> = Point extends Point2 ? PointLike2 : Point extends Point3 ? PointLike3 : Point;

/**
 * Spreads searches over frames or ticks, first in, first out. Other queries and edits may go on between runs.
 *
 * @example
 * const queue = new PathQueue<Point3, Mob>(finder); // each request's `data` is a Mob
 */
export class PathQueue<Point, Data = unknown, Input = InputFor<Point>, Position = Input> {
  readonly #solver: Solver;
  readonly #jobs: JobList;
  #finished: FinishedRequest<Point, Data>[] = [];

  constructor(finder: Finder<Point, Input, Position> | BaseFinder<Point, Input, Position>) {
    this.#solver = solverOf(finder, 'PathQueue');
    this.#jobs = new JobList(this.#solver);
  }

  /** The requests that are still waiting. */
  get size(): number {
    return this.#jobs.size;
  }

  /** Queues a query. Its arguments are checked and copied now. */
  add(start: Input, goal: Goal<Input, Position>, options?: QueueOptions<Input, Data>): PathRequest<Point, Data> {
    const waiting: Waiting = {
      query: this.#solver.readQuery(start, goal, options, ADD),
      deliver: (answer) =>
        this.#finished.push(Object.assign(request, { path: this.#solver.pathOf(answer) as Path<Point> })),
    };
    const request = {
      path: undefined as Path<Point> | undefined,
      data: options?.data as Data,
      cancel: (): boolean => this.#jobs.remove(waiting),
    };
    this.#jobs.add(waiting);
    return request;
  }

  /** Works within the budget, and returns the requests that it finished. */
  run(budget: RunBudget = {}): FinishedRequest<Point, Data>[] {
    const { ms, expansions } = readBudget(budget, 'PathQueue.run');
    this.#jobs.run(ms < Infinity ? performance.now() + ms : Infinity, expansions);
    // Were the run to throw, what it had finished would be returned by the next one.
    const finished = this.#finished;
    this.#finished = [];
    return finished;
  }
}

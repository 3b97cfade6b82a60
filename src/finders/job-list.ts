import type { Budget, Job } from './budget';
import type { AnyPath } from './path';
import type { Query } from './query';
import type { Solver } from './solver';

/** The expansions between two looks at the clock: a few tens of microseconds. */
const EXPANSIONS_PER_LOOK = 192;

export interface Waiting {
  readonly query: Query;
  deliver(path: AnyPath): void;
}

/** Queries that are answered first in, first out, a slice at a time. Only the first has a search under way. */
export class JobList {
  readonly #waiting = new Set<Waiting>();
  readonly #budget: Budget = { expansions: 0, timed: false };
  #current: { readonly waiting: Waiting; readonly job: Job<AnyPath> } | undefined;

  constructor(private readonly solver: Solver) {}

  get size(): number {
    return this.#waiting.size;
  }

  get first(): Waiting | undefined {
    return this.#waiting.values().next().value;
  }

  add(waiting: Waiting): void {
    this.#waiting.add(waiting);
  }

  /** Returns whether it was still waiting. */
  remove(waiting: Waiting): boolean {
    if (this.#current?.waiting === waiting) {
      this.#current.job.return(undefined as never);
      this.#current = undefined;
    }
    return this.#waiting.delete(waiting);
  }

  /** Works until the deadline, in the time of `performance.now()`, or until the expansions are spent. */
  run(deadline: number, expansions: number): void {
    const budget = this.#budget;
    budget.timed = deadline < Infinity;
    let left = expansions;
    for (const waiting of this.#waiting) {
      while (this.#waiting.has(waiting)) {
        const granted = Math.min(left, budget.timed ? EXPANSIONS_PER_LOOK : Number.MAX_SAFE_INTEGER);
        budget.expansions = granted;
        this.#resume(waiting);
        left -= granted - budget.expansions;
        if (left <= 0 || (budget.timed && performance.now() >= deadline)) return;
      }
    }
  }

  #resume(waiting: Waiting): void {
    const current = this.#current ?? { waiting, job: this.solver.findPath(waiting.query, this.#budget) };
    // A job that throws is over, and the next run starts its query afresh.
    this.#current = undefined;
    const step = current.job.next();
    if (step.done) {
      this.#waiting.delete(waiting);
      waiting.deliver(step.value);
    } else {
      this.#current = current;
    }
  }
}

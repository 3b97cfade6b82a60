import type { Budget, Job } from './budget';
import type { AnyAnswer } from '../query/path';
import type { Query } from '../query/query';
import type { Solver } from '../query/solver';

/** The expansions between two looks at the clock are doubled or halved to keep the looks about this far apart. */
const MS_PER_LOOK = 0.1;
const MIN_PER_LOOK = 32;
const MAX_PER_LOOK = 1024;

export interface Waiting {
  readonly query: Query;
  deliver(answer: AnyAnswer): void;
}

interface Paused {
  job: Job<AnyAnswer> | undefined;
}

/** Ends the paused search of a list that was dropped, which gives its memory back to the engine. */
let dropped: FinalizationRegistry<Paused> | undefined;

function end(paused: Paused): void {
  const { job } = paused;
  paused.job = undefined;
  job?.return(undefined as never);
}

/** Queries that are answered first in, first out, a slice at a time. Only the first has a search under way. */
export class JobList {
  readonly #waiting = new Set<Waiting>();
  readonly #budget: Budget = { expansions: 0, timed: false };
  #perLook = MIN_PER_LOOK;
  /** The search of the first query. */
  readonly #paused: Paused = { job: undefined };

  constructor(private readonly solver: Solver) {
    if (typeof FinalizationRegistry === 'function')
      (dropped ??= new FinalizationRegistry(end)).register(this, this.#paused);
  }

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
    if (this.first === waiting) end(this.#paused);
    return this.#waiting.delete(waiting);
  }

  /** Works until the deadline, in the time of `performance.now()`, or until the expansions are spent. */
  run(deadline: number, expansions: number): void {
    const budget = this.#budget;
    budget.timed = deadline < Infinity;
    let left = expansions;
    let looked = budget.timed ? performance.now() : 0;
    for (const waiting of this.#waiting) {
      while (this.#waiting.has(waiting)) {
        const granted = Math.min(left, budget.timed ? this.#perLook : Number.MAX_SAFE_INTEGER);
        budget.expansions = granted;
        this.#resume(waiting);
        left -= granted - budget.expansions;
        if (left <= 0) return;
        if (!budget.timed) continue;
        const now = performance.now();
        if (now - looked > 2 * MS_PER_LOOK) this.#perLook = Math.max(this.#perLook / 2, MIN_PER_LOOK);
        else if (now - looked < MS_PER_LOOK && budget.expansions === 0)
          this.#perLook = Math.min(this.#perLook * 2, MAX_PER_LOOK);
        if ((looked = now) >= deadline) return;
      }
    }
  }

  #resume(waiting: Waiting): void {
    const job = this.#paused.job ?? this.solver.solve(waiting.query, this.#budget);
    // A job that throws is over, and the next run starts its query afresh.
    this.#paused.job = undefined;
    const step = job.next();
    if (step.done) {
      this.#waiting.delete(waiting);
      waiting.deliver(step.value);
    } else {
      this.#paused.job = job;
    }
  }
}

import type { AnyAnswer } from '../query/path';
import type { Query } from '../query/query';
import type { Budget, Job } from './budget';

/** The expansions between two looks at the clock are doubled or halved to keep the looks about this far apart. */
const MS_PER_LOOK = 0.1;
const MIN_PER_LOOK = 32;
const MAX_PER_LOOK = 1024;

/** A job that waits for its turn. By default it is a path query. */
export interface Waiting<Input = Query, Result = AnyAnswer> {
  readonly query: Input;
  deliver(result: Result): void;
}

interface Link<Item> {
  readonly waiting: Item;
  previous: Link<Item>;
  next: Link<Item>;
}

interface Paused<Result = unknown> {
  job: Job<Result> | undefined;
}

/** Ends the paused job of a list that was dropped, which gives its memory back to the engine. */
let dropped: FinalizationRegistry<Paused> | undefined;

function end(paused: Paused): void {
  const { job } = paused;
  paused.job = undefined;
  job?.return(undefined);
}

/** Jobs that are done first in, first out, a slice at a time. Only the first is under way. */
export class JobList<Input = Query, Result = AnyAnswer> {
  // A `Set` alone would keep the order, but finds its first member only by passing all that were deleted before it.
  readonly #links = new Map<Waiting<Input, Result>, Link<Waiting<Input, Result>>>();
  /** Closes the links into a ring. It stands before the first and after the last. */
  readonly #ends = {} as Link<Waiting<Input, Result>>;
  readonly #budget: Budget = { expansions: 0, timed: false };
  #perLook = MIN_PER_LOOK;
  /** The first job, if it has begun. */
  readonly #paused: Paused<Result> = { job: undefined };

  constructor(private readonly solver: { solve(query: Input, budget: Budget): Job<Result> }) {
    this.#ends.previous = this.#ends.next = this.#ends;
    if (typeof FinalizationRegistry === 'function')
      (dropped ??= new FinalizationRegistry(end)).register(this, this.#paused);
  }

  get size(): number {
    return this.#links.size;
  }

  has(waiting: Waiting<Input, Result>): boolean {
    return this.#links.has(waiting);
  }

  add(waiting: Waiting<Input, Result>): void {
    const next = this.#ends;
    const { previous } = next;
    this.#links.set(waiting, (previous.next = next.previous = { waiting, previous, next }));
  }

  /** Returns whether it was still waiting. */
  remove(waiting: Waiting<Input, Result>): boolean {
    const link = this.#links.get(waiting);
    if (!link) return false;
    if (link.previous === this.#ends) end(this.#paused);
    link.previous.next = link.next;
    link.next.previous = link.previous;
    return this.#links.delete(waiting);
  }

  /** Works until the deadline, in the time of `performance.now()`, or until the expansions are spent. */
  run(deadline: number, expansions: number): void {
    const budget = this.#budget;
    budget.timed = deadline < Infinity;
    let left = expansions;
    let looked = budget.timed ? performance.now() : 0;
    while (this.size > 0) {
      const granted = Math.min(left, budget.timed ? this.#perLook : Number.MAX_SAFE_INTEGER);
      budget.expansions = granted;
      this.#resume(this.#ends.next.waiting);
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

  #resume(waiting: Waiting<Input, Result>): void {
    const job = this.#paused.job ?? this.solver.solve(waiting.query, this.#budget);
    // A job that throws is over, and the next run starts it afresh.
    this.#paused.job = undefined;
    const step = job.next();
    if (step.done) {
      if (this.remove(waiting)) waiting.deliver(step.value);
    } else {
      this.#paused.job = job;
      // A callback of its own may have removed it, at a time when it could not be ended.
      if (!this.has(waiting)) end(this.#paused);
    }
  }
}

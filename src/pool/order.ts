import type { GoalTree } from '../core/goals/goal-list';
import type { AnyPath } from '../core/query/path';
import type { Query } from '../core/query/query';

/** One query of an order, on its way through the pool. */
export interface Ticket {
  readonly id: number;
  readonly query: Query;
  readonly order: Order;
  /** Its place in the order. */
  readonly index: number;
  /** How many workers have died while they held it. */
  deaths: number;
  /** Its goal as that was sent to a worker. */
  sent?: GoalTree;
}

let nextId = 0;

/** The queries of one call, and the promise of their paths. */
export class Order {
  readonly tickets: readonly Ticket[];
  readonly paths: Promise<AnyPath[]>;

  readonly #delivered: AnyPath[];
  #missing: number;
  #resolve!: (paths: AnyPath[]) => void;
  #reject!: (reason: unknown) => void;

  constructor(
    queries: readonly Query[],
    readonly signal: AbortSignal | undefined,
  ) {
    // Ids travel as 32-bit numbers. By the time that one comes round again, it is long out of use.
    this.tickets = queries.map((query, index) => ({ id: nextId++ | 0, query, order: this, index, deaths: 0 }));
    this.#delivered = new Array<AnyPath>(queries.length);
    this.#missing = queries.length;
    this.paths = new Promise((resolve, reject) => {
      this.#resolve = resolve;
      this.#reject = reject;
    });
  }

  /** Takes the path of one ticket. Returns whether that completes the order. */
  deliver({ index }: Ticket, path: AnyPath): boolean {
    this.#delivered[index] = path;
    if (--this.#missing === 0) this.#resolve(this.#delivered);
    return this.#missing === 0;
  }

  fail(reason: unknown): void {
    this.#reject(reason);
  }
}

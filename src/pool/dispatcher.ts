import type { AnyPath } from '../core/query/path';
import type { Query } from '../core/query/query';
import type { Solver } from '../core/query/solver';
import { reachedBy } from './goal-feed';
import { OpenOrders } from './open-orders';
import { Order, type Ticket } from './order';
import { unpackPaths, type PackedPaths } from './packed-paths';
import { WorkerSlot } from './worker-slot';
import type { WorkerFactory } from './thread';

/** Enough to make a message's cost vanish, and few enough to pack in a fraction of a frame. */
const MAX_HANDFUL = 512;

/**
 * Shares queries among the workers, and settles their promises. Only an idle worker is given more. When nothing is
 * left to give, it takes over the later half of what the busiest one holds, so uneven queries even out.
 */
export class Dispatcher {
  readonly #slots: readonly WorkerSlot[];
  readonly #orders = new OpenOrders((orders, reason) => this.#fail(orders, reason));
  /** The tickets that no worker holds, oldest first. */
  #waiting = new Set<Ticket>();
  #scheduled = false;
  #closing: Promise<void> | undefined;

  constructor(
    readonly solver: Solver,
    workers: number,
    createWorker: WorkerFactory,
  ) {
    this.#slots = Array.from({ length: workers }, () => {
      const slot: WorkerSlot = new WorkerSlot(solver, createWorker, {
        ready: () => this.#dispatch(),
        answered: (paths) => this.#deliver(slot, paths),
        lost: (tickets, cause) => this.#recover(tickets, cause),
      });
      return slot;
    });
    for (const slot of this.#slots) slot.fill();
  }

  answer(queries: readonly Query[], signal: AbortSignal | undefined): Promise<AnyPath[]> {
    if (signal?.aborted) return Promise.reject(signal.reason);
    if (this.#closing) return Promise.reject(new Error('this FinderPool is closed'));
    if (queries.length === 0) return Promise.resolve([]);
    const order = new Order(queries, signal);
    this.#orders.add(order);
    for (const ticket of order.tickets) this.#waiting.add(ticket);
    this.#dispatchSoon();
    return order.paths;
  }

  close(): Promise<void> {
    this.#closing ??= Promise.all(this.#slots.map((slot) => slot.close())).then(() => undefined);
    this.#fail(this.#orders.all(), new Error('the FinderPool was closed before this query was answered'));
    return this.#closing;
  }

  /** Waits for the caller to finish, so that the queries of one loop travel together. */
  #dispatchSoon(): void {
    if (this.#scheduled) return;
    this.#scheduled = true;
    void Promise.resolve().then(() => {
      this.#scheduled = false;
      this.#dispatch();
    });
  }

  #dispatch(): void {
    if (this.#closing) return;
    const share = Math.min(Math.ceil(this.#waiting.size / this.#slots.length), MAX_HANDFUL);
    for (const slot of this.#slots) {
      // Only queries call for a new worker, so one that keeps dying is not started over and over.
      if (share > 0) slot.fill();
      if (slot.isIdle) slot.assign(this.#waiting.size > 0 ? this.#takeWaiting(share) : this.#takeOver());
    }
    this.#holdProcess();
  }

  #takeWaiting(count: number): Ticket[] {
    const tickets: Ticket[] = [];
    for (const ticket of this.#waiting) {
      this.#waiting.delete(ticket);
      if (tickets.push(ticket) === count) break;
    }
    return tickets;
  }

  /** The first ticket of the busiest worker is never taken: its search is under way. */
  #takeOver(): Ticket[] {
    const busiest = this.#slots.reduce((a, b) => (b.held.size > a.held.size ? b : a));
    const tickets = [...busiest.held.values()].slice(Math.ceil(busiest.held.size / 2));
    busiest.withdraw(tickets);
    return tickets;
  }

  #deliver(slot: WorkerSlot, packed: PackedPaths): void {
    const tickets = Array.from(packed.ids, (id) => slot.release(id));
    // The worker gets on with its next queries while these paths are unpacked.
    if (slot.isIdle) this.#dispatch();
    unpackPaths(packed).forEach((answer, index) => {
      // A ticket that was withdrawn may have been answered before its worker heard of that.
      const ticket = tickets[index];
      answer.reached = ticket && reachedBy(ticket, packed.reached[index]);
      if (ticket?.order.deliver(ticket, this.solver.pathOf(answer))) this.#orders.delete(ticket.order);
    });
    this.#holdProcess();
  }

  /** Carries on after a worker has died or failed to start. */
  #recover(tickets: readonly Ticket[], cause: Error): void {
    this.#waiting = new Set([...tickets, ...this.#waiting]);
    const doomed = new Set(tickets.filter((ticket) => ++ticket.deaths > 1).map(({ order }) => order));
    this.#fail([...doomed], new Error(`two workers of a FinderPool died on this query: ${cause.message}`, { cause }));

    if (this.#slots.every((slot) => slot.hasGivenUp)) {
      this.#fail(this.#orders.all(), new Error(`FinderPool cannot start a worker: ${cause.message}`, { cause }));
      // The cause may pass, so the next query tries again.
      for (const slot of this.#slots) slot.forgetFailures();
    }
  }

  #fail(orders: readonly Order[], reason: unknown): void {
    const tickets = orders.flatMap((order) => order.tickets);
    for (const ticket of tickets) this.#waiting.delete(ticket);
    for (const slot of this.#slots) slot.withdraw(tickets);
    for (const order of orders) {
      this.#orders.delete(order);
      order.fail(reason);
    }
    this.#dispatchSoon();
  }

  #holdProcess(): void {
    for (const slot of this.#slots) slot.holdProcess(!this.#orders.isEmpty);
  }
}

import type { Solver } from '../core/query/solver';
import { GoalFeed } from './goal-feed';
import { LayerFeed } from './layer-feed';
import type { Reply, Update } from './messages';
import type { Ticket } from './order';
import type { PackedPaths } from './packed-paths';
import { packQueries } from './packed-queries';
import { Thread, type WorkerFactory } from './thread';
import { UpdateFeed } from './update-feed';

const MAX_FAILED_STARTS = 2;

export interface WorkerSlotEvents {
  ready(): void;
  answered(paths: PackedPaths): void;
  /** The worker has died with these tickets, or failed to start. */
  lost(tickets: Ticket[], cause: Error): void;
}

/** One slot of a pool: the worker that fills it for now, and the queries that it holds. */
export class WorkerSlot {
  /** By id, in the order in which the worker takes them on. */
  readonly held = new Map<number, Ticket>();

  #thread: Thread | undefined;
  /** Present once the worker is ready. */
  #feed: UpdateFeed | undefined;
  #layers = new LayerFeed();
  #goals = new GoalFeed();
  #failedStarts = 0;
  /** Settles when every worker that has left this slot has stopped. */
  #stopped: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly solver: Solver,
    private readonly createWorker: WorkerFactory,
    private readonly events: WorkerSlotEvents,
  ) {}

  get isIdle(): boolean {
    return this.#feed !== undefined && this.held.size === 0;
  }

  get hasGivenUp(): boolean {
    return this.#failedStarts >= MAX_FAILED_STARTS;
  }

  forgetFailures(): void {
    this.#failedStarts = 0;
  }

  /** Starts a worker, if there is none and still some hope. */
  fill(): void {
    if (this.#thread || this.hasGivenUp) return;
    this.#thread = new Thread(this.createWorker, {
      replied: (reply) => this.#receive(reply),
      died: (cause) => this.#lose(cause),
    });
  }

  /**
   * Brings an idle worker's map up to date, and gives it these tickets, if any. A busy worker is sent no edits, so its
   * map never changes in mid-search.
   */
  assign(tickets: readonly Ticket[]): void {
    const thread = this.#thread as Thread;
    for (const ticket of tickets) {
      const { goal } = ticket.query;
      if (!goal.isPoint) ticket.sent = goal.tree;
      this.held.set(ticket.id, ticket);
    }
    try {
      const update = this.#feed?.next();
      // A worker that starts afresh, as each new one does, drops its goals with its map.
      if (update?.setup) this.#goals = new GoalFeed();
      if (update) thread.send({ type: 'update', update }, buffersOf(update));
      if (tickets.length > 0) thread.send({ type: 'search', queries: packQueries(tickets, this.#layers, this.#goals) });
    } catch (error) {
      this.#lose(error as Error);
    }
  }

  /** Takes back whichever of these tickets the worker holds, also in mid-search. */
  withdraw(tickets: readonly Ticket[]): void {
    const ids = tickets.map(({ id }) => id).filter((id) => this.held.delete(id));
    if (ids.length > 0) this.#thread?.send({ type: 'drop', ids });
  }

  /** Lets go of a ticket that has been answered, and returns it unless it was withdrawn. */
  release(id: number): Ticket | undefined {
    const ticket = this.held.get(id);
    this.held.delete(id);
    return ticket;
  }

  holdProcess(hold: boolean): void {
    this.#thread?.holdProcess(hold);
  }

  async close(): Promise<void> {
    this.#vacate();
    await this.#stopped;
  }

  #receive(reply: Reply): void {
    if (reply.type === 'paths') return this.events.answered(reply.paths);
    this.#failedStarts = 0;
    this.#feed = new UpdateFeed(this.solver);
    this.#layers = new LayerFeed();
    this.events.ready();
  }

  #lose(cause: Error): void {
    if (!this.#feed) this.#failedStarts++;
    const tickets = [...this.held.values()];
    this.#vacate();
    this.events.lost(tickets, cause);
  }

  #vacate(): void {
    const [earlier, latest] = [this.#stopped, this.#thread?.stop()];
    this.#stopped = earlier.then(() => latest);
    this.#thread = this.#feed = undefined;
    this.held.clear();
  }
}

/** An update's arrays are its own, so they can be handed over instead of copied. */
function buffersOf({ patch = {}, prepare }: Update): ArrayBuffer[] {
  return [...Object.values(patch), prepare]
    .flat()
    .flatMap((part) => (ArrayBuffer.isView(part) ? [part.buffer as ArrayBuffer] : []));
}

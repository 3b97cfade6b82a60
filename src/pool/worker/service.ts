import type { LayerStore } from '../../core/layers/layer-store';
import { prepareFor } from '../../core/prepare/in-slices';
import { JobList, type Waiting } from '../../core/slices/job-list';
import { GoalCopies } from '../goal-feed';
import type { Reply, Request, Update } from '../messages';
import { packPaths, type NumberedAnswer } from '../packed-paths';
import { unpackQueries, type NumberedQuery } from '../packed-queries';
import { replicate, type Replica } from './replica';

/** How long a worker searches before it posts what it has, and reads what it was sent. */
const SLICE_MS = 8;
/** How long it mends its preparation before it looks for queries. */
const MEND_MS = 1;
const EXPANSIONS_PER_LOOK = 4096;

/** What a worker needs of its host. */
export interface Host {
  readonly version: string;
  reply(message: Reply): void;
  /** Runs a task after the messages that have come in. */
  defer(task: () => void): void;
}

/** The worker's side of a pool. It catches no error: one that escapes ends the worker, and the pool takes over. */
export class Service {
  // The pool sends a copy of the map before anything that needs these.
  #replica!: Replica;
  #jobs!: JobList;
  #goals!: GoalCopies;

  readonly #layers = new Map<number, LayerStore>();
  readonly #waiting = new Map<number, Waiting>();
  #finished: NumberedAnswer[] = [];
  #deferred = false;
  #isMending = false;

  constructor(private readonly host: Host) {}

  handle(request: Request): void {
    switch (request.type) {
      case 'hello':
        return this.host.reply({ type: 'ready', version: this.host.version });
      case 'update':
        return this.#update(request.update);
      case 'search':
        for (const query of unpackQueries(request.queries, this.#layers, this.#goals)) this.#add(query);
        return this.#runSlice();
      case 'drop':
        for (const id of request.ids) this.#drop(id);
    }
  }

  #update({ setup, patch, prepare }: Update): void {
    if (setup && patch) {
      this.#replica = replicate(setup, patch);
      this.#jobs = new JobList(this.#replica.solver);
      this.#goals = new GoalCopies(this.#replica.solver);
      this.#waiting.clear();
    } else if (patch) {
      this.#replica.apply(patch);
    }
    const { solver } = this.#replica;
    this.#isMending = prepare === 'mend' || (this.#isMending && !prepare && !setup);
    if (prepare === 'all') while (solver.prepare(Infinity) < 1);
    else if (typeof prepare === 'object') solver.adopt?.(prepare);
  }

  #add({ id, query }: NumberedQuery): void {
    const waiting: Waiting = {
      query,
      deliver: (answer) => {
        this.#waiting.delete(id);
        this.#finished.push({ ...answer, id, route: answer.route?.slice() });
      },
    };
    this.#waiting.set(id, waiting);
    this.#jobs.add(waiting);
  }

  #drop(id: number): void {
    const waiting = this.#waiting.get(id);
    if (waiting) this.#jobs.remove(waiting);
    this.#waiting.delete(id);
  }

  #runSlice(): void {
    if (this.#isMending) this.#isMending = !prepareFor(this.#replica.solver, { ms: MEND_MS });
    const deadline = performance.now() + SLICE_MS;
    while (this.#jobs.size > 0 && performance.now() < deadline) this.#jobs.run(Infinity, EXPANSIONS_PER_LOOK);

    if (this.#finished.length > 0) {
      this.host.reply({ type: 'paths', paths: packPaths(this.#finished) });
      this.#finished = [];
    }
    if ((this.#jobs.size === 0 && !this.#isMending) || this.#deferred) return;
    this.#deferred = true;
    this.host.defer(() => {
      this.#deferred = false;
      this.#runSlice();
    });
  }
}

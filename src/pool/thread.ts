import type { Worker as NodeWorker } from 'node:worker_threads';
import { wrongType } from '../core/input/checks';
import type { Reply, Request } from './messages';
import type { PoolWorker } from './types';
import { WORKER_VERSION } from './worker-script';

/** A script that is not the pool's worker may neither fail nor answer, so silence has to end somehow. */
const START_SECONDS = 30;

const SCRIPT_ADVICE = 'createWorker must start a new worker that runs wayvox/pool-worker.js';

export type WorkerFactory = () => PoolWorker | Promise<PoolWorker>;

/** None is called before the constructor has returned, nor after `stop`. */
export interface ThreadEvents {
  replied(reply: Reply): void;
  died(cause: Error): void;
}

/** One worker, of either kind, from its start to its end. Send it nothing until it has replied `ready`. */
export class Thread {
  #worker: (PoolWorker & Partial<Pick<NodeWorker, 'ref' | 'unref'>>) | undefined;
  #events: ThreadEvents | undefined;
  #holdsProcess = false;
  readonly #created: Promise<void>;
  readonly #startTimer: ReturnType<typeof setTimeout>;

  constructor(createWorker: WorkerFactory, events: ThreadEvents) {
    this.#events = events;
    const giveUp = (): void => this.#die(`it did not answer within ${START_SECONDS} seconds; ${SCRIPT_ADVICE}`);
    this.#startTimer = setTimeout(giveUp, START_SECONDS * 1000);
    this.#startTimer.unref?.();
    this.#created = this.#create(createWorker).catch((error) => this.#die(error));
  }

  send(request: Request, transfer: ArrayBuffer[] = []): void {
    this.#worker?.postMessage(request, transfer);
  }

  /** Whether the worker keeps Node from exiting. */
  holdProcess(hold: boolean): void {
    if (hold === this.#holdsProcess) return;
    this.#holdsProcess = hold;
    this.#applyHold();
  }

  async stop(): Promise<void> {
    this.#events = undefined;
    clearTimeout(this.#startTimer);
    await this.#created;
    await this.#worker?.terminate();
  }

  async #create(createWorker: WorkerFactory): Promise<void> {
    const created = createWorker();
    // A worker that is at hand is listened to at once, lest an early error go unheard.
    const worker = created instanceof Promise ? await created : created;
    if (typeof worker?.postMessage !== 'function' || typeof worker.terminate !== 'function') {
      throw wrongType(worker, 'a Worker', 'what createWorker returned');
    }
    this.#worker = worker;
    if ('on' in worker) this.#listenToNode(worker as NodeWorker);
    else this.#listenToWeb(worker as Worker);
    this.#applyHold();
    this.send({ type: 'hello' });
  }

  #listenToNode(worker: NodeWorker): void {
    worker.on('message', (reply) => this.#receive(reply));
    worker.on('messageerror', (error) => this.#die(error));
    worker.on('error', (error) => this.#die(error));
    worker.on('exit', (code) => this.#die(`the worker exited with code ${code}`));
  }

  #listenToWeb(worker: Worker): void {
    worker.addEventListener('message', ({ data }) => this.#receive(data));
    worker.addEventListener('messageerror', () => this.#die('a message from the worker could not be read'));
    worker.addEventListener('error', (event) => {
      // The pool deals with the error, so the page is not to report it as uncaught.
      event.preventDefault();
      this.#die(event.message || `its script did not load. Under a Content Security Policy, ${SCRIPT_ADVICE}`);
    });
  }

  #receive(reply: Reply | null): void {
    if (reply?.type === 'ready') {
      if (reply.version !== WORKER_VERSION) {
        return this.#die(`its script is from wayvox ${reply.version}; expected pool-worker.js of ${WORKER_VERSION}`);
      }
      clearTimeout(this.#startTimer);
    }
    // A script that wraps the pool's worker may post messages of its own.
    if (reply?.type === 'ready' || reply?.type === 'paths') this.#events?.replied(reply);
  }

  #applyHold(): void {
    if (this.#holdsProcess) this.#worker?.ref?.();
    else this.#worker?.unref?.();
  }

  #die(cause: unknown): void {
    const isError = typeof (cause as Error | undefined)?.message === 'string';
    this.#events?.died(isError ? (cause as Error) : new Error(String(cause)));
  }
}

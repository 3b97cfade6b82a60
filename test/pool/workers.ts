// Workers that a test can watch and steer, and pools that close when their test ends.
import { EventEmitter } from 'node:events';
import { Worker } from 'node:worker_threads';
import { onTestFinished } from 'vitest';
import { Grid, GridFinder, type Finder } from '../../src/index';
import { FinderPool, type PoolOptions } from '../../src/pool/index';
import type { Request } from '../../src/pool/messages';
import { WORKER_SCRIPT, WORKER_VERSION } from '../../src/pool/worker-script';
import { Service } from '../../src/pool/worker/service';
import { serpentine } from '../support/drawings';

export function poolOf<Point, Input, Position>(finder: Finder<Point, Input, Position>, options?: PoolOptions) {
  const pool = new FinderPool(finder, options);
  onTestFinished(() => pool.close());
  return pool;
}

export const smallFinder = () => new GridFinder(Grid.from(['....', '.##.', '....']));

/** A million expansions from [0, 0] to `FAR`, which is many of a worker's slices on any machine. */
export const largeFinder = () =>
  new GridFinder(Grid.from(serpentine(1000, 2001)), { engine: 'js', algorithm: 'astar' });
export const FAR = [999, 2000];

/** A real thread that runs the pool's script. `prelude` runs first, with `parentPort` in scope. */
export function threadWith(prelude = ''): Worker {
  return new Worker(`const { parentPort } = require('node:worker_threads'); ${prelude};\n${WORKER_SCRIPT}`, {
    eval: true,
  });
}

/** The worker's real service on the test's own thread. Messages are cloned, and arrive in later tasks. */
export class LocalWorker extends EventEmitter {
  readonly requests: Request[] = [];
  /** How many queries it has answered. */
  answers = 0;
  /** While set, it keeps what it is sent for `resume`. */
  paused = false;
  /** Whether a search is waiting for its next slice. */
  isSearching = false;
  terminated = false;

  private readonly inbox: Request[] = [];
  private readonly service = new Service({
    version: WORKER_VERSION,
    reply: (reply) => {
      if (reply.type === 'paths') this.answers += reply.paths.ids.length;
      const clone = structuredClone(reply);
      this.later(() => this.emit('message', clone));
    },
    defer: (task) => {
      this.isSearching = true;
      this.later(() => {
        this.isSearching = false;
        task();
      });
    },
  });

  postMessage(message: unknown, transfer: ArrayBuffer[]): void {
    const request = structuredClone(message, { transfer }) as Request;
    this.requests.push(request);
    this.inbox.push(request);
    this.later(() => this.readInbox());
  }

  resume(): void {
    this.paused = false;
    this.later(() => this.readInbox());
  }

  terminate(): void {
    this.terminated = true;
  }

  get updates() {
    return this.requests.flatMap((request) => (request.type === 'update' ? [request.update] : []));
  }

  get searches() {
    return this.requests.flatMap((request) => (request.type === 'search' ? [request.queries] : []));
  }

  private readInbox(): void {
    if (!this.paused) for (const request of this.inbox.splice(0)) this.service.handle(request);
  }

  private later(task: () => void): void {
    setImmediate(() => {
      try {
        if (!this.terminated) task();
      } catch (error) {
        this.emit('error', error);
      }
    });
  }
}

/** A pool of local workers, all of which have their copy of the map. */
export async function localPoolOf<Point, Input, Position>(finder: Finder<Point, Input, Position>, count = 1) {
  const workers: LocalWorker[] = [];
  const pool = poolOf(finder, { workers: count, createWorker: () => workers[workers.push(new LocalWorker()) - 1] });
  await until(() => workers.every(({ updates }) => updates.length > 0));
  return { pool, workers };
}

export async function until(condition: () => boolean): Promise<void> {
  do await new Promise((resolve) => setImmediate(resolve));
  while (!condition());
}

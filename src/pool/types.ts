import type { Goal, PathOptions } from '../core/query/types';

/** A Web Worker, or a `Worker` of `node:worker_threads`. */
export interface PoolWorker {
  postMessage(message: unknown, transfer: ArrayBuffer[]): void;
  terminate(): unknown;
}

export interface PoolOptions {
  /** How many workers to run, from 1 to 256. Each holds a copy of the map. Default: the cores but one, from 1 to 4. */
  workers?: number;
  /**
   * Starts one new worker that runs `wayvox/pool-worker.js`, for pages whose Content Security Policy forbids `blob:`
   * workers. By default the pool starts its workers from a script that it carries.
   */
  createWorker?: () => PoolWorker;
}

/** One query of a batch, with any of the options of `findPath`. */
export interface PoolQuery<Point, Position = Point> extends PathOptions<Point> {
  start: Point;
  goal: Goal<Point, Position>;
}

export interface PoolBatchOptions {
  /** Aborting it drops the whole batch, and rejects the promise with the signal's reason. */
  signal?: AbortSignal;
}

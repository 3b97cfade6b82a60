// All that a pool and its workers say to each other.
import type { Recipe } from '../core/query/solver';
import type { PackedPaths } from './packed-paths';
import type { PackedQueries } from './packed-queries';

/** From the pool to a worker. */
export type Request =
  | { readonly type: 'hello' }
  | { readonly type: 'update'; readonly update: Update }
  | { readonly type: 'search'; readonly queries: PackedQueries }
  | { readonly type: 'drop'; readonly ids: readonly number[] };

/** From a worker to the pool. */
export type Reply =
  { readonly type: 'ready'; readonly version: string } | { readonly type: 'paths'; readonly paths: PackedPaths };

/** What brings a worker's map and finder up to date. */
export interface Update {
  /** Present when the worker is to start afresh, in which case `patch` holds the whole map. */
  readonly setup?: Setup;
  readonly patch?: object;
  /**
   * The finder's own preparation, to adopt. `'all'`: it has none to hand over, so prepare before the next query.
   * `'mend'`: it has healed after edits, so do the same in spare time.
   */
  readonly prepare?: readonly Uint8Array[] | 'all' | 'mend';
}

/** What it takes to make the finder again. */
export interface Setup extends Recipe {
  /** The kernel that `setWasmModule` was given on the pool's thread. */
  readonly kernel: object | undefined;
}

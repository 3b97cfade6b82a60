// All that a pool and its workers say to each other.
import type { Recipe } from '../core/query/shared-engines';
import type { Method } from '../core/input/rules';
import type { PackedPaths } from './packed-paths';
import type { PackedQueries } from './packed-queries';
import type { MapPatch } from './map-patch';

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
  readonly patch?: MapPatch;
  readonly prepare: boolean;
}

/** What it takes to make the finder again. */
export interface Setup extends Recipe {
  readonly method: Method;
  /** The compiled kernel, if the pool's thread has one. */
  readonly kernel: object | undefined;
}

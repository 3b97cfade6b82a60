import type { Columns, Layout } from './map/columns';
import type { AnyMap } from './map/store';
import type { BaseFinder } from './query/base-finder';

/**
 * How a kind of map is copied, to a file or a worker, and how a worker's copy is kept up to date. A journal says where a
 * map was edited, but not how. So a patch holds what is in those places now, as plain data.
 */
export interface MapKind<Map extends AnyMap = AnyMap, Patch extends object = object, Names extends Layout = Layout> {
  /** Stored data holds it, so it never changes. */
  readonly name: string;
  readonly layout: Names;
  owns(map: unknown): map is Map;
  /** The arrays are new. */
  copy(map: Map): Columns<Names>;
  /** Makes a map of a copy, and keeps none of its arrays. It checks every value, since a file may hold anything. */
  restore(copy: Columns<Names>): Map;
  /** The edits after a version that the journal holds; `undefined` if a new copy is less work. */
  patch(map: Map, since: number): Patch | undefined;
  apply(map: Map, patch: Patch): void;
}

/** A kind of finder, as workers, storage and the command see it. */
export interface FinderKind<Map extends AnyMap = AnyMap> {
  /** What its finders give as their recipe's `kind`. Stored data holds it, so it never changes. */
  readonly name: string;
  readonly map: MapKind<Map>;
  /** The names of the rules that it takes. */
  readonly rules: readonly string[];
  create(map: Map, rules: object): BaseFinder<unknown>;
}

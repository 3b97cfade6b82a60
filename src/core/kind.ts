import type { AnyMap } from './map/store';
import type { BaseFinder } from './query/base-finder';

/**
 * How a kind of map is copied. A journal says where a map was edited, but not how. So a patch holds what is in those
 * places now, and the copy of a whole map is just a patch of everything. Patches are plain data.
 */
export interface MapKind<Map extends AnyMap = AnyMap, Patch extends object = object> {
  readonly name: string;
  owns(map: unknown): map is Map;
  copy(map: Map): Patch;
  /** The edits after a version that the journal holds; `undefined` if a new copy is less work. */
  patch(map: Map, since: number): Patch | undefined;
  /** A new map with nothing in it yet, of the size that a copy asks for. */
  blank(copy: Patch): Map;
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

import type { Engine } from '../search/engine';
import type { WasmEngine } from '../wasm/wasm-engine';
import type { Moves } from '../moves/moves';
import type { Pace } from './interleaving';

/** A finder's kind and its checked rules, as plain data that its constructor would take again. */
export interface Recipe {
  readonly kind: 'grid' | 'walk' | 'fly' | 'graph';
  readonly agent: object;
}

export interface Parts {
  readonly moves: Moves;
  readonly pace: Pace;
  readonly js: Engine;
  readonly wasm: WasmEngine;
}

/** What finders with equal rules on one map have in common. */
export interface Kit extends Parts, Recipe {}

/** A map remembers the kits of this many sets of rules. Older ones live on only in the finders that hold them. */
const MAX_KITS = 8;

// A WeakRef would keep its target alive until the current task ends, and so all the kits that a long loop makes.
const kitsByMap = new WeakMap<object, Map<string, Kit>>();

/** The kit for these rules on this map, made if there is none. It is freed with the map and its finders. */
export function sharedKit(store: object, recipe: Recipe, make: () => Parts): Kit {
  const kits = kitsByMap.get(store) ?? new Map<string, Kit>();
  kitsByMap.set(store, kits);
  const key = JSON.stringify(recipe);
  const kit = kits.get(key) ?? { ...make(), ...recipe };
  kits.delete(key);
  kits.set(key, kit);
  if (kits.size > MAX_KITS) kits.delete(kits.keys().next().value as string);
  return kit;
}

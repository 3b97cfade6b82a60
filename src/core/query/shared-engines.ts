import type { Engine } from '../search/engine';
import type { WasmEngine } from '../wasm/wasm-engine';
import type { Moves } from '../moves/moves';
import type { Interleaving } from './interleaving';

/** What finders with equal rules on one map have in common. */
export interface Engines {
  readonly moves: Moves;
  readonly interleaving: Interleaving;
  readonly js: Engine;
  readonly wasm: WasmEngine;
}

/** A map remembers the engines of this many sets of rules. Older ones live on only in the finders that hold them. */
const MAX_SHARED = 8;

// A WeakRef would keep its target alive until the current task ends, and so all the engines that a long loop makes.
const sharedByMap = new WeakMap<object, Map<string, object>>();

/** The engines for these rules on this map, made if there are none. They are freed with the map and its finders. */
export function sharedEngines<Shared extends object>(map: object, key: string, make: () => Shared): Shared {
  const byRules = sharedByMap.get(map) ?? new Map<string, object>();
  sharedByMap.set(map, byRules);
  const engines = (byRules.get(key) as Shared | undefined) ?? make();
  byRules.delete(key);
  byRules.set(key, engines);
  if (byRules.size > MAX_SHARED) byRules.delete(byRules.keys().next().value as string);
  return engines;
}

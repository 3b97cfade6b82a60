import type { Engine } from '../search/engine';
import type { WasmEngine } from '../wasm/wasm-engine';
import type { Regions } from '../regions/regions';
import type { Moves } from '../moves/moves';
import type { Interleaving } from './interleaving';

/** What finders with equal rules on one map have in common. */
export interface Engines {
  readonly moves: Moves;
  readonly interleaving: Interleaving;
  readonly js: Engine;
  readonly wasm: WasmEngine;
  /** Made at the first `isReachable`. */
  regions?: Regions;
}

/** A map holds the engines of this many sets of rules, its latest, even when no finder has them. */
const MAX_KEPT = 8;
/**
 * It can find this many more for as long as their finders live. A `WeakRef` keeps its target until the current task
 * ends, so without a limit a loop that makes and drops finders would hold all their engines.
 */
const MAX_LENT = 56;

/** One map's engines, by their rules. */
class Shelf {
  readonly #kept = new Map<string, object>();
  readonly #lent = new Map<string, WeakRef<object>>();
  #sweeper: FinalizationRegistry<string> | undefined;

  take(key: string, make: () => object): object {
    const kept = this.#kept;
    const engines = kept.get(key) ?? this.#lent.get(key)?.deref() ?? make();
    kept.delete(key);
    kept.set(key, engines);
    if (kept.size > MAX_KEPT) this.#lend(...(kept.entries().next().value as [string, object]));
    return engines;
  }

  #lend(key: string, engines: object): void {
    const lent = this.#lent;
    this.#kept.delete(key);
    // Some edge runtimes have no weak references.
    if (typeof FinalizationRegistry === 'undefined' || lent.get(key)?.deref()) return;
    if (lent.size >= MAX_LENT && !lent.has(key)) return;
    lent.set(key, new WeakRef(engines));
    this.#sweeper ??= new FinalizationRegistry((freed) => void (lent.get(freed)?.deref() ?? lent.delete(freed)));
    this.#sweeper.register(engines, key);
  }
}

const shelves = new WeakMap<object, Shelf>();

/** The engines for these rules on this map, made if there are none. They are freed with the map and its finders. */
export function sharedEngines<Shared extends object>(map: object, key: string, make: () => Shared): Shared {
  const shelf = shelves.get(map) ?? new Shelf();
  shelves.set(map, shelf);
  return shelf.take(key, make) as Shared;
}

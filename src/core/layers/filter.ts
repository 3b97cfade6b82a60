import { wrongType } from '../input/checks';
import type { Moves, Place } from '../moves/moves';
import { covers, PointSet, type Obstacles } from '../moves/point-set';
import type { Extras } from './extras';
import type { LayerStore } from './layer-store';

/** The key under which a `CostLayer` keeps its store. @internal */
export const LAYER: unique symbol = /* @__PURE__ */ Symbol('layer');

/** The options by which a query sees the map in its own way, checked. Layers are read live, as the map is. */
export interface FilterOptions {
  readonly avoid: readonly Place[];
  readonly stopAt: readonly Place[];
  readonly noStop: readonly Place[];
  readonly extra: readonly LayerStore[];
}

/** Those options as they bear on one agent, from one start, on the map as it is now. What is empty is `undefined`. */
export interface Filter {
  /** The points to avoid, and those that a layer blocks. */
  readonly avoided?: PointSet;
  /** A path that enters one of these goes no further. */
  readonly stopAt?: PointSet;
  /** A path cannot end on these, nor on those that are avoided. */
  readonly noStop?: PointSet;
  readonly extras?: Extras;
}

/** Points that are off the map, or under the agent at its start, do not count. */
export function filterOf(moves: Moves, { avoid, stopAt, noStop, extra }: FilterOptions, start?: Place): Filter {
  const setOf = (points: readonly Place[], others?: Obstacles): PointSet | undefined => {
    if (points.length === 0) return undefined;
    const counted = points.filter((point) => moves.contains(point) && !(start && covers(moves.body, ...start, point)));
    return counted.length > 0 ? new PointSet(counted, moves.body, others) : undefined;
  };
  const extras = extra.at(0)?.join(extra, moves);
  const avoided = extras ? extras.avoiding(avoid, start, setOf) : setOf(avoid);
  return { avoided, stopAt: setOf(stopAt), noStop: setOf(noStop, avoided), extras };
}

/** The unrounded cost of going through these places, a move at a time; `Infinity` if the filter or the map forbids it. */
export function filteredCost(moves: Moves, places: readonly Place[], filter: Filter): number {
  const { avoided, stopAt, noStop, extras } = filter;
  const isCut = places.some((place, i) => (i < places.length - 1 ? stopAt : noStop)?.touches(...place));
  return isCut ? Infinity : moves.costOf(places, avoided) + (extras?.costOf(places) ?? 0);
}

export function readLayers(moves: Moves, extra: unknown): LayerStore[] {
  const isList = typeof extra === 'object' && extra !== null && Symbol.iterator in extra;
  return Array.from(isList ? (extra as Iterable<unknown>) : [extra], (layer) => {
    const store = (layer as { [LAYER]?: LayerStore } | undefined)?.[LAYER];
    if (!store) throw wrongType(layer, 'a CostLayer, or a list of them', 'extra');
    if (store.owner !== moves.journal) throw new TypeError("extra is a CostLayer of another map than the finder's");
    return store;
  });
}

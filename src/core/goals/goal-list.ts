import type { MapStore } from '../map/store';
import type { Area } from '../moves/area';
import { splitDownTo, treeOf, type BoxTree } from '../moves/box-tree';
import type { Point3 } from '../input/points';
import type { BoundBox, Place } from '../moves/moves';

/** A search may split a node of this many parts between two looks at the clock. Larger ones are split beforehand. */
const MAX_UNSPLIT = 2048;

/**
 * One point or area of a goal, for any agent. Its box is its point, its centre or its `inside`, and its `extra` is minus
 * its radius. So the distance to the box plus the extra is never more than the distance left to go.
 */
export interface Part extends BoundBox {
  min: Point3;
  max: Point3;
  /** The goal that it belongs to: an index of an `anyOf`, or a key of a `GoalSet`. */
  readonly key: number;
  /** What a path that ends in it has `reached`. */
  readonly data: unknown;
  readonly place: Place | undefined;
  readonly area: Area | undefined;
}

export function pointPart(store: MapStore, place: Place, key: number, data: unknown): Part {
  const at = store.positionOf?.(place) ?? place;
  return { min: at, max: at, extra: 0, key, data, place, area: undefined };
}

/** A tree never changes what it holds, so whoever keeps one has the goal as it was. */
export type GoalTree = BoxTree<Part>;

/** The parts of a goal that is not just a point. */
export class GoalList {
  /** The map of a `GoalSet`. */
  readonly owner: MapStore | undefined;
  protected tree: GoalTree;
  readonly #parts: readonly Part[];
  /** The `positionsVersion` of the map as of which the points are placed. */
  #placed: number | undefined;

  constructor(parts: readonly Part[]) {
    this.#parts = parts;
    this.tree = splitDownTo(treeOf(parts), MAX_UNSPLIT);
  }

  /** In the order in which they were given. */
  parts(): readonly Part[] {
    return this.#parts;
  }

  /** A part of a goal that it holds now. */
  partWith(key: number): Part | undefined {
    return this.#parts.find((part) => part.key === key);
  }

  /** The parts by where they are now. A waypoint may have been moved. */
  treeOn(store: MapStore): GoalTree {
    if (this.#placed === store.positionsVersion) return this.tree;
    this.#placed = store.positionsVersion;
    const parts = this.parts();
    let hasMoved = false;
    for (const part of parts) {
      const position = part.place && store.positionOf?.(part.place);
      if (!position?.some((value, axis) => value !== part.min[axis])) continue;
      part.min = part.max = position;
      hasMoved = true;
    }
    return hasMoved ? (this.tree = treeOf(parts)) : this.tree;
  }
}

import { lengthened } from '../../core/map/growth';
import { KdTree, NO_ID, type Waypoints } from './kd-tree';
import type { Point3 } from '../../core/input/points';

/**
 * Finds the nearest waypoint in a graph that keeps changing. It holds a stack of k-d trees, each under half the size
 * of the one below. New and moved waypoints form a tree on top, which swallows those not much larger than itself
 * (Bentley and Saxe's logarithmic method), so no run of edits forces a full rebuild for every query.
 */
export class NearestIndex {
  readonly #waypoints: Waypoints;
  readonly #trees: KdTree[] = [];
  /** Waypoints that changed since the last query. They are in no tree. */
  readonly #pending = new Set<number>();
  /** For each of the graph's slots, its tree's place in the stack counted from 1, or 0 if it is in none. */
  #levels = new Uint8Array(0);
  #slots = new Int32Array(0);

  constructor(waypoints: Waypoints) {
    this.#waypoints = waypoints;
    this.#push(waypoints.liveIds());
  }

  /** Takes note that a waypoint was added, moved or removed. */
  update(id: number): void {
    const at = this.#waypoints.slotOf(id);
    if (at < this.#levels.length && this.#levels[at] > 0) {
      this.#trees[this.#levels[at] - 1].remove(this.#slots[at]);
      this.#levels[at] = 0;
    }
    if (this.#waypoints.has(id)) this.#pending.add(id);
    else this.#pending.delete(id);
  }

  /** The nearest waypoint at most `within` away, or -1. Of equals, the lowest id. */
  nearest(position: Point3, within: number): number {
    if (this.#pending.size > 0) this.#absorbPending();
    const best = { id: NO_ID, distance: within };
    for (const tree of this.#trees) tree.improveNearest(position, best);
    return best.id === NO_ID ? -1 : best.id;
  }

  /** In ascending order, the waypoints at most `within` away and a few of their neighbours. */
  idsWithin(position: Point3, within: number): Int32Array {
    if (this.#pending.size > 0) this.#absorbPending();
    const found: number[] = [];
    for (const tree of this.#trees) tree.collectAround(position, within, found);
    return Int32Array.from(found).sort();
  }

  #absorbPending(): void {
    const trees = this.#trees;
    const ids = [...this.#pending];
    this.#pending.clear();
    while (trees.length > 0 && trees[trees.length - 1].size <= ids.length * 2) {
      for (const id of trees[trees.length - 1].ids) if (id !== NO_ID) ids.push(id);
      trees.pop();
    }
    this.#push(new Int32Array(ids));
  }

  #push(ids: Int32Array): void {
    const waypoints = this.#waypoints;
    const capacity = waypoints.positions.length / waypoints.dimensions;
    if (this.#levels.length < capacity) {
      this.#levels = lengthened(this.#levels, capacity);
      this.#slots = lengthened(this.#slots, capacity);
    }
    const tree = new KdTree(waypoints, ids);
    const level = this.#trees.push(tree);
    tree.ids.forEach((id, slot) => {
      this.#levels[waypoints.slotOf(id)] = level;
      this.#slots[waypoints.slotOf(id)] = slot;
    });
  }
}

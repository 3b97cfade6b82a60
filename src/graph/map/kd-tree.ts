import { lengthOf, type Point3 } from '../../core/input/points';

/** Where an index finds the positions of waypoints. */
export interface Waypoints {
  readonly dimensions: 2 | 3;
  readonly positions: Float64Array;
  has(id: number): boolean;
  slotOf(id: number): number;
  liveIds(): Int32Array;
}

/** The best answer so far to a search for the nearest waypoint. */
export interface Nearest {
  id: number;
  distance: number;
}

/** The id in an emptied slot. It is above every real id, so it loses every tie. */
export const NO_ID = 0x3fffffff;
export const LEAF_SLOTS = 16;
export const ROOT = 1;

/**
 * A k-d tree over a fixed batch of waypoints, which can be removed but not added. It sorts a copy of their positions
 * into slots, so that neighbours in space are neighbours in memory. The children of node n are 2n and 2n + 1, and leaf
 * `firstLeaf + i` holds the 16 slots from 16i.
 *
 * Distances to boxes use the same operations as distances between points. Rounding is monotonic, so a box is never
 * further than a point inside it, and no tolerance is needed at any scale.
 */
export class KdTree {
  /** The waypoint in each slot. */
  readonly ids: Int32Array;
  /** x, y and z of each slot; z is 0 in 2D. */
  readonly points: Float64Array;
  /** The lowest x, y and z under each node, then the highest. An empty node runs from Infinity to -Infinity. */
  readonly boxes: Float64Array;
  readonly firstLeaf: number;
  /** The number of waypoints not yet removed. */
  size: number;

  /** The lowest id under each node, which settles ties without visiting every one of many equal points. */
  readonly #lowestIds: Int32Array;
  #seed = 1;

  /** Keeps and reorders `ids`. */
  constructor(waypoints: Waypoints, ids: Int32Array) {
    const { dimensions, positions } = waypoints;
    this.ids = ids;
    this.size = ids.length;
    this.points = new Float64Array(ids.length * 3);
    for (let slot = 0; slot < ids.length; slot++) {
      const at = waypoints.slotOf(ids[slot]) * dimensions;
      for (let axis = 0; axis < dimensions; axis++) this.points[slot * 3 + axis] = positions[at + axis];
    }
    let leaves = 1;
    while (leaves * LEAF_SLOTS < ids.length) leaves *= 2;
    this.firstLeaf = leaves;
    this.boxes = new Float64Array(leaves * 2 * 6);
    this.#lowestIds = new Int32Array(leaves * 2);
    this.#build(ROOT, 0, leaves * LEAF_SLOTS);
  }

  /** Empties a slot and shrinks the boxes above it, so that searches never wade through removed waypoints. */
  remove(slot: number): void {
    this.ids[slot] = NO_ID;
    this.size--;
    const leaf = this.firstLeaf + Math.floor(slot / LEAF_SLOTS);
    this.#fitLeaf(leaf);
    for (let node = leaf >> 1; node >= ROOT; node >>= 1) this.#fitParent(node);
  }

  /** Replaces `best` if this tree holds a nearer waypoint, or one as near with a lower id. */
  improveNearest(position: Point3, best: Nearest): void {
    this.#search(ROOT, this.distanceToBox(ROOT, position[0], position[1], position[2]), position, best);
  }

  /** Adds to `found` the waypoints of each leaf that comes within a distance of a position. */
  collectAround(position: Point3, within: number, found: number[], node = ROOT): void {
    if (this.#lowestIds[node] === NO_ID || this.distanceToBox(node, ...position) > within) return;
    if (node < this.firstLeaf) {
      for (const child of [node * 2, node * 2 + 1]) this.collectAround(position, within, found, child);
    } else {
      const first = (node - this.firstLeaf) * LEAF_SLOTS;
      for (const id of this.ids.subarray(first, first + LEAF_SLOTS)) if (id !== NO_ID) found.push(id);
    }
  }

  /** The distance from a point to a node's box: 0 inside it, and Infinity if the node is empty. */
  distanceToBox(node: number, x: number, y: number, z: number): number {
    const { boxes } = this;
    const at = node * 6;
    return lengthOf(
      Math.max(0, boxes[at] - x, x - boxes[at + 3]),
      Math.max(0, boxes[at + 1] - y, y - boxes[at + 4]),
      Math.max(0, boxes[at + 2] - z, z - boxes[at + 5]),
    );
  }

  #search(node: number, distance: number, position: Point3, best: Nearest): void {
    const lowestIds = this.#lowestIds;
    if (!isBefore(distance, lowestIds[node], best.distance, best.id)) return;
    if (node >= this.firstLeaf) return this.#searchLeaf(node, position, best);
    const left = node * 2;
    const right = left + 1;
    const toLeft = this.distanceToBox(left, position[0], position[1], position[2]);
    const toRight = this.distanceToBox(right, position[0], position[1], position[2]);
    const leftFirst = isBefore(toLeft, lowestIds[left], toRight, lowestIds[right]);
    if (leftFirst) this.#search(left, toLeft, position, best);
    this.#search(right, toRight, position, best);
    if (!leftFirst) this.#search(left, toLeft, position, best);
  }

  #searchLeaf(leaf: number, position: Point3, best: Nearest): void {
    const { ids, points } = this;
    const first = (leaf - this.firstLeaf) * LEAF_SLOTS;
    for (let slot = first; slot < first + LEAF_SLOTS && slot < ids.length; slot++) {
      const at = slot * 3;
      const distance = lengthOf(points[at] - position[0], points[at + 1] - position[1], points[at + 2] - position[2]);
      if (ids[slot] !== NO_ID && isBefore(distance, ids[slot], best.distance, best.id)) {
        best.id = ids[slot];
        best.distance = distance;
      }
    }
  }

  #build(node: number, first: number, slots: number): void {
    if (node >= this.firstLeaf) return this.#fitLeaf(node);
    const half = slots / 2;
    const end = Math.min(first + slots, this.ids.length);
    if (first + half < end) this.#partition(first, end - 1, first + half, this.#widestAxis(first, end));
    this.#build(node * 2, first, half);
    this.#build(node * 2 + 1, first + half, half);
    this.#fitParent(node);
  }

  /** Judged from a sample of the slots: a poor choice would only cost speed. */
  #widestAxis(first: number, end: number): number {
    const stride = Math.max(1, (end - first) >> 5);
    let widestAxis = 0;
    let widest = 0;
    for (let axis = 0; axis < 3; axis++) {
      let low = Infinity;
      let high = -Infinity;
      for (let slot = first; slot < end; slot += stride) {
        const value = this.points[slot * 3 + axis];
        if (value < low) low = value;
        if (value > high) high = value;
      }
      if (high - low > widest) {
        widest = high - low;
        widestAxis = axis;
      }
    }
    return widestAxis;
  }

  /** Hoare's selection: afterwards no slot before `middle` lies further along the axis than any from `middle` on. */
  #partition(first: number, last: number, middle: number, axis: number): void {
    const { points } = this;
    while (first < last) {
      const pivot = this.#pickPivot(first, last, axis);
      let low = first;
      let high = last;
      while (low <= high) {
        while (points[low * 3 + axis] < pivot) low++;
        while (points[high * 3 + axis] > pivot) high--;
        if (low <= high) this.#swap(low++, high--);
      }
      if (high < middle) first = low;
      if (middle < low) last = high;
    }
  }

  /** Seeded chance keeps any pattern in the input from making selection slow, and keeps the tree repeatable. */
  #pickPivot(first: number, last: number, axis: number): number {
    this.#seed = (Math.imul(this.#seed, 1664525) + 1013904223) & 0x3fffffff;
    return this.points[(first + ((this.#seed >> 6) % (last - first + 1))) * 3 + axis];
  }

  #swap(a: number, b: number): void {
    const { ids, points } = this;
    const id = ids[a];
    ids[a] = ids[b];
    ids[b] = id;
    for (let axis = 0; axis < 3; axis++) {
      const value = points[a * 3 + axis];
      points[a * 3 + axis] = points[b * 3 + axis];
      points[b * 3 + axis] = value;
    }
  }

  #fitLeaf(leaf: number): void {
    const { ids, points, boxes } = this;
    const first = (leaf - this.firstLeaf) * LEAF_SLOTS;
    const end = Math.min(first + LEAF_SLOTS, ids.length);
    let lowestId = NO_ID;
    for (let slot = first; slot < end; slot++) lowestId = Math.min(lowestId, ids[slot]);
    this.#lowestIds[leaf] = lowestId;
    for (let axis = 0; axis < 3; axis++) {
      let low = Infinity;
      let high = -Infinity;
      for (let slot = first; slot < end; slot++) {
        if (ids[slot] === NO_ID) continue;
        low = Math.min(low, points[slot * 3 + axis]);
        high = Math.max(high, points[slot * 3 + axis]);
      }
      boxes[leaf * 6 + axis] = low;
      boxes[leaf * 6 + 3 + axis] = high;
    }
  }

  #fitParent(node: number): void {
    const { boxes } = this;
    const left = node * 2;
    const right = left + 1;
    this.#lowestIds[node] = Math.min(this.#lowestIds[left], this.#lowestIds[right]);
    for (let axis = 0; axis < 3; axis++) {
      boxes[node * 6 + axis] = Math.min(boxes[left * 6 + axis], boxes[right * 6 + axis]);
      boxes[node * 6 + 3 + axis] = Math.max(boxes[left * 6 + 3 + axis], boxes[right * 6 + 3 + axis]);
    }
  }
}

function isBefore(distance: number, id: number, otherDistance: number, otherId: number): boolean {
  return distance < otherDistance || (distance === otherDistance && id < otherId);
}

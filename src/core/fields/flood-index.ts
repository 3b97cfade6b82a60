import { FloodEntry } from '../search/engine';
import type { Point3 } from '../input/points';

/** A flood that fills at least this share of its bounding box is indexed by position, with no collisions. */
const MIN_DENSITY = 1 / 8;

/** Finds a place's first, and so cheapest, entry in a flood. */
export class FloodIndex {
  /** 1 more than an entry's index, or 0. */
  readonly #slots: Int32Array;
  readonly #min: Point3 = [Infinity, Infinity, Infinity];
  readonly #size: Point3 = [0, 0, 0];
  readonly #dense: boolean;

  /** @param siblings gets, for each entry, 1 more than the index of the next at its place */
  constructor(
    public entries: Int32Array,
    siblings: Int32Array | undefined,
  ) {
    const count = entries.length / FloodEntry.integers;
    for (let axis = 0; axis < 3 && count > 0; axis++) {
      let min = entries[FloodEntry.x + axis];
      let max = min;
      for (let at = FloodEntry.x + axis; at < entries.length; at += FloodEntry.integers) {
        min = Math.min(min, entries[at]);
        max = Math.max(max, entries[at]);
      }
      this.#min[axis] = min;
      this.#size[axis] = max - min + 1;
    }
    const volume = this.#size[0] * this.#size[1] * this.#size[2];
    this.#dense = count >= volume * MIN_DENSITY;
    this.#slots = new Int32Array(this.#dense ? volume : 4 << (31 - Math.clz32(count)));
    for (let index = count - 1; index >= 0; index--) {
      const at = index * FloodEntry.integers;
      const slot = this.#slotOf(entries[at + FloodEntry.x], entries[at + FloodEntry.y], entries[at + FloodEntry.z]);
      if (siblings) siblings[index] = this.#slots[slot];
      this.#slots[slot] = index + 1;
    }
  }

  /** The entry's index, or -1. */
  find(x: number, y: number, z: number): number {
    const min = this.#min;
    const size = this.#size;
    const inside =
      x >= min[0] && x - min[0] < size[0] && y >= min[1] && y - min[1] < size[1] && z >= min[2] && z - min[2] < size[2];
    return inside ? this.#slots[this.#slotOf(x, y, z)] - 1 : -1;
  }

  #slotOf(x: number, y: number, z: number): number {
    const min = this.#min;
    if (this.#dense) return x - min[0] + this.#size[0] * (y - min[1] + this.#size[1] * (z - min[2]));
    const { entries } = this;
    const mask = this.#slots.length - 1;
    const hash = Math.imul(x, 0x9e3779b1) ^ Math.imul(y, 0x85ebca77) ^ Math.imul(z, 0xc2b2ae3d);
    for (let slot = (hash ^ (hash >>> 15)) & mask; ; slot = (slot + 1) & mask) {
      const at = (this.#slots[slot] - 1) * FloodEntry.integers;
      if (at < 0) return slot;
      if (entries[at + FloodEntry.x] === x && entries[at + FloodEntry.y] === y && entries[at + FloodEntry.z] === z)
        return slot;
    }
  }
}

import type { Growth } from './growth';

/**
 * The open list: a binary heap that gives the lowest key first and, of equal keys, the one pushed last. Many entries tie
 * with the one popped last. They would rise to the top only to be popped again, so they wait on a stack instead.
 */
export class OpenHeap {
  /** The key of the entry that was popped last. */
  key = 0;
  #size = 0;
  readonly #ties: number[] = [];
  #tieKey = NaN;
  #keys = new Float64Array(8);
  #ages = new Int32Array(8);
  #values = new Int32Array(8);
  #pushed = 0;

  constructor(private readonly growth: Growth) {}

  get isEmpty(): boolean {
    return this.#size === 0 && this.#ties.length === 0;
  }

  clear(): void {
    this.#size = 0;
    this.#pushed = 0;
    this.#ties.length = 0;
    this.#tieKey = NaN;
  }

  push(key: number, value: number): void {
    if (key === this.#tieKey) return void this.#ties.push(value);
    if (this.#size === this.#values.length) this.#grow();
    this.#rise(this.#size++, key, this.#pushed++, value);
  }

  pop(): number {
    if (this.#ties.length === 0) {
      this.#tieKey = this.#keys[0];
    } else if (this.#size === 0 || this.#keys[0] >= this.#tieKey) {
      this.key = this.#tieKey;
      return this.#ties.pop() as number;
    }
    this.key = this.#keys[0];
    return this.#popHeap();
  }

  #popHeap(): number {
    const keys = this.#keys;
    const ages = this.#ages;
    const values = this.#values;
    const top = values[0];
    const last = --this.#size;
    // The last entry nearly always belongs at the bottom, so the hole sinks all the way and then rises to fit it.
    let at = 0;
    for (let left = 1; left + 1 < last; left = 2 * at + 1) {
      // Which child is the lesser is a coin toss, so it is picked by arithmetic and not by a branch.
      const child =
        left + (+(keys[left + 1] < keys[left]) | (+(keys[left + 1] === keys[left]) & +(ages[left + 1] > ages[left])));
      keys[at] = keys[child];
      ages[at] = ages[child];
      values[at] = values[child];
      at = child;
    }
    if (2 * at + 2 === last) {
      keys[at] = keys[last - 1];
      ages[at] = ages[last - 1];
      values[at] = values[last - 1];
      at = last - 1;
    }
    this.#rise(at, keys[last], ages[last], values[last]);
    return top;
  }

  /** Puts an entry in the hole at this index, or as far above it as it belongs. */
  #rise(hole: number, key: number, age: number, value: number): void {
    const keys = this.#keys;
    const ages = this.#ages;
    const values = this.#values;
    let at = hole;
    while (at > 0) {
      const parent = (at - 1) >> 1;
      if (key > keys[parent] || (key === keys[parent] && age < ages[parent])) break;
      keys[at] = keys[parent];
      ages[at] = ages[parent];
      values[at] = values[parent];
      at = parent;
    }
    keys[at] = key;
    ages[at] = age;
    values[at] = value;
  }

  #grow(): void {
    this.#keys = this.growth.grow(this.#keys, 256);
    this.#ages = this.growth.grow(this.#ages, 256);
    this.#values = this.growth.grow(this.#values, 256);
  }
}

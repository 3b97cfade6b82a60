import type { Growth } from './growth';

/** The open list: a 4-ary heap that gives the lowest key first and, of equal keys, the one pushed last. */
export class OpenHeap {
  size = 0;
  #keys = new Float64Array(8);
  #ages = new Int32Array(8);
  #values = new Int32Array(8);
  #pushed = 0;

  constructor(private readonly growth: Growth) {}

  get lowestKey(): number {
    return this.#keys[0];
  }

  clear(): void {
    this.size = 0;
    this.#pushed = 0;
  }

  push(key: number, value: number): void {
    if (this.size === this.#values.length) this.#grow();
    const keys = this.#keys;
    const ages = this.#ages;
    const values = this.#values;
    let at = this.size++;
    // The newest entry wins every tie, so ages need no comparing on the way up.
    for (let parent = (at - 1) >> 2; at > 0 && key <= keys[parent]; at = parent, parent = (at - 1) >> 2) {
      keys[at] = keys[parent];
      ages[at] = ages[parent];
      values[at] = values[parent];
    }
    keys[at] = key;
    ages[at] = this.#pushed++;
    values[at] = value;
  }

  pop(): number {
    const keys = this.#keys;
    const ages = this.#ages;
    const values = this.#values;
    const top = values[0];
    const size = --this.size;
    const key = keys[size];
    const age = ages[size];
    let at = 0;
    for (let first = 1; first < size; first = 4 * at + 1) {
      let best = first;
      let bestKey = keys[first];
      for (let child = first + 1, end = Math.min(first + 4, size); child < end; child++) {
        if (keys[child] < bestKey || (keys[child] === bestKey && ages[child] > ages[best])) {
          best = child;
          bestKey = keys[child];
        }
      }
      if (key < bestKey || (key === bestKey && age > ages[best])) break;
      keys[at] = bestKey;
      ages[at] = ages[best];
      values[at] = values[best];
      at = best;
    }
    keys[at] = key;
    ages[at] = age;
    values[at] = values[size];
    return top;
  }

  #grow(): void {
    this.#keys = this.growth.grow(this.#keys, 256);
    this.#ages = this.growth.grow(this.#ages, 256);
    this.#values = this.growth.grow(this.#values, 256);
  }
}

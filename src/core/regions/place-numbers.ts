import type { Point3 } from '../input/points';
import { ChunkTable } from '../map/chunk-table';

const PAGE_BITS = 8;

/** Numbers places from 0 up, a page of neighbours at a time as they are met, so that an array can follow any map. */
export class PlaceNumbers {
  /** The numbers given so far. */
  count = 0;
  readonly #firstNumbers = new ChunkTable<number>();
  readonly #origins: Point3[] = [];
  /** The bits of a number that x takes, and y. Those left go to z, so a page is a run, a square or a slab. */
  readonly #bitsX: number;
  readonly #bitsY: number;

  constructor(axes: 1 | 2 | 3) {
    this.#bitsX = [8, 4, 3][axes - 1];
    this.#bitsY = [0, 4, 2][axes - 1];
  }

  /** @param adds whether to give it a number if it has none, rather than return -1 */
  numberAt(x: number, y: number, z: number, adds: boolean): number {
    const bitsX = this.#bitsX;
    const bitsY = this.#bitsY;
    const inX = x & ((1 << bitsX) - 1);
    const inY = y & ((1 << bitsY) - 1);
    const inZ = z & ((1 << (PAGE_BITS - bitsX - bitsY)) - 1);
    let first = this.#firstNumbers.get(x - inX, y - inY, z - inZ);
    if (first === undefined) {
      if (!adds) return -1;
      this.#firstNumbers.set(x - inX, y - inY, z - inZ, (first = this.count));
      this.count = this.#origins.push([x - inX, y - inY, z - inZ]) << PAGE_BITS;
    }
    return first | inX | ((inY | (inZ << bitsY)) << bitsX);
  }

  placeOf(number: number): Point3 {
    const origin = this.#origins[number >> PAGE_BITS];
    const row = (number & ((1 << PAGE_BITS) - 1)) >> this.#bitsX;
    return [
      origin[0] + (number & ((1 << this.#bitsX) - 1)),
      origin[1] + (row & ((1 << this.#bitsY) - 1)),
      origin[2] + (row >> this.#bitsY),
    ];
  }
}

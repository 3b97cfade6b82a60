import { MEMORY_LIMIT, MemoryLimitError } from './engine';

type NumberArray = Uint8Array | Int32Array | Float64Array;

/** Grows a search's arrays, and keeps them within an engine's memory. */
export class Growth {
  bytes = 0;

  /** A copy of the array that is at least this long, and at least twice as long as it was. */
  grow<Numbers extends NumberArray>(array: Numbers, length: number): Numbers {
    const newLength = Math.max(length, array.length * 2);
    const added = (newLength - array.length) * array.BYTES_PER_ELEMENT;
    if (this.bytes + added > MEMORY_LIMIT) throw new MemoryLimitError();
    const larger = new (array.constructor as new (length: number) => Numbers)(newLength);
    larger.set(array);
    this.bytes += added;
    return larger;
  }
}

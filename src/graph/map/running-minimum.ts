const BLOCK_BITS = 5;

/**
 * The least of a long list of values that keep changing. It holds a tournament among blocks of 32, and reads a block
 * again only when that has lost its least value.
 */
export class RunningMinimum {
  /** The children of node n are 2n and 2n + 1, and block i is node `firstLeaf + i`. */
  readonly #least: Float64Array;
  readonly #firstLeaf: number;
  readonly #staleLeaves = new Set<number>();

  /** @param valueAt gives `Infinity` for an index that has no value */
  constructor(
    count: number,
    private readonly valueAt: (index: number) => number,
  ) {
    this.#firstLeaf = 1 << (32 - Math.clz32(count >> BLOCK_BITS));
    this.#least = new Float64Array(2 * this.#firstLeaf).fill(Infinity);
    for (let index = 0; index < count; index++) this.add(index, valueAt(index));
  }

  /** There is room for the indices below this. */
  get capacity(): number {
    return this.#firstLeaf << BLOCK_BITS;
  }

  get value(): number {
    if (this.#staleLeaves.size > 0) {
      for (const leaf of this.#staleLeaves) this.#readAgain(leaf);
      this.#staleLeaves.clear();
    }
    return this.#least[1];
  }

  add(index: number, value: number): void {
    const least = this.#least;
    for (let node = this.#leafOf(index); node > 0 && least[node] > value; node >>= 1) least[node] = value;
  }

  remove(index: number, value: number): void {
    if (value === this.#least[this.#leafOf(index)]) this.#staleLeaves.add(this.#leafOf(index));
  }

  #leafOf(index: number): number {
    return this.#firstLeaf + (index >> BLOCK_BITS);
  }

  #readAgain(leaf: number): void {
    const least = this.#least;
    const first = (leaf - this.#firstLeaf) << BLOCK_BITS;
    let found = Infinity;
    // No value of the block is below the old least, so one that equals it ends the reading.
    for (let index = first; index < first + (1 << BLOCK_BITS) && found > least[leaf]; index++)
      found = Math.min(found, this.valueAt(index));
    least[leaf] = found;
    for (let node = leaf >> 1; node > 0; node >>= 1) least[node] = Math.min(least[2 * node], least[2 * node + 1]);
  }
}

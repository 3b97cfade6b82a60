interface Entry<T> {
  readonly cx: number;
  readonly cy: number;
  readonly cz: number;
  value: T;
  next: Entry<T> | undefined;
}

/**
 * A hash table keyed by three 32-bit whole numbers. They do not fit in one number together, and a `Map` keyed by
 * strings would build a string for every look-up.
 */
export class ChunkTable<T> {
  size = 0;

  /** Chains of entries. Their number is a power of two. */
  #buckets: (Entry<T> | undefined)[] = [undefined];

  get(cx: number, cy: number, cz: number): T | undefined {
    return this.#find(cx, cy, cz)?.value;
  }

  set(cx: number, cy: number, cz: number, value: T): void {
    const entry = this.#find(cx, cy, cz);
    if (entry) {
      entry.value = value;
      return;
    }
    if (++this.size * 2 > this.#buckets.length) {
      const old = this.#buckets;
      this.#buckets = new Array<Entry<T> | undefined>(old.length * 4).fill(undefined);
      forEachEntry(old, (moved) => this.#insert(moved));
    }
    this.#insert({ cx, cy, cz, value, next: undefined });
  }

  /** Returns whether there was such an entry. */
  delete(cx: number, cy: number, cz: number): boolean {
    const entry = this.#find(cx, cy, cz);
    if (!entry) return false;
    const bucket = this.#bucketOf(cx, cy, cz);
    let before = this.#buckets[bucket];
    while (before && before.next !== entry) before = before.next;
    if (before) before.next = entry.next;
    else this.#buckets[bucket] = entry.next;
    this.size--;
    return true;
  }

  /** Visits every entry, in no useful order. The visitor may delete the entry that it is given, but must add none. */
  forEach(visit: (value: T, cx: number, cy: number, cz: number) => void): void {
    forEachEntry(this.#buckets, ({ value, cx, cy, cz }) => visit(value, cx, cy, cz));
  }

  #find(cx: number, cy: number, cz: number): Entry<T> | undefined {
    let entry = this.#buckets[this.#bucketOf(cx, cy, cz)];
    while (entry !== undefined && (entry.cx !== cx || entry.cy !== cy || entry.cz !== cz)) entry = entry.next;
    return entry;
  }

  #insert(entry: Entry<T>): void {
    const bucket = this.#bucketOf(entry.cx, entry.cy, entry.cz);
    entry.next = this.#buckets[bucket];
    this.#buckets[bucket] = entry;
  }

  #bucketOf(cx: number, cy: number, cz: number): number {
    const hash = (Math.imul(cx, 0x9e3779b1) + Math.imul(cy, 0x85ebca77) + Math.imul(cz, 0xc2b2ae3d)) | 0;
    // Multiplying mixes only upward, so fold the high bits into the low ones that pick the bucket.
    return (hash ^ (hash >>> 15)) & (this.#buckets.length - 1);
  }
}

function forEachEntry<T>(buckets: readonly (Entry<T> | undefined)[], visit: (entry: Entry<T>) => void): void {
  for (let entry of buckets) {
    while (entry) {
      const next = entry.next;
      visit(entry);
      entry = next;
    }
  }
}

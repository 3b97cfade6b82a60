/**
 * Numbers the waypoints of one moment from 0 up, in the order of their ids, and then every id that is given later. An id
 * that had been removed by then costs two bits.
 */
export class IdRanks {
  /** For each 32 ids, a bit for each that has a rank, and then the rank of the first. Absent while all have one. */
  readonly #words: Int32Array | undefined;
  /** The ids that have no rank. */
  readonly #gaps: number;

  /** @param ids the waypoints that exist, in ascending order. If `undefined`, all of `idCount` do. */
  constructor(
    private readonly idCount: number,
    private readonly ids?: Int32Array,
  ) {
    this.#gaps = ids ? idCount - ids.length : 0;
    if (!ids) return;
    const words = (this.#words = new Int32Array(2 * ((idCount + 31) >> 5)));
    for (let rank = ids.length - 1; rank >= 0; rank--) {
      const at = 2 * (ids[rank] >> 5);
      words[at] |= 1 << ids[rank];
      words[at + 1] = rank;
    }
  }

  /** -1 for an id that had been removed. */
  rankOf(id: number): number {
    const words = this.#words;
    if (!words || id >= this.idCount) return id - this.#gaps;
    // Its own bit becomes the sign, and those of higher ids drop out.
    const upToId = words[2 * (id >> 5)] << ~id;
    return upToId < 0 ? words[2 * (id >> 5) + 1] + countBits(upToId) - 1 : -1;
  }

  idOf(rank: number): number {
    return this.ids && rank < this.ids.length ? this.ids[rank] : rank + this.#gaps;
  }
}

function countBits(word: number): number {
  const pairs = word - ((word >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

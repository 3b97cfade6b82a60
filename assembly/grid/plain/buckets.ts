import { Visit, Visits } from './visits';

/** A bucket holds the estimates that agree in all but these bits: about a ninth of a step. */
const WIDTH_BITS: u64 = 8;
const BUCKETS: u32 = 64 * 64;
/** One word of buckets stays empty, so that the lowest word is known. */
const MAX_AHEAD: u32 = BUCKETS - 64;

export const BUCKETS_BYTES: usize = offsetof<Buckets>() + BUCKETS / 8 + BUCKETS * sizeof<u32>();

/**
 * An open list that is only nearly in order, and so needs no branch: a ring of buckets, each of them a stack. An estimate
 * beyond the ring goes in its last bucket. No visit comes later than its bucket's turn, but one may come too soon, so a
 * search must take in cheaper ways to cells that it has expanded, and go on until `hasPassed` its best path.
 */
@unmanaged
export class Buckets {
  /** A bit for each word of `occupied` that is not 0. */
  summary: u64;
  /** The number of the lowest bucket, not reduced to the ring. */
  floor: u32;
  private unused: u32;

  /** The address of the word that has a bit for a bucket, if it holds a visit. */
  @inline private occupied(bucket: u32): usize {
    return changetype<usize>(this) + offsetof<Buckets>() + (bucket >> 6) * sizeof<u64>();
  }

  @inline private head(bucket: u32): usize {
    return this.occupied(BUCKETS) + bucket * sizeof<u32>();
  }

  /** @param estimate the first that will be pushed */
  clear(estimate: u64): void {
    for (; this.summary != 0; this.summary &= this.summary - 1) {
      store<u64>(this.occupied(64 * <u32>ctz(this.summary)), 0);
    }
    this.floor = <u32>(estimate >> WIDTH_BITS);
  }

  @inline get isEmpty(): bool {
    return this.summary == 0;
  }

  /** Whether all that is left has a higher estimate than this. */
  @inline hasPassed(estimate: u64): bool {
    return this.floor > estimate >> WIDTH_BITS;
  }

  @inline push(visit: Visit, offset: u32, estimate: u64): void {
    const bucket = min(max(<u32>(estimate >> WIDTH_BITS), this.floor), this.floor + MAX_AHEAD) & (BUCKETS - 1);
    const word = load<u64>(this.occupied(bucket));
    // Wasm takes a shift count modulo the width.
    visit.next = load<u32>(this.head(bucket)) & -((<u32>(word >> bucket)) & 1);
    store<u32>(this.head(bucket), offset);
    store<u64>(this.occupied(bucket), word | ((<u64>1) << bucket));
    this.summary |= (<u64>1) << (bucket >> 6);
  }

  /** Returns an offset. The list must not be empty. */
  @inline pop(visits: Visits): u32 {
    const floor = this.floor;
    const first = (((floor >> 6) + <u32>ctz(rotr<u64>(this.summary, floor >> 6))) << 6) & (BUCKETS - 1);
    const word = load<u64>(this.occupied(first));
    const bucket = first + <u32>ctz(word);
    const offset = load<u32>(this.head(bucket));
    const next = visits.at(offset).next;
    const left = word & (word - u64(next == 0));
    store<u32>(this.head(bucket), next);
    store<u64>(this.occupied(first), left);
    this.summary ^= u64(left == 0) << (first >> 6);
    this.floor = floor + ((bucket - floor) & (BUCKETS - 1));
    return offset;
  }
}

import { take } from '../memory';
import { Heap } from './heap';

const BUCKETS: u32 = 1 << 16;
const BUCKET_WORDS: u32 = BUCKETS >> 6;
const SUMMARY_WORDS: u32 = BUCKET_WORDS >> 6;
const SLAB_BYTES: usize = 1024;
const MAX_TIES: u32 = 256;
/** Below every key. */
const NO_KEY: f64 = -1;

/** Adding 2^52 leaves a whole double's value in its low bits. Those bits are its rank, and rise by 1 as it does. */
const RANK_BIAS: f64 = 4503599627370496;

@unmanaged
class Entry {
  next: usize;
  place: u32;
}

/**
 * The open list: lowest key first and, of equal keys, the one pushed last.
 *
 * A whole key that is not far above the lowest goes in a ring of buckets, one for each value, at a constant cost.
 * Every other key goes in a heap, so no cost is too wide or too fine. A key enters the heap only while the ring cannot
 * hold it, so of equal keys those in the ring are the newer. Many keys tie with the one popped last, and would
 * be popped next. Those wait on a stack instead.
 */
@unmanaged
export class OpenList {
  /** The lowest rank that the ring can hold. */
  floor: u64;
  /** The key of the place that was popped last, and of those on the stack. */
  key: f64;
  ties: usize;
  tieCount: u32;
  ringCount: u32;
  spare: usize;
  /** Entries come in slabs, each of which starts with the address of the next. These are the first and the last in use. */
  firstSlab: usize;
  slab: usize;
  /** The first entry of each bucket that is `occupied`. */
  buckets: usize;
  /** A bit for each bucket that has entries, and after those a bit for each word of them that is not 0. */
  occupied: usize;
  heap: Heap;

  init(): void {
    this.heap = Heap.create();
    this.ties = take(MAX_TIES * sizeof<u32>());
  }

  clear(): void {
    this.heap.clear();
    this.floor = 0;
    this.key = NO_KEY;
    this.tieCount = 0;
    // Starting over from the first slab keeps entries that are pushed together close together.
    this.spare = 0;
    this.slab = 0;
    if (this.ringCount == 0) return;
    this.ringCount = 0;
    for (let at: u32 = 0; at < SUMMARY_WORDS; at++) {
      for (let words = wordOf(this.summary, at << 6); words != 0; words &= words - 1) {
        store<u64>(this.occupied + ((at << 6) + <u32>ctz(words)) * sizeof<u64>(), 0);
      }
      store<u64>(this.summary + at * sizeof<u64>(), 0);
    }
  }

  @inline get isEmpty(): bool {
    return (this.tieCount | this.ringCount) == 0 && this.heap.isEmpty;
  }

  @inline push(key: f64, place: u32): void {
    if (key <= this.key) {
      if (key == this.key && this.tieCount < MAX_TIES) {
        store<u32>(this.ties + this.tieCount++ * sizeof<u32>(), place);
        return;
      }
      this.fileTies();
    }
    this.file(key, place);
  }

  pushByCall(key: f64, place: u32): void {
    this.push(key, place);
  }

  /** Empties the stack, oldest first, and closes it until the next pop. */
  private fileTies(): void {
    for (let tie: u32 = 0; tie < this.tieCount; tie++) this.file(this.key, load<u32>(this.ties + tie * sizeof<u32>()));
    this.tieCount = 0;
    this.key = NO_KEY;
  }

  @inline private file(key: f64, place: u32): void {
    const biased = key + RANK_BIAS;
    const rank = reinterpret<u64>(biased);
    if (rank - this.floor >= BUCKETS || biased - RANK_BIAS != key) {
      this.heap.push(key, place);
      return;
    }
    if (this.spare == 0) this.addSpares();
    const bucket = (<u32>rank) & (BUCKETS - 1);
    const head = this.buckets + bucket * sizeof<usize>();
    const entry = changetype<Entry>(this.spare);
    this.spare = entry.next;
    entry.next = select<usize>(load<usize>(head), 0, (<u32>(wordOf(this.occupied, bucket) >> bucket)) & 1);
    entry.place = place;
    store<Entry>(head, entry);
    this.ringCount++;
    setBit(this.occupied, bucket);
    setBit(this.summary, bucket >> 6);
  }

  /** The list must not be empty. */
  @inline pop(): u32 {
    if (this.tieCount > 0) return load<u32>(this.ties + --this.tieCount * sizeof<u32>());
    const heap = this.heap;
    if (this.ringCount == 0) {
      this.key = heap.lowestKey;
      this.floor = reinterpret<u64>(this.key + RANK_BIAS);
      return heap.pop();
    }
    const bucket = this.nextOccupied((<u32>this.floor) & (BUCKETS - 1));
    const rank = this.floor + ((bucket - <u32>this.floor) & (BUCKETS - 1));
    const key = reinterpret<f64>(rank) - RANK_BIAS;
    if (!heap.isEmpty && heap.lowestKey < key) {
      this.key = heap.lowestKey;
      this.floor = max(this.floor, reinterpret<u64>(this.key + RANK_BIAS));
      return heap.pop();
    }
    this.key = key;
    this.floor = rank;
    const head = this.buckets + bucket * sizeof<usize>();
    const entry = load<Entry>(head);
    const next = entry.next;
    store<usize>(head, next);
    entry.next = this.spare;
    this.spare = changetype<usize>(entry);
    this.ringCount--;
    // Both bits are cleared without a branch, since whether a bucket has more is hard to predict.
    clearBitIf(this.summary, bucket >> 6, clearBitIf(this.occupied, bucket, next == 0) == 0);
    return entry.place;
  }

  @inline private get summary(): usize {
    return this.occupied + BUCKET_WORDS * sizeof<u64>();
  }

  /** The first bucket with entries, from this one on and round the ring. There must be one. */
  @inline private nextOccupied(bucket: u32): u32 {
    const near = wordOf(this.occupied, bucket) >> bucket;
    if (near != 0) return bucket + <u32>ctz(near);
    let word = ((bucket >> 6) + 1) & (BUCKET_WORDS - 1);
    let words = wordOf(this.summary, word) >> word;
    while (words == 0) {
      word = ((word | 63) + 1) & (BUCKET_WORDS - 1);
      words = wordOf(this.summary, word);
    }
    const first = (word + <u32>ctz(words)) << 6;
    return first + <u32>ctz(wordOf(this.occupied, first));
  }

  /** The first call also makes the ring, which a search whose keys are never whole does without. */
  private addSpares(): void {
    if (this.buckets == 0) {
      this.occupied = take((BUCKET_WORDS + SUMMARY_WORDS) * sizeof<u64>());
      this.buckets = take(BUCKETS * sizeof<usize>());
      this.firstSlab = take(SLAB_BYTES);
    }
    if (this.slab != 0 && load<usize>(this.slab) == 0) store<usize>(this.slab, take(SLAB_BYTES));
    const slab = (this.slab = this.slab == 0 ? this.firstSlab : load<usize>(this.slab));
    for (let at = slab + SLAB_BYTES; at > slab + offsetof<Entry>();) {
      at -= offsetof<Entry>();
      changetype<Entry>(at).next = this.spare;
      this.spare = at;
    }
  }
}

// Wasm takes a shift count modulo the width, so a bit's number shifts within its word as it is.

function wordOf(bits: usize, bit: u32): u64 {
  return load<u64>(bits + ((bit >> 6) << 3));
}

function setBit(bits: usize, bit: u32): void {
  store<u64>(bits + ((bit >> 6) << 3), wordOf(bits, bit) | ((<u64>1) << bit));
}

/** Returns what is left of the bit's word. */
function clearBitIf(bits: usize, bit: u32, condition: bool): u64 {
  const word = wordOf(bits, bit) & ~(u64(condition) << bit);
  store<u64>(bits + ((bit >> 6) << 3), word);
  return word;
}

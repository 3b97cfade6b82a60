import { List, take } from '../memory';

@unmanaged
class Entry {
  /** The bits of a double that is not negative, which order as the double does. */
  key: u64;
  age: u32;
  place: u32;

  /** Computed without a branch, since which child is the lesser is a coin toss. */
  @inline precedes(other: Entry): u32 {
    return u32(this.key < other.key) | (u32(this.key == other.key) & u32(this.age > other.age));
  }
}

const ENTRY: usize = offsetof<Entry>();

/**
 * A binary heap that gives the lowest key first and, of equal keys, the one pushed last. Entries are found by their
 * offset in the list: the root is at `ENTRY`, and the children of `at` are at `2 * at` and just after.
 */
@unmanaged
export class Heap {
  entries: List;
  /** The offset of the last entry; 0 when there is none. */
  last: usize;
  pushed: u32;

  static create(): Heap {
    const heap = changetype<Heap>(take(offsetof<Heap>()));
    heap.init();
    return heap;
  }

  init(): void {
    this.entries = List.create();
  }

  /** Makes room for this many entries in one go. */
  reserve(count: u32): void {
    this.entries.resize((count + 1) * ENTRY);
  }

  @inline clear(): void {
    this.last = 0;
    this.pushed = 0;
  }

  @inline get isEmpty(): bool {
    return this.last == 0;
  }

  @inline get lowestKey(): f64 {
    return reinterpret<f64>(changetype<Entry>(this.entries.start + ENTRY).key);
  }

  push(key: f64, place: u32): void {
    let at = (this.last += ENTRY);
    this.entries.resize(at + ENTRY);
    const start = this.entries.start;
    const bits = reinterpret<u64>(key);
    // The newest entry wins every tie, so ages need no comparing on the way up.
    for (; at > ENTRY && bits <= changetype<Entry>(start + parentOf(at)).key; at = parentOf(at)) {
      v128.store(start + at, v128.load(start + parentOf(at)));
    }
    const entry = changetype<Entry>(start + at);
    entry.key = bits;
    entry.age = this.pushed++;
    entry.place = place;
  }

  pop(): u32 {
    const start = this.entries.start;
    const place = changetype<Entry>(start + ENTRY).place;
    const last = this.last;
    const moved = changetype<Entry>(start + last);
    this.last = last - ENTRY;
    // The last entry nearly always belongs at the bottom, so the hole sinks all the way and then rises to fit it.
    let at = ENTRY;
    for (let child = at << 1; child < last; child = at << 1) {
      child += changetype<Entry>(start + child + ENTRY).precedes(changetype<Entry>(start + child)) * ENTRY;
      if (child == last) break;
      v128.store(start + at, v128.load(start + child));
      at = child;
    }
    for (; at > ENTRY && moved.precedes(changetype<Entry>(start + parentOf(at))); at = parentOf(at)) {
      v128.store(start + at, v128.load(start + parentOf(at)));
    }
    v128.store(start + at, v128.load(start + last));
    return place;
  }
}

function parentOf(at: usize): usize {
  return (at >> 1) & ~(ENTRY - 1);
}

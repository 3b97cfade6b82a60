// Rows, pages and agents come and go, so unlike the other kernels this one takes memory back, in lists by size.
import { bytesTaken, take } from '../core/memory';

const GRAIN: usize = 16;
/** Blocks up to this size are a multiple of the grain. Larger ones are a power of two. */
const MAX_FINE: usize = 512;
const MIN_SLAB: usize = 65536;

/** For each size, the first free block, which holds the address of the next. */
const FREE_LISTS = memory.data(64 * 4, 4);

let slabTop: usize = 0;
let slabEnd: usize = 0;

function rounded(bytes: usize): usize {
  return bytes <= MAX_FINE ? (bytes + GRAIN - 1) & ~(GRAIN - 1) : 1 << (32 - clz(bytes - 1));
}

function freeListOf(size: usize): usize {
  return FREE_LISTS + 4 * (size <= MAX_FINE ? size / GRAIN : 32 + ctz(size));
}

/** A zeroed block. */
export function allocate(bytes: usize): usize {
  const size = rounded(bytes);
  const reused = load<usize>(freeListOf(size));
  if (reused) {
    store<usize>(freeListOf(size), load<usize>(reused));
    memory.fill(reused, 0, size);
    return reused;
  }
  if (slabTop + size > slabEnd) {
    // The js engine copies its whole memory to grow it, so slabs grow with it.
    const slab = max(max(size, MIN_SLAB), <usize>((<i32>bytesTaken()) >> 3));
    slabTop = take(slab);
    slabEnd = slabTop + slab;
  }
  slabTop += size;
  return slabTop - size;
}

export function release(block: usize, bytes: usize): void {
  const list = freeListOf(rounded(bytes));
  store<usize>(block, load<usize>(list));
  store<usize>(list, block);
}

export function create<Record>(): Record {
  return changetype<Record>(allocate(offsetof<Record>()));
}

export function destroy<Record>(record: Record): void {
  release(changetype<usize>(record), offsetof<Record>());
}

/** A growing list of 32-bit items. */
@unmanaged
export class Stack<Item> {
  start: usize;
  length: i32;
  capacity: i32;

  @inline at(index: i32): Item {
    return load<Item>(this.start + 4 * index);
  }

  @inline put(index: i32, item: Item): void {
    store<Item>(this.start + 4 * index, item);
  }

  @inline push(item: Item): void {
    if (this.length == this.capacity) this.grow();
    this.put(this.length++, item);
  }

  @inline pop(): Item {
    return this.at(--this.length);
  }

  private grow(): void {
    const capacity = max(16, 2 * this.capacity);
    const start = allocate(4 * capacity);
    memory.copy(start, this.start, 4 * this.length);
    if (this.start) release(this.start, 4 * this.capacity);
    this.start = start;
    this.capacity = capacity;
  }
}

import { List } from '../../core/memory';
import { Fan } from './fan';
import { xOfCell, yOfCell } from './metric';

/** One way to a cell. A cheaper way is a new visit, so a chain of parents never changes. */
@unmanaged
export class Visit {
  /** The length so far plus the bound, or `OUTDONE`. */
  estimate: u64;
  length: u64;
  cell: u32;
  /** Its parent's offset, or 0, plus its arrival. */
  origin: u32;
  /** The offset of the next visit in its bucket, or 0. */
  next: u32;
  /** The fan that was kept for it when it was made. */
  fan: Fan;

  @inline get parent(): u32 {
    return this.origin & ~(VISIT - 1);
  }

  @inline get arrival(): u32 {
    return this.origin & (VISIT - 1);
  }
}

/** Above every estimate and length. */
export const OUTDONE: u64 = u64.MAX_VALUE;

export const VISIT: u32 = offsetof<Visit>();
const FIRST_SLOTS: u32 = 1 << 13;
/** Fibonacci hashing. */
export const SPREAD: u32 = 0x9e3779b1;
/** Odd, so that a probe comes to every slot. */
const PROBE_STEP: u32 = 1237;

/**
 * A search's visits, by their offset in one list, and a hash table of the best to each cell. Jumps land far apart, so this
 * stays in the cache where pages of nodes would not. Offset 0 is a visit that any other outdoes.
 */
@unmanaged
export class Visits {
  list: List;
  slots: List;
  /** One less than the slots in use. */
  mask: u32;
  /** A slot holds an offset plus this. Raising it past them all empties the table. */
  epoch: u32;
  /** The list may grow to this many bytes before `makeRoom` has anything to do. */
  roomUntil: u32;

  init(): void {
    this.list = List.create();
    this.slots = List.create();
  }

  clear(): void {
    this.forgetSlots();
    this.list.bytes = 0;
    this.list.add<Visit>().length = OUTDONE;
    this.mask = FIRST_SLOTS - 1;
    this.roomUntil = 0;
  }

  @inline at(offset: u32): Visit {
    return changetype<Visit>(this.list.start + offset);
  }

  /** The address of a cell's slot, which may be empty. Rows are scattered, but the cells of one stay together. */
  @inline slotOf(cell: u32): usize {
    let hash = <u32>((<u64>(yOfCell(cell) * SPREAD) * this.mask) >> 32) + xOfCell(cell) - PROBE_STEP;
    let slot: usize;
    do slot = this.slots.start + ((hash += PROBE_STEP) & this.mask) * sizeof<u32>();
    while (u32(this.offsetIn(slot) != 0) & u32(this.at(this.offsetIn(slot)).cell != cell));
    return slot;
  }

  @inline offsetIn(slot: usize): u32 {
    return max(load<u32>(slot), this.epoch) - this.epoch;
  }

  /** Returns the offset of a new visit, which takes the slot. */
  @inline add(slot: usize): u32 {
    const offset = <u32>this.list.bytes;
    this.list.bytes = offset + VISIT;
    store<u32>(slot, this.epoch + offset);
    return offset;
  }

  /** Lets `add` be called this many times. The table is kept under a quarter full, so a probe seldom takes a second look. */
  makeRoom(count: u32): void {
    const list = this.list;
    const bytes = <u32>list.bytes;
    const isCrowded = bytes / VISIT > this.mask / 4;
    if (isCrowded) this.mask = 4 * this.mask + 3;
    this.slots.resize(max<usize>(this.slots.bytes, (this.mask + 1) * sizeof<u32>()));
    this.roomUntil = ((this.mask + 1) / 4) * VISIT;
    list.resize(this.roomUntil + count * VISIT);
    list.bytes = bytes;
    if (!isCrowded) return;
    this.forgetSlots();
    for (let offset = VISIT; offset < bytes; offset += VISIT) {
      store<u32>(this.slotOf(this.at(offset).cell), this.epoch + offset);
    }
  }

  private forgetSlots(): void {
    this.epoch += <u32>this.list.bytes;
    // No list reaches 2 GiB, so below that an epoch plus an offset cannot overflow.
    if (<i32>this.epoch >= 0) return;
    memory.fill(this.slots.start, 0, this.slots.bytes);
    this.epoch = 0;
  }
}

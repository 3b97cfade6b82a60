// Numbers a walker's places. Those where it stands are a thin sheet through the world, so a position gets a number only
// once a move leads there. Each chunk takes its numbers a page at a time, which keeps neighbours together in memory.

import { List, take } from '../../core/memory';
import { PAGE_BITS, PAGE_PLACES } from '../../core/search/nodes';
import { Cells, findChunk, WalkChunk } from './cells';

/** Has the host let every search number its nodes up to this count. */
export declare function reservePlaces(count: u32): void;

export const ROW_MOVES: u32 = 8;

/** The flags in the low bits of a row's `next`. */
export const enum RowFlag {
  /** The row holds the place's moves on the map as it is. */
  Fresh = 1,
  Undecided = 2,
  All = 63,
}

/**
 * One cache line with all that it takes to expand a place in one direction. It is followed by the arrays of `far` and
 * `shape`. A slot that is not used leads back to the place itself, which is closed by then.
 */
@unmanaged
export class Row {
  x: i32;
  y: i32;
  z: i32;
  /** The address of a row with more moves, and the flags. */
  next: usize;

  @inline far(slot: u32): usize {
    return changetype<usize>(this) + offsetof<Row>() + slot * sizeof<u32>();
  }

  @inline shape(slot: u32): usize {
    return this.far(ROW_MOVES) + slot * sizeof<u16>();
  }
}

export const ROW_BYTES: usize = 64;

/** The addresses of what a page of places has. Only the forward rows are there from the start. */
@unmanaged
export class RowPage {
  forward: usize;
  backward: usize;
  /** See `patches/patch.ts`. */
  seats: usize;
}

/** A chunk keeps its numbers in 64 bricks of 4×4×4 positions, each made when it is first needed. */
const BRICK_BYTES: usize = 64 * sizeof<u32>();

const pages = changetype<List>(memory.data(offsetof<List>()));
/** No place has a number below the first page's end, so 0 stands for none. */
export let placeLimit: u32 = PAGE_PLACES;
let reserved: u32 = 0;

@unmanaged
export class Places {
  @inline static page(place: u32): RowPage {
    return changetype<RowPage>(pages.start + (place >> PAGE_BITS) * offsetof<RowPage>());
  }

  /** A place's forward row, which always has its coordinates. */
  @inline static at(place: u32): Row {
    return changetype<Row>(Places.page(place).forward + (place & (PAGE_PLACES - 1)) * ROW_BYTES);
  }

  @inline static row(place: u32, backward: bool): Row {
    const page = Places.page(place);
    let rows = load<usize>(changetype<usize>(page) + u32(backward) * sizeof<usize>());
    if (rows == 0) rows = page.backward = take(PAGE_PLACES * ROW_BYTES);
    return changetype<Row>(rows + (place & (PAGE_PLACES - 1)) * ROW_BYTES);
  }

  /** Has a place's moves listed anew when they are next needed. */
  @inline static forget(place: u32): void {
    Places.at(place).next &= ~RowFlag.All;
    if (Places.page(place).backward != 0) Places.row(place, true).next &= ~RowFlag.All;
  }

  /** Where a chunk that has bricks keeps the address of a position's. */
  @inline static brickSlot(chunk: WalkChunk, x: i32, y: i32, z: i32): usize {
    return chunk.bricks + (((x >> 2) & 3) | (y & 12) | ((z & 12) << 2)) * sizeof<usize>();
  }

  @inline static numberSlot(brick: usize, x: i32, y: i32, z: i32): usize {
    return brick + ((x & 3) | ((y & 3) << 2) | ((z & 3) << 4)) * sizeof<u32>();
  }
}

/** The number of a position, or 0 if it has none. The zeroes at address 0 stand in for whatever is missing. */
export function knownPlaceAt(x: i32, y: i32, z: i32): u32 {
  const brick = load<usize>(Places.brickSlot(changetype<WalkChunk>(findChunk(x, y, z)), x, y, z));
  return load<u32>(Places.numberSlot(brick, x, y, z));
}

export function walkPlaceAt(x: i32, y: i32, z: i32): u32 {
  const chunk = Cells.chunkAt(x, y, z);
  if (chunk.bricks == 0) chunk.bricks = take(BRICK_BYTES);
  const brickSlot = Places.brickSlot(chunk, x, y, z);
  if (load<usize>(brickSlot) == 0) store<usize>(brickSlot, take(BRICK_BYTES));
  const slot = Places.numberSlot(load<usize>(brickSlot), x, y, z);
  if (load<u32>(slot) != 0) return load<u32>(slot);

  if ((chunk.nextPlace & (PAGE_PLACES - 1)) == 0) chunk.nextPlace = addPage();
  const place = chunk.nextPlace++;
  const row = Places.at(place);
  row.x = x;
  row.y = y;
  row.z = z;
  store<u32>(slot, place);
  return place;
}

/** Returns its first place. */
function addPage(): u32 {
  const first = placeLimit;
  placeLimit += PAGE_PLACES;
  pages.resize((placeLimit >> PAGE_BITS) * offsetof<RowPage>());
  changetype<RowPage>(pages.end - offsetof<RowPage>()).forward = take(PAGE_PLACES * ROW_BYTES);
  if (placeLimit > reserved) reservePlaces((reserved = 2 * placeLimit));
  return first;
}

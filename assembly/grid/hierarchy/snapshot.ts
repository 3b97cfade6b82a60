// A grid's hierarchy carries a copy of the planes that it was built from, so no edit and no other query can upset it.
// In the copy, the marks are the nodes: every cell where a jump can stop (a subgoal graph; Uras, Koenig and Hernández).
// The plane of borders, which an even grid has no use for, holds the cells that are nodes or closed.

import { block, Header } from '../../core/hierarchy/block';
import { Plane, planeBytes, planes } from '../map/cells';
import { Stops } from '../map/stops';

/** From a byte of the live planes to the same byte of the copy. */
export let shift: usize = 0;

export function locateSnapshot(): void {
  shift = block + offsetof<Header>() - planes;
}

/** The copies, and two planes of leads. */
const PLANES: usize = Plane.Count + 2;

/** The planes, and then for each 64 bits of a plane the number of nodes before them. */
export function snapshotBytes(): u32 {
  return PLANES * planeBytes + (planeBytes >> 1) + 16;
}

/** The 64-bit words in one plane. */
export function snapshotWords(): u32 {
  return planeBytes / sizeof<u64>();
}

/** How many cells in and around a box are open now, but not in the copy. */
export function countOpened(minX: i32, minY: i32, maxX: i32, maxY: i32): u32 {
  return countOnlyIn(0, shift, minX, minY, maxX, maxY);
}

export function countClosed(minX: i32, minY: i32, maxX: i32, maxY: i32): u32 {
  return countOnlyIn(shift, 0, minX, minY, maxX, maxY);
}

function countOnlyIn(one: usize, other: usize, minX: i32, minY: i32, maxX: i32, maxY: i32): u32 {
  let count: u64 = 0;
  for (let y = minY; y <= maxY; y++) {
    // The last load may end in the row's margin, but never in another row.
    for (let at = Stops.inRow(minX, y) >> 3, last = Stops.inRow(maxX, y) >> 3; at <= last; at += sizeof<u64>()) {
      count += popcnt(load<u64>(at + one) & ~load<u64>(at + other));
    }
  }
  return <u32>count;
}

/** Cells are given by their bit's address, as `Stops` takes them. */
@unmanaged
export class Snapshot {
  @inline static has(plane: Plane, cell: u32): u32 {
    return ((<u32>load<u8>((cell >> 3) + shift + plane * planeBytes)) >> (cell & 7)) & 1;
  }

  @inline static set(plane: Plane, cell: u32): void {
    const at = (cell >> 3) + shift + plane * planeBytes;
    store<u8>(at, u32(load<u8>(at)) | (1 << (cell & 7)));
  }

  /** The address of the count of the nodes before a word of marks. */
  @inline static countOf(word: u32): usize {
    return planes + shift + PLANES * planeBytes + word * sizeof<u32>();
  }

  @inline static marks(word: u32): u64 {
    return load<u64>(planes + shift + Plane.Marks * planeBytes + word * sizeof<u64>());
  }
}

/** Nodes are numbered row after row. */
export function nodeAt(x: i32, y: i32): u32 {
  const bit = Stops.inRow(x, y) - (planes << 3);
  return load<u32>(Snapshot.countOf(bit >> 6)) + <u32>popcnt(Snapshot.marks(bit >> 6) & (((<u64>1) << bit) - 1));
}

/** What a step south adds to a name. */
export const ROW: i32 = 1 << 15;

/** A cell's name in a hierarchy. */
export function nameAt(x: i32, y: i32): u32 {
  return y * ROW + x;
}

export function xOfName(name: u32): i32 {
  return name & (ROW - 1);
}

export function yOfName(name: u32): i32 {
  return name / ROW;
}

/** Stands between the names of the two ends of a link. */
export const LINK: u32 = 1 << 30;

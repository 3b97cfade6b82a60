// A shortest path bends only at the convex corners of obstacles. They are numbered as scans first meet them, so no
// decision may depend on a number.
import { List, take } from '../core/memory';
import { avoidedTiles, Extent, LEFTWARD, Quadrant, radius, rowBytes, UPWARD } from './obstacles';

/** Leans that differ by less than this part count as equal, which rounding needs. It admits only legal paths. */
export const LEAN_TOLERANCE: f64 = 1 + 1e-6;

/** A straight line from a corner to another that it sees, and which the line only grazes. */
@unmanaged
export class Edge {
  length: f64;
  lean: f32;
  /** The turn at its far end. */
  to: u32;
}

/** What is kept of a scan from a turn. */
@unmanaged
export class View extends Extent {
  /** The edit clock when it was last found to be right; 0 before the first scan. */
  checkedAt: u32;
  /** Its edges, by rising lean; both are 0 for a view that is too wide to keep. */
  edges: usize;
  end: usize;
}

const VIEW: usize = offsetof<View>();

/** Two `View`s follow it in memory, which fills a cache line. */
@unmanaged
export class Corner {
  x: f64;
  y: f64;
  /** The grid vertex, and in its lowest two bits the quadrant where the obstacle lies. */
  key: u32;
  /** Set by preparing: corners that edges join have the same one. */
  component: u32;
}

export const CORNER_BYTES: usize = offsetof<Corner>() + 2 * VIEW;

let corners: List = changetype<List>(0);
let slots: usize = 0;
let slotBits: u32 = 0;
/** Number 0 is no corner, but is counted. */
export let cornerCount: u32 = 0;
/** How many were first met while a query avoided cells. Most of them exist for that query alone. */
export let passingCorners: u32 = 0;

/** Open addressing, from a key to its corner. No corner has key 0, which lies on the rim. */
@unmanaged
class Slot {
  key: u32;
  corner: u32;

  /** The slot that holds a key, or the empty one where it belongs. */
  @inline static of(key: u32): Slot {
    let index = (key * 0x9e3779b1) >> (32 - slotBits);
    let slot: Slot;
    do slot = changetype<Slot>(slots + (index++ & ((1 << slotBits) - 1)) * offsetof<Slot>());
    while (slot.key != key && slot.key != 0);
    return slot;
  }
}

export function setUpCorners(): void {
  corners = List.create();
  corners.resize(CORNER_BYTES);
  cornerCount = 1;
  rehash(8);
}

export function cornerAt(number: u32): Corner {
  return changetype<Corner>(corners.start + number * CORNER_BYTES);
}

/** The number of the corner at a grid vertex whose obstacle lies in this quadrant. It may move all corners. */
export function cornerOf(x: i32, y: i32, obstacle: u32): u32 {
  const key = ((y * 8 * rowBytes + x) << 2) | obstacle;
  const slot = Slot.of(key);
  return slot.key != 0 ? slot.corner : addCorner(x, y, key);
}

function addCorner(x: i32, y: i32, key: u32): u32 {
  const number = cornerCount++;
  passingCorners += u32(avoidedTiles != 0);
  corners.resize(cornerCount * CORNER_BYTES);
  const corner = cornerAt(number);
  corner.key = key;
  corner.x = <f64>x + (key & LEFTWARD ? radius : -radius);
  corner.y = <f64>y + (key & UPWARD ? radius : -radius);
  if ((3 * cornerCount) >> slotBits) rehash(slotBits + 1);
  else enter(number);
  return number;
}

function enter(corner: u32): void {
  const slot = Slot.of(cornerAt(corner).key);
  slot.key = cornerAt(corner).key;
  slot.corner = corner;
}

function rehash(bits: u32): void {
  slotBits = bits;
  slots = take(offsetof<Slot>() << bits);
  for (let corner: u32 = 1; corner < cornerCount; corner++) enter(corner);
}

/**
 * A corner and one of the two ways past it, as twice its number plus a bit. A taut path keeps its heading within one
 * quadrant there, and bends toward the obstacle: toward the y axis, or with the bit set toward the x axis.
 */
@unmanaged
export class Turn {
  @inline static of(number: u32): Turn {
    return changetype<Turn>(<usize>number);
  }

  @inline get number(): u32 {
    return <u32>changetype<usize>(this);
  }

  @inline get towardX(): bool {
    return (this.number & 1) != 0;
  }

  @inline get corner(): Corner {
    return cornerAt(this.number >> 1);
  }

  @inline get view(): View {
    return changetype<View>(changetype<usize>(this.corner) + offsetof<Corner>() + (this.number & 1) * VIEW);
  }

  @inline get quadrant(): Quadrant {
    return Quadrant.of((this.corner.key & 3) ^ (this.towardX ? UPWARD : LEFTWARD));
  }

  /** How far a heading leans away from the wall that this turn bends to. A path leaves with no more than it came with. */
  @inline lean(dx: f64, dy: f64): f64 {
    return abs(select(dy, dx, this.towardX) / select(dx, dy, this.towardX));
  }

  /** Adds its corner's two coordinates to a list. */
  @inline addTo(route: List): void {
    route.resize(route.bytes + 16);
    v128.store(route.end - 16, v128.load(changetype<usize>(this.corner)));
  }
}

export function lengthOf(dx: f64, dy: f64): f64 {
  return sqrt(dx * dx + dy * dy);
}

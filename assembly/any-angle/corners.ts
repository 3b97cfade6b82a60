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
/** Open addressing, from a key to the corner's number. Number 0 marks an empty slot, and is no corner. */
let slots: usize = 0;
let slotBits: u32 = 0;
export let cornerCount: u32 = 0;
/** How many were first met while a query avoided cells. Most of them exist for that query alone. */
export let passingCorners: u32 = 0;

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
  const slot = slotOf(key);
  if (load<u32>(slot) != 0) return load<u32>(slot);
  const number = cornerCount++;
  passingCorners += u32(avoidedTiles != 0);
  store<u32>(slot, number);
  corners.resize(cornerCount * CORNER_BYTES);
  const corner = cornerAt(number);
  corner.key = key;
  corner.x = <f64>x + (obstacle & LEFTWARD ? radius : -radius);
  corner.y = <f64>y + (obstacle & UPWARD ? radius : -radius);
  if ((2 * cornerCount) >> slotBits) rehash(slotBits + 1);
  return number;
}

function slotOf(key: u32): usize {
  let index = (key * 0x9e3779b1) >> (32 - slotBits);
  for (let number: u32; (number = load<u32>(slots + 4 * index)) != 0 && cornerAt(number).key != key;) {
    index = (index + 1) & ((1 << slotBits) - 1);
  }
  return slots + 4 * index;
}

function rehash(bits: u32): void {
  slotBits = bits;
  slots = take(4 << bits);
  for (let number: u32 = 1; number < cornerCount; number++) store<u32>(slotOf(cornerAt(number).key), number);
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
}

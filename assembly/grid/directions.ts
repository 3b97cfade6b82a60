// Directions run round the compass from east, with y growing southward, so the odd ones are diagonal.
// A set of directions is a byte with a bit for each.

import { barred, bitsFrom, rowBytes, rows, stride } from './cells';

export const STRAIGHTS: u32 = 0b01010101;
const DIAGONALS: u32 = 0b10101010;

/** How many of the two routes beside a diagonal step must be legal. */
export const enum Rule {
  Always,
  OneCorner,
  NoCorners,
  Never,
}

export let rule = Rule.NoCorners;

export function setRule(routesNeeded: Rule): void {
  rule = routesNeeded;
}

// Two bits for each direction hold its step plus 1.

export function stepX(direction: u32): i32 {
  return ((0b10_01_00_00_00_01_10_10 >> (direction << 1)) & 3) - 1;
}

export function stepY(direction: u32): i32 {
  return ((0b00_00_00_01_10_10_10_01 >> (direction << 1)) & 3) - 1;
}

/** Turns every direction of a set by this many eighths, from 0 to 8. */
function turn(directions: u32, eighths: u32): u32 {
  return (((directions * 0x101) << eighths) >> 8) & 0xff;
}

@unmanaged
export class Directions {
  /** The directions of the open neighbours. */
  @inline static around(x: i32, y: i32): u32 {
    const row = rows + y * rowBytes;
    const beside = bitsFrom(row, x - 1);
    // The row below runs against the compass, so its three bits are reversed through a table of eight nibbles.
    const below = ((<u32>0x73516240) >> ((bitsFrom(row + rowBytes, x - 1) & 7) << 2)) & 7;
    return ((beside >> 2) & 1) | (below << 1) | ((beside & 1) << 4) | ((bitsFrom(row - rowBytes, x - 1) & 7) << 5);
  }

  /** The legal steps, given those of the open neighbours whose route by the direction before, or after, is legal. */
  @inline static allowed(free: u32, byBefore: u32, byAfter: u32): u32 {
    if (rule == Rule.NoCorners) return free & (STRAIGHTS | (byBefore & byAfter));
    if (rule == Rule.OneCorner) return free & (STRAIGHTS | byBefore | byAfter);
    return rule == Rule.Always ? free : free & STRAIGHTS;
  }

  /** The legal steps where none is forbidden. They are the same both ways. */
  @inline static legal(around: u32): u32 {
    return Directions.allowed(around, turn(around, 1) & DIAGONALS, turn(around, 7) & DIAGONALS);
  }

  /**
   * The directions worth leaving in, where all places cost the same. Any other neighbour is reached from the parent
   * more cheaply, or as cheaply by taking the diagonal step first; without diagonals, the vertical step.
   */
  @inline static canonical(around: u32, arrival: u32): u32 {
    // Seen from the arrival: bit 0 is ahead, 2 and 6 are the sides, and 3 and 5 lie behind those.
    const closed = ~turn(around, 8 - arrival);
    const behind = closed & 0b00101000;
    const sides = ((behind >> 1) | (behind << 1)) & 0b01000100;
    let ahead: u32 = 1;
    if (rule == Rule.Never) {
      ahead |= arrival & 2 ? 0b01000100 : sides;
    } else if (rule == Rule.NoCorners) {
      ahead |= arrival & 1 ? 0b10000010 : sides | (((sides >> 1) | (sides << 1)) & 0b10000010);
    } else {
      ahead |= arrival & 1 ? 0b10000010 | sides : ((closed >> 1) & 0b00000010) | ((closed << 1) & 0b10000000);
    }
    return turn(ahead, arrival);
  }
}

function barredAt(x: i32, y: i32): u32 {
  return load<u8>(barred + y * stride + x);
}

/** The legal steps out of a place, where some are forbidden. */
export function stepsFrom(x: i32, y: i32): u32 {
  const free = Directions.around(x, y) & ~barredAt(x, y);
  let byBefore: u32 = 0;
  let byAfter: u32 = 0;
  for (let straight: u32 = 0; straight < 8; straight += 2) {
    if (!((free >> straight) & 1)) continue;
    const onward = ~barredAt(x + stepX(straight), y + stepY(straight));
    byBefore |= ((onward >> ((straight + 2) & 7)) & 1) << (straight + 1);
    byAfter |= ((onward >> ((straight + 6) & 7)) & 1) << ((straight + 7) & 7);
  }
  return Directions.allowed(free, byBefore, byAfter);
}

/** The directions of the places from which a legal step leads into this one, where some are forbidden. */
export function stepsInto(x: i32, y: i32): u32 {
  let steps: u32 = 0;
  for (let around = Directions.around(x, y); around != 0; around &= around - 1) {
    const direction = ctz(around);
    steps |= ((stepsFrom(x + stepX(direction), y + stepY(direction)) >> (direction ^ 4)) & 1) << direction;
  }
  return steps;
}

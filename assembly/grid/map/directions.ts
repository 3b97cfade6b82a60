// A set of directions is a byte with a bit for each.
// A view is the 3×3 cells around a place as nine bits, row after row, set where they are open.

import { STEPS_X, STEPS_Y } from '../../cells/compass';
import { barred, bitsFrom, rowBytes, rows, stride } from './cells';

export const enum Direction {
  East,
  SouthEast,
  South,
  SouthWest,
  West,
  NorthWest,
  North,
  NorthEast,
}

export const STRAIGHTS: u32 = 0b01010101;
export const VIEWS: u32 = 1 << 9;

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

export function stepX(direction: u32): i32 {
  return ((<i32>(STEPS_X >> (direction << 1))) & 3) - 1;
}

export function stepY(direction: u32): i32 {
  return ((<i32>(STEPS_Y >> (direction << 1))) & 3) - 1;
}

/** Turns every direction of a set by this many eighths, from 0 to 8. */
export function turn(directions: u32, eighths: u32): u32 {
  return (((directions * 0x101) << eighths) >> 8) & 0xff;
}

@unmanaged
export class View {
  @inline static at(x: i32, y: i32): u32 {
    const row = rows + y * rowBytes;
    const above = bitsFrom(row - rowBytes, x - 1) & 7;
    const below = bitsFrom(row + rowBytes, x - 1) & 7;
    return above | ((bitsFrom(row, x - 1) & 7) << 3) | (below << 6);
  }
}

/** A neighbour's bit in a view. */
export function viewBit(direction: u32): u32 {
  return 1 << (4 + stepX(direction) + 3 * stepY(direction));
}

/** The directions of a view's open neighbours. */
export function directionsIn(view: u32): u32 {
  // The row below runs against the compass, so its three bits are reversed through a table of eight nibbles.
  const below = ((<u32>0x73516240) >> ((view >> 6) << 2)) & 7;
  return ((view >> 5) & 1) | (below << 1) | ((view & 8) << 1) | ((view & 7) << 5);
}

export function openAround(x: i32, y: i32): u32 {
  return directionsIn(View.at(x, y));
}

/** The legal steps, given the free directions and those whose route by the direction before, or after, is legal. */
export function allowed(free: u32, byBefore: u32, byAfter: u32): u32 {
  if (rule == Rule.NoCorners) return free & (STRAIGHTS | (byBefore & byAfter));
  if (rule == Rule.OneCorner) return free & (STRAIGHTS | byBefore | byAfter);
  return rule == Rule.Always ? free : free & STRAIGHTS;
}

function barredAt(x: i32, y: i32): u32 {
  return barred == 0 ? 0 : load<u8>(barred + y * stride + x);
}

/** The legal steps out of a place, forbidden ones allowed for. */
export function stepsFrom(x: i32, y: i32): u32 {
  const free = openAround(x, y) & ~barredAt(x, y);
  let byBefore: u32 = 0;
  let byAfter: u32 = 0;
  for (let straight: u32 = 0; straight < 8; straight += 2) {
    if (!((free >> straight) & 1)) continue;
    const onward = ~barredAt(x + stepX(straight), y + stepY(straight));
    byBefore |= ((onward >> ((straight + 2) & 7)) & 1) << (straight + 1);
    byAfter |= ((onward >> ((straight + 6) & 7)) & 1) << ((straight + 7) & 7);
  }
  return allowed(free, byBefore, byAfter);
}

/** The directions of the places from which a legal step leads into this one, forbidden ones allowed for. */
function stepsInto(x: i32, y: i32): u32 {
  let steps: u32 = 0;
  for (let around = openAround(x, y); around != 0; around &= around - 1) {
    const direction = ctz(around);
    steps |= ((stepsFrom(x + stepX(direction), y + stepY(direction)) >> (direction ^ 4)) & 1) << direction;
  }
  return steps;
}

export function stepsAmidBars(x: i32, y: i32, backward: bool): u32 {
  return backward ? stepsInto(x, y) : stepsFrom(x, y);
}

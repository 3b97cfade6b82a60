// The cells that are open now but not in the snapshot. A path that is cheaper than the hierarchy's passes through one
// of them, or cuts its corner. So the hierarchy's still stands if every way through one is bound to be a step dearer.

import { addName } from '../../core/hierarchy/passages';
import { List } from '../../core/memory';
import { hasLinks } from '../../cells/links';
import { Stops } from '../map/stops';
import { End } from './ends';
import { priceBetween } from './reach';
import { nameAt, shift, xOfName, yOfName } from './snapshot';

/** Each costs every look-up a little. */
export const MAX_OPENINGS: u32 = 256;

const openings = changetype<List>(memory.data(offsetof<List>()));

export function openingsListed(): u32 {
  return openings.bytes / sizeof<u32>();
}

/** Brings the list up to date for a box, as far as it has room. */
export function listOpenings(minX: i32, minY: i32, maxX: i32, maxY: i32): void {
  let kept = openings.start;
  for (let at = kept; at < openings.end; at += sizeof<u32>()) {
    const name = load<u32>(at);
    if (xOfName(name) >= minX && xOfName(name) <= maxX && yOfName(name) >= minY && yOfName(name) <= maxY) continue;
    store<u32>(kept, name);
    kept += sizeof<u32>();
  }
  openings.bytes = kept - openings.start;
  for (let y = minY; y <= maxY; y++) {
    for (let x = minX; x <= maxX; x += 32) {
      const cell = Stops.inRow(x, y);
      let opened = <u32>((load<u64>(cell >> 3) & ~load<u64>((cell >> 3) + shift)) >> (cell & 7));
      for (; opened != 0 && x + ctz(opened) <= maxX && openingsListed() < MAX_OPENINGS; opened &= opened - 1) {
        addName(openings, nameAt(x + ctz(opened), y));
      }
    }
  }
}

/** Whether a path between the two ends, past some opening, may cost less than this. */
export function mayBeBeaten(cost: f64, forward: End, backward: End, hasLandmarks: bool): bool {
  const safe = cost + priceBetween(nameAt(0, 0), nameAt(1, 0));
  if (hasLandmarks) {
    forward.aimAt(backward.cell);
    backward.aimAt(forward.cell);
  }
  for (let at = openings.start; at < openings.end; at += sizeof<u32>()) {
    const opening = load<u32>(at);
    const there = hasLinks() ? 0 : priceBetween(forward.cell, opening);
    const onward = hasLinks() ? 0 : priceBetween(opening, backward.cell);
    if (there + onward >= safe) continue;
    if (!hasLandmarks) return true;
    if (max(there, backward.leastFrom(opening)) + max(onward, forward.leastFrom(opening)) < safe) return true;
  }
  return false;
}

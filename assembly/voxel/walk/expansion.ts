// What the generators of all kinds of move share, while they list those of one place. This mirrors the host's
// `Expansion`, but keeps its two stances in place.

import { List } from '../../core/memory';
import { Column, emptiesFrom, enter, fallLimit, isAvoided, layer, layers, pose, Stance, topUnder } from './ground';
import { walkPlaceAt } from './places';
import { priceOf } from './prices';
import { Footing, layersAt, levelsWithin, rules, SIXTEENTHS, Trait, WalkMove } from './rules';

/** A move, whichever place it starts from. */
@unmanaged
export class Shape {
  /** The offset of the other end, and how far the feet are there above the bottom of their position. */
  dx: i32;
  dy: i32;
  dz: i32;
  lift: i32;
  cost: f64;
  move: WalkMove;
}

@unmanaged
export class Listed extends Shape {
  far: u32;
}

/** The moves that were found, and whether any other needed a chunk that is not loaded. */
export const listed = changetype<List>(memory.data(offsetof<List>()));
export let isUndecided = false;

export const here = changetype<Stance>(memory.data(offsetof<Stance>()));
/** The position that was last looked at. */
export const there = changetype<Stance>(memory.data(offsetof<Stance>()));
/** The same two, in the order of travel. */
export let from = here;
export let to = there;
export let isBackward = false;
/** How many positions the body can go up its own column, and how many it may go down one beside. */
export let above = 0;
export let below = 0;

/** Returns whether the agent can be at the position. An edit may have taken a place from a search that was paused. */
export function begin(x: i32, y: i32, z: i32, backward: bool): bool {
  listed.bytes = 0;
  isUndecided = false;
  if (pose(here, x, y, z) < Footing.Stands) return false;
  isBackward = backward;
  from = backward ? there : here;
  to = backward ? here : there;
  const most = levelsWithin(backward ? fallLimit(here) : rules.stepUp);
  for (above = 0; above < most && passes(x, y + above + 1, z, backward, above + 1);) above++;
  below = levelsWithin(backward ? rules.stepUp : rules.deepestFall);
  return true;
}

/** Whether a rising, or a falling, body may go on through a position. It takes the body at its lowest. */
export function passes(x: i32, y: i32, z: i32, isFalling: bool, depth: i32): bool {
  const cell = Column.at(x, y, z);
  const lowest = Column.layer(cell, x, y, z, 0);
  if (lowest & Trait.Hard) return false;
  let body = lowest;
  for (let dy = layersAt(rules.minLift) - 1; dy > 0; dy--) body |= Column.layer(cell, x, y, z, dy);
  if (body & Trait.Hard || isAvoided(x, y, z) || !isKnown(body)) return false;
  if (!isFalling) return true;
  if (lowest & Trait.Climbable) return false;
  return !(depth > levelsWithin(rules.drop) + 1 && layer(x, isBackward ? y - 1 : y, z) & Trait.Solid);
}

/**
 * The next depth to look at, in a column beside. No fall ends with nothing in, over and under its position, so those
 * are skipped, which matters to a builder high in the air.
 */
export function deeper(x: i32, z: i32, depth: i32): i32 {
  const empties = isBackward ? 0 : emptiesFrom(x, here.y - depth, z, below - depth + 2);
  return depth + max(empties - 1, 1);
}

/** Puts the body `there`, and returns whether it can be there. */
export function look(x: i32, y: i32, z: i32): bool {
  const footing = enter(there, x, y, z);
  if (footing == Footing.Unknown) isUndecided = true;
  return footing >= Footing.Stands;
}

/** Whether the body may change its height by this much. */
export function allows(rise: i32): bool {
  return rise >= 0 ? rise <= rules.stepUp : -rise <= fallLimit(to);
}

export function isKnown(traits: u32): bool {
  if (traits & Trait.Missing) isUndecided = true;
  return !(traits & Trait.Missing);
}

/** Whether the layers of these traits are loaded and hold no solid. */
export function isOpen(traits: u32): bool {
  return !(traits & Trait.Solid) && isKnown(traits);
}

/** Whether the body can sweep through a position with its feet and its head this high. */
export function isClear(x: i32, y: i32, z: i32, feet: i32, head: i32): bool {
  if (rules.isUneven && y * SIXTEENTHS + topUnder(x, y, z) > feet) return false;
  return isOpen(layers(x, y, head, z));
}

/** Lists the move between here and there. */
export function emit(move: WalkMove): void {
  const entry = listed.add<Listed>();
  entry.dx = there.x - here.x;
  entry.dy = there.y - here.y;
  entry.dz = there.z - here.z;
  entry.lift = there.feet - there.y * SIXTEENTHS;
  entry.cost = priceOf(from, to, move);
  entry.move = move;
  entry.far = walkPlaceAt(there.x, there.y, there.z);
}

// The highways of a prepared graph, each from one junction to the next. src/engines/wasm/highways.ts builds them.

import { List, take } from '../core/memory';
import { Stop } from '../core/search/state';

@unmanaged
export class Highway {
  cost: f64;
  /** As in an arc. */
  far: u32;
  /** The address of the number of places that it passes, and then of those places. */
  between: usize;
}

/** A row's address is a multiple of 16, which leaves its low bits for its length. */
const COUNT_MASK: u32 = 15;

/** For each place, the address of its row of highways plus their number. */
let junctions: usize = 0;
const SLAB_BYTES: usize = 1 << 16;

/** Memory for small records, each of which `take` would give a cache line of its own. */
@unmanaged
class Slab {
  next: usize;
  end: usize;

  cut(bytes: usize): usize {
    if (this.next + bytes > this.end) {
      this.next = take(max(bytes, SLAB_BYTES));
      this.end = this.next + max(bytes, SLAB_BYTES);
    }
    return (this.next += bytes) - bytes;
  }
}

// A search reads only the rows, so they are kept apart from the places passed.
const rowSlab = changetype<Slab>(memory.data(offsetof<Slab>()));
const passedSlab = changetype<Slab>(memory.data(offsetof<Slab>()));

export function allocateHighways(places: u32): void {
  junctions = take(places * sizeof<u32>());
}

function entryOf(place: u32): usize {
  return junctions + place * sizeof<u32>();
}

export function highwayCount(place: u32): u32 {
  return load<u32>(entryOf(place)) & COUNT_MASK;
}

export function highwayFrom(place: u32, index: u32): Highway {
  return changetype<Highway>((load<u32>(entryOf(place)) & ~COUNT_MASK) + index * offsetof<Highway>());
}

export function openHighways(place: u32, count: u32): void {
  store<u32>(entryOf(place), rowSlab.cut(count * offsetof<Highway>()) + count);
}

/** The row stays where it is, for the routes of searches that have already taken it. */
export function closeHighways(place: u32): void {
  store<u32>(entryOf(place), load<u32>(entryOf(place)) & ~COUNT_MASK);
}

/** Returns where the host is to write the places that it passes. */
export function setHighway(place: u32, index: u32, cost: f64, far: u32, passes: u32): usize {
  const highway = highwayFrom(place, index);
  highway.cost = cost;
  highway.far = far;
  highway.between = passedSlab.cut((1 + passes) * sizeof<u32>());
  store<u32>(highway.between, passes);
  return highway.between + sizeof<u32>();
}

/** Adds the places that a highway passes to a route, from its far end back. */
export function addPassed(route: List, highway: Highway): void {
  for (let index = load<u32>(highway.between); index > 0; index--) {
    const stop = route.add<Stop>();
    stop.x = load<u32>(highway.between + index * sizeof<u32>());
    stop.y = stop.z = stop.link = 0;
  }
}

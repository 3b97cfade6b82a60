// The chains of a prepared graph, each from one junction to the next. The host builds them.

import { List, take } from '../core/memory';
import { Role } from '../core/search/nodes';
import { Move, State, Stop } from '../core/search/state';

@unmanaged
export class Chain {
  cost: f64;
  /** As in an arc. */
  far: u32;
  /** The address of the number of places that it passes, and then of those places. */
  between: usize;
}

/** A row's address is a multiple of 16, which leaves its low bits for its length. */
export const MAX_CHAINS: u32 = 15;
const COUNT_MASK = MAX_CHAINS;

/** For each place, the address of its row of chains plus their number. */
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

export function allocateChains(places: u32): void {
  junctions = take(places * sizeof<u32>());
}

export function takeChains(state: State): void {
  state.takesShortcuts = true;
}

export function addGate(state: State, place: u32): void {
  state.addRole(place, Role.Gate);
}

function entryOf(place: u32): usize {
  return junctions + place * sizeof<u32>();
}

export function chainCount(place: u32): u32 {
  return load<u32>(entryOf(place)) & COUNT_MASK;
}

export function chainFrom(place: u32, index: u32): Chain {
  return changetype<Chain>((load<u32>(entryOf(place)) & ~COUNT_MASK) + index * offsetof<Chain>());
}

export function openChains(place: u32, count: u32): void {
  store<u32>(entryOf(place), rowSlab.cut(count * offsetof<Chain>()) + count);
}

/** The row stays where it is, for the routes of searches that have already taken it. */
export function closeChains(place: u32): void {
  store<u32>(entryOf(place), load<u32>(entryOf(place)) & ~COUNT_MASK);
}

/** Returns where the host is to write the places that it passes. */
export function setChain(place: u32, index: u32, cost: f64, far: u32, passes: u32): usize {
  const chain = chainFrom(place, index);
  chain.cost = cost;
  chain.far = far;
  chain.between = passedSlab.cut((1 + passes) * sizeof<u32>());
  store<u32>(chain.between, passes);
  return chain.between + sizeof<u32>();
}

/** Adds the places that a chain passes to a route, from its far end back. */
export function addPassed(route: List, chain: Chain): void {
  for (let index = load<u32>(chain.between); index > 0; index--) {
    const stop = route.add<Stop>();
    stop.x = load<u32>(chain.between + index * sizeof<u32>());
    stop.y = stop.z = 0;
    stop.move = Move.Link;
  }
}

import { Move, Stop } from '../generated/bindings';

/**
 * A path as a search leaves it: for each stop, in the order of travel, the three numbers of its place and the kind of
 * move that led to it. Between two stops lies one move, a straight run of equally priced ones, or nothing.
 */
export type Route = Int32Array;

export const STOP_SIZE = Stop.bytes / 4;
/** Where in a stop the kind of move is. */
export const MOVE = Stop.move / 4;

/**
 * Makes a route, in place, of a chain of parents: stops that run from where a search ended to where it began, each
 * with the move that joins it to the next.
 */
export function parentsToRoute(chain: Int32Array, searchedBackward: boolean): Route {
  const last = chain.length - STOP_SIZE;
  if (searchedBackward) {
    for (let at = last; at > 0; at -= STOP_SIZE) chain[at + MOVE] = chain[at - STOP_SIZE + MOVE];
    chain[MOVE] = Move.Step;
    return chain;
  }
  for (let low = 0, high = last; low < high; low += STOP_SIZE, high -= STOP_SIZE) {
    for (let part = 0; part < STOP_SIZE; part++) {
      const value = chain[low + part];
      chain[low + part] = chain[high + part];
      chain[high + part] = value;
    }
  }
  return chain;
}

/** Making a buffer takes as long as a short search, so copies are cut from shared ones of this many integers. */
const SLAB_LENGTH = 4096;
let slab: Int32Array | undefined;
let slabUsed = 0;

export function copyOf(route: Route): Route {
  if (route.length > SLAB_LENGTH / 4) return route.slice();
  if (!slab || slabUsed + route.length > SLAB_LENGTH) {
    slab = new Int32Array(SLAB_LENGTH);
    slabUsed = 0;
  }
  slab.set(route, slabUsed);
  return slab.subarray(slabUsed, (slabUsed += route.length));
}

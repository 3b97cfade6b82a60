// The route that a look-up hands to the host.

import { List } from '../memory';
import { Move, Stop } from '../search/state';

/** What a look-up returns in place of a length: that there is no path, or that the hierarchy cannot tell. */
export const NO_ROUTE: i32 = 0;
export const UNKNOWN_ROUTE: i32 = -1;

export const route = changetype<List>(memory.data(offsetof<List>()));

export function routeStart(): usize {
  return route.start;
}

export function routeBytes(): usize {
  return route.bytes;
}

/** Empties it, and makes room for this many stops. */
export function beginRoute(stops: u32): void {
  route.resize(stops * offsetof<Stop>());
  route.bytes = 0;
}

export function addStop(x: i32, y: i32, move: Move): void {
  v128.store(route.end, i32x4(x, y, 0, move));
  route.bytes += offsetof<Stop>();
}

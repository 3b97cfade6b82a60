// Writes a route as the host reads it: each stop with the move that leads to it.

import { List } from '../../core/memory';
import { Stop } from '../../core/search/state';
import { Places } from './places';
import { WalkMove } from './rules';

/** The stop holds the place's number until `locateStops`, which can then wait for many places' rows at once. */
export function addStop(route: List, place: u32, move: WalkMove): void {
  const stop = route.add<Stop>();
  stop.x = place;
  stop.move = move;
}

export function locateStops(route: List): void {
  for (let at = route.start, end = route.end; at < end; at += offsetof<Stop>()) {
    const stop = changetype<Stop>(at);
    const row = Places.at(stop.x);
    stop.x = row.x;
    stop.y = row.y;
    stop.z = row.z;
  }
}

export function reverseStops(route: List): void {
  for (let low = route.start, high = route.end - offsetof<Stop>(); low < high;) {
    const stop = v128.load(low);
    v128.store(low, v128.load(high));
    v128.store(high, stop);
    low += offsetof<Stop>();
    high -= offsetof<Stop>();
  }
}

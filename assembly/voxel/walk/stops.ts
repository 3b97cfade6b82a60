// Writes a route as the host reads it: each stop with the move that leads to it.

import { List } from '../../core/memory';
import { Stop } from '../../core/search/state';
import { Places } from './places';
import { WalkMove } from './rules';

export function addStop(route: List, place: u32, move: WalkMove): void {
  const row = Places.at(place);
  const stop = route.add<Stop>();
  stop.x = row.x;
  stop.y = row.y;
  stop.z = row.z;
  stop.move = move;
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

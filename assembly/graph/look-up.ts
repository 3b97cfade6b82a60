// Answers a query from a graph's hierarchy, whose nodes are named by the ids of their waypoints.

import { addEnd, BACKWARD, beginLookUp, climb, FORWARD, meet, names, spellPath } from '../core/hierarchy/look-up';
import { addStop, beginRoute } from '../core/hierarchy/route';
import { Move } from '../core/search/state';

/** Writes the route, and returns its cost; infinite if there is none. It takes the numbers of two nodes. */
export function lookUpWaypoints(start: u32, goal: u32): f64 {
  beginLookUp();
  addEnd(goal, BACKWARD, 0);
  climb(BACKWARD);
  addEnd(start, FORWARD, 0);
  if (meet() == Infinity) return Infinity;
  const cost = spellPath();
  beginRoute(names.bytes / sizeof<u32>());
  for (let at = names.start; at < names.end; at += sizeof<u32>()) addStop(load<u32>(at), 0, Move.Link);
  return cost;
}

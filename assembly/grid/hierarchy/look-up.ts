// Answers a query from a grid's hierarchy.
//
// Take a cheapest path, and move its diagonals as early as they go, once as seen from the start and once from the goal.
// Up to its last turn, each version is in the graph. If the path has to turn round some corner, both pass through that
// node, so the graph joins the ends by a cheapest path. If not, it is as short as on open ground, and is sought apart.

import { BACKWARD, beginLookUp, climb, FORWARD, meet, names, spellPath } from '../../core/hierarchy/look-up';
import { addName } from '../../core/hierarchy/passages';
import { addStop, beginRoute, NO_ROUTE, route, UNKNOWN_ROUTE } from '../../core/hierarchy/route';
import { landmarksHold } from '../../core/landmarks/repairs';
import { Move, Stop } from '../../core/search/state';
import { hasLinks } from '../../cells/links';
import { Plane } from '../map/cells';
import { stepX, stepY, View } from '../map/directions';
import { Stops } from '../map/stops';
import { Successors } from '../search/successors';
import { End } from './ends';
import { findMonotone } from './monotone';
import { bendBetween, priceBetween } from './reach';
import { LINK, nameAt, Snapshot, xOfName, yOfName } from './snapshot';

/** With no more nodes than this at the two ends, reading their landmarks costs more than it saves. */
const FEW_NODES: u32 = 12;

let forward = changetype<End>(0);
let backward = changetype<End>(0);

/**
 * Writes the route, and returns its length in bytes, or else `NO_ROUTE` or `UNKNOWN_ROUTE`.
 *
 * @param isFresh whether the map is as in the snapshot, so that its landmarks are true of both
 */
export function lookUpCells(startX: i32, startY: i32, goalX: i32, goalY: i32, isFresh: bool): i32 {
  if (!(Snapshot.has(Plane.Open, Stops.inRow(startX, startY)) & Snapshot.has(Plane.Open, Stops.inRow(goalX, goalY)))) {
    return UNKNOWN_ROUTE;
  }
  const start = nameAt(startX, startY);
  const goal = nameAt(goalX, goalY);
  if (changetype<usize>(forward) == 0) {
    forward = End.create(FORWARD);
    backward = End.create(BACKWARD);
  }
  const hasLandmarks = isFresh && landmarksHold();
  beginLookUp();
  // Only a link can beat a path that is as short as on open ground.
  if (
    hasLinks() ||
    (hasLandmarks && forward.leastCost(start, goal) > priceBetween(start, goal)) ||
    !findMonotone(start, goal, names)
  ) {
    const cost = costByNodes(start, goal, hasLandmarks);
    if (!hasLinks() || cost < priceBetween(start, goal) || !findMonotone(start, goal, names)) {
      if (cost == Infinity) return NO_ROUTE;
      spellPath();
    }
  }
  if (names.bytes == 0) addName(names, start);
  writeRoute(start, goal);
  return route.bytes;
}

function costByNodes(start: u32, goal: u32, hasLandmarks: bool): f64 {
  forward.scanFrom(start);
  backward.scanFrom(goal);
  if (!hasLandmarks || forward.count + backward.count <= FEW_NODES) return costByNodesBelow(Infinity);
  const bound = max(forward.estimate(goal), backward.estimate(start));
  const first = costByNodesBelow(0);
  return first <= bound ? first : costByNodesBelow(first);
}

/** The cost of the cheapest path between those nodes of the two ends whose estimates are below a limit. */
function costByNodesBelow(limit: f64): f64 {
  beginLookUp();
  backward.addBelow(limit);
  climb(BACKWARD);
  forward.addBelow(limit);
  return meet();
}

/** Keeps only the corners. */
function writeRoute(start: u32, goal: u32): void {
  const first = load<u32>(names.start);
  addName(names, bendBetween(goal, load<u32>(names.end - sizeof<u32>())));
  addName(names, goal);
  beginRoute(names.bytes / sizeof<u32>() + 2);
  let x = xOfName(start);
  let y = yOfName(start);
  addStop(x, y, Move.Step);
  // The direction of the last run, as one number; 0 at the start and after a link.
  let heading = 0;
  let move = Move.Step;
  for (let at = names.start - sizeof<u32>(); at < names.end; at += sizeof<u32>()) {
    const name = at < names.start ? bendBetween(start, first) : load<u32>(at);
    if (name == LINK) move = Move.Link;
    if (name == LINK || name == nameAt(x, y)) continue;
    const next = move == Move.Link ? 0 : signOf(xOfName(name) - x) + 3 * signOf(yOfName(name) - y);
    route.bytes -= u32(next == heading && next != 0) * offsetof<Stop>();
    addStop((x = xOfName(name)), (y = yOfName(name)), move);
    heading = next;
    move = Move.Step;
  }
}

function signOf(value: i32): i32 {
  return i32(value > 0) - i32(value < 0);
}

/** Whether the route that was looked up can still be walked, on the grid as it is now. */
export function isRouteOpen(): bool {
  for (let at = route.start; at + offsetof<Stop>() < route.end; at += offsetof<Stop>()) {
    const from = changetype<Stop>(at);
    const to = changetype<Stop>(at + offsetof<Stop>());
    if (!Stops.isOpen(Stops.inRow(to.x, to.y))) return false;
    if (to.move == Move.Link) continue;
    const dx = signOf(to.x - from.x);
    const dy = signOf(to.y - from.y);
    let direction: u32 = 0;
    while (stepX(direction) != dx || stepY(direction) != dy) direction++;
    for (let x = from.x, y = from.y; x != to.x || y != to.y; x += dx, y += dy) {
      if (!((Successors.legal(View.at(x, y)) >> direction) & 1)) return false;
    }
  }
  return Stops.isOpen(Stops.inRow(changetype<Stop>(route.start).x, changetype<Stop>(route.start).y)) != 0;
}

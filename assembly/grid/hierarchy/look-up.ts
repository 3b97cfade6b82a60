// Answers a query from a grid's hierarchy.
//
// Each end is joined to its jump points only. That is enough: unless the goal's scan passes over the start, a cheapest
// path runs through one of the goal's jump points. And either the start's scan passes over that one, or a cheapest path
// to it runs through one of the start's own.

import { addEnd, BACKWARD, beginLookUp, climb, FORWARD, meet, names, spellPath } from '../../core/hierarchy/look-up';
import { addName } from '../../core/hierarchy/passages';
import { addStop, beginRoute, NO_ROUTE, route, UNKNOWN_ROUTE } from '../../core/hierarchy/route';
import { List } from '../../core/memory';
import { Move, Stop } from '../../core/search/state';
import { hasLinks } from '../../cells/links';
import { Plane } from '../map/cells';
import { stepX, stepY, View } from '../map/directions';
import { Stops } from '../map/stops';
import { Successors } from '../search/successors';
import { bendBetween, findReached, passedOver, priceBetween, stopAt } from './reach';
import { LINK, nameAt, nodeAt, Snapshot, xOfName, yOfName } from './snapshot';

const startPoints = changetype<List>(memory.data(offsetof<List>()));
const goalPoints = changetype<List>(memory.data(offsetof<List>()));

/** Writes the route, and returns its length in bytes, or else `NO_ROUTE` or `UNKNOWN_ROUTE`. */
export function lookUpCells(startX: i32, startY: i32, goalX: i32, goalY: i32): i32 {
  if (!(Snapshot.has(Plane.Open, Stops.inRow(startX, startY)) & Snapshot.has(Plane.Open, Stops.inRow(goalX, goalY)))) {
    return UNKNOWN_ROUTE;
  }
  const start = nameAt(startX, startY);
  const goal = nameAt(goalX, goalY);
  beginLookUp();
  stopAt(false);
  // The best way by one cell that both ends reach directly.
  let middle = start;
  let direct = Infinity;
  if (findJumpPoints(goal, goalPoints) && passedOver(goal, start)) direct = priceBetween(start, goal);
  if (direct == Infinity || hasLinks()) {
    const hasScanned = findJumpPoints(start, startPoints);
    for (let at = goalPoints.start; at < goalPoints.end; at += sizeof<u32>()) {
      const point = load<u32>(at);
      const toGoal = priceBetween(point, goal);
      addEnd(nodeAt(xOfName(point), yOfName(point)), BACKWARD, toGoal);
      if (hasScanned && passedOver(start, point) && priceBetween(start, point) + toGoal < direct) {
        direct = priceBetween(start, point) + toGoal;
        middle = point;
      }
    }
    climb(BACKWARD, direct);
    for (let at = startPoints.start; at < startPoints.end; at += sizeof<u32>()) {
      const point = load<u32>(at);
      addEnd(nodeAt(xOfName(point), yOfName(point)), FORWARD, priceBetween(start, point));
    }
    if (meet(direct)) spellPath();
    else if (direct == Infinity) return NO_ROUTE;
  }
  if (names.bytes == 0) addName(names, middle);
  writeRoute(start, goal);
  return route.bytes;
}

/** A node is its own one jump point. Returns whether the cell had to be scanned from. */
function findJumpPoints(cell: u32, points: List): bool {
  points.bytes = 0;
  const isNode = Snapshot.has(Plane.Marks, Stops.inRow(xOfName(cell), yOfName(cell)));
  if (isNode) addName(points, cell);
  else findReached(xOfName(cell), yOfName(cell), points);
  return !isNode;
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

// Answers a query from a hierarchy of hexagons. A cheapest path is one open line, or it passes nodes, and then each of its
// ends reaches one of those directly.

import { hasLinks } from '../../cells/links';
import { addEnd, BACKWARD, beginLookUp, climb, FORWARD, meet, names, spellPath } from '../../core/hierarchy/look-up';
import { addName } from '../../core/hierarchy/passages';
import { addStop, beginRoute, NO_ROUTE, route, UNKNOWN_ROUTE } from '../../core/hierarchy/route';
import { List } from '../../core/memory';
import { Move, Stop } from '../../core/search/state';
import { cellAt, isOpen } from '../cells';
import { qOf, rOf } from '../metric';
import { drawLine, isLineOpen } from './lines';
import { findReached, priceBetween } from './reach';
import { Hexagon, Kind, LINK, nameAt, qOfName, rOfName, stepsBetween, xAt, yAt } from './snapshot';

const reached = changetype<List>(memory.data(offsetof<List>()));
const bends = changetype<List>(memory.data(offsetof<List>()));

/** An end of the path or one of its nodes, and the steps up to it. */
@unmanaged
class Bend {
  name: u32;
  steps: i32;
  /** The links that the path has taken up to here. */
  links: i32;
}

/** Writes the route, and returns its length in bytes, or else `NO_ROUTE` or `UNKNOWN_ROUTE`. */
export function lookUpHexes(startX: i32, startY: i32, goalX: i32, goalY: i32): i32 {
  const start = nameAt(qOf(startX, startY), rOf(startX, startY));
  const goal = nameAt(qOf(goalX, goalY), rOf(goalX, goalY));
  if (Hexagon.named(start).kind == Kind.Closed || Hexagon.named(goal).kind == Kind.Closed) return UNKNOWN_ROUTE;
  beginLookUp();
  const direct = isLineOpen(start, goal) ? priceBetween(start, goal) : Infinity;
  if (direct == Infinity || hasLinks()) {
    addEnds(goal, BACKWARD);
    climb(BACKWARD);
    addEnds(start, FORWARD);
    if (meet() < direct) spellPath();
    else if (direct == Infinity) return NO_ROUTE;
  }
  addName(names, goal);
  listBends(start);
  writeRoute();
  return route.bytes;
}

function addEnds(end: u32, side: u32): void {
  reached.bytes = 0;
  if (Hexagon.named(end).isNode) addName(reached, end);
  else findReached(end, reached);
  for (let at = reached.start; at < reached.end; at += sizeof<u32>()) {
    addEnd(Hexagon.named(load<u32>(at)).node, side, priceBetween(end, load<u32>(at)));
  }
}

function listBends(start: u32): void {
  bends.bytes = 0;
  addBend(start, 0, 0);
  let steps = 0;
  let links = 0;
  for (let at = names.start, last = start; at < names.end; at += sizeof<u32>()) {
    const isLink = load<u32>(at) == LINK;
    const name = load<u32>(isLink ? (at += sizeof<u32>()) : at);
    if (isLink) addBend(name, steps, ++links);
    else if (name != last) addBend(name, (steps += stepsBetween(last, name)), links);
    last = name;
  }
  beginRoute(1 + steps + links);
}

function addBend(name: u32, steps: i32, links: i32): void {
  const bend = bends.add<Bend>();
  bend.name = name;
  bend.steps = steps;
  bend.links = links;
}

function bendAt(index: i32): Bend {
  return changetype<Bend>(bends.start + index * offsetof<Bend>());
}

/** Leaves out the corners that the path only happens to pass: it doubles its reach until a line fails, and then halves. */
function writeRoute(): void {
  const count = <i32>(bends.bytes / offsetof<Bend>());
  stopAt(bendAt(0).name, Move.Step);
  for (let from = 0, to = 1; to < count; from = to++) {
    if (bendAt(to).links != bendAt(from).links) {
      stopAt(bendAt(to).name, Move.Link);
      continue;
    }
    for (let stride = 1, missed = count; to + 1 < missed; stride *= 2) {
      const next = missed == count ? min(to + stride, count - 1) : (to + missed) >> 1;
      if (canJoin(bendAt(from), bendAt(next))) to = next;
      else missed = next;
    }
    drawLine(bendAt(from).name, bendAt(to).name);
  }
}

function canJoin(from: Bend, to: Bend): bool {
  const isShortest = from.links == to.links && stepsBetween(from.name, to.name) == to.steps - from.steps;
  return isShortest && isLineOpen(from.name, to.name);
}

function stopAt(name: u32, move: Move): void {
  addStop(xAt(qOfName(name), rOfName(name)), yAt(qOfName(name), rOfName(name)), move);
}

/** Whether the route that was looked up can still be walked, on the map as it is now. */
export function isHexRouteOpen(): bool {
  for (let at = route.start; at < route.end; at += offsetof<Stop>()) {
    if (!isOpen(cellAt(changetype<Stop>(at).x, changetype<Stop>(at).y))) return false;
  }
  return true;
}

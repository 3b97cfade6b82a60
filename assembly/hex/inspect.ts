// What landmarks need to know of hexagons.

import { hasLinks, Link, nextLink } from '../cells/links';
import { nextUnreached } from '../core/landmarks/floods';
import { canRepair, carry, nextRepair, setFault } from '../core/landmarks/repairs';
import { breaksLandmarks, setToll, tolls } from '../core/landmarks/table';
import { State } from '../core/search/state';
import { cellAt, height, hexPlaceAt, isOpen, priceOf, width, xOf, yOf } from './cells';
import { Directions, stepOf } from './directions';

/** The first open place, from this one on, that a flood has not reached; `end` if none. */
export function nextUnreachedHex(state: State, place: u32, end: u32): u32 {
  for (; (place = nextUnreached(state, place, end)) < end; place++) {
    if (xOf(place) < width && yOf(place) < height && isOpen(cellAt(xOf(place), yOf(place)))) break;
  }
  return place;
}

/** Gives the landmarks the toll of each open cell of a box, if they have tolls. */
export function setHexTolls(minX: i32, minY: i32, maxX: i32, maxY: i32): void {
  for (let y = minY; y <= maxY && tolls != 0; y++) {
    for (let x = minX; x <= maxX; x++) if (isOpen(cellAt(x, y))) setToll(hexPlaceAt(x, y), priceOf(cellAt(x, y)));
  }
}

/** Checks the moves out of every cell of a box against the landmarks. */
export function inspectHexes(minX: i32, minY: i32, maxX: i32, maxY: i32): void {
  for (let y = max(minY, 0); y <= min(maxY, height - 1); y++) {
    for (let x = max(minX, 0); x <= min(maxX, width - 1); x++) {
      setFault(hexPlaceAt(x, y), isOpen(cellAt(x, y)) && visitMoves(hexPlaceAt(x, y), false, false));
    }
  }
}

/** Repairs the landmarks around at most this many cells. */
export function repairHexes(count: u32): void {
  for (; count > 0 && canRepair(); count--) {
    const place = nextRepair();
    if (!isOpen(cellAt(xOf(place), yOf(place)))) continue;
    visitMoves(place, false, true);
    visitMoves(place, true, true);
  }
}

/** Repairs the landmarks along the moves out of a place or into it. Otherwise tells whether one of them is at fault. */
function visitMoves(place: u32, backward: bool, repairs: bool): bool {
  const cell = cellAt(xOf(place), yOf(place));
  for (let steps = Directions.legal(place, cell, backward); steps != 0; steps &= steps - 1) {
    const step = stepOf(place, ctz(steps));
    if (visit(place, place + step.toPlace, priceOf(backward ? cell : cell + step.toCell), backward, repairs))
      return true;
  }
  for (let at: usize = 0; hasLinks() && (at = nextLink(at, xOf(place), yOf(place), 0, backward)) != 0;) {
    const link = changetype<Link>(at);
    if (!isOpen(cellAt(link.x, link.y))) continue;
    if (visit(place, hexPlaceAt(link.x, link.y), link.cost, backward, repairs)) return true;
  }
  return false;
}

function visit(place: u32, neighbour: u32, cost: f64, backward: bool, repairs: bool): bool {
  if (!repairs) return breaksLandmarks(place, neighbour, cost);
  carry(place, neighbour, backward ? Infinity : cost, backward ? cost : Infinity);
  return false;
}

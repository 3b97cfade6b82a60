// What landmarks need to know of a grid.

import { nextUnreached } from '../core/landmarks/floods';
import { State } from '../core/search/state';
import { canRepair, carry, nextRepair, setFault } from '../core/landmarks/repairs';
import { breaksLandmarks, setToll, tolls } from '../core/landmarks/table';
import { hasLinks, Link, nextLink } from '../cells/links';
import { anyBarred, cellAt, height, isOpen, placeAt, pricesOf, width, xOf, yOf } from './map/cells';
import { stepsAmidBars, stepX, stepY, View } from './map/directions';
import { Successors } from './search/successors';

/** The first open place, from this one on, that a flood has not reached; `end` if none. */
export function nextUnreachedCell(state: State, place: u32, end: u32): u32 {
  while ((place = nextUnreached(state, place, end)) < end && !(xOf(place) < width && isOpen(xOf(place), yOf(place)))) {
    place++;
  }
  return place;
}

/** Gives the landmarks the toll of each open position of a box, if they have tolls. */
export function setTolls(minX: i32, minY: i32, maxX: i32, maxY: i32): void {
  for (let y = minY; y <= min(maxY, height - 1) && tolls != 0; y++) {
    for (let x = minX; x <= min(maxX, width - 1); x++) if (isOpen(x, y)) setToll(placeAt(x, y), priceOf(x, y, 0));
  }
}

/** Checks the moves out of every position of a box against the landmarks. */
export function inspectCells(minX: i32, minY: i32, maxX: i32, maxY: i32): void {
  for (let y = max(minY, 0); y <= min(maxY, height - 1); y++) {
    for (let x = max(minX, 0); x <= min(maxX, width - 1); x++) setFault(placeAt(x, y), isOpen(x, y) && isAtFault(x, y));
  }
}

/** What a step in this direction into a position costs. */
function priceOf(x: i32, y: i32, direction: u32): f64 {
  return load<f64>(pricesOf(cellAt(x, y)) + (direction & 1) * sizeof<f64>());
}

function stepsAt(x: i32, y: i32, backward: bool): u32 {
  return anyBarred ? stepsAmidBars(x, y, backward) : Successors.legal(View.at(x, y));
}

function isAtFault(x: i32, y: i32): bool {
  for (let steps = stepsAt(x, y, false); steps != 0; steps &= steps - 1) {
    const nextX = x + stepX(ctz(steps));
    const nextY = y + stepY(ctz(steps));
    if (breaksLandmarks(placeAt(x, y), placeAt(nextX, nextY), priceOf(nextX, nextY, ctz(steps)))) return true;
  }
  for (let at: usize = 0; hasLinks() && (at = nextLink(at, x, y, 0, false)) != 0;) {
    const link = changetype<Link>(at);
    if (isOpen(link.x, link.y) && breaksLandmarks(placeAt(x, y), placeAt(link.x, link.y), link.cost)) return true;
  }
  return false;
}

/** Repairs the landmarks around at most this many positions. */
export function repairCells(count: u32): void {
  for (; count > 0 && canRepair(); count--) {
    const place = nextRepair();
    const x = xOf(place);
    const y = yOf(place);
    if (!isOpen(x, y)) continue;
    const leaving = stepsAt(x, y, false);
    const entering = anyBarred ? stepsAt(x, y, true) : leaving;
    for (let steps = leaving | entering; steps != 0; steps &= steps - 1) {
      const direction = ctz(steps);
      const nextX = x + stepX(direction);
      const nextY = y + stepY(direction);
      const costTo = (leaving >> direction) & 1 ? priceOf(nextX, nextY, direction) : Infinity;
      carry(place, placeAt(nextX, nextY), costTo, (entering >> direction) & 1 ? priceOf(x, y, direction) : Infinity);
    }
    for (let backward = 0; backward < 2 && hasLinks(); backward++) {
      for (let at: usize = 0; (at = nextLink(at, x, y, 0, backward == 1)) != 0;) {
        const link = changetype<Link>(at);
        if (!isOpen(link.x, link.y)) continue;
        carry(place, placeAt(link.x, link.y), backward ? Infinity : link.cost, backward ? link.cost : Infinity);
      }
    }
  }
}

// What landmarks need to know of a grid.

import { nextUnreached } from '../core/landmarks/floods';
import { State } from '../core/search/state';
import { breaksLandmarks, setFault, setToll } from '../core/landmarks/table';
import { hasLinks, Link, nextLink } from '../cells/links';
import { cellAt, height, isOpen, placeAt, pricesOf, width, xOf, yOf } from './map/cells';
import { stepsFrom, stepX, stepY } from './map/directions';

/** The first open place, from this one on, that a flood has not reached; `end` if none. */
export function nextUnreachedCell(state: State, place: u32, end: u32): u32 {
  while ((place = nextUnreached(state, place, end)) < end && !(xOf(place) < width && isOpen(xOf(place), yOf(place)))) {
    place++;
  }
  return place;
}

/** Gives the landmarks each open position's toll, while steps are priced in fixed point. */
export function setTolls(): void {
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) if (isOpen(x, y)) setToll(placeAt(x, y), load<f64>(pricesOf(cellAt(x, y))));
  }
}

/** Checks the moves out of every position of a box against the landmarks. */
export function inspectCells(minX: i32, minY: i32, maxX: i32, maxY: i32): void {
  for (let y = max(minY, 0); y <= min(maxY, height - 1); y++) {
    for (let x = max(minX, 0); x <= min(maxX, width - 1); x++) setFault(placeAt(x, y), isOpen(x, y) && isAtFault(x, y));
  }
}

function isAtFault(x: i32, y: i32): bool {
  for (let steps = stepsFrom(x, y); steps != 0; steps &= steps - 1) {
    const nextX = x + stepX(ctz(steps));
    const nextY = y + stepY(ctz(steps));
    const cost = load<f64>(pricesOf(cellAt(nextX, nextY)) + (ctz(steps) & 1) * sizeof<f64>());
    if (breaksLandmarks(placeAt(x, y), placeAt(nextX, nextY), cost)) return true;
  }
  for (let at: usize = 0; hasLinks() && (at = nextLink(at, x, y, 0, false)) != 0;) {
    const link = changetype<Link>(at);
    if (isOpen(link.x, link.y) && breaksLandmarks(placeAt(x, y), placeAt(link.x, link.y), link.cost)) return true;
  }
  return false;
}

// A drop-in starts every query as a live search: the js engine's A* on the user's own data, which needs no set-up. It
// hands the query over to a mirror, a copy of the map in a `Grid`, once the search has cost as much as bringing that
// copy up to date would. So no query costs much more than twice the better of the two. Prices are in live expansions.

import { MAX_CELLS, MAX_SIDE, type Grid } from '../grid/map/grid';
import type { Point2 } from '../core/input/points';

/** The terrains that every mirror has. */
export const OPEN = 0;
export const WALL = 1;

/** Starting a Wasm instance, whatever the size of the map. */
const PRICE_OF_AN_ENGINE = 4000;
const CELLS_ENCODED_PER_EXPANSION = 16;
const CELLS_COMPARED_PER_EXPANSION = 256;

/** The price of a new mirror; `Infinity` for a map that a `Grid` cannot hold. */
export function priceOfEncoding(width: number, height: number): number {
  if (Math.max(width, height) > MAX_SIDE || width * height > MAX_CELLS) return Infinity;
  return PRICE_OF_AN_ENGINE + Math.floor((width * height) / CELLS_ENCODED_PER_EXPANSION);
}

/** The price of looking through this many cells for edits. */
export function priceOfComparing(cells: number): number {
  return Math.floor(cells / CELLS_COMPARED_PER_EXPANSION);
}

/** Makes a row of the grid equal to `terrains`, as one edit that is no wider than it has to be. */
export function updateRow(grid: Grid, y: number, before: Uint8Array, terrains: Uint8Array): void {
  let first = 0;
  let end = terrains.length;
  while (first < end && before[first] === terrains[first]) first++;
  while (first < end && before[end - 1] === terrains[end - 1]) end--;
  if (first < end) grid.write([first, y], [end - first, 1], terrains.subarray(first, end));
}

/**
 * Runs a query with an open terrain under its start, since both originals walk out of a wall. That adds no other
 * route: a diagonal step past the start joins two cells that are each one straight step from it.
 */
export function withStartOpen<Result>(grid: Grid, start: Point2, query: () => Result): Result {
  if (grid.get(start) !== WALL) return query();
  grid.set(start, OPEN);
  try {
    return query();
  } finally {
    grid.set(start, WALL);
  }
}

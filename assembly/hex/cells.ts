// A grid of hexagons as one kind of agent sees it: planes of one byte a cell, in the grid's own rows and columns.

import { take } from '../core/memory';

export let width: i32 = 0;
export let height: i32 = 0;
export let stride: i32 = 0;
/** 1 where the agent can stand. A closed rim lets the cells around any other be read. */
export let open: usize = 0;
/** From a cell of that plane to its terrain, which the host writes. */
let toTerrain: usize = 0;
/** The same for the grid's bits of forbidden steps; 0 until there are some. */
let toBarred: usize = 0;
export let anyBarred = false;
/** What a step into each terrain costs, as a double; infinite for a solid. */
const PRICES = memory.data(256 * sizeof<f64>(), 8);
/** How many cells have each terrain. */
const COUNTS = memory.data(256 * sizeof<u32>(), 4);
/** The price of every open cell, if they all have the same; otherwise 0. */
export let evenPrice: usize = 0;

/** Places are numbered in strips of 8 rows, column by column, so that a page of 64 is a square. */
let stripBits: u32 = 0;

export function allocate(columns: i32, rows: i32): void {
  width = columns;
  height = rows;
  stride = columns + 1;
  open = takePlane();
  toTerrain = takePlane() - open;
  stripBits = 3 + 32 - clz(max(columns, 8) - 1);
  store<u32>(COUNTS, columns * rows);
}

function takePlane(): usize {
  return take(stride * (height + 2) + 8) + stride + 1;
}

export function hexPlaceCount(): u32 {
  return ((height + 7) >> 3) << stripBits;
}

export function hexPlaceAt(x: i32, y: i32): u32 {
  return ((y >> 3) << stripBits) + (x << 3) + (y & 7);
}

export function xOf(place: u32): i32 {
  return (place & ((1 << stripBits) - 1)) >> 3;
}

export function yOf(place: u32): i32 {
  return ((place >> stripBits) << 3) | (place & 7);
}

export function hexRowStride(): i32 {
  return stride;
}

export function hexOpenAddress(): usize {
  return open;
}

export function hexTerrainsAddress(): usize {
  return open + toTerrain;
}

export function hexBarredAddress(): usize {
  if (toBarred == 0) toBarred = takePlane() - open;
  return open + toBarred;
}

export function hexPricesAddress(): usize {
  return PRICES;
}

export function hexesOfTerrain(terrain: u32): u32 {
  return load<u32>(COUNTS + terrain * sizeof<u32>());
}

/** @param evenTerrain one whose price every open cell has, or -1 */
export function setHexGround(evenTerrain: i32, hasBarred: bool): void {
  evenPrice = evenTerrain < 0 ? 0 : PRICES + evenTerrain * sizeof<f64>();
  anyBarred = hasBarred;
}

/** A cell is given by its address in the plane of open cells. */
export function cellAt(x: i32, y: i32): usize {
  return open + y * stride + x;
}

export function isOpen(cell: usize): bool {
  return load<bool>(cell);
}

export function priceOf(cell: usize): f64 {
  return load<f64>(PRICES + <usize>load<u8>(cell + toTerrain) * sizeof<f64>());
}

export function barredAt(cell: usize): u32 {
  return load<u8>(cell + toBarred);
}

/** With a `change` of -1, forgets the terrains of a box. With 1, takes in those that the host has written there since. */
export function encodeHexes(minX: i32, minY: i32, maxX: i32, maxY: i32, change: i32): void {
  for (let y = minY; y <= maxY; y++) {
    for (let cell = cellAt(minX, y), last = cellAt(maxX, y); cell <= last;) {
      const terrain = load<u8>(cell + toTerrain);
      const first = cell;
      const isPassable = priceOf(cell) < Infinity;
      do store<bool>(cell++, isPassable);
      while (cell <= last && load<u8>(cell + toTerrain) == terrain);
      store<u32>(COUNTS + <usize>terrain * sizeof<u32>(), hexesOfTerrain(terrain) + change * (cell - first));
    }
  }
}

/** Closes a cell for the sake of one query, or gives it back what its terrain says. */
export function setHexAvoided(x: i32, y: i32, avoided: bool): void {
  store<bool>(cellAt(x, y), !avoided && priceOf(cellAt(x, y)) < Infinity);
}

// A grid as one kind of agent sees it. A position is open if the agent's whole body fits there.
//
// Which positions are open is held as one bit each, in rows and again in columns, so that a jump reads 56 cells of
// either with one load. Every line has closed cells before and after it, and a closed line on each side.

import { take } from '../../core/memory';

/** The closed cells before each line: enough for a 64-bit load that ends at its first cell. */
export const MARGIN: i32 = 64;

export let width: i32 = 0;
export let height: i32 = 0;
export let rows: usize = 0;
export let rowBytes: usize = 0;
export let columns: usize = 0;
export let columnBytes: usize = 0;
/** Each plane has its bits in the same rows and columns. `rows` and `columns` point into the first. */
export const enum Plane {
  Open,
  /** The cells, such as goals, that no jump may pass. */
  Marks,
  Borders,
  StopsUp,
  StopsDown,
  Count,
}
/** Where the map's own planes start. A query with cost layers runs on a copy, on which they are drawn. */
export let planes: usize = 0;
export let planeBytes: usize = 0;

/** A byte for each position, in rows of `stride`: the dearest terrain under the body. The host writes them. */
let terrains: usize = 0;
export let stride: i32 = 0;
/** The same for the directions that are forbidden; 0 until there are some. */
export let barred: usize = 0;
export let anyBarred = false;
/** For each terrain, what a straight and a diagonal step into it cost, as doubles; infinite for a solid. */
export const PRICE_ROW: usize = 2 * sizeof<f64>();
export const PRICES = memory.data(256 * PRICE_ROW);
/** The prices of every open position, if they all have the same; otherwise 0. */
export let evenPrices: usize = 0;

/** Places are numbered in strips of 8 rows, column by column, so that a page of 64 is a square. */
let stripBits: u32 = 0;
let stripMask: u32 = 0;

/** @param columnCount,rowCount the positions at which the body is inside the map */
export function allocate(columnCount: i32, rowCount: i32): void {
  width = columnCount;
  height = rowCount;
  stride = (width + 8) & ~7;
  const wholeHeight = (height + 7) & ~7;
  rowBytes = (stride + 2 * MARGIN) >> 3;
  columnBytes = (wholeHeight + 2 * MARGIN) >> 3;
  const rowsSize = rowBytes * (wholeHeight + 2);
  planeBytes = (rowsSize + columnBytes * (stride + 2) + 7) & ~7;
  // These come first in memory, which keeps the address of every bit within 32 bits.
  planes = take(Plane.Count * planeBytes);
  rows = planes + rowBytes;
  columns = planes + rowsSize + columnBytes;
  terrains = takeBytePerPosition();
  stripBits = 3 + 32 - clz(max(width, 8) - 1);
  stripMask = (1 << stripBits) - 1;
}

export function planesBytes(): usize {
  return Plane.Count * planeBytes;
}

export function usePlanes(address: usize): void {
  columns += address + rowBytes - rows;
  rows = address + rowBytes;
}

/** A cell to spare on every side of the whole tiles lets the bytes around any position be read. */
function takeBytePerPosition(): usize {
  return take(stride * (((height + 7) & ~7) + 2) + 16) + stride + 8;
}

export function placeCount(): u32 {
  return ((height + 7) >> 3) << stripBits;
}

export function placeAt(x: i32, y: i32): u32 {
  return ((y >> 3) << stripBits) | (x << 3) | (y & 7);
}

export function xOf(place: u32): i32 {
  return (place & stripMask) >> 3;
}

export function yOf(place: u32): i32 {
  return ((place >> stripBits) << 3) | (place & 7);
}

export function planesAddress(): usize {
  return planes;
}

export function planesSize(): usize {
  return Plane.Count * planeBytes;
}

export function rowStride(): i32 {
  return stride;
}

export function terrainsAddress(): usize {
  return terrains;
}

export function pricesAddress(): usize {
  return PRICES;
}

/** @param terrain one whose prices every open position has, or -1 */
export function setEvenTerrain(terrain: i32): void {
  evenPrices = terrain < 0 ? 0 : PRICES + terrain * PRICE_ROW;
}

export function setAnyBarred(any: bool): void {
  anyBarred = any;
}

export function barredAddress(): usize {
  if (barred == 0) barred = takeBytePerPosition();
  return barred;
}

/** The address of a position's terrain. */
export function cellAt(x: i32, y: i32): usize {
  return terrains + y * stride + x;
}

/** The address of the prices of a cell's terrain. */
export function pricesOf(cell: usize): usize {
  return PRICES + <usize>load<u8>(cell) * PRICE_ROW;
}

/** At least 25 bits of a line, from this cell on. */
export function bitsFrom(line: usize, cell: i32): u32 {
  return load<u32>(line + ((cell + MARGIN) >> 3)) >> (cell & 7);
}

export function isOpen(x: i32, y: i32): bool {
  return (bitsFrom(rows + y * rowBytes, x) & 1) != 0;
}

export function isMarked(x: i32, y: i32): bool {
  return (bitsFrom(rows + Plane.Marks * planeBytes + y * rowBytes, x) & 1) != 0;
}

export function setOpen(x: i32, y: i32, open: bool): void {
  setBit(rows + y * rowBytes, x, open);
  setBit(columns + x * columnBytes, y, open);
}

export function setMarked(x: i32, y: i32, marked: bool): void {
  setBit(rows + Plane.Marks * planeBytes + y * rowBytes, x, marked);
  setBit(columns + Plane.Marks * planeBytes + x * columnBytes, y, marked);
}

function setBit(line: usize, cell: i32, value: bool): void {
  const at = line + ((cell + MARGIN) >> 3);
  store<u8>(at, ((<u32>load<u8>(at)) & ~(1 << (cell & 7))) | (u32(value) << (cell & 7)));
}

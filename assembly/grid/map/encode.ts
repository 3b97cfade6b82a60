import { hasLinks, nextLink } from '../../cells/links';
import { RolePlace, State } from '../../core/search/state';
import { bordersIn, keepsBorders } from './borders';
import { cellAt, columnBytes, columns, height, MARGIN, PRICE_ROW, PRICES } from './cells';
import { Plane, planeBytes, planesAddress, rowBytes, rows, setMarked, setOpen, width, xOf, yOf } from './cells';
import { noteEdit } from './edit-times';
import { doubtRegion, hasRegions, joinRegions } from './regions';
import { refreshStops } from './stops';

let openCount = 0;
let cornerCount = 0;
let speckCount = 0;
let borderCount = 0;

/** Brings the bits of a box up to date with the terrains that the host has written, in whole tiles of 8×8. */
export function encode(minX: i32, minY: i32, maxX: i32, maxY: i32): void {
  const hasBorders = keepsBorders();
  const reach = i32(hasBorders);
  for (let y = max(minY - reach, 0) & ~7; y <= min(maxY + reach, height - 1); y += 8) {
    for (let x = max(minX - reach, 0) & ~7; x <= min(maxX + reach, width - 1); x += 8) {
      const tile = readTile(x, y);
      const before = tileAt(rows, x, y);
      openCount += <i32>(popcnt(tile) - popcnt(before));
      cornerCount += cornersIn(tile) - cornersIn(before);
      speckCount += specksIn(tile) - specksIn(before);
      if (hasBorders) encodeBorders(x, y, tile, before);
      if (tile != before) noteEdit(x, y);
      if (hasRegions()) flipOneByOne(x, y, tile, tile ^ before);
      else writeTile(Plane.Open, x, y, tile);
    }
  }
  refreshStops(minX, minY, maxX, maxY, 1);
}

function encodeBorders(x: i32, y: i32, open: u64, wasOpen: u64): void {
  const borders = bordersIn(x, y);
  borderCount += <i32>(popcnt(borders & open) - popcnt(tileAt(rows + Plane.Borders * planeBytes, x, y) & wasOpen));
  writeTile(Plane.Borders, x, y, borders);
}

/** How uneven the ground is: the share of the open cells that are borders. */
export function bordersPerCell(): f64 {
  return <f64>borderCount / max(openCount, 1);
}

/** How cluttered the map is: the corners of obstacles for each open cell. Jumps are short where there are many. */
export function cornersPerCell(): f64 {
  return <f64>cornerCount / max(openCount, 1);
}

/** A corner is a square of 2×2 with an odd number of open cells. Those that span two tiles go uncounted. */
function cornersIn(tile: u64): i32 {
  const edges = tile ^ (tile >> 1);
  return <i32>popcnt((edges ^ (edges >> 8)) & 0x007f7f7f7f7f7f7f);
}

/** How much of that is scatter: the closed cells with open ones on all four sides, for each open cell. */
export function specksPerCell(): f64 {
  return <f64>speckCount / max(openCount, 1);
}

/** Those on the rim of a tile go uncounted. */
function specksIn(tile: u64): i32 {
  return <i32>popcnt(~tile & (tile << 1) & (tile >> 1) & (tile << 8) & (tile >> 8) & 0x007e7e7e7e7e7e00);
}

/** A tile of a plane, as it is encoded now. */
function tileAt(firstRow: usize, x: i32, y: i32): u64 {
  let tile: u64 = 0;
  for (let row = 0; row < 8; row++)
    tile |= (<u64>load<u8>(firstRow + (y + row) * rowBytes + ((x + MARGIN) >> 3))) << (8 * row);
  return tile;
}

/** Which cells of a tile are open by their terrains, a byte for each row. */
function readTile(x: i32, y: i32): u64 {
  const inside: u32 = 0xff >> max(x + 8 - width, 0);
  let tile: u64 = 0;
  for (let row = 0, rowCount = min(height - y, 8); row < rowCount; row++) {
    let cells = load<u64>(cellAt(x, y + row));
    let open: u32 = 0;
    // Most rows are all of one terrain.
    if (cells == rotl<u64>(cells, 8)) open = isPassable(cells) * 0xff;
    else for (let column = 0; column < 8; column++, cells >>= 8) open |= isPassable(cells) << column;
    tile |= (<u64>(open & inside)) << (8 * row);
  }
  return tile;
}

/** For the terrain in the lowest byte. */
function isPassable(cells: u64): u32 {
  return u32(load<f64>(PRICES + ((<usize>cells) & 0xff) * PRICE_ROW) < Infinity);
}

function writeTile(plane: Plane, x: i32, y: i32, tile: u64): void {
  // Swapping the off-diagonal corners of every 2×2, then 4×4, then the 8×8 block turns rows into columns.
  let turned = swapBits(tile, 0x00aa00aa00aa00aa, 7);
  turned = swapBits(turned, 0x0000cccc0000cccc, 14);
  turned = swapBits(turned, 0x00000000f0f0f0f0, 28);
  for (let line = 0; line < 8; line++) {
    store<u8>(rows + plane * planeBytes + (y + line) * rowBytes + ((x + MARGIN) >> 3), <u8>(tile >> (8 * line)));
    store<u8>(
      columns + plane * planeBytes + (x + line) * columnBytes + ((y + MARGIN) >> 3),
      <u8>(turned >> (8 * line)),
    );
  }
}

function swapBits(bits: u64, lower: u64, distance: u64): u64 {
  const differing = (bits ^ (bits >> distance)) & lower;
  return bits ^ differing ^ (differing << distance);
}

/** Regions follow one change at a time. */
function flipOneByOne(tileX: i32, tileY: i32, tile: u64, changed: u64): void {
  for (; changed != 0; changed &= changed - 1) {
    const bit = <i32>ctz(changed);
    const x = tileX + (bit & 7);
    const y = tileY + (bit >> 3);
    const opens = ((tile >> bit) & 1) != 0;
    setOpen(x, y, opens);
    if (opens) joinRegions(x, y);
    else doubtRegion(x, y);
  }
}

/** Closes the positions of a box for the sake of one query, or gives them back what their terrains say. */
export function setAvoided(minX: i32, minY: i32, maxX: i32, maxY: i32, avoided: bool): void {
  for (let y = max(minY, 0); y <= min(maxY, height - 1); y++) {
    for (let x = max(minX, 0); x <= min(maxX, width - 1); x++)
      setOpen(x, y, !avoided && isPassable(load<u8>(cellAt(x, y))) != 0);
  }
  refreshStops(max(minX, 0), max(minY, 0), min(maxX, width - 1), min(maxY, height - 1), 1);
}

/** Copies the map's own tile to the planes in use, and there closes some positions and makes others borders. */
export function stencilTile(x: i32, y: i32, closedLow: u32, closedHigh: u32, bordersLow: u32, bordersHigh: u32): void {
  for (let plane = Plane.Open; plane < Plane.StopsUp; plane++) {
    let tile = tileAt(planesAddress() + plane * planeBytes + rowBytes, x, y);
    if (plane == Plane.Open) tile &= ~(((<u64>closedHigh) << 32) | closedLow);
    if (plane == Plane.Borders) tile |= ((<u64>bordersHigh) << 32) | bordersLow;
    writeTile(plane, x, y, tile);
  }
  refreshStops(x, y, min(x + 7, width - 1), min(y + 7, height - 1), 1);
}

/** Has jumps stop at a position, or no longer. */
export function mark(x: i32, y: i32, marked: bool): void {
  setMarked(x, y, marked);
  refreshStops(x, y, x, y, 0);
}

/** Marks or unmarks a grid search's goals, so that jumps stop at them. The ends of links stay marked. */
export function markGoals(state: State, marked: bool): void {
  for (let at = state.rolePlaces.start; at < state.rolePlaces.end; at += offsetof<RolePlace>()) {
    const place = changetype<RolePlace>(at).place;
    const x = xOf(place);
    const y = yOf(place);
    mark(x, y, marked || (hasLinks() && (nextLink(0, x, y, 0, false) | nextLink(0, x, y, 0, true)) != 0));
  }
}

// Finds the corners that a point sees, by carrying cones of rays from row to row, as Anya does (Harabor et al. 2016).
// Rays are slopes, dx over dy, in a mirrored map where both rise. Coordinates are multiples of 2^-32, so their
// differences are exact and corners in one line give equal slopes. Of those only the first is reported: a path may go
// straight on from it.
import { List } from '../core/memory';
import { cornerOf, lengthOf } from './corners';
import { Extent, LEFTWARD, Quadrant, radius, Row, rowBytes, rowCount, UPWARD } from './obstacles';

/** Rays from a root that have come as far as the near side of a row. */
@unmanaged
export class Cone {
  low: f64;
  high: f64;
  row: i32;
  /** Left to the caller. */
  root: u32;
}

export const CONE: usize = offsetof<Cone>();
/** More than a coordinate can be out by rounding. */
const MARGIN: f64 = 1e-10;
/** For a point, the wall that narrows a cone ends on the very next line. This keeps that corner inside the cone. */
const JUST_PAST: f64 = 1 + f64.EPSILON;

/** The turns that the scan has found. */
export let seen: List = changetype<List>(0);
/** The cones that have reached the row where the scan was to stop. */
export let stopped: List = changetype<List>(0);
/** The rows that cones have crossed in this scan. */
export let steps: i32 = 0;
let pending: List = changetype<List>(0);

let quadrant: Quadrant = Quadrant.of(0);
let rootX: f64 = 0;
let rootY: f64 = 0;
let lastColumn: i32 = 0;
let lastRow: i32 = 0;

export function setUpScans(): void {
  seen = List.create();
  stopped = List.create();
  pending = List.create();
}

export function beginScan(x: f64, y: f64, toward: Quadrant): void {
  seen.bytes = stopped.bytes = pending.bytes = steps = 0;
  aim(x, y, toward);
}

function aim(x: f64, y: f64, toward: Quadrant): void {
  quadrant = toward;
  rootX = toward.x(x);
  rootY = toward.y(y);
  lastColumn = <i32>rootX + 1;
  lastRow = <i32>rootY + 1;
}

export function addCone(row: i32, low: f64, high: f64): void {
  keep(pending, row, low, high);
}

function keep(list: List, row: i32, low: f64, high: f64): void {
  const cone = list.add<Cone>();
  cone.low = low;
  cone.high = high;
  cone.row = row;
}

/** Reports a corner, given by its vertex in the mirrored map. */
function see(x: i32, y: i32, towardX: bool): void {
  const corner = cornerOf(quadrant.x(x), quadrant.y(y), quadrant.number ^ (towardX ? UPWARD : LEFTWARD));
  report(2 * corner + u32(towardX));
}

function report(turn: u32): void {
  seen.resize(seen.bytes + 4);
  store<u32>(seen.end - 4, turn);
}

/** Adds the rays between two slopes, and takes them from the root to the near side of the first row ahead. */
export function addRays(low: f64, high: f64): void {
  const r = radius;
  const width = 8 * rowBytes;
  const x = <i32>(rootX - r);
  let y = <i32>(rootY - r) + 1;
  if (<f64>y - r <= rootY) {
    // The body overlaps this row and the one before.
    const row = quadrant.row(y);
    const end = row.nextBlocked(quadrant.row(y - 1), x, width);
    const past = (<f64>end - r - rootX) / (<f64>y + r - rootY);
    if (past > 0 && past >= low && past < high && !row.blocks(end)) see(end, y, true);
    high = min(high, past);
    lastColumn = max(lastColumn, end);
    y++;
  }
  const row = quadrant.row(y - 1);
  const wall = row.nextBlocked(row, x, width);
  high = min(high, ((<f64>wall - r - rootX) / (<f64>y - r - rootY)) * JUST_PAST);
  lastColumn = max(lastColumn, min(wall, <i32>(rootX + high * (<f64>y - r - rootY)) + 2));
  if (low < high) addCone(y, low, high);
}

/** Carries the cones on until each has ended or has reached `stopRow`. False if that takes more than `maxSteps`. */
export function sweep(stopRow: i32, maxSteps: i32): bool {
  const r = radius;
  const x0 = rootX;
  const y0 = rootY;
  const width = <f64>(8 * rowBytes - 1);
  const stride = changetype<usize>(quadrant.row(1)) - changetype<usize>(quadrant.row(0));
  let farthest = lastColumn;
  while (pending.bytes > 0) {
    const cone = changetype<Cone>(pending.start + (pending.bytes -= CONE));
    let low = cone.low;
    let high = cone.high;
    let y = cone.row;
    let row = quadrant.row(y - 1);
    steps -= y;
    // A cone that a row splits goes on as its last part, and the others wait.
    for (let near = <f64>y - r - y0; low < high && y < stopRow; y++, near++) {
      const before = row;
      row = changetype<Row>(changetype<usize>(row) + stride);
      // The body begins to overlap this row `near` ahead, leaves the one before at `far`, and meets the next at `next`.
      const next = near + 1;
      const limit = <i32>lesser(x0 + r + MARGIN + high * next, width) + 1;
      let start = <i32>(x0 + low * near - r - MARGIN);
      farthest = max(farthest, limit);
      if (row.nextBlocked(before, start, limit) == limit) continue;
      const far = near + 2 * r;
      const lastStart = min(<i32>(x0 + high * near - r + MARGIN), limit - 1);
      let partLow: f64 = 0;
      let partHigh: f64 = 0;
      // Each gap is a run of cells that are free in both rows.
      while ((start = row.nextFree(before, start, limit)) <= lastStart) {
        const end = row.nextBlocked(before, start, limit);
        let from = (<f64>start + r - x0) / near;
        if (from <= low) from = low;
        else if (from <= high && row.blocks(start - 1) && !before.blocks(start - 1)) see(start, y, false);
        let to = high;
        if (end < limit) {
          const past = (<f64>end - r - x0) / far;
          let wall = end;
          if (!row.blocks(end)) {
            if (past > 0 && past >= from && past < high) see(end, y, true);
            wall = row.nextBlocked(row, end, limit);
          }
          to = lesser(lesser(past, high), ((<f64>wall - r - x0) / next) * JUST_PAST);
        }
        if (from < to) {
          if (partLow < partHigh) keep(pending, y + 1, partLow, partHigh);
          partLow = from;
          partHigh = to;
        }
        if ((start = end) >= lastStart) break;
        steps++;
      }
      low = partLow;
      high = partHigh;
    }
    steps += y;
    lastRow = max(lastRow, y);
    lastColumn = farthest;
    if (low < high) keep(stopped, y, low, high);
    if (steps > maxSteps) return false;
  }
  return true;
}

/** The length of the shortest way from the root through a stopped cone's mouth to a point. */
export function lengthThrough(cone: Cone, x: f64, y: f64): f64 {
  const across = quadrant.x(x) - rootX;
  const ahead = <f64>cone.row - radius - rootY;
  // A point on this side of the mouth is mirrored to the other.
  const beyond = abs(quadrant.y(y) - rootY - ahead);
  const mouth = ahead * lesser(max(across / (ahead + beyond), cone.low), cone.high);
  return lengthOf(mouth, ahead) + lengthOf(across - mouth, beyond);
}

/** Has the next sweep go on with the stopped cones that lead to a point within a length. Returns whether any does. */
export function resumeCones(x: f64, y: f64, maxLength: f64): bool {
  for (let at = stopped.start; at < stopped.end; at += CONE) {
    const cone = changetype<Cone>(at);
    if (lengthThrough(cone, x, y) < maxLength) addCone(cone.row, cone.low, cone.high);
  }
  stopped.bytes = 0;
  return pending.bytes > 0;
}

/** Wasm's own `min` is slow, since it has to look for NaN. */
function lesser(a: f64, b: f64): f64 {
  return f64x2.extract_lane(f64x2.pmin(f64x2.splat(a), f64x2.splat(b)), 0);
}

/** Adds the first corners along the quadrant's two axes, which no cone holds. */
export function followAxes(): void {
  for (let way = 0; way < 4; way++) followWall(way > 1, (way & 1) != 0);
}

/** Where the body's side lies on a grid line, walks along that line to where a wall beside it begins or ends. */
function followWall(vertical: bool, wallIsAhead: bool): void {
  const r = radius;
  const along = vertical ? rootY : rootX;
  const side = (vertical ? rootX : rootY) + (wallIsAhead ? r : -r);
  const line = <i32>side;
  if (<f64>line != side) return;
  const wall = wallIsAhead ? line : line - 1;
  const lane = wallIsAhead ? line - 1 : line;
  let at = <i32>(along - r);
  if (blocksAt(vertical, at, lane)) return;
  let walled = blocksAt(vertical, at, wall);
  while (!blocksAt(vertical, ++at, lane)) {
    if (blocksAt(vertical, at, wall) == walled) continue;
    walled = !walled;
    if (walled && <f64>at - r <= along) continue;
    const behind = (walled ? 0 : vertical ? UPWARD : LEFTWARD) | (wallIsAhead ? 0 : vertical ? LEFTWARD : UPWARD);
    const corner = cornerOf(
      quadrant.x(vertical ? line : at),
      quadrant.y(vertical ? at : line),
      quadrant.number ^ behind,
    );
    report(2 * corner + u32(walled != vertical));
    // For an agent as wide as a cell, the next wall may begin just where this one ends.
    if (walled || r < 0.5 || !blocksAt(vertical, at + 1, wall)) break;
  }
  if (vertical) lastRow = max(lastRow, at);
  else lastColumn = max(lastColumn, at);
}

function blocksAt(vertical: bool, along: i32, across: i32): bool {
  return quadrant.row(vertical ? along : across).blocks(vertical ? across : along);
}

/** Finds all that a point sees. False if that takes more than `maxSteps`. */
export function scanAround(x: f64, y: f64, maxSteps: i32): bool {
  beginScan(x, y, Quadrant.of(0));
  for (let number: u32 = 0; number < 4; number++) {
    aim(x, y, Quadrant.of(number));
    addRays(0, Infinity);
    if (!sweep(i32.MAX_VALUE, maxSteps)) return false;
    followAxes();
  }
  return true;
}

/** Records which cells the scan has read. */
export function storeExtent(extent: Extent): void {
  const x0 = quadrant.x(<i32>rootX - 1);
  const y0 = quadrant.y(<i32>rootY - 1);
  const x1 = quadrant.x(min(lastColumn + 1, 8 * rowBytes));
  const y1 = quadrant.y(min(lastRow + 1, rowCount));
  extent.minX = <u16>min(x0, x1);
  extent.minY = <u16>min(y0, y1);
  extent.maxX = <u16>(max(x0, x1) - 1);
  extent.maxY = <u16>(max(y0, y1) - 1);
}

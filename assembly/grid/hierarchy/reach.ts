// Finds the nodes that a cell reaches directly in a snapshot: along a spine, and then by one straight jump.

import { addName } from '../../core/hierarchy/passages';
import { List } from '../../core/memory';
import { columnBytes, Plane, planeBytes, rowBytes } from '../map/cells';
import { rule, Rule } from '../map/directions';
import { Stops } from '../map/stops';
import { nameAt, shift, Snapshot, xOfName, yOfName } from './snapshot';

/** How many cells of each of the last scan's four spines were jumped from. */
const SPINE_LENGTHS = memory.data(4 * sizeof<i32>(), 4);

/** From a byte of open cells to where the load of its stops begins, for jumps up a line and down it. */
let upOffset: usize = 0;
let downOffset: usize = 0;
/** Whether a jump goes no further than the one beside it did. */
let narrows = false;

/**
 * An end of a query needs only its jump points, which are far fewer than the nodes in its sight. An arc must be found to
 * any node, but not if another lies in the parallelogram of equally cheap ways to it.
 */
export function stopAt(anyNode: bool): void {
  upOffset = shift + (anyNode ? Plane.Borders : Plane.StopsUp) * planeBytes;
  downOffset = shift + (anyNode ? Plane.Borders : Plane.StopsDown) * planeBytes - 7;
  // Where corners may be cut, an obstacle in the parallelogram need not put a node there.
  narrows = anyNode && rule >= Rule.NoCorners;
}

/** The steps from a cell to the next stop of its row or column. */
function runFrom(cell: u32, step: i32): i32 {
  if (step > 0) return Stops.distance(cell, Stops.from(cell, upOffset, 1), upOffset, 1);
  return Stops.distance(cell, Stops.from(cell, downOffset, -1), downOffset, -1);
}

function spineOf(dx: i32, dy: i32): usize {
  return SPINE_LENGTHS + (u32(dx < 0) + 2 * u32(dy < 0)) * sizeof<i32>();
}

/** Adds their names to a list. */
export function findReached(x: i32, y: i32, found: List): void {
  for (let quadrant = 0; quadrant < 4; quadrant++) {
    const dx = 1 - 2 * (quadrant & 1);
    const dy = 1 - (quadrant & 2);
    store<i32>(spineOf(dx, dy), followSpine(x, y, dx, dy, found));
  }
}

/** Without diagonals a spine is a column, and is followed once for each side. Returns its length. */
function followSpine(x: i32, y: i32, dx: i32, dy: i32, found: List): i32 {
  const sideways = rule == Rule.Never ? 0 : dx;
  let inRow = Stops.inRow(x, y);
  let inColumn = Stops.inColumn(x, y);
  let name = nameAt(x, y);
  let rowLimit = i32.MAX_VALUE;
  let columnLimit = i32.MAX_VALUE;
  let steps = 0;
  for (; ; steps++) {
    // Two quadrants share each of the first jumps, and without diagonals the spine.
    const rowRun = runFrom(inRow, dx);
    const rowEndsOpen = Snapshot.has(Plane.Open, inRow + dx * rowRun);
    if (rowEndsOpen && rowRun < rowLimit && (steps > 0 || dy > 0)) addName(found, name + dx * rowRun);
    let routes = 0;
    if (rule != Rule.Never) {
      const columnRun = runFrom(inColumn, dy);
      const columnEndsOpen = Snapshot.has(Plane.Open, inColumn + dy * columnRun);
      if (columnEndsOpen && columnRun < columnLimit && (steps > 0 || dx > 0)) {
        addName(found, name + ((dy * columnRun) << 15));
      }
      if (narrows) columnLimit = min(columnLimit, columnRun);
      // A jump that could take a step is one of the two routes beside the spine's next.
      routes = i32(rowRun + rowEndsOpen > 1) + i32(columnRun + columnEndsOpen > 1);
      if (routes < rule) break;
    }
    if (narrows) rowLimit = min(rowLimit, rowRun);

    inRow += dy * (rowBytes << 3) + sideways;
    inColumn += sideways * (columnBytes << 3) + dy;
    name += (dy << 15) + sideways;
    if (Snapshot.has(Plane.Borders, inRow)) {
      if (Snapshot.has(Plane.Open, inRow) && (sideways != 0 || dx > 0)) addName(found, name);
      break;
    }
  }
  return steps;
}

/** The cell where the direct way from one cell to another leaves its spine. */
export function bendBetween(from: u32, to: u32): u32 {
  const dx = xOfName(to) - xOfName(from);
  const dy = yOfName(to) - yOfName(from);
  if (rule == Rule.Never) return from + (dy << 15);
  const steps = min(abs(dx), abs(dy));
  return from + (dx < 0 ? -steps : steps) + ((dy < 0 ? -steps : steps) << 15);
}

/** Whether the last scan, which was from the first cell, passed over the second. */
export function passedOver(from: u32, to: u32): bool {
  const bend = bendBetween(from, to);
  const x = xOfName(bend);
  const y = yOfName(bend);
  if (abs(y - yOfName(from)) > load<i32>(spineOf(xOfName(to) - xOfName(from), y - yOfName(from)))) return false;
  const along = xOfName(to) - x + yOfName(to) - y;
  const cell = xOfName(to) != x ? Stops.inRow(x, y) : Stops.inColumn(x, y);
  return abs(along) <= runFrom(cell, along);
}

/** The cost of the direct way between two cells. Without diagonals, one is priced as two straight steps. */
export function priceBetween(from: u32, to: u32): f64 {
  const dx = abs(xOfName(to) - xOfName(from));
  const dy = abs(yOfName(to) - yOfName(from));
  const diagonals = min(dx, dy);
  return <f64>(dx + dy - 2 * diagonals) * straight + <f64>diagonals * diagonal;
}

let straight: f64 = 0;
let diagonal: f64 = 0;

export function setHierarchyPrices(straightStep: f64, diagonalStep: f64): void {
  straight = straightStep;
  diagonal = diagonalStep;
}

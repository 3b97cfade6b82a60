// Finds the nodes that a cell leads to in a snapshot: along a spine, and then by one straight jump.
//
// Only jumps that end at a jump point count, as in a jump point graph (Harabor, Uras, Stuckey and Koenig), which leaves
// out most of the nodes in sight. Each leads to the first node that it meets. So a path that takes its diagonals as early
// as it can is a chain of such finds, through every node on it, as far as its last turn round a corner.

import { addName } from '../../core/hierarchy/passages';
import { List } from '../../core/memory';
import { columnBytes, Plane, planeBytes, rowBytes } from '../map/cells';
import { rule, Rule } from '../map/directions';
import { Stops } from '../map/stops';
import { Leads } from './leads';
import { nameAt, ROW, shift, Snapshot, xOfName, yOfName } from './snapshot';

/** A set of quadrants has a bit for each. In a quadrant's number, 1 stands for west and 2 for north. */
export const ALL_QUADRANTS: u32 = 0b1111;

@unmanaged
class Jump {
  /** The steps from a cell to the next bit of a plane in its row or column. */
  @inline static run(cell: u32, plane: Plane, step: i32): i32 {
    const offset = shift + plane * planeBytes - (step > 0 ? 0 : 7);
    return Stops.distance(cell, Stops.from(cell, offset, step), offset, step);
  }

  /** Adds what a jump finds from a cell that is no node. Returns 1 if it could take a step. */
  @inline static take(cell: u32, step: i32, name: u32, nameStep: i32, found: List): i32 {
    if (!(Leads.at(cell, shift + Leads.offset(step)) & 1)) return 1;
    if (!Snapshot.has(Plane.Open, cell + step)) return 0;
    addFirstNode(cell, step, name, nameStep, found);
    return 1;
  }
}

function addFirstNode(cell: u32, step: i32, name: u32, nameStep: i32, found: List): void {
  const run = Jump.run(cell, Plane.Borders, step);
  if (Snapshot.has(Plane.Open, cell + step * run)) addName(found, name + nameStep * run);
}

/** The quadrants into which a cheapest path may go on from a node: those beside the obstacles at its corners. */
export function tangentQuadrants(x: i32, y: i32): u32 {
  const cell = Stops.inRow(x, y);
  // The end of a link stops jumps both ways.
  if (rule != Rule.NoCorners || Snapshot.has(Plane.StopsUp, cell) & Snapshot.has(Plane.StopsDown, cell)) {
    return ALL_QUADRANTS;
  }
  const row = rowBytes << 3;
  const falling = Snapshot.has(Plane.Open, cell + row + 1) & Snapshot.has(Plane.Open, cell - row - 1);
  const rising = Snapshot.has(Plane.Open, cell + row - 1) & Snapshot.has(Plane.Open, cell - row + 1);
  return (falling ? 0 : 0b0110) | (rising ? 0 : 0b1001);
}

/** Adds their names to a list. Straight from the cell, the first node counts whether or not a jump point follows it. */
export function findReached(x: i32, y: i32, quadrants: u32, found: List): void {
  for (let step = -1; step <= 1; step += 2) {
    addFirstNode(Stops.inRow(x, y), step, nameAt(x, y), step, found);
    addFirstNode(Stops.inColumn(x, y), step, nameAt(x, y), step * ROW, found);
  }
  for (; quadrants != 0; quadrants &= quadrants - 1) {
    followSpine(x, y, 1 - 2 * (ctz(quadrants) & 1), 1 - (ctz(quadrants) & 2), found);
  }
}

/** Without diagonals a spine is a column, and is followed once for each side. */
function followSpine(x: i32, y: i32, dx: i32, dy: i32, found: List): void {
  const sideways = rule == Rule.Never ? 0 : dx;
  const routesNeeded = rule == Rule.Never ? 0 : rule;
  const rowStep = dy * (rowBytes << 3) + sideways;
  const columnStep = sideways * (columnBytes << 3) + dy;
  let inRow = Stops.inRow(x, y);
  let inColumn = Stops.inColumn(x, y);
  let name = nameAt(x, y);
  const rowLeads = shift + Leads.offset(dx);
  const columnLeads = shift + Leads.offset(dy);
  const inBoth = u32(sideways != 0);
  // A jump that could take a step is one of the two routes beside the spine's next.
  let routes: i32 = Snapshot.has(Plane.Open, inRow + dx) + Snapshot.has(Plane.Open, inColumn + dy);
  while (routes >= routesNeeded) {
    do {
      inRow += rowStep;
      inColumn += columnStep;
      name += dy * ROW + sideways;
    } while (!((Leads.at(inRow, rowLeads) | (Leads.at(inColumn, columnLeads) & inBoth)) & 1));
    if (Snapshot.has(Plane.Borders, inRow)) {
      if (sideways != 0 && Snapshot.has(Plane.Open, inRow)) addName(found, name);
      return;
    }
    routes = Jump.take(inRow, dx, name, dx, found);
    if (sideways != 0) routes += Jump.take(inColumn, dy, name, dy * ROW, found);
  }
}

/** The cell where the direct way from one cell to another leaves its spine. */
export function bendBetween(from: u32, to: u32): u32 {
  const dx = xOfName(to) - xOfName(from);
  const dy = yOfName(to) - yOfName(from);
  if (rule == Rule.Never) return from + dy * ROW;
  const steps = min(abs(dx), abs(dy));
  return from + (dx < 0 ? -steps : steps) + (dy < 0 ? -steps : steps) * ROW;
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

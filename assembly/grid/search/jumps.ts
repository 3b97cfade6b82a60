// Jump search (Harabor and Grastien).
//
// It takes only canonical steps, and queues only the cells where those branch. From a node it follows a spine, which is
// a diagonal or, without diagonals, a column. From each cell of the spine it jumps straight to the next stop. Any cell
// may be made a node without harm, which is how goals, links and spines that are cut short fit in.
// Jumps also stop at the borders around other terrains and forbidden steps, which are crossed a step at a time.

import { List } from '../../core/memory';
import { lengthOf } from '../../cells/metric';
import { fetchLandmarks } from '../../core/landmarks/table';
import { hasLinks } from '../../cells/links';
import { Action, drive, Search } from '../../core/search/search';
import { Move, State, Stop } from '../../core/search/state';
import { isBorder } from '../map/borders';
import { cellAt, columnBytes, evenPrices, isMarked, placeAt, pricesOf, rowBytes, xOf, yOf } from '../map/cells';
import { Direction, rule, Rule, View } from '../map/directions';
import { clearSpineLengths, paintJumps, SPINE_LENGTHS } from './paint';
import { SteppingSpace } from './steps';
import { Stops } from '../map/stops';
import { reserveScans, SCAN_BYTES, Scans } from './scans';
import { Pruning, Successors } from './successors';
import { Octile } from './octile';

/** Every so many steps, a spine ends if a path through it would be this many steps longer than the best in sight. */
const STRIDE: i32 = 16;
const MAX_DETOUR: f64 = 16;
const MAX_SPINE: i32 = 128;

/** A cell that an expansion has found to be a node. */
@unmanaged
class Find {
  /** y in the high half and x in the low, so that one addition moves it. */
  cell: u32;
  arrival: u32;

  @inline get x(): i32 {
    return this.cell & (ROW - 1);
  }

  @inline get y(): i32 {
    return this.cell >> 16;
  }
}

const ROW: i32 = 1 << 16;
/** Four spines with two finds for each cell and one for the end, four straight jumps, and one to write over. */
const FINDS = memory.data((4 * (2 * MAX_SPINE + 1) + 5) * offsetof<Find>(), 8);

/** The prices of the ground around the node that is being expanded. */
let prices: usize = 0;

@unmanaged
export class GridJumps extends SteppingSpace {
  begin(state: State): void {
    reserveScans(state);
    clearSpineLengths();
  }

  @inline expand(search: Search<GridJumps>, place: u32, cost: f64, arrival: u8): void {
    const x = xOf(place);
    const y = yOf(place);
    if (this.isAtBorder(search, x, y)) {
      this.offerSteps<GridJumps>(search, place, cost, x, y, this.stepsAtBorder(search, x, y, arrival));
    } else {
      this.jump(search, place, cost, x, y, Successors.worthTaking(View.at(x, y), Pruning.Canonical, arrival));
    }
    if (hasLinks()) this.offerLinks<GridJumps>(search, x, y);
  }

  @inline private jump(search: Search<GridJumps>, place: u32, cost: f64, x: i32, y: i32, successors: u32): void {
    prices = evenPrices != 0 ? evenPrices : pricesOf(cellAt(x, y));
    let end = FINDS;
    if (successors & (1 << Direction.East)) end = this.alongRow(end, x, y, 1);
    if (successors & (1 << Direction.West)) end = this.alongRow(end, x, y, -1);
    if (rule == Rule.Never) {
      if (successors & (1 << Direction.South)) end = this.upright(search, end, x, y, 1);
      if (successors & (1 << Direction.North)) end = this.upright(search, end, x, y, -1);
    } else {
      if (successors & (1 << Direction.South)) end = this.alongColumn(end, x, y, 1);
      if (successors & (1 << Direction.North)) end = this.alongColumn(end, x, y, -1);
      if (successors & (1 << Direction.SouthEast)) end = this.diagonal(search, end, x, y, 1, 1, Direction.SouthEast);
      if (successors & (1 << Direction.SouthWest)) end = this.diagonal(search, end, x, y, -1, 1, Direction.SouthWest);
      if (successors & (1 << Direction.NorthWest)) end = this.diagonal(search, end, x, y, -1, -1, Direction.NorthWest);
      if (successors & (1 << Direction.NorthEast)) end = this.diagonal(search, end, x, y, 1, -1, Direction.NorthEast);
    }
    this.offerFinds(search, place, cost, x, y, end);
    if (search.column >= 0) paintJumps(search, x, y, successors, prices);
  }

  @inline private offerFinds(search: Search<GridJumps>, from: u32, cost: f64, x: i32, y: i32, end: usize): void {
    // Finds lie far apart, so each misses the cache. Asking for all of them first lets the misses overlap.
    for (let at = FINDS; search.usesLandmarks && at < end; at += offsetof<Find>()) {
      fetchLandmarks(placeAt(changetype<Find>(at).x, changetype<Find>(at).y));
    }
    for (let at = FINDS; at < end; at += offsetof<Find>()) {
      const find = changetype<Find>(at);
      const place = placeAt(find.x, find.y);
      const total = cost + priceOf(abs(find.x - x), abs(find.y - y));
      if (!search.improves(place, total)) continue;
      search.record(from, place, total, <u8>find.arrival);
      search.queue(place, total, Octile.bound(search.bound, find.x, find.y));
    }
  }

  /** Writes a find, and keeps it if `counts` is 1. That takes no branch, as whether a jump hit a wall is a coin toss. */
  @inline private add(end: usize, cell: u32, arrival: Direction, counts: u32): usize {
    changetype<Find>(end).cell = cell;
    changetype<Find>(end).arrival = arrival;
    return end + counts * offsetof<Find>();
  }

  @inline private alongRow(end: usize, x: i32, y: i32, dx: i32): usize {
    const bit = Stops.inRow(x, y);
    const run = dx * Stops.distance(bit, Stops.from(bit, Stops.offset(dx), dx), Stops.offset(dx), dx);
    return this.add(end, y * ROW + x + run, dx > 0 ? Direction.East : Direction.West, Stops.isOpen(bit + run));
  }

  @inline private alongColumn(end: usize, x: i32, y: i32, dy: i32): usize {
    const bit = Stops.inColumn(x, y);
    const run = dy * Stops.distance(bit, Stops.from(bit, Stops.offset(dy), dy), Stops.offset(dy), dy);
    return this.add(end, (y + run) * ROW + x, dy > 0 ? Direction.South : Direction.North, Stops.isOpen(bit + run));
  }

  /** Follows a diagonal spine, whose first step is legal. */
  @inline private diagonal(
    search: Search<GridJumps>,
    end: usize,
    x: i32,
    y: i32,
    dx: i32,
    dy: i32,
    direction: Direction,
  ): usize {
    const rowOffset = Stops.offset(dx);
    const columnOffset = Stops.offset(dy);
    const lengths = lengthSoFar(search);
    const allowance = Scans.allowance(lengths);
    const onward = Scans.shift(1, <i32>lengthOf(1));
    let rowVisit = i32x4.add(Scans.origin(search, lengths), Scans.shift(x * dx, 0));
    let columnVisit = i32x4.add(Scans.origin(search, lengths), Scans.shift(y * dy, 0));
    let rowScan = Scans.ofRow(search, y, dx);
    let columnScan = Scans.ofColumn(search, x, dy);
    let rowBit = Stops.inRow(x, y);
    let columnBit = Stops.inColumn(x, y);
    let cell: u32 = y * ROW + x;
    for (let steps = 1; ; steps++) {
      cell += dy * ROW + dx;
      rowBit += dy * (rowBytes << 3) + dx;
      columnBit += dx * (columnBytes << 3) + dy;
      const rowStops = Stops.from(rowBit, rowOffset, dx);
      const columnStops = Stops.from(columnBit, columnOffset, dy);
      // A wall, a mark or a border stops both jumps. Where corners may be cut, the spine branches if it stops either.
      if (Stops.here(rowStops, dx) + Stops.here(columnStops, dy) > u32(rule == Rule.NoCorners)) break;

      rowScan += dy * SCAN_BYTES;
      columnScan += dx * SCAN_BYTES;
      rowVisit = i32x4.add(rowVisit, onward);
      columnVisit = i32x4.add(columnVisit, onward);
      if (!Scans.misses(rowScan, rowVisit) || !Scans.misses(columnScan, columnVisit)) return end;
      if ((steps & (STRIDE - 1)) == 0 && this.endsSpine(search, cell, steps, steps)) break;

      const rowRun = Stops.distance(rowBit, rowStops, rowOffset, dx);
      const columnRun = Stops.distance(columnBit, columnStops, columnOffset, dy);
      const rowTurns = Stops.isOpen(rowBit + dx * rowRun);
      const columnTurns = Stops.isOpen(columnBit + dy * columnRun);
      store<i32>(SPINE_LENGTHS + direction * sizeof<i32>(), steps);
      Scans.note(rowScan, rowVisit, allowance, rowRun);
      Scans.note(columnScan, columnVisit, allowance, columnRun);
      end = this.add(end, cell + dx * rowRun, dx > 0 ? Direction.East : Direction.West, rowTurns);
      end = this.add(end, cell + dy * ROW * columnRun, dy > 0 ? Direction.South : Direction.North, columnTurns);
      // A jump that could take a step is one of the two routes beside the spine's next.
      if (i32(rowRun + rowTurns > 1) + i32(columnRun + columnTurns > 1) < rule) return end;
    }
    return this.add(end, cell, direction, Stops.isOpen(rowBit));
  }

  /** Follows a spine along a column, where there are no diagonals. */
  @inline private upright(search: Search<GridJumps>, end: usize, x: i32, y: i32, dy: i32): usize {
    const direction = dy > 0 ? Direction.South : Direction.North;
    const eastOffset = Stops.offset(1);
    const westOffset = Stops.offset(-1);
    const lengths = lengthSoFar(search);
    const allowance = Scans.allowance(lengths);
    const onward = Scans.shift(0, <i32>lengthOf(0));
    let eastVisit = i32x4.add(Scans.origin(search, lengths), Scans.shift(x, 0));
    let westVisit = i32x4.add(Scans.origin(search, lengths), Scans.shift(-x, 0));
    let eastScan = Scans.ofRow(search, y, 1);
    let westScan = Scans.ofRow(search, y, -1);
    let bit = Stops.inRow(x, y);
    let cell: u32 = y * ROW + x;
    for (let steps = 1; ; steps++) {
      cell += dy * ROW;
      bit += dy * (rowBytes << 3);
      if (!Stops.isOpen(bit)) return end;
      const eastStops = Stops.from(bit, eastOffset, 1);
      const westStops = Stops.from(bit, westOffset, -1);
      if (Stops.here(eastStops, 1) & Stops.here(westStops, -1) && isSpecial(x, cell >> 16)) break;

      eastScan += dy * SCAN_BYTES;
      westScan += dy * SCAN_BYTES;
      eastVisit = i32x4.add(eastVisit, onward);
      westVisit = i32x4.add(westVisit, onward);
      if (!Scans.misses(eastScan, eastVisit) || !Scans.misses(westScan, westVisit)) return end;
      if ((steps & (STRIDE - 1)) == 0 && this.endsSpine(search, cell, 0, steps)) break;

      const eastRun = Stops.distance(bit, eastStops, eastOffset, 1);
      const westRun = Stops.distance(bit, westStops, westOffset, -1);
      store<i32>(SPINE_LENGTHS + direction * sizeof<i32>(), steps);
      Scans.note(eastScan, eastVisit, allowance, eastRun);
      Scans.note(westScan, westVisit, allowance, westRun);
      end = this.add(end, cell + eastRun, Direction.East, Stops.isOpen(bit + eastRun));
      end = this.add(end, cell - westRun, Direction.West, Stops.isOpen(bit - westRun));
    }
    return this.add(end, cell, direction, 1);
  }

  /** Whether a spine has led so far off that the rest of it had better wait its turn, which may never come. */
  private endsSpine(search: Search<GridJumps>, cell: u32, dx: i32, dy: i32): bool {
    if (dy == MAX_SPINE) return true;
    const x = <i32>(cell & (ROW - 1));
    const y = <i32>(cell >> 16);
    const estimate = search.cost + priceOf(dx, dy) + search.sharpen(Octile.bound(search.bound, x, y), placeAt(x, y));
    return estimate > search.estimate + MAX_DETOUR * load<f64>(prices);
  }

  /** Adds the cell where the way from a parent to its child leaves the spine, if it bends. */
  addBetween(route: List, parent: u32, child: u32, _arrival: u8): void {
    const dx = xOf(child) - xOf(parent);
    const dy = yOf(child) - yOf(parent);
    const diagonals = min(abs(dx), abs(dy));
    if (diagonals == 0 || (rule != Rule.Never && abs(dx) == abs(dy))) return;
    const bend = route.add<Stop>();
    bend.x = xOf(parent) + (rule == Rule.Never ? 0 : dx < 0 ? -diagonals : diagonals);
    bend.y = yOf(parent) + (rule == Rule.Never ? dy : dy < 0 ? -diagonals : diagonals);
    bend.z = 0;
    bend.move = Move.Step;
  }
}

function isSpecial(x: i32, y: i32): bool {
  return isMarked(x, y) || isBorder(x, y);
}

/** The cost of the shortest way across open ground. Without diagonals, a diagonal is priced as two straight steps. */
function priceOf(dx: i32, dy: i32): f64 {
  const diagonals = min(dx, dy);
  return <f64>(dx + dy - 2 * diagonals) * load<f64>(prices) + <f64>diagonals * load<f64>(prices, sizeof<f64>());
}

/** The cost of the current node, in units of length. */
function lengthSoFar(search: Search<GridJumps>): f64 {
  return (search.cost * lengthOf(0)) / load<f64>(prices);
}

/** Drives a jump search. */
export function gridJumps(state: State, action: Action, argument: u32): u32 {
  return drive<GridJumps>(state, action, argument);
}

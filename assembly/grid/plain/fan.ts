// A fan is all the jumps from one node, for one way of arriving there: the same as in ../search/jumps.ts, except that they
// depend on nothing but the cells that they cross. So a fan can serve many searches.

import { columnBytes, rowBytes } from '../map/cells';
import { Direction, rule, Rule, View } from '../map/directions';
import { isEditedAfter, now } from '../map/edit-times';
import { Stops } from '../map/stops';
import { Pruning, Successors } from '../search/successors';
import { DIAGONAL, ROW, STRAIGHT, xOfCell, yOfCell } from './metric';

/** A spine of this many steps ends at the next multiple of the stride. Spines that merge then share their next fan. */
const MIN_SPINE: i32 = 16;
const STRIDE: i32 = 16;
/** Where a jump stops depends on cells up to this far from the last that it crosses. */
const SIGHT: i16 = 2;

/** The way to a node that a jump has found. */
@unmanaged
export class Arc {
  cell: u32;
  /** Its length, times 8, plus the direction in which it arrives. */
  way: u32;
  /** Its node's fan, as last looked up. */
  fan: Fan;

  @inline get length(): u32 {
    return this.way >> 3;
  }

  @inline get arrival(): u32 {
    return this.way & 7;
  }
}

/** Four spines with two arcs for each cell and one for the end, four straight jumps, and one to write over. */
export const MAX_ARCS: u32 = 4 * (2 * (MIN_SPINE + STRIDE) + 1) + 5;

/** Its arcs follow it. */
@unmanaged
export class Fan {
  /** Two boxes, round its jumps along rows and along columns, in 16 bits: the least x and y, and minus the greatest. */
  boxes: v128;
  /** A time when it was true; 0 once another has replaced it, and at address 0, which stands for none. */
  time: f64;
  cell: u32;
  arrival: u16;
  /** With its arcs. */
  bytes: u16;

  /** A cell, for `mayCross`. */
  @inline static probe(cell: u32): v128 {
    return i16x8.mul(i32x4.splat(cell), i16x8(1, 1, -1, -1, 1, 1, -1, -1));
  }

  @inline mayCross(probe: v128): bool {
    return !i64x2.all_true(i16x8.gt_s(this.boxes, probe));
  }

  @inline get arcs(): usize {
    return changetype<usize>(this) + offsetof<Fan>();
  }

  @inline get end(): usize {
    return changetype<usize>(this) + this.bytes;
  }

  /** Whether it is still true after the edits since its time. */
  renew(): bool {
    for (let box = changetype<usize>(this); box < changetype<usize>(this) + 16; box += 8) {
      if (isEditedAfter(this.time, load<i16>(box), load<i16>(box, 2), -load<i16>(box, 4), -load<i16>(box, 6)))
        return false;
    }
    this.time = now;
    return true;
  }

  /** There must be room for `MAX_ARCS` after it. */
  scan(cell: u32, arrival: u32): void {
    const successors = Successors.worthTaking(View.at(xOfCell(cell), yOfCell(cell)), Pruning.Canonical, <u8>arrival);
    this.boxes = Fan.probe(cell);
    let end = this.arcs;
    if (successors & (1 << Direction.East)) end = this.straight(end, cell, 1, 1);
    if (successors & (1 << Direction.West)) end = this.straight(end, cell, 1, -1);
    if (rule == Rule.Never) {
      if (successors & (1 << Direction.South)) end = this.upright(end, cell, 1);
      if (successors & (1 << Direction.North)) end = this.upright(end, cell, -1);
    } else {
      if (successors & (1 << Direction.South)) end = this.straight(end, cell, ROW, 1);
      if (successors & (1 << Direction.North)) end = this.straight(end, cell, ROW, -1);
      if (successors & (1 << Direction.SouthEast)) end = this.diagonal(end, cell, 1, 1, Direction.SouthEast);
      if (successors & (1 << Direction.SouthWest)) end = this.diagonal(end, cell, -1, 1, Direction.SouthWest);
      if (successors & (1 << Direction.NorthWest)) end = this.diagonal(end, cell, -1, -1, Direction.NorthWest);
      if (successors & (1 << Direction.NorthEast)) end = this.diagonal(end, cell, 1, -1, Direction.NorthEast);
    }
    this.bytes = <u16>(end - changetype<usize>(this));
    this.boxes = i16x8.sub_sat_s(this.boxes, i16x8.splat(SIGHT));
    this.time = now;
    this.cell = cell;
    this.arrival = <u16>arrival;
  }

  /** Widens the first box to one cell, and the second to another. */
  @inline private cover(ofRows: u32, ofColumns: u32): void {
    this.boxes = i16x8.min_s(this.boxes, v128.shuffle<i64>(Fan.probe(ofRows), Fan.probe(ofColumns), 0, 2));
  }

  /** Writes an arc, and keeps it if `counts` is 1. That takes no branch, as whether a jump hit a wall is a coin toss. */
  @inline private add(end: usize, cell: u32, length: u32, arrival: Direction, counts: u32): usize {
    changetype<Arc>(end).cell = cell;
    changetype<Arc>(end).way = 8 * length + arrival;
    changetype<Arc>(end).fan = changetype<Fan>(0);
    return end + counts * offsetof<Arc>();
  }

  /** @param axis 1 or `ROW` */
  @inline private straight(end: usize, cell: u32, axis: i32, step: i32): usize {
    const bit = axis == 1 ? Stops.inRow(xOfCell(cell), yOfCell(cell)) : Stops.inColumn(xOfCell(cell), yOfCell(cell));
    const run = Stops.distance(bit, Stops.from(bit, Stops.offset(step), step), Stops.offset(step), step);
    const last = cell + step * axis * (run - 1);
    this.cover(axis == 1 ? last : cell, axis == 1 ? cell : last);
    return this.add(
      end,
      last + step * axis,
      run * STRAIGHT,
      (axis == 1 ? Direction.East : Direction.South) + 2 - 2 * step,
      Stops.isOpen(bit + step * run),
    );
  }

  /** Follows a diagonal spine, whose first step is legal. */
  @inline private diagonal(end: usize, first: u32, dx: i32, dy: i32, direction: Direction): usize {
    const rowOffset = Stops.offset(dx);
    const columnOffset = Stops.offset(dy);
    const limit = MIN_SPINE + (-(dx * xOfCell(first) + MIN_SPINE) & (STRIDE - 1));
    let rowBit = Stops.inRow(xOfCell(first), yOfCell(first));
    let columnBit = Stops.inColumn(xOfCell(first), yOfCell(first));
    let cell = first;
    let steps = 0;
    let rowReach = 0;
    let columnReach = 0;
    while (true) {
      rowBit += dy * (rowBytes << 3) + dx;
      columnBit += dx * (columnBytes << 3) + dy;
      const rowStops = Stops.from(rowBit, rowOffset, dx);
      const columnStops = Stops.from(columnBit, columnOffset, dy);
      // A wall or a mark stops both jumps. Where corners may be cut, the spine branches if it stops either.
      if (steps + 1 == limit || Stops.here(rowStops, dx) + Stops.here(columnStops, dy) > u32(rule == Rule.NoCorners)) {
        end = this.add(end, cell + dy * ROW + dx, (steps + 1) * DIAGONAL, direction, Stops.isOpen(rowBit));
        break;
      }
      cell += dy * ROW + dx;
      const rowRun = Stops.distance(rowBit, rowStops, rowOffset, dx);
      const columnRun = Stops.distance(columnBit, columnStops, columnOffset, dy);
      const rowTurns = Stops.isOpen(rowBit + dx * rowRun);
      const columnTurns = Stops.isOpen(columnBit + dy * columnRun);
      rowReach = max(rowReach, steps + rowRun);
      columnReach = max(columnReach, steps++ + columnRun);
      end = this.add(
        end,
        cell + dx * rowRun,
        steps * DIAGONAL + rowRun * STRAIGHT,
        dx > 0 ? Direction.East : Direction.West,
        rowTurns,
      );
      end = this.add(
        end,
        cell + dy * ROW * columnRun,
        steps * DIAGONAL + columnRun * STRAIGHT,
        dy > 0 ? Direction.South : Direction.North,
        columnTurns,
      );
      // A jump that could take a step is one of the two routes beside the spine's next.
      if (i32(rowRun + rowTurns > 1) + i32(columnRun + columnTurns > 1) < rule) break;
    }
    this.cover(first + dx * rowReach + dy * ROW * steps, first + dx * steps + dy * ROW * columnReach);
    return end;
  }

  /** Follows a spine along a column, where there are no diagonals. */
  private upright(end: usize, first: u32, dy: i32): usize {
    const limit = MIN_SPINE + (-(dy * yOfCell(first) + MIN_SPINE) & (STRIDE - 1));
    let bit = Stops.inRow(xOfCell(first), yOfCell(first));
    let cell = first;
    let eastReach = 0;
    let westReach = 0;
    let steps = 1;
    for (; ; steps++) {
      bit += dy * (rowBytes << 3);
      if (steps == limit || Stops.isMarked(bit) >= Stops.isOpen(bit)) break;
      cell += dy * ROW;
      const eastRun = Stops.distance(bit, Stops.from(bit, Stops.offset(1), 1), Stops.offset(1), 1);
      const westRun = Stops.distance(bit, Stops.from(bit, Stops.offset(-1), -1), Stops.offset(-1), -1);
      eastReach = max(eastReach, eastRun - 1);
      westReach = max(westReach, westRun - 1);
      end = this.add(end, cell + eastRun, (steps + eastRun) * STRAIGHT, Direction.East, Stops.isOpen(bit + eastRun));
      end = this.add(end, cell - westRun, (steps + westRun) * STRAIGHT, Direction.West, Stops.isOpen(bit - westRun));
    }
    this.cover(cell + eastReach, first);
    this.cover(cell - westReach, first);
    return this.add(end, cell + dy * ROW, steps * STRAIGHT, Direction.South + 2 - 2 * dy, Stops.isOpen(bit));
  }
}

import { List } from '../memory';
import { hasLinks } from '../search/links';
import { Search } from '../search/search';
import { State, Stop } from '../search/state';
import {
  columnBytes,
  columns,
  evenPrices,
  height,
  isMarked,
  isOpen,
  placeAt,
  rowBytes,
  rows,
  width,
  xOf,
  yOf,
} from './cells';
import { rule, Rule, View } from './directions';
import { GridSpace } from './grid-space';
import { Scan } from './scan';
import { Pruning, Ways } from './ways';

export let tuneA: i32 = 8;
export let tuneB: i32 = 1;
export let tuneC: i32 = 8;
export function tune(a: i32, b: i32, c: i32): void {
  tuneA = a;
  tuneB = b;
  tuneC = c;
}

@unmanaged
class Find {
  x: i16;
  y: i16;
  /** The steps along the spine, and then along the branch. */
  spine: u16;
  arrival: u16;
}

const FINDS = memory.data(4096 * offsetof<Find>(), 8);

@unmanaged
class Sweep {
  base: f64;
  from: u16;
  steps: u16;
  search: u32;

  @inline covers(search: u32, cell: i32, step: i32, base: f64): u32 {
    return (
      u32(this.search == search) &
      u32(<u32>((cell - <i32>this.from) * step) <= <u32>this.steps) &
      u32(this.base <= base)
    );
  }

  @inline record(search: u32, cell: i32, run: i32, base: f64): void {
    this.base = base;
    this.from = <u16>cell;
    this.steps = <u16>(run >> 1);
    this.search = search;
  }
}

export function reserveSweeps(state: State): void {
  state.notes.resize(2 * (width + height) * offsetof<Sweep>());
}

function rowSweep(state: State, y: i32, step: i32): Sweep {
  return changetype<Sweep>(state.notes.start + (y + (step > 0 ? 0 : height)) * offsetof<Sweep>());
}

function columnSweep(state: State, x: i32, step: i32): Sweep {
  return changetype<Sweep>(state.notes.start + (2 * height + x + (step > 0 ? 0 : width)) * offsetof<Sweep>());
}

@unmanaged
export class GridJumps extends GridSpace {
  @inline expand(search: Search<GridJumps>, place: u32, cost: f64, arrival: u8): void {
    const x = xOf(place);
    const y = yOf(place);
    const ways = Ways.worthTaking(View.at(x, y), Pruning.Canonical, arrival);
    let end = FINDS;
    if (ways & 1) end = this.alongRow(search, end, cost, x, y, 1);
    if (ways & 16) end = this.alongRow(search, end, cost, x, y, -1);
    if (rule == Rule.Never) {
      if (ways & 4) end = this.vertical(search, end, cost, x, y, 1);
      if (ways & 64) end = this.vertical(search, end, cost, x, y, -1);
    } else {
      if (ways & 4) end = this.alongColumn(search, end, cost, x, y, 1);
      if (ways & 64) end = this.alongColumn(search, end, cost, x, y, -1);
      if (ways & 2) end = this.southEast(search, end, cost, x, y);
      if (ways & 8) end = this.southWest(search, end, cost, x, y);
      if (ways & 32) end = this.northWest(search, end, cost, x, y);
      if (ways & 128) end = this.northEast(search, end, cost, x, y);
    }
    for (let at = FINDS; at < end; at += offsetof<Find>()) {
      const find = changetype<Find>(at);
      const next = placeAt(find.x, find.y);
      const dx = abs(<i32>find.x - x);
      const dy = abs(<i32>find.y - y);
      const diagonals = min(dx, dy);
      const total =
        cost + <f64>(dx + dy - 2 * diagonals) * load<f64>(evenPrices) + <f64>diagonals * load<f64>(evenPrices, 8);
      if (!search.improves(next, total)) continue;
      search.record(place, next, total, <u8>find.arrival);
      search.queue(next, total, search.bound.onPlane(find.x, find.y));
    }
    if (hasLinks()) this.offerLinks<GridJumps>(search, x, y);
  }

  @inline private note(end: usize, x: i32, y: i32, arrival: u32, counts: i32): usize {
    const find = changetype<Find>(end);
    find.x = <i16>x;
    find.y = <i16>y;
    find.arrival = <u16>arrival;
    return end + (counts & 1) * offsetof<Find>();
  }

  @inline private alongRow(search: Search<GridJumps>, end: usize, cost: f64, x: i32, y: i32, step: i32): usize {
    const run = Scan.along(rows + y * rowBytes, rowBytes, x, step, u64(rule < Rule.NoCorners));
    if (tuneB & 2)
      rowSweep(search, y, step).record(search.nodes.search, x, run, cost - <f64>(x * step) * load<f64>(evenPrices));
    return this.note(end, x + step * (run >> 1), y, step > 0 ? 0 : 4, run);
  }

  @inline private alongColumn(search: Search<GridJumps>, end: usize, cost: f64, x: i32, y: i32, step: i32): usize {
    const run = Scan.along(columns + x * columnBytes, columnBytes, y, step, u64(rule < Rule.NoCorners));
    if (tuneB & 2)
      columnSweep(search, x, step).record(search.nodes.search, y, run, cost - <f64>(y * step) * load<f64>(evenPrices));
    return this.note(end, x, y + step * (run >> 1), step > 0 ? 2 : 6, run);
  }

  private southEast(search: Search<GridJumps>, end: usize, cost: f64, x: i32, y: i32): usize {
    return this.diagonal(search, end, cost, x, y, 1, 1, 1);
  }
  private southWest(search: Search<GridJumps>, end: usize, cost: f64, x: i32, y: i32): usize {
    return this.diagonal(search, end, cost, x, y, -1, 1, 3);
  }
  private northWest(search: Search<GridJumps>, end: usize, cost: f64, x: i32, y: i32): usize {
    return this.diagonal(search, end, cost, x, y, -1, -1, 5);
  }
  private northEast(search: Search<GridJumps>, end: usize, cost: f64, x: i32, y: i32): usize {
    return this.diagonal(search, end, cost, x, y, 1, -1, 7);
  }

  @inline private diagonal(
    search: Search<GridJumps>,
    end: usize,
    cost: f64,
    x: i32,
    y: i32,
    dx: i32,
    dy: i32,
    direction: u32,
  ): usize {
    const straight = load<f64>(evenPrices);
    const across = load<f64>(evenPrices, 8);
    const stamp = search.nodes.search;
    const early = u64(rule < Rule.NoCorners);
    for (let steps = 1; ; steps++) {
      x += dx;
      y += dy;
      cost += across;
      const row = rowSweep(search, y, dx);
      const column = columnSweep(search, x, dy);
      const rowBase = cost - <f64>(x * dx) * straight;
      const columnBase = cost - <f64>(y * dy) * straight;
      if (
        steps >= tuneB >> 2 &&
        tuneB & 1 &&
        row.covers(stamp, x, dx, rowBase) | column.covers(stamp, y, dy, columnBase)
      )
        return end;
      if (isMarked(x, y) || (early && !(isOpen(x - dx, y) && isOpen(x, y - dy)))) break;
      if ((steps & (tuneA - 1)) == 0 && (steps == 128 || this.strays(search, x, y, cost))) break;
      const rowRun = Scan.along(rows + y * rowBytes, rowBytes, x, dx, early);
      const columnRun = Scan.along(columns + x * columnBytes, columnBytes, y, dy, early);
      if (steps >= tuneB >> 2 && tuneB & 1) {
        row.record(stamp, x, rowRun, rowBase);
        column.record(stamp, y, columnRun, columnBase);
      }
      end = this.note(end, x + dx * (rowRun >> 1), y, dx > 0 ? 0 : 4, rowRun);
      end = this.note(end, x, y + dy * (columnRun >> 1), dy > 0 ? 2 : 6, columnRun);
      if (u32(i32(rowRun != 0) + i32(columnRun != 0) < rule) | u32(!isOpen(x + dx, y + dy))) return end;
    }
    return this.note(end, x, y, direction, 1);
  }

  private strays(search: Search<GridJumps>, x: i32, y: i32, cost: f64): bool {
    return (
      cost + search.sharpen(search.bound.onPlane(x, y), placeAt(x, y)) > search.estimate + tuneC * load<f64>(evenPrices)
    );
  }

  private vertical(search: Search<GridJumps>, end: usize, cost: f64, x: i32, y: i32, dy: i32): usize {
    const straight = load<f64>(evenPrices);
    const stamp = search.nodes.search;
    const across = <f64>x * straight;
    for (let steps = 1; ; steps++) {
      y += dy;
      cost += straight;
      const east = rowSweep(search, y, 1);
      const west = rowSweep(search, y, -1);
      if (
        steps >= tuneB >> 2 &&
        tuneB & 1 &&
        east.covers(stamp, x, 1, cost - across) | west.covers(stamp, x, -1, cost + across)
      )
        return end;
      if (isMarked(x, y)) break;
      if ((steps & (tuneA - 1)) == 0 && (steps == 128 || this.strays(search, x, y, cost))) break;
      const eastRun = Scan.upward(rows + y * rowBytes, rowBytes, x, 0);
      const westRun = Scan.downward(rows + y * rowBytes, rowBytes, x, 0);
      if (steps >= tuneB >> 2 && tuneB & 1) {
        east.record(stamp, x, eastRun, cost - across);
        west.record(stamp, x, westRun, cost + across);
      }
      end = this.note(end, x + (eastRun >> 1), y, 0, eastRun);
      end = this.note(end, x - (westRun >> 1), y, 4, westRun);
      if (!isOpen(x, y + dy)) return end;
    }
    return this.note(end, x, y, dy > 0 ? 2 : 6, 1);
  }

  /** Adds the cell where the way from a parent leaves its diagonal, or its column, to run straight to the child. */
  addBend(route: List, parent: u32, child: u32): void {
    const dx = xOf(child) - xOf(parent);
    const dy = yOf(child) - yOf(parent);
    const diagonals = min(abs(dx), abs(dy));
    const bend = route.add<Stop>();
    bend.x = xOf(parent) + (rule == Rule.Never ? 0 : dx < 0 ? -diagonals : diagonals);
    bend.y = yOf(parent) + (rule == Rule.Never ? dy : dy < 0 ? -diagonals : diagonals);
    bend.z = 0;
    bend.link = 0;
  }
}

import { List } from '../memory';
import { lengthOf } from '../search/bound';
import { hasLinks } from '../search/links';
import { FROM_SOURCE } from '../search/nodes';
import { Search } from '../search/search';
import { State, Stop } from '../search/state';
import { columnBytes, columns, height, isMarked, isOpen, placeAt, rowBytes, rows, width, xOf, yOf } from './cells';
import { Directions, rule, Rule, stepX, stepY } from './directions';
import { Scan } from './scan';
import { evenWeight, GridSpace } from './steps';

const EAST: u8 = 0;
const SOUTH: u8 = 2;
const WEST: u8 = 4;
const NORTH: u8 = 6;

export let tuneA: i32 = 1000;
export let tuneB: i32 = 1;
export let tuneC: i32 = 0;
export function tune(a: i32, b: i32, c: i32): void {
  tuneA = a;
  tuneB = b;
  tuneC = c;
}

@unmanaged
class Sweep {
  /** The cost at `from`. */
  cost: f64;
  from: u16;
  steps: u16;
  search: u32;

  @inline covers(search: u32, cell: i32, step: i32, cost: f64, straight: f64): bool {
    const ahead = (cell - <i32>this.from) * step;
    return this.search == search && <u32>ahead <= <u32>this.steps && this.cost + <f64>ahead * straight <= cost;
  }

  @inline record(search: u32, cell: i32, run: i32, cost: f64): void {
    this.cost = cost;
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
    const around = Directions.around(x, y);
    let ways = Directions.legal(around);
    if (arrival < FROM_SOURCE) ways &= Directions.canonical(around, arrival);
    for (; ways != 0; ways &= ways - 1) {
      const direction = ctz(ways);
      if (direction & 1) this.diagonal(search, place, cost, x, y, direction);
      else if ((direction & 2) == 0) this.alongRow(search, place, cost, x, y, 1 - <i32>(direction >> 1));
      else if (rule != Rule.Never) this.alongColumn(search, place, cost, x, y, 2 - <i32>(direction >> 1));
      else this.vertical(search, place, cost, x, y, direction);
    }
    if (hasLinks()) this.offerLinks(search, place, cost, x, y);
  }

  @inline private alongRow(search: Search<GridJumps>, from: u32, cost: f64, x: i32, y: i32, step: i32): i32 {
    const run = Scan.along(rows + y * rowBytes, rowBytes, x, step, u64(rule < Rule.NoCorners));
    if (tuneB) rowSweep(search, y, step).record(search.nodes.search, x, run, cost);
    if (run & 1) {
      const steps = run >> 1;
      search.offer(from, cost, placeAt(x + step * steps, y), steps * lengthOf(0) * evenWeight, step > 0 ? EAST : WEST);
    }
    return run;
  }

  @inline private alongColumn(search: Search<GridJumps>, from: u32, cost: f64, x: i32, y: i32, step: i32): i32 {
    const run = Scan.along(columns + x * columnBytes, columnBytes, y, step, u64(rule < Rule.NoCorners));
    if (tuneB) columnSweep(search, x, step).record(search.nodes.search, y, run, cost);
    if (run & 1) {
      const steps = run >> 1;
      search.offer(
        from,
        cost,
        placeAt(x, y + step * steps),
        steps * lengthOf(0) * evenWeight,
        step > 0 ? SOUTH : NORTH,
      );
    }
    return run;
  }

  private diagonal(search: Search<GridJumps>, from: u32, cost: f64, x: i32, y: i32, direction: u32): void {
    const dx = stepX(direction);
    const dy = stepY(direction);
    const straight = lengthOf(0) * evenWeight;
    const across = lengthOf(1) * evenWeight;
    const stamp = search.nodes.search;
    for (let steps = 1; ; steps++) {
      x += dx;
      y += dy;
      cost += across;
      if (
        tuneB &&
        (rowSweep(search, y, dx).covers(stamp, x, dx, cost, straight) ||
          columnSweep(search, x, dy).covers(stamp, y, dy, cost, straight))
      )
        return;
      if (isMarked(x, y) || (rule < Rule.NoCorners && !(isOpen(x - dx, y) && isOpen(x, y - dy)))) break;
      if (steps % tuneA == 0 && cost + search.boundAt(placeAt(x, y)) > search.estimate + tuneC * straight) break;
      const rowRun = this.alongRow(search, from, cost, x, y, dx);
      const columnRun = this.alongColumn(search, from, cost, x, y, dy);
      if (i32(rowRun != 0) + i32(columnRun != 0) < rule || !isOpen(x + dx, y + dy)) return;
    }
    search.offer(from, cost, placeAt(x, y), 0, <u8>direction);
  }

  private vertical(search: Search<GridJumps>, from: u32, cost: f64, x: i32, y: i32, direction: u32): void {
    const dy = stepY(direction);
    const straight = lengthOf(0) * evenWeight;
    const stamp = search.nodes.search;
    for (let steps = 1; ; steps++) {
      y += dy;
      cost += straight;
      if (
        tuneB &&
        (rowSweep(search, y, 1).covers(stamp, x, 1, cost, straight) ||
          rowSweep(search, y, -1).covers(stamp, x, -1, cost, straight))
      )
        return;
      if (isMarked(x, y)) break;
      if (steps % tuneA == 0 && cost + search.boundAt(placeAt(x, y)) > search.estimate + tuneC * straight) break;
      this.alongRow(search, from, cost, x, y, 1);
      this.alongRow(search, from, cost, x, y, -1);
      if (!isOpen(x, y + dy)) return;
    }
    search.offer(from, cost, placeAt(x, y), 0, <u8>direction);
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

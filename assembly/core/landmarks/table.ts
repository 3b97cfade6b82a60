// Landmarks bound the cost between two places by the difference of their costs from, or to, a third.
//
// Each place has a row of columns, one for each landmark, that hold its nearness: NEAREST less that cost, or 0 where
// there is no way. Costs are summed from steps that were rounded down in fixed point, so along any move a column
// changes by no more than the move costs. That is all that the bound relies on. An edit that keeps it true, as closing
// or reopening a door does, keeps the landmarks; while any move breaks it, they are not used until they are repaired.
//
// A step pays for the place that it enters. So where all steps are equally long, a way and its reverse differ only by
// the tolls of their ends, and one column serves both: adding the toll turns a nearness from a landmark into one to it.

import { fetch, take } from '../memory';

/** A nearness and a toll are each at most this, so their sum fits a column. */
export const NEAREST: i32 = (1 << 30) - 1;
const MAX_ROW_BYTES: usize = 16 * sizeof<i32>();

export let rows: usize = 0;
export let rowBytes: usize = 0;
export let placeCount: u32 = 0;
/** A cost in fixed point is this many times the cost, rounded down. */
export let scale: f64 = 1;
let inverseScale: f64 = 1;
/** Whether every move costs the same both ways, but for tolls. If not, even columns hold costs from a landmark, and odd ones costs to it. */
let symmetric = false;
/** A 32-bit toll for each place, after the rows; 0 if the table has none. */
export let tolls: usize = 0;
export let isComplete = false;

/** Takes the table out of use, to be written anew, and returns its address. An instance always asks for the same size. */
export function beginLandmarks(places: u32, columns: u32, fixedPointScale: f64, bothWays: bool, hasTolls: bool): usize {
  placeCount = places;
  rowBytes = columns * sizeof<i32>();
  if (rows == 0) rows = take(places * (rowBytes + sizeof<i32>()));
  tolls = hasTolls ? rows + places * rowBytes : 0;
  isComplete = false;
  scale = fixedPointScale;
  inverseScale = 1 / fixedPointScale;
  symmetric = bothWays;
  return rows;
}

export function completeLandmarks(): void {
  isComplete = true;
}

/** @param cost that of a step into the place */
export function setToll(place: u32, cost: f64): void {
  store<i32>(tolls + place * sizeof<i32>(), <i32>min<f64>(cost * scale, NEAREST));
}

export function tollOf(place: u32): i32 {
  return tolls == 0 ? 0 : load<i32>(tolls + place * sizeof<i32>());
}

function tollAt(place: u32): v128 {
  return i32x4.splat(tollOf(place));
}

export function fetchLandmarks(place: u32): void {
  fetch(rows + place * rowBytes);
}

@unmanaged
class Columns {
  @inline static highest(columns: v128): i32 {
    const pairs = i32x4.max_s(columns, v128.shuffle<i32>(columns, columns, 2, 3, 0, 1));
    return i32x4.extract_lane(i32x4.max_s(pairs, v128.shuffle<i32>(pairs, pairs, 1, 0, 3, 2)), 0);
  }
}

/** All ones in the columns whose nearness can only fall by what a move costs, for a search in this direction. */
export function fallingColumns(backward: bool): v128 {
  return symmetric ? i32x4.splat(-1) : backward ? i32x4(0, -1, 0, -1) : i32x4(-1, 0, -1, 0);
}

/** The lowest and highest nearness, in each column, among the places of a goal. */
@unmanaged
export class GoalDistances {
  /** All ones if the toll goes with the highest nearness, as it does for a backward search, and 0 if with the lowest. */
  tollsHighest: v128;

  static create(): GoalDistances {
    return changetype<GoalDistances>(take(offsetof<GoalDistances>() + 2 * MAX_ROW_BYTES));
  }

  @inline private get lowest(): usize {
    return changetype<usize>(this) + offsetof<GoalDistances>();
  }

  @inline private get highest(): usize {
    return this.lowest + MAX_ROW_BYTES;
  }

  /** A column that says nothing in one direction gets the widest range on that side. */
  clear(backward: bool): void {
    const widest = i32x4.splat(i32.MAX_VALUE);
    this.tollsHighest = i32x4.splat(-i32(backward));
    for (let at: usize = 0; at < MAX_ROW_BYTES; at += 16) {
      v128.store(this.lowest + at, v128.and(widest, fallingColumns(!backward)));
      v128.store(this.highest + at, v128.andnot(widest, fallingColumns(backward)));
    }
  }

  include(place: u32): void {
    const lowToll = v128.andnot(tollAt(place), this.tollsHighest);
    const highToll = v128.and(tollAt(place), this.tollsHighest);
    for (let at: usize = 0; at < rowBytes; at += 16) {
      const columns = v128.load(rows + place * rowBytes + at);
      v128.store(this.lowest + at, i32x4.min_s(v128.load(this.lowest + at), i32x4.add(columns, lowToll)));
      v128.store(this.highest + at, i32x4.max_s(v128.load(this.highest + at), i32x4.add(columns, highToll)));
    }
  }

  @inline bound(place: u32): f64 {
    const bytes = rowBytes;
    const row = rows + place * bytes;
    const toll = tollAt(place);
    const highToll = v128.and(toll, this.tollsHighest);
    const lowToll = v128.xor(toll, highToll);
    let most = this.gaps(row, 0, lowToll, highToll);
    // Unrolled, since the host checks its stack at every turn of a loop.
    if (bytes > 16) most = i32x4.max_s(most, this.gaps(row, 16, lowToll, highToll));
    if (bytes > 32) most = i32x4.max_s(most, this.gaps(row, 32, lowToll, highToll));
    if (bytes > 48) most = i32x4.max_s(most, this.gaps(row, 48, lowToll, highToll));
    return <f64>Columns.highest(most) * inverseScale;
  }

  /** How far four columns of a row lie outside the goal's range; negative inside it. */
  @inline private gaps(row: usize, at: usize, lowToll: v128, highToll: v128): v128 {
    const columns = v128.load(row + at);
    const above = i32x4.sub(i32x4.add(columns, highToll), v128.load(this.highest + at));
    return i32x4.max_s(above, i32x4.sub(v128.load(this.lowest + at), i32x4.add(columns, lowToll)));
  }
}

/** Whether a column changes by more along this move than the move costs. */
export function breaksLandmarks(from: u32, to: u32, cost: f64): bool {
  const tollRise = i32x4.sub(tollAt(to), tollAt(from));
  let most = i32x4.splat(0);
  for (let at: usize = 0; at < rowBytes; at += 16) {
    const fall = i32x4.sub(v128.load(rows + from * rowBytes + at), v128.load(rows + to * rowBytes + at));
    most = i32x4.max_s(most, v128.and(fall, fallingColumns(false)));
    most = i32x4.max_s(most, v128.and(i32x4.sub(tollRise, fall), fallingColumns(true)));
  }
  return <f64>Columns.highest(most) > cost * scale;
}

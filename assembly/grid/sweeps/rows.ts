// The work on whole rows of a sheet, four cells to an instruction. A set of rows, or of cells in one, has a bit for each.

import { wholeDiagonal, wholeStraight } from '../../cells/metric';
import { Direction } from '../map/directions';
import { PITCH, QUAD, ROW, SHEET } from './blocks';
import { Ground } from './ground';

/** The columns in which a sweep has lowered a cost are added to this. */
let lowered: u32 = 0;

export function takeLowered(): u32 {
  const columns = lowered;
  lowered = 0;
  return columns;
}

/** The binary places of the costs that are swept. */
let places = 0;

export function countIn(binaryPlaces: i32): void {
  places = binaryPlaces;
}

/**
 * Takes every step in one direction, from some rows and from each that this improves. Returns the latter.
 *
 * @param extras a sheet that lies as the costs do, or 0
 */
export function sweep(costs: usize, extras: usize, rows: u32, dy: i32, direction: Direction): u32 {
  if (extras == 0) return Rows.sweep(costs, 0, rows, dy, direction, false, false);
  return Rows.sweep(costs, extras - costs, rows, dy, direction, false, true);
}

/** The same, with the diagonal on each side of the direction. */
export function sweepWide(costs: usize, extras: usize, rows: u32, dy: i32, direction: Direction): u32 {
  if (extras == 0) return Rows.sweep(costs, 0, rows, dy, direction, true, false);
  return Rows.sweep(costs, extras - costs, rows, dy, direction, true, true);
}

/** Lowers the costs of a row to those of another. Returns the cells where that did something. */
export function lowerRow(row: usize, to: usize): u32 {
  const a = Quad.lower(row, v128.load(to, 0));
  const b = Quad.lower(row + QUAD, v128.load(to, QUAD));
  const c = Quad.lower(row + 2 * QUAD, v128.load(to, 2 * QUAD));
  return Rows.changed(a, b, c, Quad.lower(row + 3 * QUAD, v128.load(to, 3 * QUAD)));
}

@unmanaged
class Rows {
  /** The two flags are constants wherever this is inlined. */
  @inline static sweep(
    costs: usize,
    toExtras: usize,
    rows: u32,
    dy: i32,
    direction: Direction,
    isWide: bool,
    hasExtras: bool,
  ): u32 {
    const lastRow: u32 = dy > 0 ? 1 << PITCH : 1;
    if ((rows &= ~lastRow) == 0) return 0;
    const straight = i32x4.splat(hasExtras ? wholeStraight << places : wholeStraight);
    const diagonal = i32x4.splat(hasExtras ? wholeDiagonal << places : wholeDiagonal);
    const ahead = Quad.bitOf(direction);
    const eastward = Quad.bitOf(direction - dy);
    const westward = Quad.bitOf(direction + dy);
    const first = dy > 0 ? ctz(rows) : 31 - clz(rows);
    let row: u32 = 1 << first;
    let at = costs + first * ROW;
    let improved: u32 = 0;
    let columns: u32 = 0;
    let changed: u32;
    do {
      const a = v128.load(at, 0);
      const b = v128.load(at, QUAD);
      const c = v128.load(at, 2 * QUAD);
      const d = v128.load(at, 3 * QUAD);
      at += dy * ROW;
      rows &= ~row;
      row = rotl<u32>(row, dy);
      // No step enters from outside the block, so the lanes past each end may hold anything.
      changed = Rows.changed(
        Quad.enter(at, toExtras, a, a, b, straight, diagonal, ahead, eastward, westward, isWide, hasExtras),
        Quad.enter(at + QUAD, toExtras, a, b, c, straight, diagonal, ahead, eastward, westward, isWide, hasExtras),
        Quad.enter(at + 2 * QUAD, toExtras, b, c, d, straight, diagonal, ahead, eastward, westward, isWide, hasExtras),
        Quad.enter(at + 3 * QUAD, toExtras, c, d, d, straight, diagonal, ahead, eastward, westward, isWide, hasExtras),
      );
      columns |= changed;
      improved |= select<u32>(row, 0, changed);
    } while (select<u32>(0, rows | changed, row == lastRow));
    lowered |= columns;
    return improved;
  }

  /** @param a,b,c,d all ones for each cell that is as it was */
  @inline static changed(a: v128, b: v128, c: v128, d: v128): u32 {
    return i8x16.bitmask(i8x16.narrow_i16x8_s(i16x8.narrow_i32x4_s(a, b), i16x8.narrow_i32x4_s(c, d))) ^ 0xffff;
  }
}

/** Four cells, given by the address of their costs. Their ground lies a sheet further on. */
@unmanaged
class Quad {
  @inline static bitOf(direction: Direction): v128 {
    return i32x4.splat(1 << (8 * <i32>offsetof<Ground>('barred') + direction));
  }

  /** Takes the steps from the four cells before them, and from those to each side. Returns what `lower` does. */
  @inline static enter(
    at: usize,
    toExtras: usize,
    left: v128,
    before: v128,
    right: v128,
    straight: v128,
    diagonal: v128,
    ahead: v128,
    eastward: v128,
    westward: v128,
    isWide: bool,
    hasExtras: bool,
  ): v128 {
    const ground = v128.load(at, SHEET);
    const extras = hasExtras ? v128.load(at + toExtras) : ground;
    let least = Quad.step(before, Quad.price(ground, straight, extras, hasExtras), ground, ahead);
    if (isWide) {
      const price = Quad.price(ground, diagonal, extras, hasExtras);
      least = i32x4.min_u(least, Quad.step(v128.shuffle<u32>(left, before, 3, 4, 5, 6), price, ground, eastward));
      least = i32x4.min_u(least, Quad.step(v128.shuffle<u32>(before, right, 1, 2, 3, 4), price, ground, westward));
    }
    return Quad.lower(at, least);
  }

  @inline static price(ground: v128, length: v128, extras: v128, hasExtras: bool): v128 {
    // A plain length's high half is 0, so the dot product is the weight's alone.
    if (!hasExtras) return i32x4.dot_i16x8_s(ground, length);
    return i32x4.add(i32x4.mul(i32x4.shr_u(i32x4.shl(ground, 16), 16), length), extras);
  }

  /** The costs after one step each, and all ones where that is barred. */
  @inline static step(before: v128, price: v128, ground: v128, bit: v128): v128 {
    return v128.or(i32x4.add(before, price), i32x4.eq(v128.and(ground, bit), bit));
  }

  /** Returns all ones for each cell that costs no more already. */
  @inline static lower(at: usize, costs: v128): v128 {
    const known = v128.load(at);
    const least = i32x4.min_u(known, costs);
    v128.store(at, least);
    return i32x4.eq(known, least);
  }

  /** Transposes the square of these cells and the twelve below them. */
  @inline static turn(from: usize, to: usize): void {
    const a = v128.load(from, 0);
    const b = v128.load(from, ROW);
    const c = v128.load(from, 2 * ROW);
    const d = v128.load(from, 3 * ROW);
    const upperLeft = v128.shuffle<u32>(a, b, 0, 4, 1, 5);
    const upperRight = v128.shuffle<u32>(a, b, 2, 6, 3, 7);
    const lowerLeft = v128.shuffle<u32>(c, d, 0, 4, 1, 5);
    const lowerRight = v128.shuffle<u32>(c, d, 2, 6, 3, 7);
    v128.store(to, v128.shuffle<u64>(upperLeft, lowerLeft, 0, 2), 0);
    v128.store(to, v128.shuffle<u64>(upperLeft, lowerLeft, 1, 3), ROW);
    v128.store(to, v128.shuffle<u64>(upperRight, lowerRight, 0, 2), 2 * ROW);
    v128.store(to, v128.shuffle<u64>(upperRight, lowerRight, 1, 3), 3 * ROW);
  }
}

/** Copies a sheet, rows to columns, by squares of 4×4. */
export function transpose(from: usize, to: usize): void {
  const end = from + SHEET;
  do {
    Quad.turn(from, to);
    Quad.turn(from + QUAD, to + 4 * ROW);
    Quad.turn(from + 2 * QUAD, to + 8 * ROW);
    Quad.turn(from + 3 * QUAD, to + 12 * ROW);
    to += QUAD;
  } while ((from += 4 * ROW) < end);
}

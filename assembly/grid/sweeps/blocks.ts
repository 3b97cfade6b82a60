// The map cut into blocks of 16×16 cells. A block shares its outer rows and columns with its neighbours, so every step
// lies within some block. The first row and column are off the map, as are the last, so no cost ever reaches the rim.

import { take } from '../../core/memory';
import { height, width } from '../map/cells';

export const SIDE: i32 = 16;
/** From one block's first cell to the next one's. */
export const PITCH: i32 = SIDE - 1;
/** The bytes of a cell's word, of a row of them, and of all the rows. */
export const CELL: i32 = sizeof<u32>();
export const ROW: i32 = SIDE * CELL;
export const SHEET: i32 = SIDE * ROW;
/** The bytes of the four cells that one instruction takes. */
export const QUAD: i32 = 4 * CELL;

/** The most that a step may cost, with its extra. */
export const MAX_PRICE: u32 = 1 << 30;
/** A step from here does not overflow. */
export const UNREACHED: u32 = -MAX_PRICE;

/** How many units of this many binary places make one of a search's own. */
export function unitsIn(places: i32): f64 {
  const units: i32 = 1 << places;
  return units;
}

/** An edge and the one that it meets differ in the lowest bit. */
export const enum Edge {
  Top,
  Bottom,
  Left,
  Right,
}

const SEAMS_AT: usize = 64;
const HEADER: usize = SEAMS_AT + 4 * ROW;

/** What one search knows of a block. Four seams and two sheets follow it in memory. */
@unmanaged
export class Block {
  /** The least cost plus bound among the cells that its neighbours have improved since its last visit. */
  key: f64;
  /** The search's next block, in use or spare. */
  next: usize;
  /** A sheet of what its cells add to each step into them, a column to a row; 0 until it has had some. */
  extras: usize;
  number: i32;
  /** Its first cell. */
  left: i32;
  top: i32;
  hasGround: bool;
  hasGoal: bool;
  /** Whether `extras` counts. It does in every block whose costs have binary places. */
  hasExtras: bool;

  /** The least costs along an edge that it or its neighbour there has found. Both keep a copy. */
  @inline seam(edge: Edge): usize {
    return changetype<usize>(this) + SEAMS_AT + edge * ROW;
  }

  /** The cheapest way yet to each cell. */
  @inline get costs(): usize {
    return changetype<usize>(this) + HEADER;
  }

  /** For each cell a `Ground`, once it has been visited. */
  @inline get ground(): usize {
    return this.costs + SHEET;
  }

  /** Where a cell is in a sheet. */
  @inline offsetOf(x: i32, y: i32): usize {
    return (y - this.top) * ROW + (x - this.left) * CELL;
  }
}

/** How much greater a block's number is than that of the one above it. */
export function blocksAcross(): i32 {
  return width / PITCH + 1;
}

/** The number of a cell's block. Of two that share it, this is the one to the right, or below. */
export function blockAt(x: i32, y: i32): i32 {
  return ((y + 1) / PITCH) * blocksAcross() + (x + 1) / PITCH;
}

/** The blocks of one search. They are lent as it comes to them, so memory follows the work, not the map. */
@unmanaged
export class Blocks {
  /** Each block's address by its number, or 0. There is a row to spare before the first and after the last. */
  directory: usize;
  first: usize;
  /** The address of the link to the first spare block. */
  toSpare: usize;
  /** The binary places that their costs have beyond a search's own units. */
  places: i32;

  init(): void {
    const row = blocksAcross() * sizeof<usize>();
    this.directory = take((height / PITCH + 3) * row) + row;
  }

  clear(): void {
    for (let at = this.first; at != 0 && at != load<usize>(this.toSpare); at = changetype<Block>(at).next) {
      store<usize>(this.directory + changetype<Block>(at).number * sizeof<usize>(), 0);
    }
    this.toSpare = changetype<usize>(this) + offsetof<Blocks>('first');
  }

  /** The address of a block, or 0 if it is not lent. */
  @inline find(number: i32): usize {
    return load<usize>(this.directory + number * sizeof<usize>());
  }

  @inline at(number: i32): Block {
    return this.find(number) != 0 ? changetype<Block>(this.find(number)) : this.lend(number);
  }

  private lend(number: i32): Block {
    if (load<usize>(this.toSpare) == 0) store<usize>(this.toSpare, take(HEADER + 2 * SHEET));
    const block = load<Block>(this.toSpare);
    this.toSpare = changetype<usize>(block) + offsetof<Block>('next');
    store<Block>(this.directory + number * sizeof<usize>(), block);
    block.key = Infinity;
    block.number = number;
    block.left = (number % blocksAcross()) * PITCH - 1;
    block.top = (number / blocksAcross()) * PITCH - 1;
    block.hasGround = false;
    const unreached = i32x4.splat(UNREACHED);
    for (let at = block.seam(Edge.Top); at < block.ground; at += ROW) {
      v128.store(at, unreached, 0);
      v128.store(at, unreached, 16);
      v128.store(at, unreached, 32);
      v128.store(at, unreached, 48);
    }
    return block;
  }
}

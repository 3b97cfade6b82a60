// The map as the host gives it: one bit for each cell that blocks, with a blocked rim all round. The agent is a square
// of at most one cell, so cell n blocks its centre between n - radius and n + 1 + radius, both left out.
import { take } from '../core/memory';

/** A tile is as wide as one word of bits, and as high. */
const TILE_BITS = 5;

export let radius: f64 = 0;
export let rowBytes: i32 = 0;
export let rowCount: i32 = 0;
let bits: usize = 0;
/** The same bits with each row reversed, so that a scan to the left is a scan to the right. */
let mirroredBits: usize = 0;

/** Counts the words that edits have changed. */
export let clock: u32 = 1;
/** The number of tiles that hold a cell which the running query avoids. */
export let avoidedTiles: i32 = 0;

@unmanaged
class Tile {
  editedAt: u32;
  /** How many of its words differ from the map's own, for the sake of `avoid`. */
  avoided: u32;
}

let tiles: usize = 0;

export function setUpObstacles(words: i32, rows: i32, halfSide: f64): void {
  radius = halfSide;
  rowBytes = 4 * words;
  rowCount = rows;
  // Scans load eight bytes at a time, and so may read past the last row.
  bits = take(rowBytes * rows + 8);
  mirroredBits = take(rowBytes * rows + 8);
  tiles = take(words * ((rows >> TILE_BITS) + 1) * offsetof<Tile>());
}

/** @param avoided 0 for an edit; 1 where a query begins to avoid cells in this word, and -1 where it ceases to */
export function setObstacles(column: i32, row: i32, word: u32, avoided: i32): void {
  store<u32>(bits + row * rowBytes + 4 * column, word);
  store<u32>(mirroredBits + (row + 1) * rowBytes - 4 * (column + 1), reversed(word));
  const tile = tileAt(column, row >> TILE_BITS);
  if (avoided == 0) tile.editedAt = ++clock;
  avoidedTiles -= i32(tile.avoided != 0);
  tile.avoided += avoided;
  avoidedTiles += i32(tile.avoided != 0);
}

function reversed(word: u32): u32 {
  word = ((word >> 1) & 0x55555555) | ((word & 0x55555555) << 1);
  word = ((word >> 2) & 0x33333333) | ((word & 0x33333333) << 2);
  return bswap<u32>(((word >> 4) & 0x0f0f0f0f) | ((word & 0x0f0f0f0f) << 4));
}

function tileAt(column: i32, row: i32): Tile {
  return changetype<Tile>(tiles + (row * (rowBytes >> 2) + column) * offsetof<Tile>());
}

/** The cells that a scan has read, all four bounds included. */
@unmanaged
export class Extent {
  minX: u16;
  minY: u16;
  maxX: u16;
  maxY: u16;

  @inline contains(x: f64, y: f64): bool {
    return x >= <f64>this.minX && y >= <f64>this.minY && x <= <f64>this.maxX + 1 && y <= <f64>this.maxY + 1;
  }

  /** The latest edit of any tile that it overlaps, and whether any holds an avoided cell. */
  summary(): Tile {
    const summary = changetype<Tile>(memory.data(offsetof<Tile>()));
    let editedAt: u32 = 0;
    let avoided: u32 = 0;
    for (let row: i32 = i32(this.minY) >> TILE_BITS; row <= i32(this.maxY) >> TILE_BITS; row++) {
      for (let column: i32 = i32(this.minX) >> TILE_BITS; column <= i32(this.maxX) >> TILE_BITS; column++) {
        const tile = tileAt(column, row);
        editedAt = max(editedAt, tile.editedAt);
        avoided |= tile.avoided;
      }
    }
    summary.editedAt = editedAt;
    summary.avoided = avoided;
    return summary;
  }
}

/** A load from any bit of a row holds at least this many cells. */
const CELLS_PER_LOAD = 57;

/** The address of a row of bits. */
@unmanaged
export class Row {
  @inline blocks(x: i32): bool {
    return (this.cellsFrom(x) & 1) != 0;
  }

  /** The cells from `x` on, lowest bit first. Those past `CELLS_PER_LOAD` may read as free. */
  @inline cellsFrom(x: i32): u64 {
    return load<u64>(changetype<usize>(this) + (x >> 3)) >> (x & 7);
  }

  /** The first cell from `x` on that this row or the other blocks, or `limit` if that comes sooner. */
  @inline nextBlocked(other: Row, x: i32, limit: i32): i32 {
    let blocked = this.cellsFrom(x) | other.cellsFrom(x);
    while (blocked == 0 && (x += CELLS_PER_LOAD) < limit) blocked = this.cellsFrom(x) | other.cellsFrom(x);
    return min(x + <i32>ctz(blocked), limit);
  }

  /** The first cell from `x` on that is free in both rows, or one at or past `limit`. */
  @inline nextFree(other: Row, x: i32, limit: i32): i32 {
    let run: i32;
    do {
      run = min(<i32>ctz(~(this.cellsFrom(x) | other.cellsFrom(x))), CELLS_PER_LOAD);
      x += run;
    } while (run == CELLS_PER_LOAD && x < limit);
    return x;
  }
}

export function rowAt(y: i32): Row {
  return changetype<Row>(bits + y * rowBytes);
}

/** The directions between two axes. Each bit of its number says that one coordinate falls. */
export const LEFTWARD: u32 = 1;
export const UPWARD: u32 = 2;

/** The map, mirrored so that both coordinates rise in this quadrant. */
@unmanaged
export class Quadrant {
  @inline static of(number: u32): Quadrant {
    return changetype<Quadrant>(<usize>number);
  }

  @inline static toward(dx: f64, dy: f64): Quadrant {
    return Quadrant.of((dx < 0 ? LEFTWARD : 0) | (dy < 0 ? UPWARD : 0));
  }

  @inline get number(): u32 {
    return <u32>changetype<usize>(this);
  }

  /** Mirrors a coordinate, into the quadrant or back. */
  @inline x<T extends number>(x: T): T {
    return this.number & LEFTWARD ? <T>(<T>(8 * rowBytes) - x) : x;
  }

  @inline y<T extends number>(y: T): T {
    return this.number & UPWARD ? <T>(<T>rowCount - y) : y;
  }

  @inline row(y: i32): Row {
    const plane = this.number & LEFTWARD ? mirroredBits : bits;
    return changetype<Row>(plane + (this.number & UPWARD ? rowCount - 1 - y : y) * rowBytes);
  }
}

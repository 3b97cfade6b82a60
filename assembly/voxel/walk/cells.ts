// A walker's copy of the world: the chunks that it has looked at, with a 16-bit cell for each voxel.

import { take } from '../../core/memory';
import { terrainOf, VALUES } from './rules';

/** Has the host fill a chunk that is needed for the first time, through `setChunkVoxels`. */
export declare function fetchChunk(chunk: usize, chunkX: i32, chunkY: i32, chunkZ: i32): void;

/** A cell holds the voxel's traits, then this mark, and from `VALUE_SHIFT` up its terrain. */
export const AVOIDED: u32 = 32;
export const VALUE_SHIFT: u32 = 6;

export const CHUNK_VOXELS: u32 = 4096;
const CELLS_BYTES: usize = CHUNK_VOXELS * sizeof<u16>();
export const LAYER_BYTES: i32 = 16 * sizeof<u16>();

@unmanaged
export class WalkChunk {
  /** Its highest corner. No coordinate of that is 0, so the zeroes at address 0 match no chunk. */
  lastX: i32;
  lastY: i32;
  lastZ: i32;
  /** x runs fastest, then y, then z. Chunks that are the same throughout share them. */
  cells: usize;
  /** The next in its bucket. */
  next: usize;
  /** Where it keeps the numbers of its places, and the next number to give out. See `places.ts`. */
  bricks: usize;
  nextPlace: u32;
  ownsCells: bool;

  @inline holds(x: i32, y: i32, z: i32): bool {
    return (((x | 15) ^ this.lastX) | ((y | 15) ^ this.lastY) | ((z | 15) ^ this.lastZ)) == 0;
  }

  @inline cell(x: i32, y: i32, z: i32): usize {
    return this.cells + indexInChunk(x, y, z) * sizeof<u16>();
  }
}

/** A hash table by the low bits of a chunk's coordinates, so that neighbours never share a bucket. */
const BUCKETS = memory.data(32 * 8 * 32 * sizeof<usize>());
const UNIFORM_CELLS = memory.data(VALUES * sizeof<usize>());
/** A chain of the blocks of cells that chunks have given back. */
let spareCells: usize = 0;

export function indexInChunk(x: i32, y: i32, z: i32): u32 {
  return (x & 15) | ((y & 15) << 4) | ((z & 15) << 8);
}

function bucketOf(x: i32, y: i32, z: i32): usize {
  return BUCKETS + (((x >> 4) & 31) | ((z << 1) & (31 << 5)) | ((y << 6) & (7 << 10))) * sizeof<usize>();
}

/** The address of the chunk that holds a voxel, or 0 if that was never needed. It moves to the front of its bucket. */
export function findChunk(x: i32, y: i32, z: i32): usize {
  const bucket = bucketOf(x, y, z);
  for (let pointer = bucket, at: usize; (at = load<usize>(pointer)) != 0; pointer = at + offsetof<WalkChunk>('next')) {
    const chunk = changetype<WalkChunk>(at);
    if (!chunk.holds(x, y, z)) continue;
    store<usize>(pointer, chunk.next);
    chunk.next = load<usize>(bucket);
    store<usize>(bucket, at);
    return at;
  }
  return 0;
}

function findOrFetchChunk(x: i32, y: i32, z: i32): WalkChunk {
  const found = findChunk(x, y, z);
  if (found != 0) return changetype<WalkChunk>(found);
  const chunk = changetype<WalkChunk>(take(offsetof<WalkChunk>()));
  chunk.lastX = x | 15;
  chunk.lastY = y | 15;
  chunk.lastZ = z | 15;
  chunk.next = load<usize>(bucketOf(x, y, z));
  store<WalkChunk>(bucketOf(x, y, z), chunk);
  fetchChunk(changetype<usize>(chunk), x >> 4, y >> 4, z >> 4);
  return chunk;
}

/** `Cells.at` as a call, for the rare case. */
function cellAt(x: i32, y: i32, z: i32): u32 {
  return Cells.at(x, y, z);
}

@unmanaged
export class Cells {
  @inline static chunkAt(x: i32, y: i32, z: i32): WalkChunk {
    const first = load<WalkChunk>(bucketOf(x, y, z));
    return first.holds(x, y, z) ? first : findOrFetchChunk(x, y, z);
  }

  @inline static at(x: i32, y: i32, z: i32): u32 {
    return load<u16>(Cells.chunkAt(x, y, z).cell(x, y, z));
  }

  @inline static addressOf(x: i32, y: i32, z: i32): usize {
    return Cells.chunkAt(x, y, z).cell(x, y, z);
  }

  /** The cell `dy` above the one at an address. Within a chunk that takes no look-up. */
  @inline static above(cell: usize, x: i32, y: i32, z: i32, dy: i32): u32 {
    return <u32>((y & 15) + dy) < 16 ? load<u16>(cell + dy * LAYER_BYTES) : cellAt(x, y + dy, z);
  }

  @inline static of(value: u32): u32 {
    return (value << VALUE_SHIFT) | terrainOf(value).traits;
  }
}

/** Makes a chunk the same throughout. */
export function shareCells(chunk: WalkChunk, value: u32): void {
  if (chunk.ownsCells) {
    store<usize>(chunk.cells, spareCells);
    spareCells = chunk.cells;
  }
  const slot = UNIFORM_CELLS + value * sizeof<usize>();
  if (load<usize>(slot) == 0) {
    const cells = take(CELLS_BYTES);
    for (let at: usize = 0; at < CELLS_BYTES; at += 16) v128.store(cells + at, i16x8.splat(<i16>Cells.of(value)));
    store<usize>(slot, cells);
  }
  chunk.cells = load<usize>(slot);
  chunk.ownsCells = false;
}

export function isUniform(chunk: WalkChunk, value: u32): bool {
  return chunk.cells == load<usize>(UNIFORM_CELLS + value * sizeof<usize>());
}

/** Gives a chunk cells that may be written to. */
export function ownCells(chunk: WalkChunk): void {
  if (chunk.ownsCells) return;
  const cells = spareCells != 0 ? spareCells : take(CELLS_BYTES);
  spareCells = load<usize>(cells);
  if (chunk.cells != 0) memory.copy(cells, chunk.cells, CELLS_BYTES);
  chunk.cells = cells;
  chunk.ownsCells = true;
}

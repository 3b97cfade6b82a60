// A voxel world as a flyer sees it: the chunks that searches have touched, each under a number.
// A place is its chunk's number, then four bits each of y, z and x.

import { List } from '../core/memory';

/** Has the host encode a chunk, if it has not yet, and returns its number. The table of chunks may move meanwhile. */
export declare function chunkAt(chunkX: i32, chunkY: i32, chunkZ: i32): u32;

/** The flags of a position. */
export const FITS: u32 = 1;
/** Only a chunk that is not loaded could tell. */
export const MAY_FIT: u32 = 2;

/** A chunk's flags come with those of the positions all around it, so that a place's neighbours lie at fixed offsets. */
export const CHUNK_SIDE: i32 = 18;
export const ALONG_Y: i32 = CHUNK_SIDE;
export const ALONG_Z: i32 = CHUNK_SIDE * CHUNK_SIDE;

@unmanaged
class Chunk {
  /** Its lowest corner. */
  x: i32;
  y: i32;
  z: i32;
  /** A byte for each position. Chunks that are all alike share them. */
  flags: usize;
  /** A 32-bit float for each position, in the same order; 0 if every place has the usual weight. */
  weights: usize;

  /** Where the number of the chunk on this side is kept: 27 of them follow the fields. It is 0 until it is needed. */
  @inline beside(dx: i32, dy: i32, dz: i32): usize {
    return changetype<usize>(this) + offsetof<Chunk>() + (13 + dx + 3 * dy + 9 * dz) * sizeof<u32>();
  }
}

const CHUNK_BYTES: usize = offsetof<Chunk>() + 27 * sizeof<u32>();
const chunks = changetype<List>(memory.data(offsetof<List>()));

let usualWeight: f64 = 1;

export function setUsualWeight(weight: f64): void {
  usualWeight = weight;
}

function chunkOf(place: u32): Chunk {
  return changetype<Chunk>(chunks.start + (place >> 12) * CHUNK_BYTES);
}

/** Adds a chunk, or gives one new data. Numbers start at 1. */
export function setChunk(number: u32, x: i32, y: i32, z: i32, flags: usize, weights: usize): void {
  chunks.resize(max(chunks.bytes, (number + 1) * CHUNK_BYTES));
  const chunk = chunkOf(number << 12);
  chunk.x = x;
  chunk.y = y;
  chunk.z = z;
  chunk.flags = flags;
  chunk.weights = weights;
}

export function voxelPlaceAt(x: i32, y: i32, z: i32): u32 {
  return placeIn(chunkAt(x >> 4, y >> 4, z >> 4), x, y, z);
}

function placeIn(chunk: u32, x: i32, y: i32, z: i32): u32 {
  return (chunk << 12) | ((y & 15) << 8) | ((z & 15) << 4) | (x & 15);
}

function chunkBeside(place: u32, dx: i32, dy: i32, dz: i32): u32 {
  const chunk = chunkOf(place);
  let number = load<u32>(chunk.beside(dx, dy, dz));
  if (number == 0) {
    number = chunkAt((chunk.x >> 4) + dx, (chunk.y >> 4) + dy, (chunk.z >> 4) + dz);
    store<u32>(chunkOf(place).beside(dx, dy, dz), number);
  }
  return number;
}

@unmanaged
export class Voxels {
  @inline static x(place: u32): i32 {
    return chunkOf(place).x + (place & 15);
  }

  @inline static y(place: u32): i32 {
    return chunkOf(place).y + ((place >> 8) & 15);
  }

  @inline static z(place: u32): i32 {
    return chunkOf(place).z + ((place >> 4) & 15);
  }

  /** Its x, y and z, and then 0. */
  @inline static position(place: u32): v128 {
    return i32x4(Voxels.x(place), Voxels.y(place), Voxels.z(place), 0);
  }

  /** The place at most one step away along each axis. */
  @inline static beside(place: u32, dx: i32, dy: i32, dz: i32): u32 {
    const x = <i32>(place & 15) + dx;
    const y = <i32>((place >> 8) & 15) + dy;
    const z = <i32>((place >> 4) & 15) + dz;
    if (((x | y | z) & ~15) == 0) return place + dx + (dy << 8) + (dz << 4);
    return placeIn(chunkBeside(place, x >> 4, y >> 4, z >> 4), x, y, z);
  }

  @inline private static offset(place: u32): usize {
    return (place & 15) + ((place >> 8) & 15) * ALONG_Y + ((place >> 4) & 15) * ALONG_Z + 1 + ALONG_Y + ALONG_Z;
  }

  /** The address of the flags of a place's chunk. */
  @inline static block(place: u32): usize {
    return chunkOf(place).flags;
  }

  /** The address of a place's flags. */
  @inline static flags(place: u32): usize {
    return chunkOf(place).flags + Voxels.offset(place);
  }

  @inline static weight(place: u32): f64 {
    const weights = chunkOf(place).weights;
    return weights == 0 ? usualWeight : load<f32>(weights + Voxels.offset(place) * sizeof<f32>());
  }
}

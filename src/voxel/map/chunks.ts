import { sizeOf, type Box } from '../../core/map/boxes';
import type { Point3 } from '../../core/input/points';

export const CHUNK_SIDE = 16;
export const CHUNK_VOLUME = 4096;

/** 16×16×16 voxels: the one terrain that fills them, or a terrain for each, x fastest, then y, then z. */
export type Chunk = number | Uint8Array;

/** Where a voxel of the world lies in its own chunk's array. */
export function indexInChunk(x: number, y: number, z: number): number {
  return (x & 15) | ((y & 15) << 4) | ((z & 15) << 8);
}

/** The coordinates of the chunks that a box of voxels touches. */
export function chunksOf({ min, max }: Box): Box {
  return { min: [min[0] >> 4, min[1] >> 4, min[2] >> 4], max: [max[0] >> 4, max[1] >> 4, max[2] >> 4] };
}

/** The voxels of a box that lie in one chunk. */
export function partInChunk({ min, max }: Box, cx: number, cy: number, cz: number): Box {
  const x = cx << 4;
  const y = cy << 4;
  const z = cz << 4;
  return {
    min: [Math.max(min[0], x), Math.max(min[1], y), Math.max(min[2], z)],
    max: [Math.min(max[0], x + 15), Math.min(max[1], y + 15), Math.min(max[2], z + 15)],
  };
}

/** Visits the chunks that a box of voxels touches. */
export function forEachChunkIn(box: Box, visit: (cx: number, cy: number, cz: number) => void): void {
  const { min, max } = chunksOf(box);
  for (let cz = min[2]; cz <= max[2]; cz++) {
    for (let cy = min[1]; cy <= max[1]; cy++) {
      for (let cx = min[0]; cx <= max[0]; cx++) visit(cx, cy, cz);
    }
  }
}

/** The one terrain that fills `part` of a chunk, or -1 if there are several. */
export function soleTerrain(voxels: Uint8Array, { min, max }: Box): number {
  const terrain = voxels[indexInChunk(...min)];
  for (let z = min[2]; z <= max[2]; z++) {
    for (let y = min[1]; y <= max[1]; y++) {
      const last = indexInChunk(max[0], y, z);
      for (let at = indexInChunk(min[0], y, z); at <= last; at++) if (voxels[at] !== terrain) return -1;
    }
  }
  return terrain;
}

/** Copies `part` of a chunk to its place in `out`, which holds all of `box`. */
export function readPart(chunk: Chunk, part: Box, box: Box, out: Uint8Array): void {
  const { min, max } = part;
  const size = sizeOf(box);
  const length = max[0] - min[0] + 1;
  for (let z = min[2]; z <= max[2]; z++) {
    for (let y = min[1]; y <= max[1]; y++) {
      const from = indexInChunk(min[0], y, z);
      const to = indexInBox(box.min, size, min[0], y, z);
      // Rows are too short to repay a call of `fill` or `set`.
      if (typeof chunk === 'number') for (let i = 0; i < length; i++) out[to + i] = chunk;
      else for (let i = 0; i < length; i++) out[to + i] = chunk[from + i];
    }
  }
}

/** Overwrites `part` of a chunk from `source`, which covers all of `box`. Returns whether any voxel changed. */
export function writePart(voxels: Uint8Array, part: Box, box: Box, source: number | Uint8Array): boolean {
  const { min, max } = part;
  const size = sizeOf(box);
  const length = max[0] - min[0] + 1;
  let changedBits = 0;
  for (let z = min[2]; z <= max[2]; z++) {
    for (let y = min[1]; y <= max[1]; y++) {
      const from = indexInBox(box.min, size, min[0], y, z);
      const to = indexInChunk(min[0], y, z);
      for (let i = 0; i < length; i++) {
        const terrain = typeof source === 'number' ? source : source[from + i];
        changedBits |= voxels[to + i] ^ terrain;
        voxels[to + i] = terrain;
      }
    }
  }
  return changedBits !== 0;
}

function indexInBox(min: Point3, size: Point3, x: number, y: number, z: number): number {
  return x - min[0] + size[0] * (y - min[1] + size[1] * (z - min[2]));
}

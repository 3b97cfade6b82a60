import type { Point3 } from '../input/points';
import type { Box } from '../map/boxes';

/** A layer is held in tiles of this many cells. */
export const TILE_CELLS = 64;

/** A tile's sides as powers of two, by the number of axes that the map has: a run, a square or a cube. */
const SIDE_BITS: Record<1 | 2 | 3, Point3> = { 1: [6, 0, 0], 2: [3, 3, 0], 3: [2, 2, 2] };

/** A bit for each cell of a tile, in two 32-bit halves. In a square tile each byte is a row. */
export type TileMask = [low: number, high: number];

/** How the cells of one map fall into tiles. Within a tile x runs fastest. */
export class Tiling {
  readonly bitsX: number;
  readonly bitsY: number;
  readonly bitsZ: number;

  constructor(readonly axes: 1 | 2 | 3) {
    [this.bitsX, this.bitsY, this.bitsZ] = SIDE_BITS[axes];
  }

  /** Where a cell is in its tile. */
  indexOf(x: number, y: number, z: number): number {
    const { bitsX, bitsY, bitsZ } = this;
    return (
      (x & ((1 << bitsX) - 1)) | ((y & ((1 << bitsY) - 1)) << bitsX) | ((z & ((1 << bitsZ) - 1)) << (bitsX + bitsY))
    );
  }

  cellsOf(tileX: number, tileY: number, tileZ: number): Box {
    const { bitsX, bitsY, bitsZ } = this;
    return {
      min: [tileX << bitsX, tileY << bitsY, tileZ << bitsZ],
      max: [((tileX + 1) << bitsX) - 1, ((tileY + 1) << bitsY) - 1, ((tileZ + 1) << bitsZ) - 1],
    };
  }

  /** The tiles that a box of cells touches. */
  tilesOf({ min, max }: Box): Box {
    const { bitsX, bitsY, bitsZ } = this;
    return {
      min: [min[0] >> bitsX, min[1] >> bitsY, min[2] >> bitsZ],
      max: [max[0] >> bitsX, max[1] >> bitsY, max[2] >> bitsZ],
    };
  }
}

export function hasBit(mask: TileMask, index: number): boolean {
  return ((mask[index >> 5] >> index) & 1) === 1;
}

/** Returns whether that changed the bit. */
export function setBit(mask: TileMask, index: number, on: boolean): boolean {
  if (hasBit(mask, index) === on) return false;
  mask[index >> 5] ^= 1 << index;
  return true;
}

export function isBlank([low, high]: TileMask): boolean {
  return (low | high) === 0;
}

export function countBits(mask: TileMask): number {
  let count = 0;
  for (const half of mask) for (let bits = half; bits !== 0; bits &= bits - 1) count++;
  return count;
}

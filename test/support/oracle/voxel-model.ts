import { CellModel } from './cell-model';
import { keyOf } from './space';

export const OUTSIDE = -1;
export const UNLOADED = -2;

interface Block {
  origin: number[];
  size: number[];
  terrains: Uint8Array;
}

function makeBlock(origin: number[], size: number[]): Block {
  return { origin, size, terrains: new Uint8Array(size[0] * size[1] * size[2]) };
}

/** -1 outside the block. */
function indexIn({ origin, size }: Block, voxel: number[]): number {
  const x = voxel[0] - origin[0];
  const y = voxel[1] - origin[1];
  const z = voxel[2] - origin[2];
  const inside = x >= 0 && y >= 0 && z >= 0 && x < size[0] && y < size[1] && z < size[2];
  return inside ? x + size[0] * (y + size[1] * z) : -1;
}

/** A box is one block of voxels; an endless world has a block for each loaded chunk. */
export class VoxelModel extends CellModel {
  private readonly box?: Block;
  private readonly chunks = new Map<number, Block>();

  constructor(box?: { origin: number[]; size: number[] }) {
    super();
    if (box) this.box = makeBlock(box.origin, box.size);
  }

  get endless(): boolean {
    return !this.box;
  }

  /** A terrain, `OUTSIDE` or `UNLOADED`. */
  terrainAt(voxel: number[]): number {
    const block = this.blockAt(voxel);
    return block ? (block.terrains[indexIn(block, voxel)] ?? OUTSIDE) : UNLOADED;
  }

  set(voxel: number[], terrain: number): void {
    const block = this.blockAt(voxel);
    if (!block) throw new Error(`the model has no voxel ${voxel}`);
    block.terrains[indexIn(block, voxel)] = terrain;
  }

  loadChunk(chunk: number[], data: ArrayLike<number> = []): void {
    const origin = chunk.map((index) => index * 16);
    const block = makeBlock(origin, [16, 16, 16]);
    block.terrains.set(data);
    this.chunks.set(keyOf(chunk), block);
  }

  unloadChunk(chunk: number[]): void {
    this.chunks.delete(keyOf(chunk));
  }

  voxelsWhere(test: (terrain: number) => boolean): number[][] {
    const voxels: number[][] = [];
    for (const { origin, size, terrains } of this.box ? [this.box] : this.chunks.values()) {
      terrains.forEach((terrain, index) => {
        if (!test(terrain)) return;
        const row = Math.floor(index / size[0]);
        voxels.push([
          origin[0] + (index % size[0]),
          origin[1] + (row % size[1]),
          origin[2] + Math.floor(row / size[1]),
        ]);
      });
    }
    return voxels;
  }

  private blockAt(voxel: number[]): Block | undefined {
    return this.box ?? this.chunks.get(keyOf([voxel[0] >> 4, voxel[1] >> 4, voxel[2] >> 4]));
  }
}

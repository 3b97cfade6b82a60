import type { Point3 } from 'wayvox';
import { Block } from '../shared/blocks';
import { packLight, SKY_LEVEL } from '../shared/light-levels';
import { CHUNK_SIDE, type Chunk, type Edit } from '../shared/protocol';
import { pointsIn } from '../shared/vectors';

/** The client's copy of the world. Only the server's messages change it. Beyond its edge is open sky. */
export class Voxels {
  readonly #blocks: Uint8Array;
  readonly #light: Uint8Array;

  constructor(readonly size: Point3) {
    this.#blocks = new Uint8Array(size[0] * size[1] * size[2]);
    this.#light = new Uint8Array(this.#blocks.length);
  }

  blockAt(x: number, y: number, z: number): number {
    return this.#contains(x, y, z) ? this.#blocks[this.#indexOf(x, y, z)] : Block.air;
  }

  lightAt(x: number, y: number, z: number): number {
    return this.#contains(x, y, z) ? this.#light[this.#indexOf(x, y, z)] : packLight(SKY_LEVEL, 0);
  }

  load({ at, blocks, light }: Chunk): void {
    const [left, bottom, near] = at.map((chunks) => chunks * CHUNK_SIDE);
    for (const [, y, z] of pointsIn([0, 0, 0], [0, CHUNK_SIDE - 1, CHUNK_SIDE - 1])) {
      const from = CHUNK_SIDE * (y + CHUNK_SIDE * z);
      const to = this.#indexOf(left, bottom + y, near + z);
      this.#blocks.set(blocks.subarray(from, from + CHUNK_SIDE), to);
      this.#light.set(light.subarray(from, from + CHUNK_SIDE), to);
    }
  }

  edit([x, y, z, block, light]: Edit): void {
    this.#blocks[this.#indexOf(x, y, z)] = block;
    this.#light[this.#indexOf(x, y, z)] = light;
  }

  #contains(x: number, y: number, z: number): boolean {
    return x >= 0 && y >= 0 && z >= 0 && x < this.size[0] && y < this.size[1] && z < this.size[2];
  }

  #indexOf(x: number, y: number, z: number): number {
    return x + this.size[0] * (y + this.size[1] * z);
  }
}

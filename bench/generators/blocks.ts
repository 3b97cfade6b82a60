import type { Voxel } from '../harness/query';
import { drawUntil, type Random } from './random';

export const AIR = 0;
export const STONE = 1;

/** A voxel world's terrain as plain data: x runs fastest, then y, then z. */
export class Blocks {
  readonly data: Uint8Array;

  constructor(readonly size: Voxel) {
    this.data = new Uint8Array(size[0] * size[1] * size[2]);
  }

  /** `undefined` outside. */
  get(x: number, y: number, z: number): number | undefined {
    const { size } = this;
    if (x < 0 || y < 0 || z < 0 || x >= size[0] || y >= size[1] || z >= size[2]) return undefined;
    return this.data[(z * size[1] + y) * size[0] + x];
  }

  /** Fills as much of a box as is inside. Both corners are included. */
  fill(min: Voxel, max: Voxel, terrain: number): void {
    const [sizeX, sizeY, sizeZ] = this.size;
    for (let z = Math.max(min[2], 0); z <= Math.min(max[2], sizeZ - 1); z++) {
      for (let y = Math.max(min[1], 0); y <= Math.min(max[1], sizeY - 1); y++) {
        const row = (z * sizeY + y) * sizeX;
        for (let x = Math.max(min[0], 0); x <= Math.min(max[0], sizeX - 1); x++) this.data[row + x] = terrain;
      }
    }
  }

  /** Stone walls, floor and roof, one block thick, around air. */
  hollowBox(min: Voxel, max: Voxel): void {
    this.fill(min, max, STONE);
    this.fill([min[0] + 1, min[1] + 1, min[2] + 1], [max[0] - 1, max[1] - 1, max[2] - 1], AIR);
  }

  /** A place where an agent two blocks tall can stand. */
  randomFooting(random: Random): Voxel {
    return drawUntil(
      (): Voxel => [random.below(this.size[0]), random.below(this.size[1]), random.below(this.size[2])],
      ([x, y, z]) => this.get(x, y - 1, z) === STONE && this.get(x, y, z) === AIR && this.get(x, y + 1, z) === AIR,
    );
  }
}

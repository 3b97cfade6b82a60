import { VoxelWorld } from '../../maps/voxel-world';
import { checkBoxSize, checkLimit, LIMITS } from '../input/limits';

const CHUNK_SIDE = 16;
const CHUNK_BYTES = CHUNK_SIDE ** 3;

/**
 * Fills a box from a list of voxels. A world spends a whole chunk on a lone voxel, so a short list could take
 * gigabytes; this counts the chunks that the list touches, and stops it at the limit on unpacked size.
 */
export class SparseBox {
  readonly world: VoxelWorld;
  private readonly touched = new Set<number>();
  private readonly chunksAlong: number[];

  constructor(place: string | number, size: [number, number, number]) {
    checkBoxSize(place, size);
    this.world = new VoxelWorld({ size });
    this.chunksAlong = size.map((length) => Math.ceil(length / CHUNK_SIDE));
  }

  /** Sets a voxel, which must be inside the box. */
  set(place: string | number, voxel: readonly number[], terrain: number): void {
    let chunk = 0;
    for (let axis = 0; axis < 3; axis++) chunk = chunk * this.chunksAlong[axis] + Math.floor(voxel[axis] / CHUNK_SIDE);
    this.touched.add(chunk);
    checkLimit(place, this.touched.size * CHUNK_BYTES, LIMITS.unpackedBytes, 'unpacked bytes');
    this.world.set(voxel, terrain);
  }
}

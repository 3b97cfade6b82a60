import { checkCallback, checkKeys, wrongType } from '../../core/input/checks';
import type { Point3 } from '../../core/input/points';
import { readTerrains, type TerrainOptions } from '../../cells/map/terrain-data';

/** How voxels are laid out in a flat array. */
export interface VoxelOrderOptions {
  /** The axes from fastest to slowest. `'xzy'` is Minecraft's order. Default: `'xyz'`. */
  readonly order?: 'xyz' | 'xzy';
}

/** How to read a flat array of voxels. */
export interface VoxelDataOptions<T = number> extends VoxelOrderOptions, TerrainOptions<T> {}

/** Checks the options of `write` or `loadChunk`. */
export function checkDataOptions<T>(options: VoxelDataOptions<T> | undefined, owner: string): void {
  checkKeys(options, ['order', 'terrain'], 'option', owner);
  checkOrder(options?.order);
  checkCallback(options?.terrain, 'terrain');
}

/** Refuses anything but a known order or `undefined`. */
export function checkOrder(order: unknown): void {
  if (order === undefined || order === 'xyz' || order === 'xzy') return;
  const error = wrongType(order, '"xyz" or "xzy"', 'order');
  throw typeof order === 'string' ? new RangeError(error.message) : error;
}

/** Turns a user's voxels into terrain ids, x fastest, then y, then z. The result may be `data` itself. */
export function readVoxels<T>(data: ArrayLike<T>, size: Point3, options: VoxelDataOptions<T> | undefined): Uint8Array {
  const [sizeX, sizeY, sizeZ] = size;
  const terrains = readTerrains(data, sizeX * sizeY * sizeZ, options?.terrain, 'data');
  return options?.order === 'xzy' ? swapSlowAxes(terrains, sizeX, sizeZ, sizeY) : terrains;
}

/** Copies voxels whose axes have the given lengths, fastest first, with the second and third axes exchanged. */
export function swapSlowAxes(terrains: Uint8Array, rowLength: number, rows: number, layers: number): Uint8Array {
  const swapped = new Uint8Array(terrains.length);
  let from = 0;
  for (let layer = 0; layer < layers; layer++) {
    for (let row = 0; row < rows; row++) {
      const to = (row * layers + layer) * rowLength;
      for (let i = 0; i < rowLength; i++) swapped[to + i] = terrains[from++];
    }
  }
  return swapped;
}

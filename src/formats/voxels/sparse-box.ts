import { CHUNK_SIDE, CHUNK_VOLUME } from '../../voxel/map/chunks';
import { VoxelWorld } from '../../voxel/map/voxel-world';
import { checkBoxSize, checkLimit, LIMITS } from '../input/limits';

/** Goes through a file's voxels from the first, each with its place in the file. All must be inside the box. */
export type VoxelList = (visit: (place: string | number, voxel: readonly number[], terrain: number) => void) => void;

/** Makes a box from a list of the voxels in it that are not open. */
export function sparseBox(place: string | number, size: [number, number, number], list: VoxelList): VoxelWorld {
  checkBoxSize(place, size);
  checkScatter(size, list);
  const world = new VoxelWorld({ size });
  list((_, voxel, terrain) => world.set(voxel, terrain));
  return world;
}

/** A world spends a whole chunk on a lone voxel, so in a large box a short list could take gigabytes. */
function checkScatter(size: readonly number[], list: VoxelList): void {
  const chunkOf = (coordinate: number): number => Math.floor(coordinate / CHUNK_SIDE);
  const [alongX, alongY, alongZ] = size.map((length) => chunkOf(length - 1) + 1);
  if (alongX * alongY * alongZ * CHUNK_VOLUME <= LIMITS.unpackedBytes) return;
  const touched = new Set<number>();
  list((place, [x, y, z]) => {
    touched.add(chunkOf(x) + alongX * (chunkOf(y) + alongY * chunkOf(z)));
    checkLimit(place, touched.size * CHUNK_VOLUME, LIMITS.unpackedBytes, 'unpacked bytes');
  });
}

import { FormatError, type MapFile } from '../../src/formats/index';

/** A grid's terrains, row by row. */
export function rowsOf(file: MapFile): number[][] {
  if (file.kind !== 'grid') throw new Error(`expected a grid, but read ${file.kind}`);
  const { map } = file;
  return Array.from({ length: map.height }, (_, y) => [...map.read([0, y], [map.width, 1])]);
}

/** A grid drawn with `.` for open cells and `#` for the others. */
export function drawn(file: MapFile): string[] {
  return rowsOf(file).map((row) => row.map((terrain) => (terrain === 0 ? '.' : '#')).join(''));
}

/** The terrain of each voxel that is not open, by `x,y,z`. */
export function solidsOf(file: MapFile): Record<string, number> {
  if (file.kind !== 'voxels') throw new Error(`expected voxels, but read ${file.kind}`);
  const [sizeX, sizeY] = file.size;
  const solids: Record<string, number> = {};
  file.map.read([0, 0, 0], file.size).forEach((terrain, index) => {
    const voxel = [index % sizeX, Math.floor(index / sizeX) % sizeY, Math.floor(index / sizeX / sizeY)];
    if (terrain !== 0) solids[voxel.join()] = terrain;
  });
  return solids;
}

/** The error with which a reader refuses a file. Anything else fails the test. */
export function refusalOf(read: () => unknown): FormatError {
  try {
    read();
  } catch (error) {
    if (error instanceof FormatError) return error;
    throw error;
  }
  throw new Error('expected the file to be refused');
}

import { MAX_WAYPOINTS } from '../../graph/map/graph-store';
import { MAX_CELLS, MAX_SIDE } from '../../grid/map/grid';
import { MAX_LINKS } from '../../graph/map/link-lists';
import { MAX_COORDINATE } from '../../voxel/map/voxel-store';
import { MAX_VOXELS } from '../../voxel/map/voxel-world';
import { fail } from './format-error';
import { grouped } from './printable';

const MIB = 2 ** 20;

/** Each limit is checked before the memory is taken. Those of grids, boxes and graphs are the maps' own. */
export const LIMITS = {
  /** Just under the longest string that V8 can hold. */
  fileBytes: 500 * MIB,
  /** XML, JSON and CSV take several times their size once parsed. */
  parsedCharacters: 128 * MIB,
  /** XML elements, JSON lists and objects, chunks of a binary file, scenarios, and visits to a scene's nodes. */
  parts: 2 ** 21,
  unpackedBytes: 512 * MIB,
  nesting: 64,
  /** A nested Tiled property repeats this part of its name for each of its members. */
  propertyPath: 1024,
  /** Different tiles, characters or colours in one map. */
  symbols: 2 ** 18,
  gridSide: MAX_SIDE,
  gridCells: MAX_CELLS,
  boxSide: MAX_COORDINATE,
  boxVoxels: MAX_VOXELS,
  /** Voxels that a scene places one by one, counting a model each time that it is used. */
  placedVoxels: 2 ** 26,
  waypoints: MAX_WAYPOINTS,
  links: MAX_LINKS,
} as const;

type Place = string | number | undefined;

/** Refuses an amount beyond its limit. `what` is a plural noun. */
export function checkLimit(place: Place, amount: number, limit: number, what: string): void {
  if (amount > limit) fail(place, `${grouped(amount)} ${what} are beyond the limit of ${grouped(limit)}`);
}

/** Refuses a size that a `Grid` cannot have. */
export function checkGridSize(place: Place, width: number, height: number): void {
  checkSize(place, [width, height], 'cells', LIMITS.gridSide, LIMITS.gridCells);
}

/** Refuses a size that a `VoxelWorld` cannot have. */
export function checkBoxSize(place: Place, size: readonly number[]): void {
  checkSize(place, size, 'voxels', LIMITS.boxSide, LIMITS.boxVoxels);
}

function checkSize(place: Place, size: readonly number[], unit: string, side: number, total: number): void {
  const map = `a map of ${size.join('×')} ${unit}`;
  if (size.some((length) => length < 1)) fail(place, `${map} is empty`);
  if (size.some((length) => length > side) || size.reduce((product, length) => product * length) > total) {
    fail(place, `${map} is beyond the limit of ${grouped(side)} a side and ${grouped(total)} in all`);
  }
}

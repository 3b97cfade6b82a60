import { boxAt, readCorners, readExtent, readSize, sizeOf, volumeOf, type Box } from '../../core/map/boxes';
import { checkKeys, checkTerrain } from '../../core/input/checks';
import { CHUNK_SIDE, forEachChunkIn, partInChunk } from './chunks';
import { linkCells, type LinkOptions } from '../../cells/map/link-cells';
import { describePoint, readCell, wrongCoordinates, type Point3, type PointLike3 } from '../../core/input/points';
import { STORE } from '../../core/map/store';
import {
  checkDataOptions,
  checkOrder,
  readVoxels,
  swapSlowAxes,
  type VoxelDataOptions,
  type VoxelOrderOptions,
} from './voxel-data';
import { MAX_COORDINATE, OUTSIDE, UNLOADED, VoxelStore } from './voxel-store';

export const MAX_VOXELS = 2_147_483_648;

/** The box that a voxel world fills. Nothing exists outside it, not even a floor. */
export interface VoxelWorldOptions {
  /** Voxels along x, y and z: at most 2^31 in all. */
  readonly size: PointLike3;
  /** The lowest corner, which may be negative. Default: `[0, 0, 0]`. */
  readonly origin?: PointLike3;
}

/**
 * A 3D map that holds a terrain id, 0 to 255, in each voxel. Points are `[x, y, z]` within ±2^25, where y is up.
 * Memory follows what is not uniform.
 */
export class VoxelWorld {
  /** @internal */
  declare readonly [STORE]: VoxelStore;

  /** Makes a box of terrain 0 or, without options, an endless world that is filled by `loadChunk`. */
  constructor(options?: VoxelWorldOptions) {
    checkKeys(options, ['size', 'origin'], 'option', 'VoxelWorld');
    const endless = options?.size === undefined && options?.origin === undefined;
    this[STORE] = new VoxelStore(endless ? undefined : readWorldBox(options));
  }

  /** The voxels of a box along x, y and z; `undefined` for an endless world. */
  get size(): Point3 | undefined {
    return this[STORE].endless ? undefined : sizeOf(this[STORE]);
  }

  /** The lowest corner of a box; `undefined` for an endless world. */
  get origin(): Point3 | undefined {
    return this[STORE].endless ? undefined : [...this[STORE].min];
  }

  /** Whether a voxel exists: inside the box or, in an endless world, in a loaded chunk. */
  contains(point: PointLike3): boolean {
    const cell = readCell(point, 3, 'point');
    return this[STORE].terrainAt(cell[0], cell[1], cell[2]) < OUTSIDE;
  }

  /** The terrain of a voxel, or `undefined` in an unloaded chunk. */
  get(point: PointLike3): number | undefined {
    const cell = this[STORE].cell(point, 'point');
    const terrain = this[STORE].terrainAt(cell[0], cell[1], cell[2]);
    return terrain === UNLOADED ? undefined : terrain;
  }

  /** Changes the terrain of a voxel, which must be loaded. */
  set(point: PointLike3, terrain: number): void {
    const store = this[STORE];
    const cell = store.cell(point, 'point');
    if (store.endless && store.terrainAt(cell[0], cell[1], cell[2]) === UNLOADED) throw notLoaded(cell);
    store.set(cell[0], cell[1], cell[2], checkTerrain(terrain, 'terrain'));
  }

  /** Gives one terrain to every voxel from `min` to `max`, both included. All must be loaded. */
  fill(min: PointLike3, max: PointLike3, terrain: number): void {
    const box = readCorners(this[STORE], min, max, 3);
    checkLoaded(this[STORE], box);
    this[STORE].write(box, checkTerrain(terrain, 'terrain'));
  }

  /** Copies out the terrains of the `size` voxels that start at `min`: x fastest, then y, then z. All must be loaded. */
  read(min: PointLike3, size: PointLike3, options?: VoxelOrderOptions): Uint8Array {
    const box = readExtent(this[STORE], min, size, 3);
    checkKeys(options, ['order'], 'option', 'read');
    checkOrder(options?.order);
    checkLoaded(this[STORE], box);
    checkVolume(box);
    const terrains = this[STORE].read(box);
    return options?.order === 'xzy' ? swapSlowAxes(terrains, ...sizeOf(box)) : terrains;
  }

  /** Copies `data` into the `size` voxels that start at `min`: x fastest, then y, then z. All must be loaded. */
  write<T = number>(min: PointLike3, size: PointLike3, data: ArrayLike<T>, options?: VoxelDataOptions<T>): void {
    const box = readExtent(this[STORE], min, size, 3);
    checkDataOptions(options, 'write');
    const terrains = readVoxels(data, sizeOf(box), options);
    checkLoaded(this[STORE], box);
    this[STORE].write(box, terrains);
  }

  /**
   * Loads or replaces a chunk of an endless world. Chunk `[cx, cy, cz]` covers the 16×16×16 voxels from
   * `[16 * cx, 16 * cy, 16 * cz]`. Its 4,096 values are copied; without `data` it is all terrain 0.
   */
  loadChunk<T = number>(chunk: PointLike3, data?: ArrayLike<T>, options?: VoxelDataOptions<T>): void {
    const coordinates = readChunk(this[STORE], chunk, 'loadChunk');
    checkDataOptions(options, 'loadChunk');
    const terrains = data === undefined ? 0 : readVoxels(data, [CHUNK_SIDE, CHUNK_SIDE, CHUNK_SIDE], options);
    this[STORE].loadChunk(...coordinates, terrains);
  }

  /** Forgets a chunk of an endless world, if it is loaded. Its links remain. */
  unloadChunk(chunk: PointLike3): void {
    this[STORE].unloadChunk(...readChunk(this[STORE], chunk, 'unloadChunk'));
  }

  /**
   * Joins two voxels, as a portal or a lift does, for any agent that can stand at both ends. They need not be loaded.
   * Linking again adds a parallel link.
   */
  link(a: PointLike3, b: PointLike3, options: LinkOptions): void {
    linkCells(this[STORE], 3, a, b, options);
  }

  /** Removes all links between two voxels, both ways. */
  unlink(a: PointLike3, b: PointLike3): void {
    const store = this[STORE];
    store.links.unlink(store.cell(a, 'link start'), store.cell(b, 'link end'));
  }
}

function readWorldBox({ size, origin = [0, 0, 0] }: VoxelWorldOptions): Box {
  const box = boxAt(readCell(origin, 3, 'origin'), readSize(size, 3));
  checkVolume(box);
  checkCoordinates(box.min, MAX_COORDINATE, 'origin');
  checkCoordinates(box.max, MAX_COORDINATE, "the world's far corner");
  return box;
}

function readChunk(store: VoxelStore, chunk: unknown, owner: string): Point3 {
  if (!store.endless) throw new TypeError(`${owner} needs an endless world, made by new VoxelWorld() without a size`);
  const coordinates = readCell(chunk, 3, 'chunk');
  checkCoordinates(coordinates, MAX_COORDINATE / CHUNK_SIDE, 'chunk');
  return coordinates;
}

function checkVolume(box: Box): void {
  if (volumeOf(box) > MAX_VOXELS) throw wrongCoordinates(sizeOf(box), 3, `at most ${MAX_VOXELS} (2^31) voxels`, 'size');
}

function checkCoordinates(point: Point3, limit: number, name: string): void {
  if (point.some((coordinate) => Math.abs(coordinate) > limit)) {
    throw wrongCoordinates(point, 3, `coordinates from ${-limit} to ${limit}`, name);
  }
}

/** Stops at the first missing chunk, so even a vast box takes no more steps than there are loaded chunks. */
function checkLoaded(store: VoxelStore, box: Box): void {
  if (!store.endless) return;
  forEachChunkIn(box, (cx, cy, cz) => {
    if (store.chunkAt(cx, cy, cz) === UNLOADED) throw notLoaded(partInChunk(box, cx, cy, cz).min);
  });
}

function notLoaded(voxel: Point3): RangeError {
  const chunk = describePoint([voxel[0] >> 4, voxel[1] >> 4, voxel[2] >> 4], 3);
  return new RangeError(`voxel ${describePoint(voxel, 3)} is in an unloaded chunk; call loadChunk(${chunk}) first`);
}

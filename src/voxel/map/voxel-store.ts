import { readCellPosition } from '../../cells/positions';
import { BoxChunks } from './box-chunks';
import { sizeOf, volumeOf, type Box } from '../../core/map/boxes';
import { CellLinks } from '../../cells/map/cell-links';
import { ChunkTable } from '../../core/map/chunk-table';
import {
  CHUNK_VOLUME,
  chunksOf,
  forEachChunkIn,
  indexInChunk,
  partInChunk,
  readPart,
  soleTerrain,
  writePart,
  type Chunk,
} from './chunks';
import { Journal } from '../../core/map/journal';
import { describePoint, readCell, type Point3 } from '../../core/input/points';

/** What `terrainAt` gives beyond the edge of the world. */
export const OUTSIDE = 256;
/** What `terrainAt` gives in a chunk of an endless world that is not loaded. */
export const UNLOADED = 257;
/** No voxel has a coordinate further from 0 than this: 2^25. */
export const MAX_COORDINATE = 33_554_432;

/** `uniformTerrain` promises to be cheap, so it looks at no more chunks than this. */
const MAX_SURVEYED_CHUNKS = 4096;
/** Beyond any chunk coordinate. */
const NO_CHUNK = MAX_COORDINATE;

/**
 * What a `VoxelWorld` holds. Only `cell` checks its input; every edit that changes something is recorded in `journal`.
 * Chunks lie on multiples of 16 in world coordinates, so those at the edge of a box may stick out of it. What they
 * hold out there means nothing.
 */
export class VoxelStore {
  readonly axes = 3;
  readonly min: Point3;
  readonly max: Point3;
  readonly endless: boolean;
  readonly journal = new Journal();
  readonly links = new CellLinks(this.journal);

  readonly #chunks: BoxChunks | ChunkTable<Chunk>;

  // Searches and loaders ask for the same chunk many times in a row.
  #lastX = NO_CHUNK;
  #lastY = 0;
  #lastZ = 0;
  #lastChunk: Chunk = UNLOADED;

  /** Without a box, the world is endless. */
  constructor(box?: Box) {
    this.min = box?.min ?? [-MAX_COORDINATE, -MAX_COORDINATE, -MAX_COORDINATE];
    this.max = box?.max ?? [MAX_COORDINATE, MAX_COORDINATE, MAX_COORDINATE];
    this.endless = !box;
    this.#chunks = box ? new BoxChunks(box) : new ChunkTable();
  }

  /** The number of chunks that `forEachChunk` visits. */
  get chunkCount(): number {
    return this.#chunks.size;
  }

  /** Reads a user's point, which must be inside the world but need not be loaded. */
  cell(value: unknown, name: string): Point3 {
    const point = readCell(value, 3, name);
    if (this.#isInside(point[0], point[1], point[2])) return point;
    const shape = this.endless ? 'endless' : sizeOf(this).join('×');
    const bounds = ['x', 'y', 'z'].map((axis, i) => `${axis} ${this.min[i]} to ${this.max[i]}`).join(', ');
    throw new RangeError(`${name} ${describePoint(point, 3)} is outside the ${shape} world (${bounds})`);
  }

  position(value: unknown, name: string): Point3 {
    return readCellPosition(value, 3, name);
  }

  /** A terrain id, `OUTSIDE` or `UNLOADED`. */
  terrainAt(x: number, y: number, z: number): number {
    if (!this.#isInside(x, y, z)) return OUTSIDE;
    const chunk = this.chunkAt(x >> 4, y >> 4, z >> 4);
    return typeof chunk === 'number' ? chunk : chunk[indexInChunk(x, y, z)];
  }

  /** Whether a chunk overlaps the world. */
  hasChunk(cx: number, cy: number, cz: number): boolean {
    const { min, max } = this;
    return [cx, cy, cz].every((index, axis) => index >= min[axis] >> 4 && index <= max[axis] >> 4);
  }

  /** A chunk that overlaps the world, not copied, or `UNLOADED`. */
  chunkAt(cx: number, cy: number, cz: number): Chunk {
    if (cx !== this.#lastX || cy !== this.#lastY || cz !== this.#lastZ) {
      this.#lastX = cx;
      this.#lastY = cy;
      this.#lastZ = cz;
      this.#lastChunk = this.#chunks.get(cx, cy, cz) ?? UNLOADED;
    }
    return this.#lastChunk;
  }

  /** The one value that `terrainAt` gives all over a box, or -1 if it is mixed or its chunks alone cannot tell. */
  uniformTerrain(minX: number, minY: number, minZ: number, maxX: number, maxY: number, maxZ: number): number {
    const box: Box = { min: [minX, minY, minZ], max: [maxX, maxY, maxZ] };
    if (!this.#isInside(minX, minY, minZ) || !this.#isInside(maxX, maxY, maxZ)) return this.clip(box) ? -1 : OUTSIDE;
    const terrain = this.chunkAt(minX >> 4, minY >> 4, minZ >> 4);
    if (typeof terrain !== 'number' || volumeOf(chunksOf(box)) > MAX_SURVEYED_CHUNKS) return -1;
    let uniform = true;
    forEachChunkIn(box, (cx, cy, cz) => {
      uniform &&= this.chunkAt(cx, cy, cz) === terrain;
    });
    return uniform ? terrain : -1;
  }

  /** Copies out the terrains of a loaded box: x fastest, then y, then z. */
  read(box: Box): Uint8Array {
    const terrains = new Uint8Array(volumeOf(box));
    forEachChunkIn(box, (cx, cy, cz) =>
      readPart(this.chunkAt(cx, cy, cz), partInChunk(box, cx, cy, cz), box, terrains),
    );
    return terrains;
  }

  /** Visits every loaded chunk. At the edge of a box, `uniform` speaks only for the part inside the world. */
  forEachChunk(visit: (cx: number, cy: number, cz: number, uniform: boolean) => void): void {
    const chunks = this.#chunks;
    if (chunks instanceof ChunkTable)
      chunks.forEach((chunk, cx, cy, cz) => visit(cx, cy, cz, typeof chunk === 'number'));
    else forEachChunkIn(this, (cx, cy, cz) => visit(cx, cy, cz, typeof chunks.get(cx, cy, cz) === 'number'));
  }

  /** Changes a loaded voxel. */
  set(x: number, y: number, z: number, terrain: number): void {
    if (this.terrainAt(x, y, z) === terrain) return;
    const cx = x >> 4;
    const cy = y >> 4;
    const cz = z >> 4;
    let voxels = this.chunkAt(cx, cy, cz);
    if (typeof voxels === 'number') {
      voxels = new Uint8Array(CHUNK_VOLUME).fill(voxels);
      this.#put(cx, cy, cz, voxels);
    }
    voxels[indexInChunk(x, y, z)] = terrain;
    // Two corners rule out most chunks, which spares nearly every edit the scan.
    if (voxels[0] === terrain && voxels[CHUNK_VOLUME - 1] === terrain) this.#putCompact(cx, cy, cz, voxels);
    this.journal.record(x, y, z, x, y, z);
  }

  /** Gives a loaded box one terrain, or one for each voxel: x fastest, then y, then z. */
  write(box: Box, source: number | Uint8Array): void {
    let changed = false;
    let spare: Uint8Array | undefined;
    forEachChunkIn(box, (cx, cy, cz) => {
      const chunk = this.chunkAt(cx, cy, cz);
      if (chunk === source) return;
      const part = partInChunk(box, cx, cy, cz);
      const uniform = typeof chunk === 'number';
      if (uniform && typeof source === 'number' && volumeOf(part) === volumeOf(partInChunk(this, cx, cy, cz))) {
        this.#put(cx, cy, cz, source);
        changed = true;
        return;
      }
      // Uniform chunks are spelled out in one spare array, until one turns out to need it for good.
      const voxels = uniform ? (spare ?? new Uint8Array(CHUNK_VOLUME)).fill(chunk) : chunk;
      if (writePart(voxels, part, box, source)) changed = true;
      const kept = this.#putCompact(cx, cy, cz, voxels);
      if (uniform) spare = kept ? undefined : voxels;
    });
    if (changed) this.journal.record(...box.min, ...box.max);
  }

  /** Loads or replaces a chunk of an endless world. An array is copied. */
  loadChunk(cx: number, cy: number, cz: number, chunk: Chunk): void {
    if (typeof chunk === 'number') this.#put(cx, cy, cz, chunk);
    else this.#putCompact(cx, cy, cz, new Uint8Array(chunk));
    this.#recordChunk(cx, cy, cz);
  }

  /** Forgets a chunk of an endless world. */
  unloadChunk(cx: number, cy: number, cz: number): void {
    if (!(this.#chunks instanceof ChunkTable && this.#chunks.delete(cx, cy, cz))) return;
    this.#lastX = NO_CHUNK;
    this.#recordChunk(cx, cy, cz);
  }

  #isInside(x: number, y: number, z: number): boolean {
    const { min, max } = this;
    return x >= min[0] && x <= max[0] && y >= min[1] && y <= max[1] && z >= min[2] && z <= max[2];
  }

  /** The part of a box that is inside the world, if any. */
  clip(box: Box): Box | undefined {
    const min = box.min.map((low, axis) => Math.max(low, this.min[axis])) as Point3;
    const max = box.max.map((high, axis) => Math.min(high, this.max[axis])) as Point3;
    return min.every((low, axis) => low <= max[axis]) ? { min, max } : undefined;
  }

  #put(cx: number, cy: number, cz: number, chunk: Chunk): void {
    this.#chunks.set(cx, cy, cz, chunk);
    this.#lastX = NO_CHUNK;
  }

  /** Stores a chunk, as a single number if it is uniform. Returns whether the array was kept. */
  #putCompact(cx: number, cy: number, cz: number, voxels: Uint8Array): boolean {
    const terrain = soleTerrain(voxels, partInChunk(this, cx, cy, cz));
    this.#put(cx, cy, cz, terrain < 0 ? voxels : terrain);
    return terrain < 0;
  }

  #recordChunk(cx: number, cy: number, cz: number): void {
    const { min, max } = partInChunk(this, cx, cy, cz);
    this.journal.record(...min, ...max);
  }
}

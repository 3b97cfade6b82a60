import { copyLinks, LINK_LAYOUT, restoreLinks } from '../../cells/map/link-columns';
import { checkList, checkTerrain } from '../../core/input/checks';
import { describePoint, type Point3 } from '../../core/input/points';
import { sizeOf, volumeOf } from '../../core/map/boxes';
import type { Columns } from '../../core/map/columns';
import { joinBytes } from '../../core/map/join-bytes';
import { STORE } from '../../core/map/store';
import { CHUNK_VOLUME, chunksOf, partInChunk, soleTerrain } from './chunks';
import type { VoxelStore } from './voxel-store';
import { VoxelWorld } from './voxel-world';

/** The filling of a chunk whose voxels are spelled out. */
const MIXED = -1;

export const VOXEL_LAYOUT = {
  /** The origin and the size. Empty for an endless world. */
  box: Int32Array,
  /** cx, cy and cz of each loaded chunk. A box leaves out those that are all terrain 0. */
  chunks: Int32Array,
  /** For each chunk, its one terrain or `MIXED`. */
  fillings: Int16Array,
  /** What the mixed chunks hold inside the world, one after the other. */
  terrains: Uint8Array,
  ...LINK_LAYOUT,
};

type VoxelColumns = Columns<typeof VOXEL_LAYOUT>;

export function copyVoxels(store: VoxelStore): VoxelColumns {
  const listed: { chunk: Point3; filling: number }[] = [];
  store.forEachChunk((cx, cy, cz) => {
    const voxels = store.chunkAt(cx, cy, cz);
    const filling = typeof voxels === 'number' ? voxels : soleTerrain(voxels, partInChunk(store, cx, cy, cz));
    if (store.endless || filling !== 0) listed.push({ chunk: [cx, cy, cz], filling });
  });
  listed.sort((a, b) => compareChunks(a.chunk, b.chunk));

  const chunks = new Int32Array(3 * listed.length);
  const mixed: Uint8Array[] = [];
  listed.forEach(({ chunk, filling }, index) => {
    chunks.set(chunk, 3 * index);
    if (filling !== MIXED) return;
    const part = partInChunk(store, ...chunk);
    mixed.push(volumeOf(part) === CHUNK_VOLUME ? (store.chunkAt(...chunk) as Uint8Array) : store.read(part));
  });
  return {
    box: Int32Array.from(store.endless ? [] : [...store.min, ...sizeOf(store)]),
    chunks,
    fillings: Int16Array.from(listed, ({ filling }) => filling),
    terrains: joinBytes(mixed),
    ...copyLinks(store.links, 3),
  };
}

export function restoreVoxels(columns: VoxelColumns): VoxelWorld {
  const { box, chunks, fillings, terrains } = columns;
  if (box.length > 0) checkList(box, 'box', 6);
  checkList(chunks, 'chunks', 3 * fillings.length);
  const world = new VoxelWorld(box.length > 0 ? { origin: [...box.slice(0, 3)], size: [...box.slice(3)] } : undefined);
  const store = world[STORE];
  const { min, max } = chunksOf(store);

  let at = 0;
  let previous: Point3 | undefined;
  fillings.forEach((filling, index) => {
    const chunk: Point3 = [chunks[3 * index], chunks[3 * index + 1], chunks[3 * index + 2]];
    if (chunk.some((value, axis) => value < min[axis] || value > max[axis])) throw badChunk(chunk, 'outside the world');
    if (previous && compareChunks(previous, chunk) >= 0) throw badChunk(chunk, 'out of order');
    previous = chunk;
    if (filling !== MIXED) return store.loadChunk(...chunk, checkTerrain(filling, "a chunk's filling"));

    const part = partInChunk(store, ...chunk);
    const voxels = terrains.subarray(at, (at += volumeOf(part)));
    if (at > terrains.length) throw badChunk(chunk, 'without its voxels');
    if (voxels.length === CHUNK_VOLUME) return store.loadChunk(...chunk, voxels);
    store.loadChunk(...chunk, 0);
    store.write(part, voxels);
  });
  checkList(terrains, 'terrains', at);
  restoreLinks(store, 3, columns);
  return world;
}

function compareChunks(a: Point3, b: Point3): number {
  return a[2] - b[2] || a[1] - b[1] || a[0] - b[0];
}

function badChunk(chunk: Point3, fault: string): RangeError {
  return new RangeError(`chunk ${describePoint(chunk, 3)} is ${fault}`);
}

import { volumeOf, type Box } from '../../core/map/boxes';
import { ChunkTable } from '../../core/map/chunk-table';
import { CHUNK_VOLUME, chunksOf, forEachChunkIn, partInChunk, type Chunk } from './chunks';
import { joinBytes } from '../../core/map/join-bytes';
import type { Point3 } from '../../core/input/points';
import { UNLOADED, type VoxelStore } from './voxel-store';
import { editedBoxes, packBoxes, unpackBoxes } from '../../cells/map/box-list';
import { applyLinks, patchLinks, type LinkPatch } from '../../cells/map/link-patch';

/** The filling of a part whose voxels are spelled out. */
const MIXED = -1;
/** Edits may touch this many chunks more than the world has, counting repeats, before a copy is the lesser work. */
const SPARE_CHUNKS = 32_768;

/** What some parts of a voxel world hold. Each lies within one chunk, so that a uniform one takes a single number. */
export interface VoxelPatch {
  readonly parts: Int32Array;
  /** For each part: its one terrain, `MIXED` or `UNLOADED`. */
  readonly fillings: Int16Array;
  /** The voxels of the mixed parts, one part after the other. */
  readonly terrains: Uint8Array;
  readonly links: LinkPatch | undefined;
}

export function patchVoxels(store: VoxelStore, since: number): VoxelPatch | undefined {
  const edited = editedBoxes(store.journal, since);
  const touched = edited.reduce((count, box) => count + volumeOf(chunksOf(box)), 0);
  if (touched > store.chunkCount + SPARE_CHUNKS) return undefined;
  return describeParts(store, onePartAChunk(edited), patchLinks(store.links, edited));
}

export function applyVoxelPatch(store: VoxelStore, { parts, fillings, terrains, links }: VoxelPatch): void {
  let at = 0;
  unpackBoxes(parts).forEach((part, index) => {
    const chunk = chunksOf(part).min;
    const filling = fillings[index];
    if (filling === UNLOADED) return store.unloadChunk(...chunk);
    if (store.chunkAt(...chunk) === UNLOADED) store.loadChunk(...chunk, 0);
    store.write(part, filling === MIXED ? terrains.subarray(at, (at += volumeOf(part))) : filling);
  });
  if (links) applyLinks(store.links, links);
}

/** For each chunk that the boxes touch, the smallest box around all that they cover of it. */
function onePartAChunk(boxes: readonly Box[]): Box[] {
  const byChunk = new ChunkTable<Box>();
  for (const box of boxes) {
    forEachChunkIn(box, (cx, cy, cz) => {
      const part = partInChunk(box, cx, cy, cz);
      const { min, max } = byChunk.get(cx, cy, cz) ?? part;
      byChunk.set(cx, cy, cz, {
        min: min.map((low, axis) => Math.min(low, part.min[axis])) as Point3,
        max: max.map((high, axis) => Math.max(high, part.max[axis])) as Point3,
      });
    });
  }
  const parts: Box[] = [];
  byChunk.forEach((part) => parts.push(part));
  return parts;
}

function describeParts(store: VoxelStore, parts: readonly Box[], links: LinkPatch | undefined): VoxelPatch {
  const chunks = parts.map((part): Chunk => store.chunkAt(...chunksOf(part).min));
  const mixed = chunks.flatMap((chunk, index) => {
    if (typeof chunk === 'number') return [];
    return [volumeOf(parts[index]) === CHUNK_VOLUME ? chunk : store.read(parts[index])];
  });
  return {
    parts: packBoxes(parts),
    fillings: Int16Array.from(chunks, (chunk) => (typeof chunk === 'number' ? chunk : MIXED)),
    terrains: joinBytes(mixed),
    links,
  };
}

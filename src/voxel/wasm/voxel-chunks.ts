import { ChunkTable } from '../../core/map/chunk-table';
import type { Point3 } from '../../core/input/points';
import type { Box } from '../../core/map/boxes';
import type { VoxelMoves } from '../voxel-moves';
import { MemoryLimitError } from '../../core/search/engine';
import type { Encoding } from '../../core/wasm/encoding';
import type { Address } from '../../core/wasm/kernel';
import { VoxelFlags } from './voxel-flags';
import { BLOCK_BYTES, CHUNK_SIDE as SIDE, STOPS_AT, UNUSUAL, type Kernel } from '../generated/bindings';

const POSITIONS = SIDE ** 3;
const WEIGHT_BYTES = POSITIONS * Float32Array.BYTES_PER_ELEMENT;
/** A place's number must fit in 31 bits, and 12 of them are its position in the chunk. */
const MAX_CHUNKS = 2 ** 19 - 1;

interface Blocks {
  flags: Address;
  /** 0 while every place has the usual weight. */
  weights: Address;
}

/** A chunk that is encoded. Its box is that of the stored positions. */
export interface Chunk extends Box, Blocks {
  readonly number: number;
  /** Whether its blocks are those of all the chunks that are the same throughout, and so must not be written to. */
  isShared: boolean;
}

/** The chunks in the kernel's memory. */
export class VoxelChunks {
  readonly table = new ChunkTable<Chunk>();
  readonly #flags: VoxelFlags;
  readonly #usualWeight: number;
  readonly #shared = new Map<number, Blocks>();
  readonly #spareFlags: Address[] = [];
  readonly #spareWeights: Address[] = [];

  constructor(private readonly encoding: Encoding<VoxelMoves, Kernel>) {
    this.#flags = new VoxelFlags(encoding);
    this.#usualWeight = encoding.moves.prices.weight(this.#flags.usualCost);
    encoding.kernel.setUsualWeight(this.#usualWeight);
  }

  get count(): number {
    return this.table.size;
  }

  /** The chunk at these chunk coordinates, encoded now if it was not yet. */
  at(x: number, y: number, z: number): Chunk {
    let chunk = this.table.get(x, y, z);
    if (chunk) return chunk;
    if (this.count === MAX_CHUNKS) throw new MemoryLimitError();
    const min: Point3 = [16 * x - 1, 16 * y - 1, 16 * z - 1];
    const max: Point3 = [16 * x + 16, 16 * y + 16, 16 * z + 16];
    chunk = { min, max, number: this.count + 1, flags: 0, weights: 0, isShared: true };
    this.table.set(x, y, z, chunk);
    this.encode(chunk, chunk);
    return chunk;
  }

  /** The chunks that store a position of the box, encoded now if they were not yet. */
  touching({ min, max }: Box): Chunk[] {
    const first = min.map((value) => (value - 1) >> 4);
    const last = max.map((value) => (value + 1) >> 4);
    const chunks: Chunk[] = [];
    for (let z = first[2]; z <= last[2]; z++) {
      for (let y = first[1]; y <= last[1]; y++) {
        for (let x = first[0]; x <= last[0]; x++) chunks.push(this.at(x, y, z));
      }
    }
    return chunks;
  }

  /** Encodes the positions of a box that a chunk stores. */
  encode(chunk: Chunk, box: Box): void {
    const { min, size } = overlap(chunk, box);
    const isWhole = size[0] * size[1] * size[2] === POSITIONS;
    const { store, body } = this.encoding.moves;
    const [maxX, maxY, maxZ] = chunk.max.map((last, axis) => last + body[axis] - 1);
    const { kernel } = this.encoding;
    const isUniform = isWhole && store.uniformTerrain(min[0], min[1], min[2], maxX, maxY, maxZ) >= 0;
    let from = this.#flags.compute(min, isUniform ? [1, 1, 1] : size);
    if (isUniform || (isWhole && kernel.flagsAreAlike() && !kernel.flagsAreUnusual()))
      return this.#share(chunk, this.encoding.bytes[from]);

    this.#own(chunk);
    const { bytes } = this.encoding;
    bytes.fill(0, chunk.flags + STOPS_AT, chunk.flags + BLOCK_BYTES);
    if (isWhole) bytes.copyWithin(chunk.flags, from, from + POSITIONS);
    else forEachRow(chunk, min, size, (offset) => bytes.copyWithin(chunk.flags + offset, from, (from += size[0])));
    if (chunk.weights !== 0 || kernel.flagsAreUnusual()) this.#weigh(chunk, min, size);
  }

  /** Calls back with the address of the flags of each position of a box that a chunk stores. They may be written to. */
  forEachFlag(chunk: Chunk, box: Box, visit: (address: Address) => void): void {
    const { min, size } = overlap(chunk, box);
    this.#own(chunk);
    forEachRow(chunk, min, size, (offset) => {
      for (let x = 0; x < size[0]; x++) visit(chunk.flags + offset + x);
    });
  }

  #weigh(chunk: Chunk, min: Point3, size: Point3): void {
    const { moves } = this.encoding;
    if (chunk.weights === 0) this.#publish(chunk, { flags: chunk.flags, weights: this.#weightsOf(this.#usualWeight) });
    const { bytes } = this.encoding;
    const weights = new Float32Array(bytes.buffer, chunk.weights, POSITIONS);
    forEachRow(chunk, min, size, (offset, y, z) => {
      for (let x = 0; x < size[0]; x++) {
        const isUnusual = bytes[chunk.flags + offset + x] & UNUSUAL;
        weights[offset + x] = isUnusual ? moves.prices.weight(moves.costAt(min[0] + x, y, z)) : this.#usualWeight;
      }
    });
  }

  #weightsOf(weight: number): Address {
    const address = this.#spareWeights.pop() ?? this.encoding.kernel.take(WEIGHT_BYTES);
    new Float32Array(this.encoding.bytes.buffer, address, POSITIONS).fill(weight);
    return address;
  }

  /** Points a chunk whose positions are all alike at the one copy of such blocks. */
  #share(chunk: Chunk, flags: number): void {
    const { moves, kernel } = this.encoding;
    const weight = flags & UNUSUAL ? moves.prices.weight(moves.costAt(...chunk.min)) : 0;
    const key = weight * 256 + flags;
    let blocks = this.#shared.get(key);
    if (!blocks) {
      blocks = { flags: kernel.take(BLOCK_BYTES), weights: weight && this.#weightsOf(weight) };
      this.encoding.bytes.fill(flags, blocks.flags, blocks.flags + POSITIONS);
      this.#shared.set(key, blocks);
    }
    if (!chunk.isShared) this.#spareFlags.push(chunk.flags);
    if (!chunk.isShared && chunk.weights !== 0) this.#spareWeights.push(chunk.weights);
    chunk.isShared = true;
    this.#publish(chunk, blocks);
  }

  /** Gives a chunk copies of its blocks, if it shares them. */
  #own(chunk: Chunk): void {
    if (!chunk.isShared) return;
    const flags = this.#spareFlags.pop() ?? this.encoding.kernel.take(BLOCK_BYTES);
    const weights = chunk.weights && this.#weightsOf(0);
    const { bytes } = this.encoding;
    if (chunk.flags !== 0) bytes.copyWithin(flags, chunk.flags, chunk.flags + BLOCK_BYTES);
    if (weights !== 0) bytes.copyWithin(weights, chunk.weights, chunk.weights + WEIGHT_BYTES);
    chunk.isShared = false;
    this.#publish(chunk, { flags, weights });
  }

  #publish(chunk: Chunk, { flags, weights }: Blocks): void {
    chunk.flags = flags;
    chunk.weights = weights;
    this.encoding.kernel.setChunk(chunk.number, chunk.min[0] + 1, chunk.min[1] + 1, chunk.min[2] + 1, flags, weights);
  }
}

function overlap(a: Box, b: Box): { min: Point3; size: Point3 } {
  const min = a.min.map((first, axis) => Math.max(first, b.min[axis])) as Point3;
  return { min, size: min.map((first, axis) => Math.min(a.max[axis], b.max[axis]) - first + 1) as Point3 };
}

/** Visits the rows of a box inside a chunk, each by the offset of its first position. */
function forEachRow(
  chunk: Chunk,
  min: Point3,
  size: Point3,
  visit: (offset: number, y: number, z: number) => void,
): void {
  for (let z = min[2]; z < min[2] + size[2]; z++) {
    for (let y = min[1]; y < min[1] + size[1]; y++) {
      visit(min[0] - chunk.min[0] + SIDE * (y - chunk.min[1] + SIDE * (z - chunk.min[2])), y, z);
    }
  }
}

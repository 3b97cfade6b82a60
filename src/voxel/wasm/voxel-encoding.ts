import type { Point3 } from '../../core/input/points';
import type { Box } from '../../core/map/boxes';
import type { VoxelMoves } from '../voxel-moves';
import type { Pass } from '../../core/prepare/preparing';
import { MEMORY_LIMIT } from '../../core/search/engine';
import { CellEncoding } from '../../cells/cell-encoding';
import type { Occupant } from '../../core/wasm/encoding';
import type { Kernel } from '../generated/bindings';
import type { Address, PlaceNumber } from '../../core/wasm/kernel';
import { VoxelChunks } from './voxel-chunks';

const PLACES_PER_CHUNK = 4096;
/** Chunks keep their numbers when they are unloaded, so the encoding starts over once most are of terrain left behind. */
const MIN_CHUNKS_TO_START_OVER = 8192;
/** `prepare()` leaves the rest of the memory to searches. */
const MAX_PREPARED_BYTES = MEMORY_LIMIT / 4;

/** A voxel world in the kernel. A chunk is encoded when a search first touches it, and repaired where it is edited. */
export abstract class VoxelEncoding<Agent extends VoxelMoves> extends CellEncoding<Agent, Kernel> {
  readonly #chunks: VoxelChunks;
  #reservedChunks = 0;
  #preparedVersion = -1;
  /** The address and the true flags of each position that an avoided point has closed. */
  readonly #hidden: [Address, number][] = [];

  constructor(moves: Agent, module: WebAssembly.Module) {
    super(moves, module);
    this.#chunks = new VoxelChunks(this);
    this.kernel.setLengths(...moves.prices.lengths);
  }

  override isWornOut(preparing: boolean): boolean {
    const { journal, store } = this.moves;
    const { count } = this.#chunks;
    if (store.endless && count > MIN_CHUNKS_TO_START_OVER + 4 * store.chunkCount) return true;
    return super.isWornOut(preparing) || (count > 0 && !journal.holds(this.version));
  }

  protected *takeIn(since: number): Iterator<void> {
    this.takeInLinks();
    if (this.#chunks.count === 0) return;
    const boxes: Box[] = [];
    this.moves.journal.replay(since, (minX, minY, minZ, maxX, maxY, maxZ) => {
      boxes.push(this.#positionsCovering([minX, minY, minZ], [maxX, maxY, maxZ]));
    });
    for (const box of boxes) {
      for (const chunk of this.#chunks.touching(box, false)) {
        this.#chunks.encode(chunk, box);
        yield;
      }
    }
  }

  /** The positions at which the body covers some voxel of a box. */
  #positionsCovering(min: Point3, max: Point3): Box {
    const { body } = this.moves;
    return { min: [min[0] - body[0] + 1, min[1] - body[1] + 1, min[2] - body[2] + 1], max };
  }

  chunkAt(x: number, y: number, z: number): number {
    const { number } = this.#chunks.at(x, y, z);
    if (number >= this.#reservedChunks) {
      this.#reservedChunks = Math.min(2 * number + 64, 2 ** 19);
      this.reserveNodes(this.#reservedChunks * PLACES_PER_CHUNK - 1);
    }
    return number;
  }

  placeAt(x: number, y: number, z: number): PlaceNumber {
    return this.kernel.voxelPlaceAt(x, y, z);
  }

  protected override overlay({ task }: Occupant, on: boolean): void {
    const hidden = this.#hidden;
    if (!on) {
      for (const [address, flags] of hidden) this.bytes[address] = flags;
      hidden.length = 0;
      return;
    }
    const hide = (address: Address): void => {
      const { bytes } = this;
      if (bytes[address] !== 0) hidden.push([address, bytes[address]]);
      bytes[address] = 0;
    };
    for (const point of task.avoided?.points ?? []) {
      const box = this.#positionsCovering(point, point);
      for (const chunk of this.#chunks.touching(box, true)) this.#chunks.forEachFlag(chunk, box, hide);
    }
  }

  /** Encodes the chunks that take time, so that no query has to. */
  protected override *prepare(): Pass {
    if (this.#preparedVersion === this.version) return;
    this.#preparedVersion = this.version;
    const chunks: [x: number, y: number, z: number][] = [];
    this.moves.store.forEachChunk((x, y, z, uniform) => uniform || chunks.push([x, y, z]));
    for (const [index, chunk] of chunks.entries()) {
      if (this.kernel.bytesTaken() >= MAX_PREPARED_BYTES) return;
      this.chunkAt(...chunk);
      yield index / chunks.length;
    }
  }
}

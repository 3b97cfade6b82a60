import type { Point3 } from '../../core/input/points';
import type { Box } from '../../core/map/boxes';
import type { VoxelMoves } from '../voxel-moves';
import type { Pass } from '../../core/prepare/preparing';
import { MEMORY_LIMIT } from '../../core/search/engine';
import { CellEncoding } from '../../cells/cell-encoding';
import type { Occupant } from '../../core/wasm/encoding';
import type { Kernel } from '../generated/bindings';
import type { Address, PlaceNumber } from '../../core/wasm/kernel';
import { changedChunks } from '../map/changed-chunks';
import { LeftChunks } from '../map/left-chunks';
import { VoxelChunks, type Chunk } from './voxel-chunks';

const PLACES_PER_CHUNK = 4096;
/** `prepare()` leaves the rest of the memory to searches. */
const MAX_PREPARED_BYTES = MEMORY_LIMIT / 4;

/** A voxel world in the kernel. A chunk is encoded when a search first touches it, and repaired where it is edited. */
export abstract class VoxelEncoding<Agent extends VoxelMoves> extends CellEncoding<Agent, Kernel> {
  readonly #chunks: VoxelChunks;
  readonly #left = new LeftChunks<Chunk>(this.moves.store);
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
    const isFarBehind = this.#chunks.count > 0 && !this.moves.journal.holds(this.version);
    return super.isWornOut(preparing) || isFarBehind || this.#left.areTooMany(this.kernel);
  }

  protected *takeIn(since: number): Iterator<void> {
    this.takeInLinks();
    if (this.#chunks.count === 0) return;
    // A chunk stores a rim of one position, so each box is widened by that, and narrowed again inside the chunk.
    const widen = (box: Box): Box => {
      const { min, max } = this.#positionsCovering(box.min, box.max);
      return { min: min.map((low) => low - 1) as Point3, max: max.map((high) => high + 1) as Point3 };
    };
    for (const change of changedChunks(this.moves.journal, since, this.#chunks.table, widen)) {
      const min = change.min.map((low) => ((low & 15) === 0 ? low - 1 : low + 1)) as Point3;
      const max = change.max.map((high) => ((high & 15) === 15 ? high + 1 : high - 1)) as Point3;
      this.#left.note(change.held, change);
      this.#chunks.encode(change.held, { min, max });
      yield;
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
      for (const chunk of this.#chunks.touching(box)) this.#chunks.forEachFlag(chunk, box, hide);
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

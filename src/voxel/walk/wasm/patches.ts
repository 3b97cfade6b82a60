import type { Point3 } from '../../../core/input/points';
import { volumeOf, type Box } from '../../../core/map/boxes';
import { ChunkTable } from '../../../core/map/chunk-table';
import type { Pass } from '../../../core/prepare/preparing';
import { MEMORY_LIMIT } from '../../../core/search/engine';
import type { Address } from '../../../core/wasm/kernel';
import { SIXTEENTHS, Trait, type Kernel } from '../../generated/bindings';
import { chunksOf, forEachChunkIn } from '../../map/chunks';
import type { WalkMoves } from '../walk-moves';

/** `prepare()` leaves the rest of the memory to searches. */
const MAX_PREPARED_BYTES = MEMORY_LIMIT / 4;
/** Up to this many for a cost of 1, patches hold trips of some thousands of steps. */
const MAX_PATCH_UNIT = 2 ** 17;

/** Whether a walker was prepared. It outlasts an encoding, since patches are built again as they are needed. */
export interface Preparation {
  isDone: boolean;
}

/** The host's part in a prepared walker's patches: it has them built ahead of the queries, and lends out crossings. */
export class Patches {
  readonly #idleCrossings: Address[] = [];
  /** The version of the world whose patches were all built, and that of the links which they know. */
  #builtVersion = -1;
  #linksVersion = 0;

  constructor(
    private readonly kernel: Kernel,
    private readonly moves: WalkMoves,
    readonly preparation: Preparation,
  ) {
    kernel.setPatchScale(scaleFor(moves));
  }

  get areInUse(): boolean {
    return this.preparation.isDone;
  }

  borrowCrossing(): Address {
    return this.#idleCrossings.pop() ?? this.kernel.createCrossing();
  }

  returnCrossing(crossing: Address): void {
    this.#idleCrossings.push(crossing);
  }

  /** Drops the patches at the ends of the links that have changed. The kernel sees to those where voxels have. */
  takeInLinks(): void {
    const { kernel } = this;
    const { links } = this.moves.store;
    if (links.version === this.#linksVersion) return;
    const changed = links.changedSince(this.#linksVersion);
    this.#linksVersion = links.version;
    if (!changed) kernel.dropAllPatches();
    for (const { from, to } of changed ?? []) for (const end of [from, to]) kernel.dropPatchesAt(...end);
  }

  /** Builds those that are missing. To a walker that digs or builds the whole volume is ground, so it has none. */
  *update(): Pass {
    const { kernel } = this;
    const { journal, walker } = this.moves;
    const { version } = journal;
    if (walker.digs || walker.builds) return;
    const chunks = version === this.#builtVersion ? [] : this.#staleChunks();
    for (const [index, [x, y, z]] of chunks.entries()) {
      if (!this.#mayHavePlaces(x, y, z)) continue;
      for (let voxel = 0; kernel.bytesTaken() < MAX_PREPARED_BYTES;) {
        voxel = kernel.surveyChunk(x, y, z, voxel);
        yield index / chunks.length;
        if (voxel === 0) break;
      }
    }
    this.#builtVersion = version;
    this.preparation.isDone = true;
  }

  /** The chunks within the walker's reach of an edit, or all of them if that is no more. */
  #staleChunks(): Point3[] {
    const { journal, store, reach } = this.moves;
    const stale = new ChunkTable<Point3>();
    let lookUps = this.#builtVersion < 0 ? -1 : 8 * store.chunkCount;
    const isKept = journal.replay(Math.max(this.#builtVersion, 0), (minX, minY, minZ, maxX, maxY, maxZ) => {
      const box: Box | undefined = store.clip({
        min: [minX - reach[0] - 1, minY - reach[1], minZ - reach[2] - 1],
        max: [maxX + reach[0], maxY + reach[1], maxZ + reach[2]],
      });
      if (box && (lookUps -= volumeOf(chunksOf(box))) >= 0)
        forEachChunkIn(box, (x, y, z) => stale.set(x, y, z, [x, y, z]));
    });
    const chunks: Point3[] = [];
    if (isKept && lookUps >= 0) stale.forEach((chunk) => chunks.push(chunk));
    else store.forEachChunk((x, y, z) => this.#mayHavePlaces(x, y, z) && chunks.push([x, y, z]));
    return chunks;
  }

  /** Not if it is all rock, or all air with more of that beneath, or not loaded. */
  #mayHavePlaces(x: number, y: number, z: number): boolean {
    const { store, walker } = this.moves;
    const chunk = store.chunkAt(x, y, z);
    if (typeof chunk !== 'number' || walker.traits[chunk] & Trait.Climbable) return true;
    return walker.traits[chunk] === 0 && store.hasChunk(x, y - 1, z) && store.chunkAt(x, y - 1, z) !== chunk;
  }
}

/** Patches count in whole numbers. Every length is even, so this makes those of a sixteenth of a step and, if there is room, of a tenth of a cost. */
function scaleFor({ walker, prices }: WalkMoves): number {
  const scale = walker.isUneven ? SIXTEENTHS / 2 : 1;
  return 5 * scale * prices.unit <= MAX_PATCH_UNIT ? 5 * scale : scale;
}

import { CellEncoding } from '../../../cells/cell-encoding';
import { ChunkTable } from '../../../core/map/chunk-table';
import type { Pass } from '../../../core/prepare/preparing';
import type { Task } from '../../../core/search/engine';
import type { Occupant, Plan } from '../../../core/wasm/encoding';
import type { Address, PlaceNumber } from '../../../core/wasm/kernel';
import type { Kernel } from '../../generated/bindings';
import { changedChunks } from '../../map/changed-chunks';
import { LeftChunks } from '../../map/left-chunks';
import { OUTSIDE } from '../../map/voxel-store';
import type { Walker } from '../moves/walker';
import type { WalkMoves } from '../walk-moves';
import { goalFeetOf } from '../walk-space';
import { Patches, type Preparation } from './patches';

/** Wider than the range of any feet, and still safe to subtract from them. */
const ANY_FEET = 2 ** 30;

/**
 * A voxel world in the kernel, as a walker sees it. The kernel asks for a chunk when it first looks there, and keeps the
 * moves of each place that it expands until an edit comes near.
 */
export class WalkEncoding extends CellEncoding<WalkMoves, Kernel> {
  readonly patches: Patches;
  readonly #chunks = new ChunkTable<Address>();
  readonly #left = new LeftChunks<Address>(this.moves.store);

  constructor(moves: WalkMoves, module: WebAssembly.Module, preparation: Preparation) {
    super(moves, module);
    this.kernel.setLengths(...moves.prices.lengths);
    this.kernel.setWorldBox(...moves.store.min, ...moves.store.max);
    writeRules(this.kernel, moves.walker);
    this.patches = new Patches(this.kernel, moves, preparation);
  }

  override isWornOut(preparing: boolean): boolean {
    return super.isWornOut(preparing) || this.#left.areTooMany(this.kernel);
  }

  /** The patches may be what filled the memory, so the next encoding does without. */
  override fail(error: unknown): unknown {
    this.patches.preparation.isDone = false;
    return super.fail(error);
  }

  protected override prepare(): Pass {
    return this.patches.update();
  }

  /** Patches are built about as quickly as they could be read, so all that is kept is that they are in use. */
  override preparation(): Uint8Array[] | undefined {
    return this.patches.areInUse ? [Uint8Array.of(1)] : undefined;
  }

  override adopt(): void {
    this.patches.preparation.isDone = true;
  }

  plan({ weight }: Task): Plan {
    return { driver: this.kernel.walk, canonical: false, weight, leastWeight: this.moves.prices.leastWeight };
  }

  override setUp({ handle, task }: Occupant): void {
    if (this.moves.walker.isUneven)
      this.kernel.setGoalFeet(handle, ...(goalFeetOf(this.moves, task) ?? [-ANY_FEET, ANY_FEET]));
  }

  placeAt(x: number, y: number, z: number): PlaceNumber {
    return this.kernel.walkPlaceAt(x, y, z);
  }

  /** Called by the kernel. */
  reservePlaces(count: number): void {
    this.reserveNodes(count);
  }

  /** Called by the kernel. */
  fetchChunk(chunk: Address, cx: number, cy: number, cz: number): void {
    this.#chunks.set(cx, cy, cz, chunk);
    this.kernel.setChunkVoxels(chunk, this.#stage(cx, cy, cz));
  }

  /** Returns the one value that fills a chunk, or puts its terrains on the kernel's stage and returns -1. */
  #stage(cx: number, cy: number, cz: number): number {
    const { store } = this.moves;
    const chunk = store.hasChunk(cx, cy, cz) ? store.chunkAt(cx, cy, cz) : OUTSIDE;
    if (typeof chunk === 'number') return chunk;
    this.bytes.set(chunk, this.kernel.chunkStage());
    return -1;
  }

  protected *takeIn(since: number): Iterator<void> {
    this.takeInLinks();
    this.patches.takeInLinks();
    const { journal, store } = this.moves;
    if (this.#chunks.size === 0) return;
    for (const change of changedChunks(journal, since, this.#chunks)) {
      const box = store.clip(change);
      if (!box) continue;
      const { min, max } = box;
      this.#left.note(change.held, box);
      this.kernel.updateChunkVoxels(change.held, this.#stage(min[0] >> 4, min[1] >> 4, min[2] >> 4), ...min, ...max);
      yield;
    }
  }

  protected override overlay({ task }: Occupant, on: boolean): void {
    const height = this.moves.body[1];
    for (const [x, y, z] of task.avoided?.points ?? []) this.kernel.setWalkerAvoided(x, y, z, height, on);
  }
}

function writeRules(kernel: Kernel, walker: Walker): void {
  const { rules, prices, rounded, onlyCost } = walker;
  kernel.setWalkerBody(rules.width, walker.height, walker.minLift, walker.maxLift);
  kernel.setWalkerMoves(walker.stepUp, walker.drop, rules.jump, rules.diagonal, rules.diagonalSteps);
  kernel.setWalkerWeights(prices.weightPerCost, prices.isWhole, onlyCost === undefined ? 0 : prices.weight(onlyCost));
  if (walker.builds) kernel.setWalkerBuilding(rounded.build, walker.builtFloorCost);
  rounded.moves.forEach((price, move) => kernel.setMovePrice(move, price));
  walker.costs.forEach((cost, value) => {
    const { traits, floorCosts, tops, dives } = walker;
    kernel.setWalkerTerrain(
      value,
      traits[value],
      cost,
      floorCosts[value],
      rounded.dig[value],
      tops[value],
      dives[value],
    );
  });
}

import type { Box } from '../../core/map/boxes';
import { UNLOADED, type VoxelStore } from './voxel-store';

/** A kernel that holds less is not worth making anew. */
const MIN_BYTES = 6 * 2 ** 20;

/**
 * The chunks that a kernel has read and the world has since unloaded. The kernel's memory only grows, so it starts over
 * once they are many. Each unloading then pays for reading at most two chunks again.
 */
export class LeftChunks<Held> {
  readonly #left = new Set<Held>();

  constructor(private readonly store: VoxelStore) {}

  /** Hears of a change to a box in one of the kernel's chunks. */
  note(held: Held, { min }: Box): void {
    if (this.store.endless && this.store.terrainAt(min[0], min[1], min[2]) === UNLOADED) this.#left.add(held);
    else this.#left.delete(held);
  }

  areTooMany(kernel: { bytesTaken(): number }): boolean {
    return this.#left.size > 0 && 2 * this.#left.size > this.store.chunkCount && kernel.bytesTaken() > MIN_BYTES;
  }
}

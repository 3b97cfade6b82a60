import type { Point3 } from '../core/input/points';
import { UNLOADED, type VoxelStore } from './map/voxel-store';

/** The cost of a body that covers nothing solid, but some of a chunk that is not loaded. */
export const UNDECIDED = -1;

/** A smaller body is quicker to read than to look up. */
const MIN_REMEMBERED_VOLUME = 8;
/** A position has one slot, by the low bits of its coordinates, so that neighbours never share one. */
const SLOTS = 32 * 16 * 32;
const Slot = { x: 0, y: 1, z: 2, stamp: 3, cost: 4, size: 5 } as const;

/** The highest cost among the voxels that a body covers. A search asks about a position from each of its neighbours. */
export class BodyCosts {
  readonly #remembers: boolean;
  #slots: Float64Array | undefined;

  /** @param costs the cost of each value that the store gives */
  constructor(
    private readonly store: VoxelStore,
    private readonly costs: readonly number[],
    private readonly body: Point3,
  ) {
    this.#remembers = body[0] * body[1] * body[2] >= MIN_REMEMBERED_VOLUME;
  }

  at(x: number, y: number, z: number): number {
    if (!this.#remembers) return this.#read(x, y, z);
    const slots = (this.#slots ??= new Float64Array(SLOTS * Slot.size));
    const at = ((x & 31) | ((y & 15) << 5) | ((z & 31) << 9)) * Slot.size;
    // Any edit makes every slot stale, and an empty slot's stamp of 0 always is.
    const stamp = this.store.journal.version + 1;
    if (
      slots[at + Slot.stamp] !== stamp ||
      slots[at + Slot.x] !== x ||
      slots[at + Slot.y] !== y ||
      slots[at + Slot.z] !== z
    ) {
      slots.set([x, y, z, stamp, this.#read(x, y, z)], at);
    }
    return slots[at + Slot.cost];
  }

  #read(x: number, y: number, z: number): number {
    const { store, costs, body } = this;
    let highest = 0;
    let isLoaded = true;
    for (let k = z; k < z + body[2]; k++) {
      for (let j = y; j < y + body[1]; j++) {
        for (let i = x; i < x + body[0]; i++) {
          const terrain = store.terrainAt(i, j, k);
          if (terrain === UNLOADED) isLoaded = false;
          else if (costs[terrain] === Infinity) return Infinity;
          else highest = Math.max(highest, costs[terrain]);
        }
      }
    }
    return isLoaded ? highest : UNDECIDED;
  }
}

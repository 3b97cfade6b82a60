import type { Point3 } from '../core/input/points';
import { UNLOADED, type VoxelStore } from './map/voxel-store';
import { PositionCache } from './position-cache';

/** The cost of a body that covers nothing solid, but some of a chunk that is not loaded. */
export const UNDECIDED = -1;

/** A smaller body is quicker to read than to look up. */
const MIN_REMEMBERED_VOLUME = 8;

/** The highest cost among the voxels that a body covers. */
export class BodyCosts {
  readonly #cache: PositionCache | undefined;

  /** @param costs the cost of each value that the store gives */
  constructor(
    private readonly store: VoxelStore,
    private readonly costs: readonly number[],
    private readonly body: Point3,
  ) {
    if (body[0] * body[1] * body[2] >= MIN_REMEMBERED_VOLUME)
      this.#cache = new PositionCache(store.journal, this.#read.bind(this));
  }

  at(x: number, y: number, z: number): number {
    return this.#cache ? this.#cache.at(x, y, z) : this.#read(x, y, z);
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

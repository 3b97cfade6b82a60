import type { Journal } from '../core/map/journal';

/** A position has one slot, by the low bits of its coordinates, so that neighbours never share one. */
const SLOTS = 32 * 16 * 32;
const Slot = { x: 0, y: 1, z: 2, stamp: 3, value: 4, size: 5 } as const;

/** Keeps what was read of a large body's voxels. A search asks about a position from each of its neighbours. */
export class PositionCache {
  #slots: Float64Array | undefined;

  constructor(
    private readonly journal: Journal,
    private readonly read: (x: number, y: number, z: number) => number,
  ) {}

  at(x: number, y: number, z: number): number {
    const slots = (this.#slots ??= new Float64Array(SLOTS * Slot.size));
    const at = ((x & 31) | ((y & 15) << 5) | ((z & 31) << 9)) * Slot.size;
    // Any edit makes every slot stale, and an empty slot's stamp of 0 always is.
    const stamp = this.journal.version + 1;
    if (
      slots[at + Slot.stamp] !== stamp ||
      slots[at + Slot.x] !== x ||
      slots[at + Slot.y] !== y ||
      slots[at + Slot.z] !== z
    ) {
      slots.set([x, y, z, stamp, this.read(x, y, z)], at);
    }
    return slots[at + Slot.value];
  }
}

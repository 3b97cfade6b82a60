import type { Point3 } from '../../core/input/points';
import { boxAt, sizeOf } from '../../core/map/boxes';
import type { Encoding } from '../../core/wasm/encoding';
import type { Address } from '../../core/wasm/kernel';
import { FlyerTrait, type Kernel } from '../generated/bindings';
import { forEachChunkIn, indexInChunk, partInChunk } from '../map/chunks';
import { UNLOADED } from '../map/voxel-store';
import type { VoxelMoves } from '../voxel-moves';

/** Has the kernel work out where a flyer fits, for a box of positions at once. */
export class VoxelFlags {
  /** The cost of most places. */
  readonly usualCost: number;

  constructor(private readonly encoding: Encoding<VoxelMoves, Kernel>) {
    const { costs } = encoding.moves;
    this.usualCost = costs.find((cost) => cost < Infinity) ?? 1;
    costs.forEach((cost, value) => {
      const traits = cost === Infinity ? FlyerTrait.Blocked : cost === this.usualCost ? 0 : FlyerTrait.Dear;
      encoding.kernel.setFlyerTrait(value, value === UNLOADED ? FlyerTrait.Unloaded : traits);
    });
  }

  /** Returns where the flags of a box's positions are: x fastest, then y, then z. They stay until the next call. */
  compute(min: Point3, positions: Point3): Address {
    const { encoding } = this;
    const { kernel } = encoding;
    const { store, body } = encoding.moves;
    const size = positions.map((count, axis) => count + body[axis] - 1) as Point3;
    const inside = store.clip(boxAt(min, size));
    kernel.beginVoxels(...size);
    if (inside) {
      forEachChunkIn(inside, (cx, cy, cz) => {
        const chunk = store.chunkAt(cx, cy, cz);
        const part = partInChunk(inside, cx, cy, cz);
        const [x, y, z] = part.min;
        const to = x - min[0] + size[0] * (y - min[1] + size[1] * (z - min[2]));
        if (typeof chunk !== 'number') encoding.bytes.set(chunk, kernel.chunkStage());
        kernel.addVoxels(typeof chunk === 'number' ? chunk : -1, indexInChunk(x, y, z), to, ...sizeOf(part));
      });
    }
    kernel.workOutFlags(body[0], body[1]);
    return kernel.flagsStart();
  }
}

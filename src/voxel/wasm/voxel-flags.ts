import type { Point3 } from '../../core/input/points';
import { UNLOADED } from '../map/voxel-store';
import type { VoxelMoves } from '../voxel-moves';
import { FITS, MAY_FIT } from '../generated/bindings';

/** The body fits here at some other cost than the usual one. The kernel ignores this flag. */
export const UNUSUAL = 2 * MAY_FIT;

// What a set of voxels holds. The traits of a larger set are the OR of those of its parts.
const SOLID = 1;
const MISSING = 2;
const DEAR = 4;

/** The flags for each set of traits. */
const FLAGS = /* @__PURE__ */ Uint8Array.from({ length: 2 * DEAR }, (_, body) => {
  if (body & SOLID) return 0;
  return body & MISSING ? MAY_FIT : FITS | (body & DEAR ? UNUSUAL : 0);
});

/** Working space, shared by all encodings. */
let voxels = /* @__PURE__ */ new Uint16Array(0);
let traits = /* @__PURE__ */ new Uint8Array(0);
let flags = /* @__PURE__ */ new Uint8Array(0);

/** Works out where a flyer fits for a box of positions at once, without looking at a voxel twice. */
export class VoxelFlags {
  /** The cost of most places. */
  readonly usualCost: number;
  readonly #traitsOf: Uint8Array;

  constructor(private readonly moves: VoxelMoves) {
    const { costs } = moves;
    this.usualCost = costs.find((cost) => cost < Infinity) ?? 1;
    this.#traitsOf = Uint8Array.from(costs, (cost, terrain) => {
      if (terrain === UNLOADED) return MISSING;
      return cost === Infinity ? SOLID : cost === this.usualCost ? 0 : DEAR;
    });
  }

  /** The flags of the positions of a box: x fastest, then y, then z. They are valid until the next call. */
  compute(min: Point3, [sizeX, sizeY, sizeZ]: Point3): Uint8Array {
    const [width, height] = this.moves.body;
    // The voxels that those positions cover.
    const row = sizeX + width - 1;
    const rows = sizeY + height - 1;
    const slice = row * rows;
    const count = slice * (sizeZ + width - 1);
    if (voxels.length < count)
      [voxels, traits, flags] = [new Uint16Array(count), new Uint8Array(count), new Uint8Array(count)];
    this.moves.store.copyBox(min[0], min[1], min[2], row, rows, sizeZ + width - 1, voxels);

    const layers = traits;
    const result = flags;
    classify(voxels, this.#traitsOf, layers, count);
    spread(layers, count, 1, width);
    spread(layers, count, slice, width);
    spread(layers, count, row, height);
    let out = 0;
    for (let z = 0; z < sizeZ; z++) {
      for (let y = 0; y < sizeY; y++) {
        for (let at = z * slice + y * row, end = at + sizeX; at < end; at++) result[out++] = FLAGS[layers[at]];
      }
    }
    return result;
  }
}

function classify(values: Uint16Array, traitsOf: Uint8Array, out: Uint8Array, count: number): void {
  for (let at = 0; at < count; at++) out[at] = traitsOf[values[at]];
}

/** Gives each entry the traits of `length` entries along one axis. Those too near the far end mix in others, and go unread. */
function spread(layers: Uint8Array, count: number, stride: number, length: number): void {
  for (let covered = 1; covered < length;) {
    const more = Math.min(covered, length - covered);
    for (let at = 0, far = more * stride; far < count; at++, far++) layers[at] |= layers[far];
    covered += more;
  }
}

import type { Point3 } from '../../core/input/points';
import { UNLOADED } from '../map/voxel-store';
import type { VoxelMoves } from '../voxel-moves';
import { CLIMBS, FITS, MAY_FIT, MAY_STAND, STANDS } from '../generated/bindings';

/** The agent stands here at some other cost than the usual one. The kernel ignores this flag. */
export const UNUSUAL = 2 * MAY_STAND;

// What a set of voxels holds. The traits of a larger set are the OR of those of its parts.
const SOLID = 1;
const MISSING = 2;
const DEAR = 4;
/** A terrain that holds a body up or, with `MISSING`, could. */
const LADDER = 8;
const FLOOR = 16;
const DEAR_FLOOR = 32;
const BODY_TRAITS = SOLID | MISSING | DEAR;

/** What holds up an agent that cannot fly, for each value that the store gives. */
export interface Footing {
  readonly climbs: readonly boolean[];
  readonly mayClimb: readonly boolean[];
  readonly floorCosts: readonly number[];
}

/** Working space, shared by all encodings. */
let voxels = /* @__PURE__ */ new Uint16Array(0);
let traits = /* @__PURE__ */ new Uint8Array(0);
let flags = /* @__PURE__ */ new Uint8Array(0);

/** Works out where an agent fits and stands for a box of positions at once, without looking at a voxel twice. */
export class VoxelFlags {
  /** The cost of most places: that of terrain 0 over a plain floor. */
  readonly usualCost: number;
  readonly #traitsOf: Uint8Array;
  /** The flags for the traits of the body, `LADDER` in its lowest layer and, shifted up by 4, the traits of the layer below. */
  readonly #flagsOf = new Uint8Array(1 << 10);

  constructor(
    private readonly moves: VoxelMoves,
    walker?: Footing,
  ) {
    const { costs } = moves;
    this.usualCost = costs.find((cost) => cost < Infinity) ?? 1;
    const canClimb = walker?.mayClimb[UNLOADED] ?? false;
    this.#traitsOf = Uint8Array.from(costs, (cost, terrain) => {
      if (terrain === UNLOADED) return MISSING | (canClimb ? LADDER : 0);
      if (cost < Infinity) return (cost === this.usualCost ? 0 : DEAR) | (walker?.climbs[terrain] ? LADDER : 0);
      const floorCost = walker?.floorCosts[terrain] ?? Infinity;
      return SOLID | (floorCost === Infinity ? 0 : floorCost === 1 ? FLOOR : FLOOR | DEAR_FLOOR);
    });
    for (let key = 0; key < this.#flagsOf.length; key++) {
      this.#flagsOf[key] = flagsFor(key & 15, walker ? key >> 4 : FLOOR, canClimb);
    }
  }

  /** The flags of the positions of a box: x fastest, then y, then z. They are valid until the next call. */
  compute(min: Point3, [sizeX, sizeY, sizeZ]: Point3): Uint8Array {
    const [width, height] = this.moves.body;
    // The voxels that those positions cover, and one layer more for their floors.
    const row = sizeX + width - 1;
    const rows = sizeY + height;
    const slice = row * rows;
    const count = slice * (sizeZ + width - 1);
    if (voxels.length < count)
      [voxels, traits, flags] = [new Uint16Array(count), new Uint8Array(count), new Uint8Array(count)];
    this.moves.store.copyBox(min[0], min[1] - 1, min[2], row, rows, sizeZ + width - 1, voxels);

    const layers = traits;
    const result = flags;
    classify(voxels, this.#traitsOf, layers, count);
    spread(layers, count, 1, width);
    spread(layers, count, slice, width);
    const flagsOf = this.#flagsOf;
    let out = 0;
    for (let z = 0; z < sizeZ; z++) {
      for (let y = 0; y < sizeY; y++) {
        for (let at = z * slice + (y + 1) * row, end = at + sizeX; at < end; at++) {
          let body = layers[at] & (BODY_TRAITS | LADDER);
          for (let level = 1; level < height; level++) body |= layers[at + level * row] & BODY_TRAITS;
          result[out++] = flagsOf[body | (layers[at - row] << 4)];
        }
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

function flagsFor(body: number, below: number, canClimb: boolean): number {
  if (body & SOLID) return 0;
  const mayBeHeld = body & LADDER || below & (FLOOR | MISSING);
  if (body & MISSING) return MAY_FIT | (mayBeHeld ? MAY_STAND : 0) | (canClimb ? CLIMBS : 0);
  if (body & LADDER) return FITS | STANDS | CLIMBS | (body & DEAR ? UNUSUAL : 0);
  if (below & FLOOR) return FITS | STANDS | (body & DEAR || below & DEAR_FLOOR ? UNUSUAL : 0);
  return below & MISSING ? FITS | MAY_STAND : FITS;
}

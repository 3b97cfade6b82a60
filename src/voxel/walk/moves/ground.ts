import type { Journal } from '../../../core/map/journal';
import type { PointSet } from '../../../core/moves/point-set';
import { Footing, SIXTEENTHS, Trait } from '../../generated/bindings';
import { PositionCache } from '../../position-cache';
import type { Walker } from './walker';

/** A world, or a world with some edits on top. */
export interface Voxels {
  terrainAt(x: number, y: number, z: number): number;
  /** If it has one, what is read from it may be kept until the next entry. */
  readonly journal?: Journal;
}

/** A body at a position. */
export interface Stance {
  readonly x: number;
  readonly y: number;
  readonly z: number;
  readonly footing: Footing;
  /** The true height, in sixteenths. */
  readonly feet: number;
  /** The y of the highest layer that it takes up. */
  readonly head: number;
}

/** A narrower layer is quicker to read than to look up. */
const MIN_CACHED_WIDTH = 3;

/** A world as a walker feels it: in layers, each of which is the voxels of one y under the body's square. */
export class Ground {
  readonly #width: number;
  readonly #layers: PositionCache | undefined;

  constructor(
    readonly voxels: Voxels,
    readonly walker: Walker,
  ) {
    const { journal } = voxels;
    this.#width = walker.rules.width;
    if (journal && this.#width >= MIN_CACHED_WIDTH) this.#layers = new PositionCache(journal, this.#read.bind(this));
  }

  /** Each trait that some voxel of a layer has. */
  layer(x: number, y: number, z: number): Trait {
    if (this.#width === 1) return this.walker.traits[this.voxels.terrainAt(x, y, z)];
    return this.#layers ? this.#layers.at(x, y, z) : this.#read(x, y, z);
  }

  layers(x: number, low: number, high: number, z: number): Trait {
    let traits = 0;
    for (let y = low; y <= high; y++) traits |= this.layer(x, y, z);
    return traits;
  }

  /** Whether the body can be at a position, and what that takes. */
  footingAt(x: number, y: number, z: number, avoided?: PointSet): Footing {
    const { walker } = this;
    const lowest = this.layer(x, y, z);
    if (lowest & Trait.Hard) return Footing.None;
    const below = this.layer(x, y - 1, z);
    const isHeld = ((lowest & Trait.Climbable) | (below & Trait.Floor)) !== 0;
    const canBuild = !isHeld && walker.builds && !(below & (Trait.Solid | Trait.Missing));
    const mayBeHeld = below & Trait.Missing || (lowest & Trait.Missing && walker.climbs);
    if (!isHeld && !canBuild && !mayBeHeld) return Footing.None;
    const body = lowest | this.layers(x, y + 1, y + walker.layersAt(this.liftAt(x, y, z)) - 1, z);
    if (body & Trait.Hard || avoided?.touches(x, y, z)) return Footing.None;
    if (body & Trait.Missing || !(isHeld || canBuild)) return Footing.Unknown;
    if (canBuild) return avoided?.touches(x, y - 1, z) ? Footing.None : Footing.Built;
    return body & Trait.Solid ? Footing.Dug : Footing.Stands;
  }

  stanceAt(x: number, y: number, z: number, footing = this.footingAt(x, y, z)): Stance {
    const lift = this.liftAt(x, y, z);
    return { x, y, z, footing, feet: y * SIXTEENTHS + lift, head: y + this.walker.layersAt(lift) - 1 };
  }

  /** How far the feet are above the bottom of their position. Only a floor lets them sink below it. */
  liftAt(x: number, y: number, z: number): number {
    if (!this.walker.isUneven) return 0;
    const isOnFloor = this.layer(x, y - 1, z) & Trait.Floor && !(this.layer(x, y, z) & Trait.Climbable);
    const top = this.topUnder(x, y, z);
    return isOnFloor ? top : Math.max(top, 0);
  }

  /** How far the solids under a position reach above its bottom. A fence reaches past the carpet that lies on it. */
  topUnder(x: number, y: number, z: number): number {
    const { tops } = this.walker;
    return Math.max(this.#most(tops, x, y - 1, z), this.#most(tops, x, y - 2, z) - SIXTEENTHS) - SIXTEENTHS;
  }

  /** The deepest fall that may end in a stance. */
  fallLimit({ x, y, z }: Stance): number {
    return this.layer(x, y, z) & Trait.Climbable ? this.#most(this.walker.dives, x, y, z) : this.walker.drop;
  }

  /** Whether there is something to build out from, or on. */
  hasFloor({ x, y, z, footing }: Stance): boolean {
    return footing === Footing.Built || (this.layer(x, y - 1, z) & Trait.Floor) !== 0;
  }

  /** The cost of a place, once the solids in the body's way have become terrain 0. */
  costOf({ x, y, z, head, footing }: Stance): number {
    const { walker, voxels } = this;
    if (walker.onlyCost !== undefined) return walker.onlyCost;
    const { costs, floorCosts } = walker;
    let dearest = 0;
    let floor = Infinity;
    for (let k = z; k < z + this.#width; k++) {
      for (let i = x; i < x + this.#width; i++) {
        floor = Math.min(floor, floorCosts[voxels.terrainAt(i, y - 1, k)]);
        for (let j = y; j <= head; j++) {
          const cost = costs[voxels.terrainAt(i, j, k)];
          dearest = Math.max(dearest, cost < Infinity ? cost : costs[0]);
        }
      }
    }
    if (this.layer(x, y, z) & Trait.Climbable) return dearest;
    return dearest * (footing === Footing.Built ? walker.builtFloorCost : floor);
  }

  #read(x: number, y: number, z: number): Trait {
    let traits = 0;
    for (let k = z; k < z + this.#width; k++) {
      for (let i = x; i < x + this.#width; i++) traits |= this.walker.traits[this.voxels.terrainAt(i, y, k)];
    }
    return traits;
  }

  /** The greatest entry of a table among the voxels of a layer. */
  #most(table: readonly number[], x: number, y: number, z: number): number {
    let most = 0;
    for (let k = z; k < z + this.#width; k++) {
      for (let i = x; i < x + this.#width; i++) most = Math.max(most, table[this.voxels.terrainAt(i, y, k)]);
    }
    return most;
  }
}

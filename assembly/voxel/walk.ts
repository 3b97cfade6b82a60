import { Bound } from '../core/search/bound';
import { boundAt, lengthOf } from '../cells/metric';
import { hasLinks } from '../cells/links';
import { Action, drive, Search } from '../core/search/search';
import { ALONG_Y, ALONG_Z, CLIMBS, FITS, MAY_FIT, MAY_STAND, STANDS, Voxels } from './chunks';
import { VoxelSpace } from './voxel-space';
import { State } from '../core/search/state';

/** The x and z of the four sides, round the compass, and the first again. */
const SIDE_X = memory.data<i8>([1, 0, -1, 0, 1]);
const SIDE_Z = memory.data<i8>([0, 1, 0, -1, 0]);

let hasDiagonals = false;
let stepUp = 0;
let drop = 0;

export function setUpWalk(diagonal: bool, highestStep: i32, deepestDrop: i32): void {
  hasDiagonals = diagonal;
  stepUp = highestStep;
  drop = deepestDrop;
}

/**
 * The moves of a walking agent, in the js engine's order: each side, the diagonals, up, down.
 *
 * A step up rises in the agent's own column and a drop falls in the one beside it. Backward the two swap columns, so
 * one piece of code serves both directions. Rising needs only room; falling also needs there to be no footing.
 */
@unmanaged
export class Walk extends VoxelSpace {
  @inline bound(bound: Bound, place: u32): f64 {
    return boundAt<Walk>(bound, Voxels.x(place), Voxels.y(place), Voxels.z(place));
  }

  /** A walker climbs apart from moving along x and z. */
  @inline span(dx: i32, dy: i32, dz: i32): f64 {
    const diagonals = min(dx, dz);
    return lengthOf(0) * (dx + dz - 2 * diagonals + dy) + lengthOf(1) * diagonals;
  }

  @inline expand(search: Search<Walk>, place: u32, cost: f64, _arrival: u8): void {
    const backward = search.backward;
    const flags = Voxels.flags(place);
    const here: u32 = load<u8>(flags);

    let above = 0;
    for (let level = place, most = backward ? drop : stepUp; above < most; above++) {
      if (!this.passes(search, load<u8>(Voxels.flags(level) + ALONG_Y), backward)) break;
      if (above + 1 < most) level = Voxels.beside(level, 0, 1, 0);
    }

    let walkable: u32 = 0;
    for (let side = 0; side < 4; side++) {
      const dx: i32 = load<i8>(SIDE_X + side);
      const dz: i32 = load<i8>(SIDE_Z + side);
      const aside = dx + dz * ALONG_Z;
      const beside: u32 = load<u8>(flags + aside);
      walkable |= u32(this.tryMove(search, cost, beside, place, dx, 0, dz, lengthOf(0))) << side;
      for (let rise = 1, level = place; rise <= above; rise++) {
        const there: u32 = load<u8>(Voxels.flags(level) + aside + ALONG_Y);
        this.tryMove(search, cost, there, level, dx, 1, dz, (1 + rise) * lengthOf(0));
        if (rise < above) level = Voxels.beside(level, 0, 1, 0);
      }
      const deepest = backward ? stepUp : drop;
      for (
        let depth = 1, level = place, there = beside;
        depth <= deepest && this.passes(search, there, !backward);
        depth++
      ) {
        if (depth > 1) level = Voxels.beside(level, 0, -1, 0);
        there = load<u8>(Voxels.flags(level) + aside - ALONG_Y);
        this.tryMove(search, cost, there, level, dx, -1, dz, (1 + depth) * lengthOf(0));
      }
    }

    // A corner lies between a side and the next.
    let corners = hasDiagonals ? walkable & ((walkable >> 1) | (walkable << 3)) : 0;
    for (; corners != 0; corners &= corners - 1) {
      const side = ctz(corners);
      const dx = <i32>load<i8>(SIDE_X + side) + load<i8>(SIDE_X + side + 1);
      const dz = <i32>load<i8>(SIDE_Z + side) + load<i8>(SIDE_Z + side + 1);
      this.tryMove(search, cost, load<u8>(flags + dx + dz * ALONG_Z), place, dx, 0, dz, lengthOf(1));
    }
    for (let dy = 1; dy >= -1; dy -= 2) {
      const there: u32 = load<u8>(flags + dy * ALONG_Y);
      if ((here | there) & CLIMBS) this.tryMove(search, cost, there, place, 0, dy, 0, lengthOf(0));
    }
    if (hasLinks()) this.offerLinks<Walk>(search, place, cost);
  }

  /** Whether a rising, or a falling, body goes on through a position with these flags. */
  @inline private passes(search: Search<Walk>, flags: u32, falling: bool): bool {
    if (flags & MAY_FIT) search.undecided = true;
    return (flags & (falling ? FITS | STANDS | MAY_STAND : FITS)) == FITS;
  }

  /** Offers the move to the position beside `level`, which has these flags, if the agent stands there. */
  @inline private tryMove(
    search: Search<Walk>,
    cost: f64,
    flags: u32,
    level: u32,
    dx: i32,
    dy: i32,
    dz: i32,
    length: f64,
  ): bool {
    if (flags & STANDS) this.move(search, cost, Voxels.beside(level, dx, dy, dz), length);
    else if (flags & MAY_STAND) search.undecided = true;
    return (flags & STANDS) != 0;
  }

  private move(search: Search<Walk>, cost: f64, next: u32, length: f64): void {
    const place = search.current;
    search.relax(place, next, cost + length * Voxels.weight(search.backward ? place : next), 0);
  }
}

/** Drives a walker's search. */
export function walk(state: State, action: Action, argument: u32): u32 {
  return drive<Walk>(state, action, argument);
}

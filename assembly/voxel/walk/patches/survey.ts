// Builds patches ahead of the queries that need them.

import { Cells, CHUNK_VOXELS } from '../cells';
import { there } from '../expansion';
import { pose } from '../ground';
import { walkPlaceAt } from '../places';
import { Footing, rules, Trait } from '../rules';
import { membersBuilt, nthMember } from './build';
import { clearDropped, Seat } from './patch';

/**
 * Looks through a chunk, from a voxel's index on, for a place that is in no patch, and builds its patches. Returns the
 * index to go on from, or 0 at the end.
 */
export function surveyChunk(chunkX: i32, chunkY: i32, chunkZ: i32, first: u32): u32 {
  const built = membersBuilt;
  for (let index = first; index < CHUNK_VOXELS; index++) {
    if (built != membersBuilt) return index;
    const x = 16 * chunkX + (index & 15);
    const y = 16 * chunkY + ((index >> 4) & 15);
    const z = 16 * chunkZ + (index >> 8);
    if (rules.width == 1 && (index & 7) == 0 && !mayHoldAny(x, y, z)) {
      index += 7;
      continue;
    }
    const own = Cells.at(x, y, z);
    if (own & (Trait.Solid | Trait.Missing)) continue;
    // Deep water is mostly left to the meeting, so its huge patches are built only if a search comes to them.
    if (own & Trait.Climbable && !isShallow(x, y, z)) continue;
    if (pose(there, x, y, z) != Footing.Stands) continue;
    const place = walkPlaceAt(x, y, z);
    clearDropped(place);
    // Only a place on the lower edges of its plot can be in another's patch and lack its own.
    if (Seat.of(place).member != 0 && (x & 15) != 0 && (z & 15) != 0) continue;
    for (let nth: u32 = 0; nthMember(place, nth) != 0;) nth++;
  }
  return 0;
}

/** Whether any of eight voxels along x is open and has a floor. */
function mayHoldAny(x: i32, y: i32, z: i32): bool {
  const solids = v128.and(v128.load(Cells.chunkAt(x, y, z).cell(x, y, z)), i16x8.splat(<i16>Trait.Solid));
  const floors = v128.and(v128.load(Cells.chunkAt(x, y - 1, z).cell(x, y - 1, z)), i16x8.splat(<i16>Trait.Floor));
  return v128.any_true(v128.and(i16x8.eq(solids, i16x8.splat(0)), floors));
}

function isShallow(x: i32, y: i32, z: i32): bool {
  return (Cells.at(x, y - 1, z) & Trait.Floor) != 0 && !(Cells.at(x, y + 1, z) & Trait.Climbable);
}

export function patchWork(): u32 {
  return membersBuilt;
}

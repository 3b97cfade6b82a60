import { checkTerrains } from '../core/input/rules';
import type { Place } from '../core/moves/moves';
import type { FinderRules } from '../core/query/types';

/** The rules of every finder on a grid or in a voxel world. */
export interface CellRules extends FinderRules {
  /** The solid terrains that do not block sight, such as windows, water and pits. Default none. */
  seeThrough?: readonly number[];
}

export function readSeeThrough({ seeThrough = [] }: CellRules): readonly number[] {
  return checkTerrains(seeThrough, 'seeThrough');
}

/** What stands in the way of sight. */
export interface Scenery {
  blocksSight(x: number, y: number, z: number): boolean;
  /** Whether a thin wall parts a cell from the one that this step leads to. */
  hasThinWall(x: number, y: number, dx: number, dy: number): boolean;
  contains(place: Place): boolean;
}

/** Whether the line from the middle of a cell of the map to that of any other is clear, the two ends aside. */
export function isInSight(scenery: Scenery, [fromX, fromY, fromZ]: Place, [toX, toY, toZ]: Place): boolean {
  for (let x = fromX, y = fromY, z = fromZ; x !== toX || y !== toY || z !== toZ;) {
    if (x !== fromX || y !== fromY || z !== fromZ) {
      // A line that has left the map never comes back.
      if (!scenery.contains([x, y, z])) break;
      if (scenery.blocksSight(x, y, z)) return false;
    }
    const leavesX = exitOf(x, fromX, toX);
    const leavesY = exitOf(y, fromY, toY);
    const leavesZ = exitOf(z, fromZ, toZ);
    // Equal fractions divide to the same float, so a line through a corner crosses its axes at once.
    const first = Math.min(leavesX, leavesY, leavesZ);
    const dx = leavesX === first ? Math.sign(toX - fromX) : 0;
    const dy = leavesY === first ? Math.sign(toY - fromY) : 0;
    const dz = leavesZ === first ? Math.sign(toZ - fromZ) : 0;
    if (!crosses(scenery, x, y, z, dx, dy, dz)) return false;
    x += dx;
    y += dy;
    z += dz;
  }
  return true;
}

/** The share of a line that lies behind it when it leaves a cell along one axis. */
function exitOf(cell: number, from: number, to: number): number {
  return (Math.abs(cell - from) + 0.5) / Math.abs(to - from);
}

/** Sight passes a corner if it would pass a hair to some side of it: one axis at a time, through clear cells. */
function crosses(scenery: Scenery, x: number, y: number, z: number, dx: number, dy: number, dz: number): boolean {
  if (scenery.hasThinWall(x, y, dx, dy)) return false;
  if (dx * dx + dy * dy + dz * dz === 1) return true;
  const passesBy = (i: number, j: number, k: number): boolean =>
    i + j + k !== 0 &&
    crosses(scenery, x, y, z, i, j, k) &&
    !scenery.blocksSight(x + i, y + j, z + k) &&
    crosses(scenery, x + i, y + j, z + k, dx - i, dy - j, dz - k);
  return passesBy(dx, 0, 0) || passesBy(0, dy, 0) || passesBy(0, 0, dz);
}

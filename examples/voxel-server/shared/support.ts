import type { Point3 } from 'wayvox';
import { Block, isPlant } from './blocks';
import { add } from './vectors';

const FLOOR: Point3 = [0, -1, 0];
const WALLS: Point3[] = [
  [1, 0, 0],
  [-1, 0, 0],
  [0, 0, 1],
  [0, 0, -1],
];

/** The ways from a block to whatever it may rest on, the likeliest first. Empty for one that needs nothing. */
function restsOf(block: number): Point3[] {
  if (block === Block.torch) return [FLOOR, ...WALLS];
  if (block === Block.ladder) return WALLS;
  return isPlant(block) ? [FLOOR] : [];
}

/** The way from a torch, a ladder or a plant to the solid block that holds it. */
export function supportOf(block: number, point: Point3, holds: (point: Point3) => boolean): Point3 | undefined {
  return restsOf(block).find((way) => holds(add(point, way)));
}

export function wouldFall(block: number, point: Point3, holds: (point: Point3) => boolean): boolean {
  return restsOf(block).length > 0 && !supportOf(block, point, holds);
}

/** The voxels whose blocks may rest on this one. */
export function dependantsOf([x, y, z]: Point3): Point3[] {
  return [FLOOR, ...WALLS].map(([east, up, south]) => [x - east, y - up, z - south]);
}

import type { Ray } from 'three';
import type { Point3 } from 'wayvox';
import { voxelOf } from '../shared/vectors';
import type { Voxels } from './voxels';

export interface Hit {
  voxel: Point3;
  /** The voxel that the ray came from. */
  before: Point3;
  distance: number;
}

/** Walks a ray from voxel to voxel, up to the first block that `stops` it. */
export function raycast(
  voxels: Voxels,
  ray: Ray,
  range: number,
  stops: (block: number, voxel: Point3) => boolean,
): Hit | undefined {
  const origin = ray.origin.toArray();
  const direction = ray.direction.toArray();
  const voxel = voxelOf(origin);
  const distanceToExit = (axis: number): number =>
    direction[axis] === 0 ? Infinity : (voxel[axis] + Number(direction[axis] > 0) - origin[axis]) / direction[axis];

  for (;;) {
    const exits = [0, 1, 2].map(distanceToExit);
    const distance = Math.min(...exits);
    if (distance > range) return undefined;
    const axis = exits.indexOf(distance);
    const before: Point3 = [...voxel];
    voxel[axis] += Math.sign(direction[axis]);
    if (stops(voxels.blockAt(...voxel), voxel)) return { voxel, before, distance };
  }
}

// A space to fly in: mostly empty, with hollow hulls that each have one hatch.
import type { Voxel } from '../harness/query';
import { AIR, STONE } from './blocks';
import type { Random } from './random';

export interface Box {
  readonly min: Voxel;
  readonly max: Voxel;
  readonly terrain: number;
}

/** The side of the cube of space that each hull has to itself. */
export const BERTH = 64;

/** The boxes to fill, in order. A list rather than voxels, so that a huge space costs the benchmark no memory. */
export function hulls(size: Voxel, random: Random): Box[] {
  const boxes: Box[] = [];
  for (let z = 0; z < size[2]; z += BERTH) {
    for (let y = 0; y < size[1]; y += BERTH) {
      for (let x = 0; x < size[0]; x += BERTH) boxes.push(...hull([x, y, z], random));
    }
  }
  return boxes;
}

function hull(berth: Voxel, random: Random): Box[] {
  const min = mapAxes(berth, (at) => at + random.between(4, 20));
  const max = mapAxes(berth, (at) => at + BERTH - random.between(5, 20));
  const hatchAxis = random.below(3);
  const hatch = mapAxes(min, (at, axis) => (axis === hatchAxis ? at : random.between(at + 1, max[axis] - 4)));
  return [
    { min, max, terrain: STONE },
    { min: mapAxes(min, (at) => at + 1), max: mapAxes(max, (at) => at - 1), terrain: AIR },
    { min: hatch, max: mapAxes(hatch, (at) => at + 3), terrain: AIR },
  ];
}

export function mapAxes([x, y, z]: Voxel, change: (at: number, axis: number) => number): Voxel {
  return [change(x, 0), change(y, 1), change(z, 2)];
}

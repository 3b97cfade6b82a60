import type { Point3 } from 'wayvox';

export function add(a: Point3, b: Point3): Point3 {
  return [a[0] + b[0], a[1] + b[1], a[2] + b[2]];
}

export function distance(a: Point3, b: Point3): number {
  return Math.hypot(a[0] - b[0], a[1] - b[1], a[2] - b[2]);
}

export function isSame(a: Point3, b: Point3): boolean {
  return a[0] === b[0] && a[1] === b[1] && a[2] === b[2];
}

/** The voxel that holds a position. */
export function voxelOf([x, y, z]: Point3): Point3 {
  return [Math.floor(x), Math.floor(y), Math.floor(z)];
}

/** Every point from `min` to `max`, both included: x fastest, then y, then z. */
export function* pointsIn(min: Point3, max: Point3): Generator<Point3> {
  for (let z = min[2]; z <= max[2]; z++) {
    for (let y = min[1]; y <= max[1]; y++) {
      for (let x = min[0]; x <= max[0]; x++) yield [x, y, z];
    }
  }
}

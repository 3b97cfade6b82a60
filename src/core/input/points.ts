import { describeValue, wrongType } from './checks';

/** A point on a grid or a 2D graph. On a grid, y is the row. */
export type Point2 = [x: number, y: number];

/** A point in a voxel world or a 3D graph. In a voxel world, y is up. */
export type Point3 = [x: number, y: number, z: number];

/** A 2D point as input: `[x, y]`, or any object with `x` and `y`. A `z` is ignored. */
export type PointLike2 = readonly number[] | { readonly x: number; readonly y: number };

/** A 3D point as input: `[x, y, z]`, or any object with `x`, `y` and `z`. */
export type PointLike3 = readonly number[] | { readonly x: number; readonly y: number; readonly z: number };

/** Copies a user's point as three finite numbers. In 2D, z is 0. */
export function readPosition(value: unknown, dimensions: 2 | 3, name: string): Point3 {
  let x: unknown, y: unknown, z: unknown;
  // Vector classes often have a `length`, so having one does not make a value a list.
  if (Array.isArray(value) || ArrayBuffer.isView(value)) {
    const list = value as ArrayLike<unknown>;
    if (list.length > 3) throw notAPoint(value, dimensions, name);
    x = list[0];
    y = list[1];
    z = dimensions === 3 ? list[2] : 0;
  } else if (typeof value === 'object' && value !== null) {
    const vector = value as Record<string, unknown>;
    x = vector.x;
    y = vector.y;
    z = dimensions === 3 ? vector.z : 0;
  }
  if (typeof x !== 'number' || typeof y !== 'number' || typeof z !== 'number') throw notAPoint(value, dimensions, name);

  // Adding 0 turns -0 into 0.
  const point: Point3 = [x + 0, y + 0, z + 0];
  if (Number.isFinite(x) && Number.isFinite(y) && Number.isFinite(z)) return point;
  throw wrongCoordinates(point, dimensions, 'finite numbers', name);
}

/** Copies a user's point as three whole numbers. In 2D, z is 0. */
export function readCell(value: unknown, dimensions: 2 | 3, name: string): Point3 {
  const point = readPosition(value, dimensions, name);
  if (Number.isInteger(point[0]) && Number.isInteger(point[1]) && Number.isInteger(point[2])) return point;
  throw wrongCoordinates(point, dimensions, 'whole numbers', name);
}

/** A point as a user would write it, for error messages. */
export function describePoint(point: Point3, dimensions: 1 | 2 | 3): string {
  return describeValue(dimensions === 1 ? point[0] : point.slice(0, dimensions));
}

/** The error for a point whose coordinates are numbers, but not the right ones. */
export function wrongCoordinates(point: Point3, dimensions: 1 | 2 | 3, expected: string, name: string): RangeError {
  return new RangeError(`${name} is ${describePoint(point, dimensions)}; expected ${expected}`);
}

function notAPoint(value: unknown, dimensions: 2 | 3, name: string): TypeError {
  const axes = dimensions === 3 ? 'x, y, z' : 'x, y';
  return wrongType(value, `numbers as [${axes}] or { ${axes} }`, name);
}

/** Orders points by x, then y, then z. */
export function comparePoints(a: Point3, b: Point3): number {
  return a[0] - b[0] || a[1] - b[1] || a[2] - b[2];
}

/** The length of a vector. `Math.hypot` rounds differently from one runtime to the next; this does not. */
export function lengthOf(dx: number, dy: number, dz: number): number {
  return Math.sqrt(dx * dx + dy * dy + dz * dz);
}

import { lengthOf, type Point3 } from '../input/points';

/** The unit vector from one position to another, as a user's point; `undefined` if they are the same. */
export function directionBetween(from: Point3, to: Point3, dimensions: number): number[] | undefined {
  const [dx, dy, dz] = [to[0] - from[0], to[1] - from[1], to[2] - from[2]];
  const length = lengthOf(dx, dy, dz);
  if (length === 0) return undefined;
  return dimensions === 2 ? [dx / length, dy / length] : [dx / length, dy / length, dz / length];
}

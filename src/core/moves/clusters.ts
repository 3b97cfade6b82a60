import type { Box } from '../map/boxes';
import type { Point3 } from '../input/points';

/** A bound is computed for every node, so it may have only this many parts for a goal, and again for links. */
export const MAX_BOUND_PARTS = 8;

export function boxAround(points: readonly Point3[]): Box {
  if (points.length === 1) return { min: points[0], max: points[0] };
  const min: Point3 = [Infinity, Infinity, Infinity];
  const max: Point3 = [-Infinity, -Infinity, -Infinity];
  for (const point of points) {
    for (let axis = 0; axis < 3; axis++) {
      min[axis] = Math.min(min[axis], point[axis]);
      max[axis] = Math.max(max[axis], point[axis]);
    }
  }
  return { min, max };
}

/** The corner of a box that is farthest from a position. */
export function farthestCorner({ min, max }: Box, position: Point3): Point3 {
  return position.map((value, axis) => (value - min[axis] > max[axis] - value ? min : max)[axis]) as Point3;
}

/** The groups as they are if they are few, or else their points dealt into few groups of neighbours. */
export function fewGroups(groups: readonly (readonly Point3[])[]): readonly (readonly Point3[])[] {
  return groups.length <= MAX_BOUND_PARTS ? groups : split(groups.flat(), MAX_BOUND_PARTS);
}

/** The middle of a box's longest side. */
export function cutAcross({ min, max }: Box): [axis: number, middle: number] {
  const sides = max.map((end, axis) => end - min[axis]);
  const axis = sides.indexOf(Math.max(...sides));
  return [axis, min[axis] + sides[axis] / 2];
}

/** Cuts across the middle, so the outcome does not depend on the order of the points. */
function split(points: readonly Point3[], parts: number): (readonly Point3[])[] {
  if (parts === 1) return [points];
  const [axis, middle] = cutAcross(boxAround(points));
  const low = points.filter((point) => point[axis] <= middle);
  const high = points.filter((point) => point[axis] > middle);
  return high.length === 0 ? [points] : [...split(low, parts / 2), ...split(high, parts / 2)];
}

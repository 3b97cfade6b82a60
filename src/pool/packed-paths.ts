import { noPath, pathAlong, type AnyPath, type AnyPoint, type PathStatus } from '../core/query/path';
import type { Moves } from '../core/moves/moves';

export interface NumberedPath {
  readonly id: number;
  readonly path: AnyPath;
}

/** Paths as a message. Each travels as a route, from which the pool's thread makes its points only when they are read. */
export interface PackedPaths {
  readonly ids: readonly number[];
  readonly statuses: readonly PathStatus[];
  readonly costs: readonly number[];
  readonly expanded: readonly number[];
  /** Every route, one after the other. */
  readonly routes: Int32Array;
  /** Where each route ends in `routes`. */
  readonly ends: readonly number[];
}

type Dimensions = Moves['dimensions'];

export function packPaths(paths: readonly NumberedPath[], dimensions: Dimensions): PackedPaths {
  const stops: number[] = [];
  const ends = paths.map(({ path }) => {
    appendRoute(stops, path, dimensions);
    return stops.length;
  });
  return {
    ids: paths.map(({ id }) => id),
    statuses: paths.map(({ path }) => path.status),
    costs: paths.map(({ path }) => path.cost),
    expanded: paths.map(({ path }) => path.expanded),
    routes: new Int32Array(stops),
    ends,
  };
}

export function unpackPaths(packed: PackedPaths, dimensions: Dimensions): AnyPath[] {
  const { statuses, costs, expanded, routes, ends } = packed;
  return statuses.map((status, index) => {
    const route = routes.subarray(index === 0 ? 0 : ends[index - 1], ends[index]);
    if (route.length === 0) return noPath(status, expanded[index]);
    return pathAlong(route, dimensions, { status, cost: costs[index], expanded: expanded[index] });
  });
}

/**
 * Writes a route that gives the same points and corners. A path does not say which of its steps are links, but a step
 * from one corner to the next may as well be marked as one: that only makes corners of its ends.
 */
function appendRoute(stops: number[], { points, corners }: AnyPath, dimensions: Dimensions): void {
  let nextCorner = 0;
  let afterCorner = false;
  for (const point of points) {
    const isCorner = isSamePoint(point, corners[nextCorner]);
    const byLink = isCorner && afterCorner ? 1 : 0;
    if (typeof point === 'number') stops.push(point, 0, 0, byLink);
    else if (dimensions === 3) stops.push(point[0], point[1], point[2], byLink);
    // A grid's route may leave out the points of a straight run.
    else if (isCorner) stops.push(point[0], point[1], 0, byLink);
    if (isCorner) nextCorner++;
    afterCorner = isCorner;
  }
}

function isSamePoint(a: AnyPoint, b: AnyPoint): boolean {
  if (typeof a === 'number' || typeof b === 'number') return a === b;
  return a[0] === b[0] && a[1] === b[1] && (a.length === 2 || a[2] === b[2]);
}

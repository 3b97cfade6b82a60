import { MAX_EAGER_POINTS } from '../cells/cell-moves';
import { Move } from '../core/generated/bindings';
import type { Point3 } from '../core/input/points';
import type { PathShape } from '../core/moves/path-shape';
import { MOVE, STOP_SIZE, type Route } from '../core/moves/route';

/** In a voxel world, each stop of a route is one move from the last. */
export const VOXEL_SHAPE: PathShape = {
  pointAt: (x, y, z) => [x, y, z],
  pointsOf,
  cornersOf,
  isShort: (route) => route.length / STOP_SIZE <= MAX_EAGER_POINTS,
};

function pointOf(route: Route, at: number): Point3 {
  return [route[at], route[at + 1], route[at + 2]];
}

function pointsOf(route: Route): Point3[] {
  const points = new Array<Point3>(route.length / STOP_SIZE);
  for (let index = 0; index < points.length; index++) points[index] = pointOf(route, index * STOP_SIZE);
  return points;
}

function cornersOf(route: Route): Point3[] {
  const corners: Point3[] = [];
  for (let at = 0; at < route.length; at += STOP_SIZE) {
    if (at === 0 || at + STOP_SIZE === route.length || !goesOn(route, at)) corners.push(pointOf(route, at));
  }
  return corners;
}

/** Whether the move out of a stop repeats the one into it. Drops of different depths are different moves. */
function goesOn(route: Route, at: number): boolean {
  if (route[at + MOVE] === Move.Link || route[at + STOP_SIZE + MOVE] === Move.Link) return false;
  for (let axis = at; axis < at + 3; axis++) {
    if (route[axis + STOP_SIZE] - route[axis] !== route[axis] - route[axis - STOP_SIZE]) return false;
  }
  return true;
}

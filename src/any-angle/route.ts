// A route is a path's ends and bends in the user's coordinates, x and y by turns.
import { lengthOf, type Point2 } from '../core/input/points';
import type { Body } from './space/body';

/** The route along a line of inner points, between two ends that stand as given. A corner that is only grazed is left out. */
export function routeAlong(
  line: readonly Point2[],
  body: Body,
  start: readonly number[],
  end: readonly number[],
): Float64Array {
  const route = [start[0], start[1]];
  for (let index = 1, from = line[0]; index < line.length - 1; index++) {
    const bend = line[index];
    const to = line[index + 1];
    if ((bend[0] - from[0]) * (to[1] - bend[1]) === (bend[1] - from[1]) * (to[0] - bend[0])) continue;
    route.push(body.toOuter(bend[0]), body.toOuter(bend[1]));
    from = bend;
  }
  if (route.length > 2 || end[0] !== start[0] || end[1] !== start[1]) route.push(end[0], end[1]);
  return Float64Array.from(route);
}

export function pointsOf(route: Float64Array): Point2[] {
  const points: Point2[] = [];
  for (let at = 0; at < route.length; at += 2) points.push([route[at], route[at + 1]]);
  return points;
}

export function lengthOfRoute(route: Float64Array): number {
  let length = 0;
  for (let at = 2; at < route.length; at += 2)
    length += lengthOf(route[at] - route[at - 2], route[at + 1] - route[at - 1], 0);
  return length;
}

// A route is a path's ends and bends in the user's coordinates, x and y by turns.
import { lengthOf, type Point2 } from '../core/input/points';
import type { Line } from './engine';
import type { Body } from './space/body';

/** Making a buffer takes as long as a prepared search, so routes are cut from shared ones of this many numbers. */
const SLAB_LENGTH = 8192;
let slab: Float64Array | undefined;
let slabUsed = 0;

/** The route along a line, between two ends that stand as given. A corner that is only grazed is left out. */
export function routeAlong(line: Line, body: Body, start: readonly number[], end: readonly number[]): Float64Array {
  if (!slab || slabUsed + line.length + 2 > slab.length) {
    slab = new Float64Array(Math.max(SLAB_LENGTH, line.length + 2));
    slabUsed = 0;
  }
  const route = slab;
  const first = slabUsed;
  let next = first;
  route[next++] = start[0];
  route[next++] = start[1];
  for (let at = 2, from = 0; at < line.length - 2; at += 2) {
    const x = line[at];
    const y = line[at + 1];
    if ((x - line[from]) * (line[at + 3] - y) === (y - line[from + 1]) * (line[at + 2] - x)) continue;
    route[next++] = body.toOuter(x);
    route[next++] = body.toOuter(y);
    from = at;
  }
  if (next > first + 2 || end[0] !== start[0] || end[1] !== start[1]) {
    route[next++] = end[0];
    route[next++] = end[1];
  }
  return route.subarray(first, (slabUsed = next));
}

export function pointsOf(route: ArrayLike<number>): Point2[] {
  const points = new Array<Point2>(route.length / 2);
  for (let at = 0; at < route.length; at += 2) points[at / 2] = [route[at], route[at + 1]];
  return points;
}

export function lengthAlong(route: ArrayLike<number>): number {
  let length = 0;
  for (let at = 2; at < route.length; at += 2) {
    length += lengthOf(route[at] - route[at - 2], route[at + 1] - route[at - 1], 0);
  }
  return length;
}

import { MAX_EAGER_POINTS } from '../cells/cell-moves';
import { Move } from '../core/generated/bindings';
import type { Point2 } from '../core/input/points';
import type { PathShape } from '../core/moves/path-shape';
import { MOVE, STOP_SIZE, type Route } from '../core/moves/route';

/** On a grid, a step of a route is a straight run of any length. */
export const GRID_SHAPE: PathShape = { pointAt: (x, y) => [x, y], pointsOf, cornersOf, isShort };

function isShort(route: Route): boolean {
  const last = route.length - STOP_SIZE;
  const span = Math.max(Math.abs(route[last] - route[0]), Math.abs(route[last + 1] - route[1]));
  return span + route.length / STOP_SIZE <= MAX_EAGER_POINTS;
}

function cornersOf(route: Route): Point2[] {
  const corners: Point2[] = [];
  let x = route[0];
  let y = route[1];
  // The direction that led here, as one number; 0 at the start and after a link.
  let heading = 0;
  for (let at = STOP_SIZE; at < route.length; at += STOP_SIZE) {
    const dx = route[at] - x;
    const dy = route[at + 1] - y;
    if ((dx | dy) === 0) continue;
    const next = route[at + MOVE] === Move.Link ? 0 : Math.sign(dx) + 3 * Math.sign(dy);
    if (next !== heading || next === 0) corners.push([x, y]);
    heading = next;
    x += dx;
    y += dy;
  }
  corners.push([x, y]);
  return corners;
}

function pointsOf(route: Route): Point2[] {
  let x = route[0];
  let y = route[1];
  const points: Point2[] = [[x, y]];
  for (let at = STOP_SIZE; at < route.length; at += STOP_SIZE) {
    const isRun = route[at + MOVE] !== Move.Link;
    const dx = isRun ? Math.sign(route[at] - x) : route[at] - x;
    const dy = isRun ? Math.sign(route[at + 1] - y) : route[at + 1] - y;
    while (x !== route[at] || y !== route[at + 1]) points.push([(x += dx), (y += dy)]);
  }
  return points;
}

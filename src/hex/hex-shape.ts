import { MAX_EAGER_POINTS } from '../cells/cell-moves';
import { Move } from '../core/generated/bindings';
import type { Point2 } from '../core/input/points';
import type { PathShape } from '../core/moves/path-shape';
import { MOVE, STOP_SIZE, type Route } from '../core/moves/route';
import type { Lattice } from './geometry/lattice';

/** On hexagons, a route has a stop for every point. */
export class HexShape implements PathShape {
  constructor(private readonly lattice: Lattice) {}

  pointAt(x: number, y: number): Point2 {
    return [x, y];
  }

  isShort(route: Route): boolean {
    return route.length <= MAX_EAGER_POINTS * STOP_SIZE;
  }

  pointsOf(route: Route): Point2[] {
    const points: Point2[] = [];
    for (let at = 0; at < route.length; at += STOP_SIZE) points.push([route[at], route[at + 1]]);
    return points;
  }

  cornersOf(route: Route): Point2[] {
    const corners: Point2[] = [];
    const last = route.length - STOP_SIZE;
    for (let at = 0, heading = -1; at < last; at += STOP_SIZE) {
      const next = directionFrom(this.lattice, route, at);
      if (next !== heading || next < 0) corners.push([route[at], route[at + 1]]);
      heading = next;
    }
    corners.push([route[last], route[last + 1]]);
    return corners;
  }
}

/** The direction in which a route leaves one of its stops; -1 by a link. */
export function directionFrom(lattice: Lattice, route: Route, at: number): number {
  const next = at + STOP_SIZE;
  return route[next + MOVE] === Move.Link
    ? -1
    : lattice.directionTo(route[at], route[at + 1], route[next], route[next + 1]);
}

import type { Moves } from '../moves/moves';
import { BY_LINK, STOP_SIZE, type Route } from '../moves/route';

/** How a search ended. The first that applies is given, in this order. */
export type PathStatus = 'blocked-start' | 'blocked-goal' | 'found' | 'limit' | 'unloaded' | 'unreachable';

/** The answer to a query. It is plain data, which later queries and edits never change. */
export interface Path<Point> {
  status: PathStatus;
  /** Whether `status` is `'found'`. */
  found: boolean;
  /** Every point, start and end included; empty when there is no path. */
  points: Point[];
  /** The ends, the points where the direction changes, and both ends of each link. */
  corners: Point[];
  /** The cost of `points`; `Infinity` when there are none. */
  cost: number;
  /** The work done, in nodes. */
  expanded: number;
}

/** A public point of any finder. */
export type AnyPoint = number | number[];
export type AnyPath = Path<AnyPoint>;
type Dimensions = Moves['dimensions'];

/** Up to this many points, making them at once is quicker than setting up to make them later. */
const MAX_EAGER_POINTS = 48;

export function toPoint(dimensions: Dimensions, x: number, y: number, z: number): AnyPoint {
  return dimensions === 2 ? [x, y] : dimensions === 3 ? [x, y, z] : x;
}

export function noPath(status: PathStatus, expanded: number): AnyPath {
  return { status, found: false, points: [], corners: [], cost: Infinity, expanded };
}

export function pathAlong(
  route: Route,
  dimensions: Dimensions,
  summary: Pick<AnyPath, 'status' | 'cost' | 'expanded'>,
): AnyPath {
  const { status, cost, expanded } = summary;
  const found = status === 'found';
  const outline = new Outline(route, dimensions);
  const corners = outline.corners();
  if (dimensions === 1 || outline.pointCount <= MAX_EAGER_POINTS) {
    return { status, found, points: outline.points, corners, cost, expanded };
  }
  const path = { status, found, corners, cost, expanded };
  Object.defineProperty(path, 'points', POINTS_ON_DEMAND);
  Object.defineProperty(path, OUTLINE, { value: outline });
  return Object.defineProperty(path, INSPECT, INSPECT_WHOLE) as AnyPath;
}

const OUTLINE = Symbol('outline');
const INSPECT = Symbol.for('nodejs.util.inspect.custom');

/** An own, enumerable accessor, so that spread, cloning and JSON see it. It works on frozen and proxied paths too. */
const POINTS_ON_DEMAND: PropertyDescriptor = {
  enumerable: true,
  configurable: true,
  get(this: { [OUTLINE]: Outline }): AnyPoint[] {
    return this[OUTLINE].points;
  },
  set(this: { [OUTLINE]: Outline }, points: AnyPoint[]): void {
    this[OUTLINE].points = points;
  },
};

/** Without this, Node's console would print `[Getter/Setter]`. */
const INSPECT_WHOLE: PropertyDescriptor = {
  value(this: AnyPath): AnyPath {
    return { ...this };
  },
};

const LEG_SIZE = 4;
const STEPS = 3;

/** A path as its legs of equal steps: for each, the x, y and z where it ends and its number of steps. */
class Outline {
  pointCount = 1;
  private readonly legs: number[];
  private made: AnyPoint[] | undefined = undefined;

  constructor(
    route: Route,
    private readonly dimensions: Dimensions,
  ) {
    const legs = (this.legs = [route[0], route[1], route[2], 0]);
    let lastX = 0;
    let lastY = 0;
    let lastZ = 0;
    for (let at = STOP_SIZE; at < route.length; at += STOP_SIZE) {
      let dx = route[at] - route[at - STOP_SIZE];
      let dy = route[at + 1] - route[at - STOP_SIZE + 1];
      const dz = route[at + 2] - route[at - STOP_SIZE + 2];
      if (dx === 0 && dy === 0 && dz === 0) continue;
      const isLink = dimensions === 1 || route[at + BY_LINK] !== 0;
      let steps = 1;
      // Only grids have runs of several moves between two stops.
      if (dimensions === 2 && !isLink) {
        steps = Math.max(Math.abs(dx), Math.abs(dy));
        dx = Math.sign(dx);
        dy = Math.sign(dy);
      }
      if (isLink || dx !== lastX || dy !== lastY || dz !== lastZ) legs.push(0, 0, 0, 0);
      const leg = legs.length - LEG_SIZE;
      legs[leg] = route[at];
      legs[leg + 1] = route[at + 1];
      legs[leg + 2] = route[at + 2];
      legs[leg + STEPS] += steps;
      this.pointCount += steps;
      lastX = isLink ? 0 : dx;
      lastY = isLink ? 0 : dy;
      lastZ = isLink ? 0 : dz;
    }
  }

  corners(): AnyPoint[] {
    const { legs, dimensions } = this;
    const corners: AnyPoint[] = [];
    for (let leg = 0; leg < legs.length; leg += LEG_SIZE) {
      corners.push(toPoint(dimensions, legs[leg], legs[leg + 1], legs[leg + 2]));
    }
    return corners;
  }

  get points(): AnyPoint[] {
    return (this.made ??= this.fillIn());
  }

  set points(points: AnyPoint[]) {
    this.made = points;
  }

  private fillIn(): AnyPoint[] {
    const { legs, dimensions } = this;
    let [x, y, z] = legs;
    const points = [toPoint(dimensions, x, y, z)];
    for (let leg = LEG_SIZE; leg < legs.length; leg += LEG_SIZE) {
      const steps = legs[leg + STEPS];
      const dx = ((legs[leg] - x) / steps) | 0;
      const dy = ((legs[leg + 1] - y) / steps) | 0;
      const dz = ((legs[leg + 2] - z) / steps) | 0;
      for (let step = 0; step < steps; step++) points.push(toPoint(dimensions, (x += dx), (y += dy), (z += dz)));
    }
    return points;
  }
}

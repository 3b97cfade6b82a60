import type { Moves } from '../moves/moves';
import { BY_LINK, copyOf, STOP_SIZE, type Route } from '../moves/route';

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

/** Up to about this many points, making them at once is quicker than setting up to make them later. */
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
  if (dimensions === 1) {
    const points = pointsOf(route, dimensions);
    return { status, found, points, corners: points.slice(), cost, expanded };
  }
  const corners = cornersOf(route, dimensions);
  if (isShort(route)) return { status, found, points: pointsOf(route, dimensions), corners, cost, expanded };
  const later: Later = { route: copyOf(route), dimensions, points: undefined };
  const path = { status, found, corners, cost, expanded };
  Object.defineProperty(path, 'points', POINTS_ON_DEMAND);
  Object.defineProperty(path, LATER, { value: later });
  return Object.defineProperty(path, INSPECT, INSPECT_WHOLE) as AnyPath;
}

/** What a long path needs to make its points when they are first read. */
interface Later {
  readonly route: Route;
  readonly dimensions: Dimensions;
  points: AnyPoint[] | undefined;
}

const LATER = Symbol('later');
const INSPECT = Symbol.for('nodejs.util.inspect.custom');

/** An own, enumerable accessor, so that spread, cloning and JSON see it. It works on frozen and proxied paths too. */
const POINTS_ON_DEMAND: PropertyDescriptor = {
  enumerable: true,
  configurable: true,
  get(this: { [LATER]: Later }): AnyPoint[] {
    const later = this[LATER];
    return (later.points ??= pointsOf(later.route, later.dimensions));
  },
  set(this: { [LATER]: Later }, points: AnyPoint[]): void {
    this[LATER].points = points;
  },
};

/** Without this, Node's console would print `[Getter/Setter]`. */
const INSPECT_WHOLE: PropertyDescriptor = {
  value(this: AnyPath): AnyPath {
    return { ...this };
  },
};

function isShort(route: Route): boolean {
  const last = route.length - STOP_SIZE;
  const span = Math.max(Math.abs(route[last] - route[0]), Math.abs(route[last + 1] - route[1]));
  return span + route.length / STOP_SIZE <= MAX_EAGER_POINTS;
}

export function cornersOf(route: Route, dimensions: Dimensions): AnyPoint[] {
  const corners: AnyPoint[] = [];
  let x = route[0];
  let y = route[1];
  let z = route[2];
  // The step that led here, as one number; 0 at the start and after a link.
  let heading = 0;
  for (let at = STOP_SIZE; at < route.length; at += STOP_SIZE) {
    const dx = route[at] - x;
    const dy = route[at + 1] - y;
    const dz = route[at + 2] - z;
    if ((dx | dy | dz) === 0) continue;
    // A run on a grid heads the way of its steps. A walker's drops of different depths are different steps.
    const step = Math.sign(dx) + 3 * Math.sign(dz) + 9 * (dimensions === 2 ? Math.sign(dy) : dy);
    const next = route[at + BY_LINK] === 0 ? step : 0;
    if (next !== heading || next === 0) corners.push(toPoint(dimensions, x, y, z));
    heading = next;
    x += dx;
    y += dy;
    z += dz;
  }
  corners.push(toPoint(dimensions, x, y, z));
  return corners;
}

function pointsOf(route: Route, dimensions: Dimensions): AnyPoint[] {
  let x = route[0];
  let y = route[1];
  let z = route[2];
  const points = [toPoint(dimensions, x, y, z)];
  for (let at = STOP_SIZE; at < route.length; at += STOP_SIZE) {
    // Only grids have runs of several moves between two stops.
    const isRun = dimensions === 2 && route[at + BY_LINK] === 0;
    const dx = isRun ? Math.sign(route[at] - x) : route[at] - x;
    const dy = isRun ? Math.sign(route[at + 1] - y) : route[at + 1] - y;
    const dz = route[at + 2] - z;
    while (x !== route[at] || y !== route[at + 1] || z !== route[at + 2]) {
      points.push(toPoint(dimensions, (x += dx), (y += dy), (z += dz)));
    }
  }
  return points;
}

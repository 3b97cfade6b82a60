import type { AnyPoint, PathShape } from '../moves/path-shape';
import { copyOf, type Route } from '../moves/route';

/** How a search ended. The first that applies is given, in this order. */
export type PathStatus = 'blocked-start' | 'blocked-goal' | 'found' | 'limit' | 'unloaded' | 'unreachable';

/** The kinds of move that a walker makes. */
export type StepKind = 'walk' | 'step-up' | 'drop' | 'climb' | 'jump' | 'link';

/** One move of a walker: first remove the voxels in `dig`, then go to `to`, placing those in `build` to stand on. */
export interface PathStep<Point> {
  to: Point;
  kind: StepKind;
  dig: Point[];
  build: Point[];
}

/** The answer to a query. It is plain data, which later queries and edits never change. */
// eslint-disable-next-line @typescript-eslint/no-explicit-any -- a `Path<Point>` must fit whatever it has reached
export interface Path<Point, Reached = any> {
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
  /** Only on a path found to an `anyOf` or a `GoalSet`: the index, or the `data`, of the goal that it reached. */
  reached?: Reached;
  /** Only on a walker's path: the move that leads to each point but the first. */
  steps?: PathStep<Point>[];
}

export type AnyPath = Path<AnyPoint>;

/** What a query came to, before it is made a `Path`. */
export interface Answer<Stops = Route> {
  status: PathStatus;
  cost: number;
  expanded: number;
  /** It may lie in an engine's memory, and is then valid only until that is used again. */
  route: Stops | undefined;
  /** Which of a choice of goals it came to. */
  reached?: { readonly key: number; readonly data: unknown };
}

/** An answer of any kind of finder. */
export type AnyAnswer = Answer<Route | Float64Array>;

export function noRoute(status: PathStatus, expanded: number): Answer<never> {
  return { status, cost: Infinity, expanded, route: undefined };
}

export function noPath(status: PathStatus, expanded: number): AnyPath {
  return { status, found: false, points: [], corners: [], cost: Infinity, expanded };
}

export function pathOf(answer: Answer, shape: PathShape): AnyPath {
  const path = plainPathOf(answer, shape);
  shape.extend?.(path, answer.route);
  return path;
}

function plainPathOf({ status, cost, expanded, route }: Answer, shape: PathShape): AnyPath {
  if (!route) return noPath(status, expanded);
  const found = status === 'found';
  const corners = shape.cornersOf(route);
  if (shape.isShort(route)) return { status, found, points: shape.pointsOf(route), corners, cost, expanded };
  const path = { status, found, corners, cost, expanded };
  Object.defineProperty(path, 'points', POINTS_ON_DEMAND);
  return Object.defineProperty(path, INSPECT, { configurable: true, value: laterOf(copyOf(route), shape) }) as AnyPath;
}

export const INSPECT = Symbol.for('nodejs.util.inspect.custom');

/**
 * Shows a path in Node's console, which would otherwise print `[Getter/Setter]`. It also holds what a long path needs to
 * make its points when they are first read, since each hidden property takes as long as a short search.
 */
interface Later {
  (this: AnyPath): AnyPath;
  readonly route: Route;
  readonly shape: PathShape;
  points?: AnyPoint[];
}

function laterOf(route: Route, shape: PathShape): Later {
  function later(this: AnyPath): AnyPath {
    return { ...this };
  }
  later.route = route;
  later.shape = shape;
  return later;
}

/** An own, enumerable accessor, so that spread, cloning and JSON see it. It works on frozen and proxied paths too. */
const POINTS_ON_DEMAND: PropertyDescriptor = {
  enumerable: true,
  configurable: true,
  get(this: { [INSPECT]: Later }): AnyPoint[] {
    const later = this[INSPECT];
    return (later.points ??= later.shape.pointsOf(later.route));
  },
  set(this: { [INSPECT]: Later }, points: AnyPoint[]): void {
    this[INSPECT].points = points;
  },
};

/** For a path whose points are made already, but which has some other accessor. */
export const INSPECT_WHOLE: PropertyDescriptor = {
  configurable: true,
  value(this: AnyPath): AnyPath {
    return { ...this };
  },
};

import type { Point3 } from '../../core/input/points';
import type { PathShape } from '../../core/moves/path-shape';
import { copyOf, MOVE, STOP_SIZE, type Route } from '../../core/moves/route';
import { INSPECT, INSPECT_WHOLE, type Path, type PathStep, type StepKind } from '../../core/query/path';
import { WalkMove } from '../generated/bindings';
import { VOXEL_SHAPE } from '../voxel-shape';

/** A walker's path. */
export interface WalkPath extends Path<Point3> {
  /** The move that leads to each point but the first. */
  steps: PathStep<Point3>[];
}

/** By `WalkMove`. */
export const STEP_KINDS: readonly StepKind[] = ['walk', 'link', 'step-up', 'drop', 'climb', 'jump'];

/** In a walker's route, each move is preceded by a stop for each voxel that it digs or builds. */
export const WALK_SHAPE: PathShape = { ...VOXEL_SHAPE, extend: addSteps };
export const EDITING_SHAPE: PathShape = {
  ...WALK_SHAPE,
  pointsOf: (route) => VOXEL_SHAPE.pointsOf(withoutEdits(route)),
  cornersOf: (route) => VOXEL_SHAPE.cornersOf(withoutEdits(route)),
};

const LATER = Symbol('steps');

interface Later {
  [LATER]: { readonly route: Route; steps: PathStep<Point3>[] | undefined };
}

/** Most callers never read the steps, so they are made on demand, as a long path's points are. */
const STEPS_ON_DEMAND: PropertyDescriptor = {
  enumerable: true,
  configurable: true,
  get(this: Later): PathStep<Point3>[] {
    return (this[LATER].steps ??= stepsOf(this[LATER].route));
  },
  set(this: Later, steps: PathStep<Point3>[]): void {
    this[LATER].steps = steps;
  },
};

function addSteps(path: Partial<WalkPath>, route: Route | undefined): void {
  if (!route) return void (path.steps = []);
  Object.defineProperty(path, 'steps', STEPS_ON_DEMAND);
  Object.defineProperty(path, LATER, { value: { route: copyOf(route), steps: undefined } });
  if (!(INSPECT in path)) Object.defineProperty(path, INSPECT, INSPECT_WHOLE);
}

function withoutEdits(route: Route): Route {
  let at = MOVE;
  while (at < route.length && route[at] < WalkMove.Dig) at += STOP_SIZE;
  return at > route.length ? route : route.filter((_, i) => route[i - (i % STOP_SIZE) + MOVE] < WalkMove.Dig);
}

function stepsOf(route: Route): PathStep<Point3>[] {
  const steps: PathStep<Point3>[] = [];
  let dig: Point3[] = [];
  let build: Point3[] = [];
  for (let at = STOP_SIZE; at < route.length; at += STOP_SIZE) {
    const point: Point3 = [route[at], route[at + 1], route[at + 2]];
    const move = route[at + MOVE];
    if (move >= WalkMove.Dig) {
      (move === WalkMove.Dig ? dig : build).push(point);
    } else {
      steps.push({ to: point, kind: STEP_KINDS[move], dig, build });
      [dig, build] = [[], []];
    }
  }
  return steps;
}

import type { Step } from '../oracle/playing';
import { samePoint, type Point, type Space } from '../oracle/space';
import { readingsOf, walkPath } from '../oracle/walk-path';
import { ensure, ensureSame, ROUNDING } from './ensure';

export interface AnyPath {
  status: string;
  found: boolean;
  points: Point[];
  corners: Point[];
  cost: number;
  expanded: number;
  reached?: number;
  steps?: Step[];
}

export function checkNoPoints({ points, corners, cost }: AnyPath): void {
  ensureSame([points, corners], [[], []], 'there are no points or corners');
  ensure(cost === Infinity, 'no points cost Infinity', { cost });
}

/** The points are a legal path from `start`, and `cost` and `corners` are theirs. */
export function checkPoints(space: Space, start: Point, path: AnyPath, tolerance = ROUNDING): void {
  const { points, cost } = path;
  ensure(points.length > 0 && samePoint(points[0], start), 'the path begins at the start', { start, points });
  const { cheapest, dearest, fault } = walkPath(space, points);
  ensure(fault === undefined, 'every step is legal', { fault, points });
  const isPriced = cost >= cheapest * (1 - tolerance) && cost <= dearest * (1 + tolerance);
  ensure(isPriced, 'cost is the cost of the points', { cost, cheapest, dearest, points });
  checkCorners(space, path);
}

function checkCorners(space: Space, { points, corners }: AnyPath): void {
  const hops = points.slice(1).map((to, i) => readingsOf(space, points[i], to));
  let matched = 0;
  points.forEach((point, i) => {
    const sides = [hops[i - 1], hops[i]];
    const isEnd = i === 0 || i === points.length - 1;
    const must = isEnd || sides.some((readings) => readings.every((move) => move.isLink)) || turnsAt(space, points, i);
    const may = must || sides.some((readings) => readings.some((move) => move.isLink));
    if (may && matched < corners.length && samePoint(corners[matched], point)) matched++;
    else ensure(!must, 'corners holds every end, turn and link', { missing: point, corners, points });
  });
  ensure(matched === corners.length, 'corners holds nothing else', { corners, points });
}

function turnsAt(space: Space, points: Point[], index: number): boolean {
  const [before, here, after] = points.slice(index - 1, index + 2).map((p) => space.unskew?.(p) ?? (p as number[]));
  return here.some((value, axis) => value - before[axis] !== after[axis] - value);
}

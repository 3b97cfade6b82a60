import { cellsOfBox, isPoint, samePoint, type Goal, type Point, type Space } from './space';

export function isReached(space: Space, goal: Goal, place: Point): boolean {
  if (space.isNoStop?.(place)) return false;
  if (isPoint(goal)) return samePoint(goal, place);
  if ('anyOf' in goal) return goal.anyOf.some((member) => isReached(space, member, place));
  if ('awayFrom' in goal) return space.gap(place, goal.awayFrom) >= goal.distance;
  if ('inside' in goal) {
    const [min, max] = goal.inside;
    return positionOf(space, place).every((value, axis) => value >= min[axis] && value <= max[axis]);
  }
  const gap = space.gap(place, goal.near);
  if (gap > goal.within || gap < (goal.beyond ?? 0)) return false;
  return !goal.visible || space.sees!(place as number[], (goal.near as number[]).map(Math.floor));
}

/** What a path that ends here has `reached`: the first of the goals that it lies in. */
export function reachedAt(space: Space, goal: Goal, place: Point): number | undefined {
  return !isPoint(goal) && 'anyOf' in goal ? goal.anyOf.findIndex((one) => isReached(space, one, place)) : undefined;
}

/** The straight distance left to the goal, which `closest` makes least. */
export function distanceLeft(space: Space, goal: Goal, place: Point): number {
  if (isPoint(goal)) return space.distance(place, goal);
  if ('anyOf' in goal) return Math.min(...goal.anyOf.map((member) => distanceLeft(space, member, place)));
  if ('awayFrom' in goal) return Math.max(0, goal.distance - space.gap(place, goal.awayFrom));
  if ('inside' in goal) return distanceToBox(space, place, goal.inside);
  const gap = space.gap(place, goal.near);
  return Math.max(0, gap - goal.within, (goal.beyond ?? 0) - gap);
}

function positionOf(space: Space, place: Point): number[] {
  return space.positionOf?.(place) ?? (place as number[]);
}

/** Among hexagons the nearest cell is looked for all round the one that would be nearest among squares. */
function distanceToBox(space: Space, place: Point, [min, max]: number[][]): number {
  const inBox = (point: number[], shift: number) =>
    point.map((value, axis) => Math.min(Math.max(value + shift, min[axis]), max[axis]));
  const nearest = inBox(positionOf(space, place), 0);
  const candidates = space.unskew ? cellsOfBox(inBox(nearest, -2), inBox(nearest, 2)) : [nearest];
  return Math.min(...candidates.map((point) => space.distance(place, point)));
}

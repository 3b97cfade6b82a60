import { isPoint, samePoint, type Goal, type Point, type Space } from './space';

export function isReached(space: Space, goal: Goal, place: Point): boolean {
  if (space.isNoStop?.(place)) return false;
  if (isPoint(goal)) return samePoint(goal, place);
  if ('near' in goal) return space.gap(place, goal.near) <= goal.within;
  if ('awayFrom' in goal) return space.gap(place, goal.awayFrom) >= goal.distance;
  return goal.anyOf.some((member) => isReached(space, member, place));
}

/** The straight distance left to the goal, which `closest` makes least. */
export function distanceLeft(space: Space, goal: Goal, place: Point): number {
  if (isPoint(goal)) return space.distance(place, goal);
  if ('near' in goal) return Math.max(0, space.gap(place, goal.near) - goal.within);
  if ('awayFrom' in goal) return Math.max(0, goal.distance - space.gap(place, goal.awayFrom));
  return Math.min(...goal.anyOf.map((member) => distanceLeft(space, member, place)));
}

import { boundAt, type CellMetric } from '../../cells/cell-bound';
import type { Box } from '../../core/map/boxes';
import type { Bound, Moves, Place } from '../../core/moves/moves';
import type { Member } from '../member';

/** Returns a test of whether an agent could gain by a way through any of these boxes. It never misses one that can. */
export function mayGainBy(moves: Moves, openings: readonly Box[] | undefined): (member: Member) => boolean {
  if (!openings) return () => true;
  // A waypoint that was removed has no position, and leads nowhere.
  const kept = openings.filter(({ min }) => 'extent' in moves || moves.contains(min));
  if (kept.length === 0) return () => false;
  const aims = { groups: kept.map(({ min, max }) => [min, max]), areas: [] };
  const [there, onward] = [moves.bound(aims, false), moves.bound(aims, true)];
  // A graph's bound has no boxes, which are all that needs a metric of cells.
  const least = (bound: Bound, place: Place): number =>
    moves.contains(place) ? boundAt(moves as Moves & CellMetric, bound, ...moves.positionOf(place)) : 0;
  return ({ place, goal, distance, guide }) =>
    !guide?.avoidsFixed || least(there, place) + (goal?.isPoint ? least(onward, goal.points[0]) : 0) < distance;
}

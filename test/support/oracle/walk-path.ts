import { turnCostBetween } from './dijkstra';
import { canStartAt, NO_HEADING, samePoint, YES, type Move, type Point, type Space } from './space';

/** The ways to make one hop. There are several where links run beside a step or beside each other. */
export function readingsOf(space: Space, from: Point, to: Point): Move[] {
  return space.moves(from).filter((move) => move.legal === YES && samePoint(move.to, to));
}

export interface Walk {
  /** The cost under the cheapest and the dearest reading of the hops; `Infinity` if the points are no path. */
  cheapest: number;
  dearest: number;
  /** Why the points are no path. */
  fault?: string;
}

/** Follows the points step by step. */
export function walkPath(space: Space, points: Point[]): Walk {
  const refuse = (fault: string) => ({ cheapest: Infinity, dearest: Infinity, fault });
  if (points.length === 0) return refuse('there are no points');
  if (canStartAt(space, points[0]) !== YES) return refuse(`the agent cannot stand on [${points[0]}]`);
  if (points.slice(1, -1).some((point) => space.isStop?.(point))) return refuse('the path goes on from a stop');

  let arrivals = [{ heading: NO_HEADING, cheapest: 0, dearest: 0 }];
  for (let i = 1; i < points.length; i++) {
    const before = arrivals;
    arrivals = readingsOf(space, points[i - 1], points[i]).map(({ heading, cost }) => ({
      heading,
      cheapest: cost + Math.min(...before.map((a) => a.cheapest + turnCostBetween(space, a.heading, heading))),
      dearest: cost + Math.max(...before.map((a) => a.dearest + turnCostBetween(space, a.heading, heading))),
    }));
    if (arrivals.length === 0) return refuse(`no move leads from [${points[i - 1]}] to [${points[i]}]`);
  }
  return {
    cheapest: Math.min(...arrivals.map((arrival) => arrival.cheapest)),
    dearest: Math.max(...arrivals.map((arrival) => arrival.dearest)),
  };
}

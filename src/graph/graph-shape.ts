import type { PathShape } from '../core/moves/path-shape';
import { STOP_SIZE, type Route } from '../core/moves/route';

/** On a graph, a point is a waypoint's id, and each is a corner since each is the end of a link. */
export const GRAPH_SHAPE: PathShape = { pointAt: (id) => id, pointsOf: idsOf, cornersOf: idsOf, isShort: () => true };

function idsOf(route: Route): number[] {
  const ids: number[] = [];
  for (let at = 0; at < route.length; at += STOP_SIZE) ids.push(route[at]);
  return ids;
}

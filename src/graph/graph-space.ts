import { leastGap } from '../core/moves/area';
import type { GraphMoves } from './graph-moves';
import type { Place } from '../core/moves/moves';
import type { AStar } from '../core/search/a-star';
import { PlaceSpace } from '../core/search/place-space';

/** A graph's waypoints, numbered by their ids. */
export class GraphSpace extends PlaceSpace<GraphMoves> {
  nodeAt(id: number): number {
    return id;
  }

  placeOf(node: number): Place {
    return [node, 0, 0];
  }

  protected bound(id: number): number {
    const { areas, perLength } = this.task.bound;
    if (areas.length === 0) return 0;
    const position = this.positionOf(id);
    return leastGap(areas, position[0], position[1], position[2]) * perLength;
  }

  expand(node: number, cost: number, search: AStar): void {
    const { moves } = this;
    const { store } = moves;
    const { backward, avoided } = this.task;
    for (const end of moves.endsInOrder(node)) {
      const far = store.farId(end);
      if ((backward ? store.canEnter(end) : store.canLeave(end)) && !avoided?.touches(far, 0, 0)) {
        this.reach(search, far, 0, 0, cost + moves.searchCost(end));
      }
    }
  }
}

import type { GraphMoves } from './graph-moves';
import type { Place } from '../core/moves/moves';
import type { AStar } from '../core/search/a-star';
import { PlaceSpace } from '../core/search/place-space';
import { Move } from '../core/generated/bindings';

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
    return areas.length === 0 ? 0 : this.gapAt(areas, id) * perLength;
  }

  override moveOf(): Move {
    return Move.Link;
  }

  expand(node: number, cost: number, search: AStar): void {
    const { backward, avoided } = this.task;
    this.moves.forEachMove([node, 0, 0], backward, avoided, (far, _y, _z, step) =>
      this.reach(search, far, 0, 0, cost + step),
    );
  }
}

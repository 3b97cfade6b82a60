import { boundAt } from './cell-bound';
import type { CellMoves } from './cell-moves';
import { UNKNOWN, YES } from '../core/moves/moves';
import type { AStar } from '../core/search/a-star';
import { ARRIVED_BY_LINK, PlaceSpace } from '../core/search/place-space';

/** What the spaces of grids and voxel worlds share: the bound and the links. */
export abstract class CellSpace<Agent extends CellMoves> extends PlaceSpace<Agent> {
  protected bound(x: number, y: number, z: number): number {
    return boundAt(this.moves, this.task.bound, x, y, z);
  }

  protected followLinks(search: AStar, x: number, y: number, z: number, cost: number): void {
    const { moves } = this;
    const { backward, avoided } = this.task;
    const { links } = moves.store;
    for (const link of backward ? links.entering(x, y, z) : links.leaving(x, y, z)) {
      const price = moves.linkCost(link);
      if (price === Infinity) continue;
      const far = backward ? link.from : link.to;
      const stands = moves.takesLink(link, backward, avoided);
      if (stands === YES) this.reach(search, ...far, cost + moves.prices.flat(price), ARRIVED_BY_LINK);
      else if (stands === UNKNOWN) this.undecided = true;
    }
  }
}

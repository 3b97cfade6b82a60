import { CellSpace } from '../cells/cell-space';
import { YES, type Place } from '../core/moves/moves';
import type { AStar } from '../core/search/a-star';
import { opposite } from './geometry/lattice';
import type { HexMoves } from './hex-moves';

/** A grid's hexagons, numbered row after row. */
export class HexSpace extends CellSpace<HexMoves> {
  nodeAt(x: number, y: number): number {
    return y * this.moves.store.width + x;
  }

  placeOf(node: number): Place {
    const { width } = this.moves.store;
    return [node % width, (node / width) | 0, 0];
  }

  expand(node: number, cost: number, search: AStar): void {
    const { moves } = this;
    const { lattice, stepPrices, store } = moves;
    const { backward, avoided } = this.task;
    const x = node % store.width;
    const y = (node / store.width) | 0;
    for (let direction = 0, step = lattice.stepAt(x, y, 0); direction < 6; direction++, step++) {
      const nextX = x + lattice.dx[step];
      const nextY = y + lattice.dy[step];
      if (moves.stands(nextX, nextY, 0, avoided) !== YES) continue;
      if (backward ? moves.isBarred(nextX, nextY, opposite(direction)) : moves.isBarred(x, y, direction)) continue;
      // A step pays for the place that it enters, which for a backward search is the one that it stands on.
      this.reach(search, nextX, nextY, 0, cost + stepPrices[store.cells[backward ? node : this.nodeAt(nextX, nextY)]]);
    }
    if (store.links.size > 0) this.followLinks(search, x, y, 0, cost);
  }
}

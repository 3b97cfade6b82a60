import { DX, DY } from '../../maps/directions';
import type { GridMoves } from '../../moves/grid-moves';
import type { Place } from '../../moves/moves';
import type { Task } from '../engine';
import type { AStar } from './a-star';
import { CellSpace } from './cell-space';

const ALL_DIRECTIONS = 0xff;

/**
 * A grid's cells, numbered row after row.
 *
 * Under `turnCost` there are eight more layers of nodes, one for each heading. An agent with a heading can only go
 * straight on, or pay for a turn by dropping to layer 0, from where it may leave in any direction.
 */
export class GridSpace extends CellSpace<GridMoves> {
  readonly #rowBits: number;
  readonly #layerBits: number;
  readonly #turnCost: number;

  constructor(moves: GridMoves, task: Task) {
    super(moves, task);
    this.#rowBits = 32 - Math.clz32(moves.store.width - 1);
    this.#layerBits = this.#rowBits + 32 - Math.clz32(moves.store.height - 1);
    this.#turnCost = moves.prices.flat(moves.turnCost);
  }

  nodeAt(x: number, y: number): number {
    return (y << this.#rowBits) | x;
  }

  placeOf(node: number): Place {
    const cell = node & ((1 << this.#layerBits) - 1);
    return [cell & ((1 << this.#rowBits) - 1), cell >> this.#rowBits, 0];
  }

  expand(node: number, cost: number, search: AStar): void {
    const { moves } = this;
    const { weights } = moves;
    const { backward, avoided, weight } = this.task;
    const { lengths } = moves.prices;
    const layer = node >> this.#layerBits;
    const x = node & ((1 << this.#rowBits) - 1);
    const y = (node ^ (layer << this.#layerBits)) >> this.#rowBits;

    let steps = backward ? moves.stepsInto(x, y, avoided) : moves.stepsFrom(x, y, avoided);
    steps &= layer === 0 ? ALL_DIRECTIONS : 1 << (layer - 1);
    if (layer > 0) this.reach(search, x, y, 0, cost + this.#turnCost);
    for (; steps !== 0; steps &= steps - 1) {
      const direction = 31 - Math.clz32(steps & -steps);
      const nextX = x + DX[direction];
      const nextY = y + DY[direction];
      const entered = backward ? moves.terrainAt(x, y) : moves.terrainAt(nextX, nextY);
      const nextCost = cost + lengths[direction & 1] * weights[entered];
      const nextLayer = this.#turnCost > 0 ? direction + 1 : 0;
      if (search.improves((nextLayer << this.#layerBits) | this.nodeAt(nextX, nextY), nextCost)) {
        search.push(nextCost, this.bound(nextX, nextY, 0) * weight);
      }
    }
    this.followLinks(search, x, y, 0, cost);
  }
}

import type { AStar, Space } from '../../engines/js/a-star';
import { DX, DY } from '../../maps/directions';
import type { Point2 } from '../../maps/points';
import { columnBits, distanceAcross, type StepLengths } from '../live-search';

/** Where the walls are. It is asked only about cells on the grid. */
export interface Floor {
  readonly width: number;
  readonly height: number;
  isOpen(x: number, y: number): boolean;
}

/** Steps between adjacent cells, by the stock rules. It makes no nodes. */
export class CellSpace implements Space {
  readonly #bits: number;
  readonly #goalX: number;
  readonly #goalY: number;
  readonly #straight: number;
  readonly #diagonal: number;

  constructor(
    private readonly floor: Floor,
    goal: Point2,
    private readonly sidesNeeded: number,
    lengths: StepLengths,
  ) {
    this.#bits = columnBits(floor.width);
    this.#goalX = goal[0];
    this.#goalY = goal[1];
    this.#straight = lengths[0];
    this.#diagonal = lengths[1];
  }

  nodeAt(x: number, y: number): number {
    return (y << this.#bits) | x;
  }

  pointOf(node: number): number[] {
    return [node & ((1 << this.#bits) - 1), node >> this.#bits];
  }

  isGoal(node: number): boolean {
    return node === this.nodeAt(this.#goalX, this.#goalY);
  }

  expand(node: number, cost: number, search: AStar): void {
    const x = node & ((1 << this.#bits) - 1);
    const y = node >> this.#bits;
    let open = 0;
    for (let side = 0; side < 8; side += 2) {
      if (this.#offer(x + DX[side], y + DY[side], cost + this.#straight, search)) open |= 1 << side;
    }
    if (this.sidesNeeded > 2) return;
    for (let corner = 1; corner < 8; corner += 2) {
      const openSides = ((open >> (corner - 1)) & 1) + ((open >> ((corner + 1) & 7)) & 1);
      if (openSides >= this.sidesNeeded) this.#offer(x + DX[corner], y + DY[corner], cost + this.#diagonal, search);
    }
  }

  /** Offers the search a cell if it is open, and returns whether it is. */
  #offer(x: number, y: number, cost: number, search: AStar): boolean {
    const { floor } = this;
    if (x < 0 || y < 0 || x >= floor.width || y >= floor.height || !floor.isOpen(x, y)) return false;
    if (search.improves(this.nodeAt(x, y), cost)) {
      search.push(cost, distanceAcross(x - this.#goalX, y - this.#goalY, this.#straight, this.#diagonal));
    }
    return true;
  }
}

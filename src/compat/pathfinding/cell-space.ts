import type { AStar, Space } from '../../core/search/a-star';
import { DX, DY } from '../../cells/map/directions';
import type { Point2 } from '../../core/input/points';
import { columnBits, distanceAcross, type StepLengths } from '../live-search';
import type { SharedRows } from './wall-rows';

/** Where the walls are. It is asked only about cells on the grid. */
export interface Floor {
  readonly width: number;
  readonly height: number;
  /** The same walls, quicker to read, if nothing stands in front of them. */
  readonly plainRows?: SharedRows;
  isOpen(x: number, y: number): boolean;
}

/** In a set of directions, bit d is direction d of `DX` and `DY`. */
const ALL = 0b11111111;
const STRAIGHTS = 0b01010101;

/**
 * By arrival, which is 0 at the start and otherwise 1 more than the last step's direction. The three cells behind are the
 * previous one and two that it reaches by a straight step, so no path gains by turning that far.
 */
const WORTH_TRYING = [
  ALL,
  ...DX.map((_, last) => ALL ^ (1 << ((last + 3) & 7)) ^ (1 << (last ^ 4)) ^ (1 << ((last + 5) & 7))),
];

/** Steps between adjacent cells, by the stock rules. It makes no nodes. */
export class CellSpace implements Space {
  readonly #rows: SharedRows | undefined;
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
    this.#rows = floor.plainRows;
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
    const wanted = WORTH_TRYING[search.nodes.arrivals[search.current]];
    for (let steps = this.#stepsFrom(x, y) & wanted; steps !== 0; steps &= steps - 1) {
      const direction = 31 - Math.clz32(steps & -steps);
      const nextX = x + DX[direction];
      const nextY = y + DY[direction];
      const nextCost = cost + (direction & 1 ? this.#diagonal : this.#straight);
      if (!search.improves(this.nodeAt(nextX, nextY), nextCost)) continue;
      const bound = distanceAcross(nextX - this.#goalX, nextY - this.#goalY, this.#straight, this.#diagonal);
      search.push(nextCost, bound, direction + 1);
    }
  }

  #stepsFrom(x: number, y: number): number {
    const open = this.#openAround(x, y);
    // A diagonal's bit is set in these if the side before it, or after it, is open.
    const before = open << 1;
    const after = (open >> 1) | (open << 7);
    const { sidesNeeded } = this;
    const passable =
      sidesNeeded === 0 ? ALL : sidesNeeded === 1 ? before | after : sidesNeeded === 2 ? before & after : 0;
    return open & (STRAIGHTS | passable);
  }

  #openAround(x: number, y: number): number {
    const { floor } = this;
    const { width, height } = floor;
    const rows = this.#rows;
    if (rows && x > 0 && y > 0 && x < width - 1 && y < height - 1) {
      const above = rows[y - 1];
      const beside = rows[y];
      const below = rows[y + 1];
      const wallsBelow = below[x + 1] | (below[x] << 1) | (below[x - 1] << 2);
      const wallsAbove = above[x - 1] | (above[x] << 1) | (above[x + 1] << 2);
      return ALL ^ (beside[x + 1] | (wallsBelow << 1) | (beside[x - 1] << 4) | (wallsAbove << 5));
    }
    let open = 0;
    for (let direction = 0; direction < 8; direction += this.sidesNeeded > 2 ? 2 : 1) {
      const nextX = x + DX[direction];
      const nextY = y + DY[direction];
      const isInside = nextX >= 0 && nextY >= 0 && nextX < width && nextY < height;
      if (isInside && floor.isOpen(nextX, nextY)) open |= 1 << direction;
    }
    return open;
  }
}

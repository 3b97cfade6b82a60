import { directionOf } from '../../cells/map/directions';
import type { Point2 } from '../../core/input/points';
import type { Box } from '../../core/map/boxes';

/**
 * How a grid's cells lie as hexagons. With `-r` they have pointy tops, and the odd or even rows are pushed right by half
 * a cell. With `-q` they have flat tops, and those columns are pushed down. In `'axial'` each row is pushed further.
 */
export type HexLayout = 'odd-r' | 'even-r' | 'odd-q' | 'even-q' | 'axial';

export const HEX_LAYOUTS: readonly HexLayout[] = ['odd-r', 'even-r', 'odd-q', 'even-q', 'axial'];

/** The step in each direction, round the hexagon, along the axes `q` and `r`. */
export const DQ: readonly number[] = [1, 0, -1, -1, 0, 1];
export const DR: readonly number[] = [0, 1, 1, 0, -1, -1];

/**
 * The geometry of one layout. Hexagons lie in lines, which are rows or columns. `r` is the number of a cell's line and `q`
 * runs along it, slanted so that a step is the same from every cell. In `x` and `y` it depends on the line's parity.
 */
export class Lattice {
  readonly inColumns: boolean;
  readonly isStaggered: boolean;
  readonly pushesEven: boolean;
  /** By `stepAt`: how far a step goes, and its bit among the forbidden steps of a grid's cell. */
  readonly dx: number[] = [];
  readonly dy: number[] = [];
  readonly bars: number[] = [];
  /** For each parity, the direction of each of the 3×3 cells around; -1 for those that are no neighbours. */
  readonly #directions = new Array<number>(18).fill(-1);

  constructor(layout: HexLayout) {
    this.inColumns = layout.endsWith('q');
    this.isStaggered = layout !== 'axial';
    this.pushesEven = layout.startsWith('even');
    for (const parity of [0, 1]) {
      const [x, y] = this.cellAt(0, parity);
      DQ.forEach((dq, direction) => {
        const [farX, farY] = this.cellAt(dq, parity + DR[direction]);
        this.dx.push(farX - x);
        this.dy.push(farY - y);
        this.bars.push(1 << directionOf(farX - x, farY - y));
        this.#directions[9 * parity + 4 + (farX - x) + 3 * (farY - y)] = direction;
      });
    }
  }

  r(x: number, y: number): number {
    return this.inColumns ? x : y;
  }

  q(x: number, y: number): number {
    return this.inColumns ? y - this.#shift(x) : x - this.#shift(y);
  }

  cellAt(q: number, r: number): Point2 {
    return this.inColumns ? [r, q + this.#shift(r)] : [q + this.#shift(r), r];
  }

  #shift(line: number): number {
    return this.isStaggered ? Math.floor((this.pushesEven ? line + 1 : line) / 2) : 0;
  }

  /** Where the tables have the step from a cell in a direction. */
  stepAt(x: number, y: number, direction: number): number {
    return 6 * (this.r(x, y) & 1) + direction;
  }

  neighborsOf(x: number, y: number): Point2[] {
    return DQ.map((dq, direction) => this.cellAt(this.q(x, y) + dq, this.r(x, y) + DR[direction]));
  }

  /** The direction of the step from one cell to another; -1 unless they are neighbours. */
  directionTo(x: number, y: number, toX: number, toY: number): number {
    if (Math.abs(toX - x) > 1 || Math.abs(toY - y) > 1) return -1;
    return this.#directions[9 * (this.r(x, y) & 1) + 4 + (toX - x) + 3 * (toY - y)];
  }

  /** The fewest steps between two cells. */
  distance(x: number, y: number, toX: number, toY: number): number {
    const dq = this.q(toX, toY) - this.q(x, y);
    const dr = this.r(toX, toY) - this.r(x, y);
    return Math.max(Math.abs(dq), Math.abs(dr), Math.abs(dq + dr));
  }

  /** The ranges of `q`, `r` and their sum that hold a box of cells. A step changes each of the three by at most 1. */
  rangesOf({ min, max }: Box): Box {
    const minR = this.r(min[0], min[1]);
    const maxR = this.r(max[0], max[1]);
    const minQ = this.q(min[0], min[1]);
    const maxQ = this.q(max[0], max[1]);
    const slant = this.#shift(maxR) - this.#shift(minR);
    return { min: [minQ - slant, minR, minQ + minR], max: [maxQ + slant, maxR, maxQ + maxR] };
  }
}

export function opposite(direction: number): number {
  return (direction + 3) % 6;
}

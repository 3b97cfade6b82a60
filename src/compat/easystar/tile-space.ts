import type { AStar, Space } from '../../core/search/a-star';
import { directionOf, DX, DY } from '../../cells/map/directions';
import { columnBits, distanceAcross } from '../live-search';
import type { Rules, Step, TileGrid } from './rules';
import type { Direction } from './sides';
import { BLOCKED, type TilePrices } from './tile-prices';

/** EasyStar's diagonal step is 1.4 times as long as a straight one. */
const STRAIGHT = 5;
const DIAGONAL = 7;

/** The side by which a step in each direction of `DX` and `DY` enters a cell. */
const SIDE_ENTERED: readonly Direction[] = [
  'LEFT',
  'TOP_LEFT',
  'TOP',
  'TOP_RIGHT',
  'RIGHT',
  'BOTTOM_RIGHT',
  'BOTTOM',
  'BOTTOM_LEFT',
];

/** EasyStar's steps, read from the user's own array. */
export class TileSpace implements Space {
  readonly #width: number;
  readonly #height: number;
  readonly #bits: number;
  readonly #diagonals: boolean;
  readonly #leastCost: number;
  #grid: TileGrid;
  #prices: TilePrices;

  constructor(
    private readonly rules: Rules,
    private readonly goal: Step,
  ) {
    this.#width = rules.width;
    this.#height = rules.height;
    this.#bits = columnBits(this.#width);
    this.#diagonals = rules.diagonals;
    this.#leastCost = rules.leastCost;
    this.#grid = rules.grid as TileGrid;
    this.#prices = rules.prices;
  }

  /** Catches up with the rules after a pause. False if the search cannot go on, as its numbering or bound is wrong. */
  resume(): boolean {
    const { rules } = this;
    this.#grid = rules.grid as TileGrid;
    this.#prices = rules.prices;
    return rules.width === this.#width && rules.height === this.#height && rules.diagonals === this.#diagonals;
  }

  nodeAt(x: number, y: number): number {
    return (y << this.#bits) | x;
  }

  pointOf(node: number): Step {
    return { x: node & ((1 << this.#bits) - 1), y: node >> this.#bits };
  }

  isGoal(node: number): boolean {
    return node === this.nodeAt(this.goal.x, this.goal.y);
  }

  expand(node: number, cost: number, search: AStar): void {
    const x = node & ((1 << this.#bits) - 1);
    const y = node >> this.#bits;
    const stride = this.#diagonals ? 1 : 2;
    const acrossTwoAxes = this.#diagonals ? DIAGONAL : 2 * STRAIGHT;
    for (let direction = 0; direction < 8; direction += stride) {
      const stepCost = this.#costOfStep(x, y, direction);
      const nextX = x + DX[direction];
      const nextY = y + DY[direction];
      if (stepCost === BLOCKED || !search.improves(this.nodeAt(nextX, nextY), cost + stepCost)) continue;
      const distance = distanceAcross(nextX - this.goal.x, nextY - this.goal.y, STRAIGHT, acrossTwoAxes);
      search.push(cost + stepCost, distance * this.#leastCost);
    }
  }

  /** Whether every step of a path is legal now. */
  allows(path: readonly Step[]): boolean {
    return path.slice(1).every((to, index) => {
      const { x, y } = path[index];
      return this.#costOfStep(x, y, directionOf(to.x - x, to.y - y)) !== BLOCKED;
    });
  }

  #costOfStep(x: number, y: number, direction: number): number {
    const nextX = x + DX[direction];
    const nextY = y + DY[direction];
    if (nextX < 0 || nextY < 0 || nextX >= this.#width || nextY >= this.#height) return BLOCKED;
    const cost = this.rules.costAt(nextX, nextY, this.#tileCost(nextX, nextY, direction));
    if ((direction & 1) === 0) return cost * STRAIGHT;
    const mayPass =
      this.rules.cornerCutting || (this.#isOpen(x, y, direction - 1) && this.#isOpen(x, y, (direction + 1) & 7));
    return mayPass ? cost * DIAGONAL : BLOCKED;
  }

  /** Whether the cell in this direction is no corner. An avoided one is not. */
  #isOpen(x: number, y: number, direction: number): boolean {
    return this.#tileCost(x + DX[direction], y + DY[direction], direction) !== BLOCKED;
  }

  #tileCost(x: number, y: number, direction: number): number {
    const sides = this.rules.entrances.get(x, y);
    return sides && !sides.includes(SIDE_ENTERED[direction]) ? BLOCKED : this.#prices.costOf(this.#grid[y][x]);
  }
}

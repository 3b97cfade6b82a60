import { DX, DY, directionOf } from '../cells/map/directions';
import type { GridStore } from './map/grid-store';
import type { Point3 } from '../core/input/points';
import type { PointSet } from '../core/moves/point-set';
import { CellMoves } from '../cells/cell-moves';
import type { Box } from '../core/map/boxes';
import { NO, YES, type MoveVisitor, type Place, type Verdict } from '../core/moves/moves';
import { finiteCosts, LENGTHS_2D, Prices, STRAIGHT_LENGTHS } from '../core/moves/prices';
import { STOP_SIZE, type Route } from '../core/moves/route';
import { costTable } from '../core/input/rules';
import type { Costs } from '../core/query/types';
import { Rule } from './generated/bindings';
import { isClearLine } from './clear-line';
import { GRID_SHAPE } from './grid-shape';
import { Move } from '../core/generated/bindings';

/** When a diagonal step is allowed: past any corners, past one, past none, or never. */
export type Diagonal = 'always' | 'one-corner' | 'no-corners' | 'never';

/** Ordered by how many of the two routes beside a diagonal step must be legal; `'never'` asks for three. */
export const DIAGONAL_RULES = /* @__PURE__ */ Object.values<Diagonal>({
  [Rule.Always]: 'always',
  [Rule.OneCorner]: 'one-corner',
  [Rule.NoCorners]: 'no-corners',
  [Rule.Never]: 'never',
});

export interface GridAgent {
  readonly costs: Costs;
  readonly diagonal: Diagonal;
  readonly size: number;
  readonly turnCost: number;
  readonly seeThrough: readonly number[];
}

/** In a set of directions, bit d is direction d of `DX` and `DY`: they run round the compass, so odd ones are diagonal. */
const STRAIGHTS = 0b01010101;

/** The moves of a square agent on a grid. */
export class GridMoves extends CellMoves<GridStore> {
  readonly dimensions = 2;
  readonly shape = GRID_SHAPE;
  readonly prices: Prices;
  readonly costs: readonly number[];
  /** The rounded cost of each terrain. */
  readonly weights: readonly number[];
  readonly size: number;
  override readonly turnCost: number;
  readonly turnPrice: number;
  /** How many of the two routes beside a diagonal step must be legal. */
  readonly routesNeeded: Rule;
  /** Whether the rules give every passable terrain the same cost. */
  readonly isEven: boolean;
  /** 1 for each terrain that is not solid. */
  readonly #open: Uint8Array;
  readonly #seeThrough: readonly number[];

  constructor(store: GridStore, { costs: listed, diagonal, size, turnCost, seeThrough }: GridAgent) {
    super(store, [size, size, 1], { min: [0, 0, 0], max: [store.width - 1, store.height - 1, 0] });
    const costs = (this.costs = costTable(listed));
    this.size = size;
    this.turnCost = turnCost;
    this.routesNeeded = DIAGONAL_RULES.indexOf(diagonal);
    this.prices = new Prices(finiteCosts(costs), diagonal === 'never' ? STRAIGHT_LENGTHS : LENGTHS_2D);
    this.turnPrice = this.prices.flat(turnCost);
    this.weights = costs.map((cost) => this.prices.weight(cost));
    this.isEven = finiteCosts(costs).length <= 1;
    this.#open = new Uint8Array(costs.map((cost) => (cost < Infinity ? 1 : 0)));
    this.#seeThrough = seeThrough;
  }

  protected get hasTwoWaySteps(): boolean {
    return this.store.barredCount === 0;
  }

  stands(x: number, y: number, _z?: number, avoided?: PointSet): Verdict {
    const { width, height } = this.store;
    const inside = x >= 0 && y >= 0 && x + this.size <= width && y + this.size <= height;
    return inside && this.#open[this.terrainAt(x, y)] && !avoided?.touches(x, y, 0) ? YES : NO;
  }

  costAt(x: number, y: number): number {
    return this.costs[this.terrainAt(x, y)];
  }

  /** The dearest terrain under the body, at a position where it is inside the map. */
  terrainAt(x: number, y: number): number {
    const { cells, width } = this.store;
    const { size, costs } = this;
    let dearest = cells[y * width + x];
    if (size === 1) return dearest;
    for (let row = y; row < y + size; row++) {
      for (let cell = row * width + x, end = cell + size; cell < end; cell++) {
        if (costs[cells[cell]] > costs[dearest]) dearest = cells[cell];
      }
    }
    return dearest;
  }

  /** The directions that `setMove` forbids for some cell under the body, at a position where it is inside the map. */
  barredAt(x: number, y: number): number {
    const { barred, width } = this.store;
    let directions = 0;
    for (let row = y; barred && row < y + this.size; row++) {
      for (let column = x; column < x + this.size; column++) directions |= barred[row * width + column];
    }
    return directions;
  }

  /** The directions of the legal steps out of a place. */
  stepsFrom(x: number, y: number, avoided?: PointSet): number {
    return this.stepsAmid(x, y, this.standsAround(x, y, avoided), this.store.barredCount > 0);
  }

  /** The same, given the directions in which the agent can stand. */
  stepsAmid(x: number, y: number, around: number, anyBarred: boolean): number {
    const free = around & ~(anyBarred ? this.barredAt(x, y) : 0);
    let steps = free & STRAIGHTS;
    for (let diagonal = 1; diagonal < 8; diagonal += 2) {
      const before = diagonal - 1;
      const after = (diagonal + 1) & 7;
      let byBefore = (free >> before) & 1;
      let byAfter = (free >> after) & 1;
      if (anyBarred) {
        if (byBefore) byBefore &= ~this.barredAt(x + DX[before], y + DY[before]) >> after;
        if (byAfter) byAfter &= ~this.barredAt(x + DX[after], y + DY[after]) >> before;
      }
      if (byBefore + byAfter >= this.routesNeeded) steps |= free & (1 << diagonal);
    }
    return steps;
  }

  /** The directions of the places from which a legal step leads into this one. */
  stepsInto(x: number, y: number, avoided?: PointSet): number {
    if (this.store.barredCount === 0) return this.stepsFrom(x, y, avoided);
    let steps = this.standsAround(x, y, avoided);
    for (let direction = 0; direction < 8; direction++) {
      if (((steps >> direction) & 1) === 0) continue;
      const back = this.stepsFrom(x + DX[direction], y + DY[direction], avoided) >> (direction ^ 4);
      if ((back & 1) === 0) steps ^= 1 << direction;
    }
    return steps;
  }

  protected forEachStep([x, y]: Place, backward: boolean, avoided: PointSet | undefined, visit: MoveVisitor): void {
    const steps = backward ? this.stepsInto(x, y, avoided) : this.stepsFrom(x, y, avoided);
    for (let direction = 0; direction < 8; direction++) {
      if (((steps >> direction) & 1) === 0) continue;
      const farX = x + DX[direction];
      const farY = y + DY[direction];
      const weight = this.weights[backward ? this.terrainAt(x, y) : this.terrainAt(farX, farY)];
      visit(farX, farY, 0, weight * this.prices.lengths[direction & 1], Move.Step);
    }
  }

  standsAround(x: number, y: number, avoided?: PointSet): number {
    const { cells, width, height } = this.store;
    if (this.size === 1 && !avoided && x > 0 && y > 0 && x < width - 1 && y < height - 1) {
      const open = this.#open;
      const cell = y * width + x;
      const below =
        open[cells[cell + width + 1]] | (open[cells[cell + width]] << 1) | (open[cells[cell + width - 1]] << 2);
      const above =
        open[cells[cell - width - 1]] | (open[cells[cell - width]] << 1) | (open[cells[cell - width + 1]] << 2);
      return open[cells[cell + 1]] | (below << 1) | (open[cells[cell - 1]] << 4) | (above << 5);
    }
    let around = 0;
    for (let direction = 0; direction < 8; direction++) {
      around |= this.stands(x + DX[direction], y + DY[direction], 0, avoided) << direction;
    }
    return around;
  }

  canStep(from: Place, to: Place, avoided?: PointSet): boolean {
    const direction = directionOf(to[0] - from[0], to[1] - from[1]);
    return direction >= 0 && ((this.stepsFrom(from[0], from[1], avoided) >> direction) & 1) === 1;
  }

  blocksSight(x: number, y: number): boolean {
    const { store } = this;
    const terrain = store.cells[y * store.width + x];
    return store.contains(x, y) && !this.#open[terrain] && !this.#seeThrough.includes(terrain);
  }

  override hasThinWall(x: number, y: number, dx: number, dy: number): boolean {
    const { store } = this;
    if (store.barredCount === 0 || !store.contains(x, y)) return false;
    const direction = directionOf(dx, dy);
    return !store.getMove(x, y, direction) && !store.getMove(x + dx, y + dy, direction ^ 4);
  }

  override lineCost(from: Place, to: Place): number {
    if (!this.isEven || this.store.barredCount > 0) return super.lineCost(from, to);
    return isClearLine(this, this.#open, from, to)
      ? this.length(to[0] - from[0], to[1] - from[1], 0) * this.costAt(to[0], to[1])
      : Infinity;
  }

  /** A line may not cross a forbidden step either. */
  override canSlide(box: Box, travel: Point3): boolean {
    if (this.store.barredCount === 0) return true;
    const stepX = Math.sign(travel[0]);
    const stepY = Math.sign(travel[1]);
    const isDiagonal = Math.abs(travel[0]) === Math.abs(travel[1]);
    const { min, max } = box;
    for (let y = min[1]; y <= max[1]; y++) {
      for (let x = min[0]; x <= max[0]; x++) {
        const movesX = stepX !== 0 && x + stepX >= min[0] && x + stepX <= max[0];
        const movesY = stepY !== 0 && y + stepY >= min[1] && y + stepY <= max[1];
        let crossed = movesX && movesY && isDiagonal ? 1 << directionOf(stepX, stepY) : 0;
        if (movesX) crossed |= 1 << directionOf(stepX, 0);
        if (movesY) crossed |= 1 << directionOf(0, stepY);
        if (this.barredAt(x, y) & crossed) return false;
      }
    }
    return true;
  }

  /** Where all steps cost alike, counting them is quicker than pricing each run. */
  override price(route: Route): number {
    if (!this.isEven || this.turnCost > 0 || this.store.links.size > 0) return super.price(route);
    let steps = 0;
    let alongAxes = 0;
    for (let at = STOP_SIZE; at < route.length; at += STOP_SIZE) {
      const dx = Math.abs(route[at] - route[at - STOP_SIZE]);
      const dy = Math.abs(route[at + 1] - route[at + 1 - STOP_SIZE]);
      // In a run the two are equal, or one is 0.
      steps += dx | dy;
      alongAxes += dx + dy;
    }
    const diagonals = alongAxes - steps;
    return (steps - diagonals + diagonals * Math.SQRT2) * this.costAt(route[0], route[1]);
  }

  span(dx: number, dy: number): number {
    const { lengths } = this.prices;
    return lengths[0] * Math.max(dx, dy) + (lengths[1] - lengths[0]) * Math.min(dx, dy);
  }
}

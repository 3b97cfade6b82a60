import type { PriceAt } from '../cells/straight-line';
import { CellMoves } from '../cells/cell-moves';
import { cellHolding } from '../cells/positions';
import { Move } from '../core/generated/bindings';
import type { Point2, Point3 } from '../core/input/points';
import { costTable } from '../core/input/rules';
import type { Box } from '../core/map/boxes';
import { POINT_BODY, type Area } from '../core/moves/area';
import { NO, YES, type MoveVisitor, type Place, type QueryTerms, type Verdict } from '../core/moves/moves';
import type { PointSet } from '../core/moves/point-set';
import { finiteCosts, Prices, STRAIGHT_LENGTHS } from '../core/moves/prices';
import type { Route } from '../core/moves/route';
import type { Costs } from '../core/query/types';
import type { GridStore } from '../grid/map/grid-store';
import { Lattice, opposite, type HexLayout } from './geometry/lattice';
import { crossings } from './geometry/lines';
import { HexShape } from './hex-shape';
import { Straightener } from './straighten';

export interface HexAgent {
  readonly layout: HexLayout;
  readonly costs: Costs;
  readonly seeThrough: readonly number[];
}

/** The moves of an agent on a grid whose cells are hexagons. */
export class HexMoves extends CellMoves<GridStore> {
  readonly dimensions = 2;
  readonly lattice: Lattice;
  readonly shape: HexShape;
  readonly prices: Prices;
  readonly costs: readonly number[];
  /** The rounded cost of a step into each terrain. */
  readonly stepPrices: readonly number[];
  readonly #seeThrough: readonly number[];

  constructor(store: GridStore, { layout, costs, seeThrough }: HexAgent) {
    super(store, POINT_BODY, { min: [0, 0, 0], max: [store.width - 1, store.height - 1, 0] });
    this.lattice = new Lattice(layout);
    this.shape = new HexShape(this.lattice);
    this.costs = costTable(costs);
    this.prices = new Prices(finiteCosts(this.costs), STRAIGHT_LENGTHS);
    this.stepPrices = this.costs.map((cost) => this.prices.weight(cost) * STRAIGHT_LENGTHS[0]);
    this.#seeThrough = seeThrough;
  }

  protected get hasTwoWaySteps(): boolean {
    return this.store.barredCount === 0;
  }

  stands(x: number, y: number, _z?: number, avoided?: PointSet): Verdict {
    return this.store.contains(x, y) && this.costAt(x, y) < Infinity && !avoided?.touches(x, y, 0) ? YES : NO;
  }

  costAt(x: number, y: number): number {
    return this.costs[this.terrainAt(x, y)];
  }

  terrainAt(x: number, y: number): number {
    return this.store.cells[y * this.store.width + x];
  }

  /** Whether `setMove` forbids the step from a cell of the map in this direction. */
  isBarred(x: number, y: number, direction: number): boolean {
    const { store, lattice } = this;
    const bars = store.barred?.[y * store.width + x] ?? 0;
    return bars !== 0 && (bars & lattice.bars[lattice.stepAt(x, y, direction)]) !== 0;
  }

  protected forEachStep([x, y]: Place, backward: boolean, avoided: PointSet | undefined, visit: MoveVisitor): void {
    const { lattice } = this;
    for (let direction = 0, step = lattice.stepAt(x, y, 0); direction < 6; direction++, step++) {
      const farX = x + lattice.dx[step];
      const farY = y + lattice.dy[step];
      if (this.stands(farX, farY, 0, avoided) === NO) continue;
      if (backward ? this.isBarred(farX, farY, opposite(direction)) : this.isBarred(x, y, direction)) continue;
      visit(farX, farY, 0, this.stepPrices[backward ? this.terrainAt(x, y) : this.terrainAt(farX, farY)], Move.Step);
    }
  }

  canStep(from: Point2 | Place, to: Point2 | Place, avoided?: PointSet): boolean {
    return this.stands(to[0], to[1], 0, avoided) === YES && this.#allows(from, to);
  }

  /** Whether two cells are neighbours, and the step from one to the other is not forbidden. */
  #allows([x, y]: readonly number[], [toX, toY]: readonly number[]): boolean {
    const direction = this.lattice.directionTo(x, y, toX, toY);
    return direction >= 0 && !(this.store.contains(x, y) && this.isBarred(x, y, direction));
  }

  override length(): number {
    return 1;
  }

  override headingBetween([x, y]: Place, [toX, toY]: Place): number {
    return this.lattice.directionTo(x, y, toX, toY) + 1;
  }

  straighten(route: Route, terms: QueryTerms): void {
    new Straightener(this, route, terms).run();
  }

  /** Steps are counted from a whole cell, so a position stands for the cell that holds it. */
  override readPosition(value: unknown, name: string): Point3 {
    return cellHolding(super.readPosition(value, name));
  }

  override gapTo({ centre, radius, away }: Area, x: number, y: number): number {
    const distance = this.lattice.distance(x, y, centre[0], centre[1]);
    return Math.max(0, away ? radius - distance : distance - radius);
  }

  override fit(area: Area): Area {
    return super.fit({ ...area, centre: cellHolding(area.centre) });
  }

  /** In every layout, no cell of a box is fewer steps away than the one that is nearest along x and along y. */
  override gapToBox({ min, max }: Box, x: number, y: number): number {
    const nearX = Math.min(Math.max(x, Math.floor(min[0])), Math.ceil(max[0]));
    const nearY = Math.min(Math.max(y, Math.floor(min[1])), Math.ceil(max[1]));
    return this.lattice.distance(x, y, nearX, nearY);
  }

  override farthestFrom([x, y]: Point3): number {
    const [lastX, lastY] = this.extent.max;
    const toSide = (sideX: number): number =>
      Math.max(this.lattice.distance(x, y, sideX, 0), this.lattice.distance(x, y, sideX, lastY));
    return Math.max(toSide(0), toSide(lastX));
  }

  span(dq: number, dr: number, ds: number): number {
    return Math.max(dq, dr, ds) * STRAIGHT_LENGTHS[0];
  }

  alongAxes(box: Box): Box {
    return this.lattice.rangesOf(box);
  }

  blocksSight(x: number, y: number): boolean {
    return (
      this.store.contains(x, y) && this.costAt(x, y) === Infinity && !this.#seeThrough.includes(this.terrainAt(x, y))
    );
  }

  override canSee(from: Place, to: Place): boolean {
    const isClear = (cell: Point2, index: number, way: readonly Point2[]): boolean => {
      if (index === 0) return true;
      const isEnd = cell[0] === to[0] && cell[1] === to[1];
      const isParted = !this.#allows(way[index - 1], cell) && !this.#allows(cell, way[index - 1]);
      return !isParted && (isEnd || !this.blocksSight(...cell));
    };
    for (const { ways } of crossings(this.lattice, from, to)) {
      if (!ways.some((way) => way.every(isClear))) return false;
      // The rim is ragged, so a line may leave the map by one cell and come back.
      const [x, y] = ways[0][0];
      if (Math.min(x, y, this.store.width - 1 - x, this.store.height - 1 - y) < -1) break;
    }
    return true;
  }

  override meanAlong(from: Place, to: Place, priceAt: PriceAt): number {
    let [sum, whole] = [0, 0];
    for (const { ways, length } of crossings(this.lattice, from, to)) {
      const dearest = Math.max(0, ...ways.flatMap((way) => way.slice(1).map(([x, y]) => priceAt(x, y, 0))));
      if (dearest === Infinity) return dearest;
      sum += length * dearest;
      whole += length;
    }
    return sum && sum / whole;
  }

  /** The agent must be able to step through every hexagon that the line touches, and pays for the dearest at each. */
  override lineCost(from: Place, to: Place): number {
    let cost = this.stands(...from) === YES ? 0 : Infinity;
    for (const { ways, length } of crossings(this.lattice, from, to)) {
      let dearest = 0;
      for (const way of ways) {
        for (let i = 1; i < way.length; i++) {
          if (!this.canStep(way[i - 1], way[i])) return Infinity;
          dearest = Math.max(dearest, this.costAt(...way[i]));
        }
      }
      cost += length * dearest;
    }
    return cost;
  }
}

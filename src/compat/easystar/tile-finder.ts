import { MovesSolver } from '../../core/query/moves-solver';
import { Finder } from '../../core/query/finder';
import { gridEngines } from '../../grid/grid-engines';
import { readCosts } from '../../core/input/rules';
import type { Grid } from '../../grid/map/grid';
import type { Point2 } from '../../core/input/points';
import { STORE } from '../../core/map/store';
import { GridMoves, type Diagonal } from '../../grid/grid-moves';
import { finiteCosts, Prices, type Lengths } from '../../core/moves/prices';

const LENGTHS_WITH_DIAGONALS: Lengths = [20, 28, 48];

/** A grid's moves with EasyStar's diagonal of 1.4. Under √2 another path may be the cheapest. */
class TileMoves extends GridMoves {
  override readonly prices: Prices = new Prices(finiteCosts(this.costs), LENGTHS_WITH_DIAGONALS);
}

/** A `GridFinder` that measures steps as EasyStar does. */
export class TileFinder extends Finder<Point2> {
  /** @param costs by terrain, from 0 up */
  constructor(grid: Grid, costs: readonly number[], diagonal: Diagonal) {
    const agent = { costs: readCosts(costs.map(asWritten)), diagonal, size: 1, turnCost: 0, seeThrough: [] };
    const moves = new (diagonal === 'never' ? GridMoves : TileMoves)(grid[STORE], agent);
    const rules = { ...agent, engine: 'auto', algorithm: 'auto' } as const;
    super(new MovesSolver(grid, { kind: 'tiles', rules }, () => gridEngines(moves)));
  }
}

/** Undoes the rounding of a short decimal such as 0.1, so that the kernel can scale the costs to whole numbers. */
function asWritten(cost: number): number {
  const decimal = Number(cost.toPrecision(6));
  return Math.fround(decimal) === cost ? decimal : cost;
}

import { GridSpace } from '../engines/js/grid-space';
import { JsEngine } from '../engines/js/js-engine';
import { GridEncoding } from '../engines/wasm/grid-encoding';
import { WasmEngine } from '../engines/wasm/wasm-engine';
import { checkNumber, checkWhole } from '../maps/checks';
import { Grid } from '../maps/grid';
import type { Point2, PointLike2 } from '../maps/points';
import { STORE } from '../maps/store';
import { DIAGONAL_RULES, GridMoves, type Diagonal, type GridAgent } from '../moves/grid-moves';
import { CellFinder } from './cell-finder';
import { sharedKit } from './kit';
import { probing } from './race';
import { checkChoice, checkMap, MAX_BODY_SIDE, readCosts, readMethod } from './rules';
import type { FinderRules } from './types';

export interface GridRules extends FinderRules {
  /**
   * A diagonal step has two routes of two straight steps beside it. `'no-corners'`, the default, needs both to be
   * legal, `'one-corner'` one and `'always'` neither. `'never'` has no diagonals.
   */
  diagonal?: Diagonal;
  /** The side of a square agent, from 1 to 16 cells. Its position is its lowest corner. Default 1. */
  size?: number;
  /** Added at each change of direction. Default 0. */
  turnCost?: number;
}

/** Finds paths on a `Grid` for one kind of agent. */
export class GridFinder extends CellFinder<Point2, PointLike2> {
  constructor(grid: Grid, rules: GridRules = {}) {
    checkMap(grid, grid instanceof Grid, 'GridFinder', 'Grid');
    const method = readMethod(rules, ['diagonal', 'size', 'turnCost'], 'GridFinder');
    const { costs, diagonal = 'no-corners', size = 1, turnCost = 0 } = rules;
    const agent: GridAgent = {
      costs: readCosts(costs),
      diagonal: checkChoice(diagonal, DIAGONAL_RULES, 'diagonal'),
      size: checkWhole(size, 1, MAX_BODY_SIDE, 'size'),
      turnCost: checkNumber(turnCost, 0, Number.MAX_SAFE_INTEGER, 'turnCost'),
    };
    const kit = sharedKit(grid[STORE], { kind: 'grid', agent }, () => {
      const moves = new GridMoves(grid[STORE], agent);
      return {
        moves,
        pace: probing(1024, 64),
        js: new JsEngine((task) => new GridSpace(moves, task)),
        wasm: new WasmEngine(() => new GridEncoding(moves)),
      };
    });
    super(kit, method);
  }
}

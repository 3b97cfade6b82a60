import { checkNumber, checkWhole } from '../core/input/checks';
import { Grid } from './map/grid';
import type { Point2, PointLike2 } from '../core/input/points';
import { STORE } from '../core/map/store';
import { DIAGONAL_RULES, GridMoves, type Diagonal, type GridAgent } from './grid-moves';
import { CellFinder } from '../cells/cell-finder';
import { gridEngines } from './grid-engines';
import { MovesSolver } from '../core/query/moves-solver';
import { checkChoice, checkMap, MAX_BODY_SIDE, readCosts, readMethod } from '../core/input/rules';
import { readSeeThrough, type CellRules } from '../cells/sight';

/** @internal */
export const GRID_RULES: readonly (keyof GridRules)[] = [
  'costs',
  'diagonal',
  'size',
  'turnCost',
  'seeThrough',
  'engine',
  'algorithm',
];

export interface GridRules extends CellRules {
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
  declare readonly map: Grid;
  declare readonly rules: Readonly<Required<GridRules>>;

  constructor(grid: Grid, rules: GridRules = {}) {
    checkMap(grid, grid instanceof Grid, 'GridFinder', 'Grid');
    const method = readMethod(rules, GRID_RULES, 'GridFinder');
    const { costs, diagonal = 'no-corners', size = 1, turnCost = 0 } = rules;
    const agent: GridAgent = {
      costs: readCosts(costs),
      diagonal: checkChoice(diagonal, DIAGONAL_RULES, 'diagonal'),
      size: checkWhole(size, 1, MAX_BODY_SIDE, 'size'),
      turnCost: checkNumber(turnCost, 0, Number.MAX_SAFE_INTEGER, 'turnCost'),
      seeThrough: readSeeThrough(rules),
    };
    const recipe = { kind: 'grid', rules: { ...agent, ...method } };
    super(new MovesSolver(grid, recipe, () => gridEngines(new GridMoves(grid[STORE], agent))));
  }
}

import { CellFinder } from '../cells/cell-finder';
import { readSeeThrough, type CellRules } from '../cells/sight';
import { readPosition, type Point2, type PointLike2 } from '../core/input/points';
import { checkChoice, checkMap, readCosts, readMethod } from '../core/input/rules';
import { STORE } from '../core/map/store';
import { SOLVER } from '../core/query/base-finder';
import { probing } from '../core/query/interleaving';
import { MovesSolver } from '../core/query/moves-solver';
import type { Engines } from '../core/query/shared-engines';
import { JsEngine } from '../core/search/js-engine';
import { WasmEngine } from '../core/wasm/wasm-engine';
import { Grid } from '../grid/map/grid';
import { KERNEL } from './generated/kernel';
import { HEX_LAYOUTS, type HexLayout } from './geometry/lattice';
import { Pixels, type TileSize } from './geometry/pixels';
import { HexEncoding } from './hex-encoding';
import { HexMoves, type HexAgent } from './hex-moves';
import { HexSpace } from './hex-space';

/** @internal */
export const HEX_RULES: readonly (keyof HexRules)[] = ['layout', 'costs', 'seeThrough', 'engine', 'algorithm'];

export interface HexRules extends CellRules {
  /** How the grid's cells lie as hexagons. There is no default. */
  layout: HexLayout;
}

/** Finds paths on a `Grid` whose cells are hexagons. Each of the six moves has length 1, and distances count moves. */
export class HexFinder extends CellFinder<Point2, PointLike2> {
  declare readonly map: Grid;
  declare readonly rules: Readonly<Required<HexRules>>;

  constructor(grid: Grid, rules: HexRules);
  constructor(grid: Grid, rules: Partial<HexRules> = {}) {
    checkMap(grid, grid instanceof Grid, 'HexFinder', 'Grid');
    const method = readMethod(rules, HEX_RULES, 'HexFinder');
    const agent: HexAgent = {
      layout: checkChoice(rules.layout, HEX_LAYOUTS, 'layout'),
      costs: readCosts(rules.costs),
      seeThrough: readSeeThrough(rules),
    };
    const recipe = { kind: 'hex', rules: { ...agent, ...method } };
    super(new MovesSolver(grid, recipe, () => hexEngines(new HexMoves(grid[STORE], agent))));
  }

  /** The cells of the map that share a side with this one, whatever their terrain, in order round it. */
  neighbors(point: PointLike2): Point2[] {
    const moves = movesOf(this);
    const [x, y] = moves.readPlace(point, 'point');
    return moves.lattice.neighborsOf(x, y).filter((cell) => moves.store.contains(...cell));
  }

  /** The fewest steps between two cells, on or off the map, if nothing were in the way. */
  distance(a: PointLike2, b: PointLike2): number {
    const moves = movesOf(this);
    const [x, y] = moves.readAnyPlace(a, 'a');
    const [toX, toY] = moves.readAnyPlace(b, 'b');
    return moves.lattice.distance(x, y, toX, toY);
  }

  /**
   * The middle of a hexagon in pixels, from the top left of the map's picture.
   *
   * @param hexSideLength the length of its two upright, or level, sides, as in Tiled. Default half the tile.
   */
  toPixel(point: PointLike2, tileSize: TileSize, hexSideLength?: number): Point2 {
    const moves = movesOf(this);
    const [x, y] = moves.readAnyPlace(point, 'point');
    return new Pixels(moves.lattice, tileSize, hexSideLength).middleOf(x, y);
  }

  /** The hexagon under a pixel, which may be off the map. It takes the same measures as `toPixel`. */
  fromPixel(position: PointLike2, tileSize: TileSize, hexSideLength?: number): Point2 {
    const [x, y] = readPosition(position, 2, 'position');
    return new Pixels(movesOf(this).lattice, tileSize, hexSideLength).cellAt(x, y);
  }
}

function movesOf(finder: HexFinder): HexMoves {
  return finder[SOLVER].moves as HexMoves;
}

function hexEngines(moves: HexMoves): Engines {
  return {
    moves,
    interleaving: probing({ headStart: 4096, pocket: 256 }),
    js: new JsEngine((task) => new HexSpace(moves, task)),
    wasm: new WasmEngine(KERNEL, (module) => new HexEncoding(moves, module)),
  };
}

import { RequestQueue, type Callback } from './request-queue';
import { Rules, type Step, type TileGrid } from './rules';
import type { Direction } from './sides';
import type { Tile } from './tile-prices';

/** Finds paths on one grid of tiles. Its methods also work when detached from it. */
export interface js {
  /** Keeps the `[y][x]` array itself, so edits to it need no further call. */
  setGrid(grid: TileGrid): void;
  /** The tiles that can be walked on. An array is kept, not copied. */
  setAcceptableTiles(tiles: readonly Tile[] | number): void;
  /** The cost of entering a tile. Default 1. */
  setTileCost(tileType: Tile, cost: number): void;

  /** Allows diagonal steps, at 1.4 times the cost of the cell entered. Off by default. */
  enableDiagonals(): void;
  disableDiagonals(): void;
  /** Lets a diagonal step pass walls, even between two. On by default. */
  enableCornerCutting(): void;
  disableCornerCutting(): void;

  /** Replaces the tile's cost at one cell. A cost of 0 restores it. */
  setAdditionalPointCost(x: number, y: number, cost: number): void;
  removeAdditionalPointCost(x: number, y: number): void;
  removeAllAdditionalPointCosts(): void;

  /** Keeps paths out of a cell. They may still start there, and it is no corner. */
  avoidAdditionalPoint(x: number, y: number): void;
  stopAvoidingAdditionalPoint(x: number, y: number): void;
  stopAvoidingAllAdditionalPoints(): void;

  /** Lists the sides from which a cell may be entered. */
  setDirectionalCondition(x: number, y: number, allowedDirections: readonly Direction[]): void;
  removeAllDirectionalConditions(): void;

  /** Calls back at once instead of by a timer. Off by default. */
  enableSync(): void;
  disableSync(): void;
  /** The most cells that one `calculate` expands. There is no default limit. */
  setIterationsPerCalculation(iterations: number): void;

  /**
   * Queues a query for `calculate` and returns its id. The callback gets the cheapest path, both ends included, or
   * `null`, which EasyStar's types leave out. A start that is the goal gives `[]` and an unacceptable goal `null`; these
   * two need no `calculate` and have no id.
   */
  findPath(startX: number, startY: number, endX: number, endY: number, callback: (path: Step[]) => void): number;
  /** True if the query was still pending. Its callback is then never called. */
  cancelPath(instanceId: number): boolean;
  /** Works on the pending queries, oldest first. */
  calculate(): void;
}

/** Makes an instance. It is a function rather than a class, so that `EasyStar.js.call(this)` inherits from it. */
export const js = function js(this: js): void {
  const rules = new Rules();
  const queue = new RequestQueue(rules);

  this.setGrid = (grid) => rules.setGrid(grid);
  this.setAcceptableTiles = (tiles) => {
    if (Array.isArray(tiles)) rules.acceptable = tiles;
    else if (isNumeric(tiles)) rules.acceptable = [tiles];
  };
  this.setTileCost = (tile, cost) => rules.setTileCost(tile, cost);

  this.enableDiagonals = () => void (rules.diagonals = true);
  this.disableDiagonals = () => void (rules.diagonals = false);
  this.enableCornerCutting = () => void (rules.cornerCutting = true);
  this.disableCornerCutting = () => void (rules.cornerCutting = false);

  this.setAdditionalPointCost = (x, y, cost) => rules.setPointCost(x, y, cost);
  this.removeAdditionalPointCost = (x, y) => rules.pointCosts.delete(x, y);
  this.removeAllAdditionalPointCosts = () => rules.pointCosts.clear();

  this.avoidAdditionalPoint = (x, y) => rules.avoided.set(x, y, true);
  this.stopAvoidingAdditionalPoint = (x, y) => rules.avoided.delete(x, y);
  this.stopAvoidingAllAdditionalPoints = () => rules.avoided.clear();

  this.setDirectionalCondition = (x, y, sides) =>
    sides ? rules.entrances.set(x, y, sides) : rules.entrances.delete(x, y);
  this.removeAllDirectionalConditions = () => rules.entrances.clear();

  this.enableSync = () => void (queue.isSync = true);
  this.disableSync = () => void (queue.isSync = false);
  this.setIterationsPerCalculation = (iterations) => void (queue.iterationsPerCalculation = iterations);

  this.findPath = (startX, startY, endX, endY, callback) =>
    queue.add({ x: +startX, y: +startY }, { x: +endX, y: +endY }, callback as Callback) as number;
  this.cancelPath = (id) => queue.cancel(+id);
  this.calculate = () => queue.calculate();
} as unknown as new () => js;

function isNumeric(value: unknown): value is Tile {
  return Number.isFinite(parseFloat(String(value))) && Number.isFinite(Number(value));
}

import { isCell } from '../live-search';
import { PointTable } from './point-table';
import type { Direction } from './sides';
import { BLOCKED, readCost, TilePrices, type Tile } from './tile-prices';

/** Indexed `[y][x]`. The first row gives the width. */
export type TileGrid = readonly ArrayLike<Tile>[];

/** A cell of a path. */
export interface Step {
  x: number;
  y: number;
}

/** All that the user has told an instance about the map. The arrays are the user's own, and may change at any time. */
export class Rules {
  grid: TileGrid | undefined;
  acceptable: readonly Tile[] | undefined;
  diagonals = false;
  cornerCutting = true;
  /** The rows whose avoided points or point costs have changed since the mirror last looked. */
  readonly editedRows = new Set<number>();
  readonly avoided = new PointTable<true>(this.editedRows);
  readonly pointCosts = new PointTable<number>(this.editedRows);
  readonly entrances = new PointTable<readonly Direction[]>();
  /** By the tile as a string, so that 1 and '1' share a cost. */
  readonly #tileCosts = new Map<string, number>();
  #prices: TilePrices | undefined;
  /** No point cost is lower, though none need still be this low. */
  #leastPointCost = Infinity;

  get width(): number {
    return this.grid?.[0]?.length ?? 0;
  }

  get height(): number {
    return this.grid?.length ?? 0;
  }

  /** The same object for as long as the acceptable tiles and their costs stay the same. */
  get prices(): TilePrices {
    const acceptable = this.acceptable ?? [];
    if (!this.#prices?.isFor(acceptable)) this.#prices = new TilePrices(acceptable, this.#tileCosts);
    return this.#prices;
  }

  /** No cell costs less to enter. */
  get leastCost(): number {
    return Math.min(this.prices.least, this.pointCosts.size > 0 ? this.#leastPointCost : Infinity);
  }

  holds({ x, y }: Step): boolean {
    return isCell(x, y, this.width, this.height);
  }

  setGrid(grid: TileGrid): void {
    this.grid = grid;
    // EasyStar takes a cost of 0 for one that was never set, and gives it the default if the new grid has that tile.
    for (const [tile, cost] of this.#tileCosts) {
      if (!cost && grid.some((row) => Array.from(row, String).includes(tile))) this.setTileCost(tile, 1);
    }
  }

  setTileCost(tile: Tile, cost: number): void {
    if (this.#tileCosts.get(String(tile)) === cost) return;
    this.#tileCosts.set(String(tile), cost);
    this.#prices = undefined;
  }

  setPointCost(x: number, y: number, cost: number): void {
    if (!cost) return this.pointCosts.delete(x, y);
    if (this.pointCosts.size === 0) this.#leastPointCost = Infinity;
    this.#leastPointCost = Math.min(this.#leastPointCost, readCost(cost));
    this.pointCosts.set(x, y, readCost(cost));
  }

  /** What it costs to enter a cell whose tile has this cost, from any side that allows it. */
  costAt(x: number, y: number, tileCost: number): number {
    if (tileCost === BLOCKED || this.avoided.get(x, y)) return BLOCKED;
    return this.pointCosts.get(x, y) ?? tileCost;
  }
}

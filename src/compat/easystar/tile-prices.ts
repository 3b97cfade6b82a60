/** A value in the user's grid. */
export type Tile = number | string;

/** The cost of a cell that cannot be entered. */
export const BLOCKED = Infinity;

/** To EasyStar an infinite cost is no wall but a last resort. This leaves room to add ordinary costs to it. */
const LAST_RESORT = 2 ** 40;

/** Makes a cost fit for searching: finite, not negative, and of 24 bits, so that equal paths add up alike. */
export function readCost(value: number | undefined): number {
  const cost = Number(value);
  return Number.isNaN(cost) ? 1 : Math.fround(Math.min(Math.max(cost, 0), LAST_RESORT));
}

/** The acceptable tiles and their costs at one moment. */
export class TilePrices {
  readonly least: number;
  readonly #tiles: readonly Tile[];
  readonly #costs: readonly number[];

  constructor(acceptable: readonly Tile[], costs: ReadonlyMap<string, number>) {
    this.#tiles = acceptable.slice();
    this.#costs = Array.from(acceptable, (tile) => (costs.size === 0 ? 1 : readCost(costs.get(String(tile)))));
    this.least = this.#costs.reduce((least, cost) => Math.min(least, cost), LAST_RESORT);
  }

  costOf(tile: Tile): number {
    const tiles = this.#tiles;
    for (let index = 0; index < tiles.length; index++) if (tiles[index] === tile) return this.#costs[index];
    return BLOCKED;
  }

  isFor(acceptable: readonly Tile[]): boolean {
    return acceptable.length === this.#tiles.length && this.#tiles.every((tile, at) => Object.is(tile, acceptable[at]));
  }
}

import type { Finder } from '../../core/query/finder';
import type { Path } from '../../core/query/path';
import { MAX_COST, MIN_COST, TERRAIN_COUNT } from '../../core/input/rules';
import { Grid } from '../../grid/map/grid';
import type { Point2 } from '../../core/input/points';
import type { Diagonal } from '../../grid/grid-moves';
import { OPEN, priceOfComparing, priceOfEncoding, updateRow, WALL, withStartOpen } from '../handover';
import type { Rules, Step, TileGrid } from './rules';
import { TileFinder } from './tile-finder';
import { BLOCKED, type Tile, type TilePrices } from './tile-prices';

/** An instance's map as a `Grid`. The user edits without notice, so each use begins by comparing every tile. */
export class Mirror {
  /** The expansions of live searches since the last encoding, which count towards the price of the next. */
  liveWork = 0;
  #copy: Copy | undefined;

  constructor(private readonly rules: Rules) {}

  /** What it would cost to ask now, in live expansions; `Infinity` under rules that a `GridFinder` does not have. */
  get price(): number {
    const { entrances, avoided, diagonals, cornerCutting, width, height } = this.rules;
    // In a Grid an avoided cell is a wall, which would count as a corner.
    if (entrances.size > 0 || (diagonals && !cornerCutting && avoided.size > 0)) return Infinity;
    const encoding = this.#copy?.isOf(this.rules) ? 0 : Math.max(priceOfEncoding(width, height) - this.liveWork, 0);
    return encoding + priceOfComparing(width * height);
  }

  /** `undefined` if the map turns out to have costs that a finder cannot take. */
  findPath(start: Step, goal: Step, maxExpansions: number): Path<Point2> | undefined {
    const { rules } = this;
    const isNew = !this.#copy?.isOf(rules);
    const copy = (this.#copy = isNew ? new Copy(rules) : (this.#copy as Copy));
    if (isNew) this.liveWork = 0;
    if (!copy.catchUp(rules)) {
      this.#copy = undefined;
      this.liveWork = 0;
      return undefined;
    }
    const finder = copy.finder(!rules.diagonals ? 'never' : rules.cornerCutting ? 'always' : 'no-corners');
    const from: Point2 = [start.x, start.y];
    return withStartOpen(copy.grid, from, () => finder.findPath(from, [goal.x, goal.y], { maxExpansions }));
  }
}

/** A map of one size under one set of tile prices, with a terrain for each cost that has occurred on it. */
class Copy {
  readonly grid: Grid;
  readonly #prices: TilePrices;
  /** The user's rows as they were last encoded. */
  readonly #seen: Tile[][] = [];
  readonly #terrainOfCost: Map<number, number>;
  readonly #finders = new Map<Diagonal, Finder<Point2>>();

  constructor({ width, height, prices }: Rules) {
    this.grid = new Grid(width, height);
    this.#prices = prices;
    // Giving `OPEN` a cost that the map is likely to have keeps an even map even when a blocked start is opened.
    const usualCost = Math.min(Math.max(prices.least, MIN_COST), MAX_COST);
    this.#terrainOfCost = new Map([
      [usualCost, OPEN],
      [BLOCKED, WALL],
    ]);
  }

  isOf({ width, height, prices }: Rules): boolean {
    return width === this.grid.width && height === this.grid.height && prices === this.#prices;
  }

  /** Encodes the rows that have changed. False if one has a cost that gets no terrain. */
  catchUp(rules: Rules): boolean {
    const rows = rules.grid as TileGrid;
    for (let y = 0; y < rows.length; y++) {
      const seen = this.#seen[y];
      if (seen && !rules.editedRows.has(y) && isSameRow(seen, rows[y])) continue;
      if (!this.#encode(y, rows[y], rules)) return false;
    }
    rules.editedRows.clear();
    return true;
  }

  finder(diagonal: Diagonal): Finder<Point2> {
    let finder = this.#finders.get(diagonal);
    if (!finder)
      this.#finders.set(diagonal, (finder = new TileFinder(this.grid, [...this.#terrainOfCost.keys()], diagonal)));
    return finder;
  }

  #encode(y: number, row: ArrayLike<Tile>, rules: Rules): boolean {
    const { width } = this.grid;
    const seen: Tile[] = [];
    const terrains = new Uint8Array(width);
    let lastCost = BLOCKED;
    let terrain: number | undefined = WALL;
    for (let x = 0; x < width; x++) {
      seen.push(row[x]);
      const cost = rules.costAt(x, y, this.#prices.costOf(row[x]));
      if (cost !== lastCost) terrain = this.#terrainOfCost.get((lastCost = cost)) ?? this.#addTerrain(cost);
      if (terrain === undefined) return false;
      terrains[x] = terrain;
    }
    this.#seen[y] = seen;
    updateRow(this.grid, y, this.grid.read([0, y], [width, 1]), terrains);
    return true;
  }

  #addTerrain(cost: number): number | undefined {
    const terrain = this.#terrainOfCost.size;
    if (terrain === TERRAIN_COUNT || cost < MIN_COST || cost > MAX_COST) return undefined;
    this.#terrainOfCost.set(cost, terrain);
    // A finder's costs are fixed when it is made.
    this.#finders.clear();
    return terrain;
  }
}

/** Much of a long query's time is spent here, so it takes four tiles a turn. */
function isSameRow(seen: readonly Tile[], row: ArrayLike<Tile>): boolean {
  let x = 0;
  for (const last = seen.length - 4; x <= last; x += 4) {
    if (seen[x] !== row[x] || seen[x + 1] !== row[x + 1]) return false;
    if (seen[x + 2] !== row[x + 2] || seen[x + 3] !== row[x + 3]) return false;
  }
  for (; x < seen.length; x++) if (seen[x] !== row[x]) return false;
  return true;
}

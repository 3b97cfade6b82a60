import { GridFinder } from '../../grid/grid-finder';
import { Grid } from '../../grid/map/grid';
import type { Point2 } from '../../core/input/points';
import { DIAGONAL_RULES } from '../../grid/grid-moves';
import { priceOfComparing, priceOfEncoding, updateRow, withStartOpen } from '../handover';
import { rowsOf, type SharedRows } from './wall-rows';

/** The one `Grid` behind a grid and all its clones. It shows the walls of whichever of them asked last. */
export class Mirror {
  /** The expansions of all their live searches, which count towards the price of encoding. */
  liveWork = 0;
  #grid: Grid | undefined;
  #shown: SharedRows = [];
  /** By the number of open sides that a diagonal step needs. */
  readonly #finders: GridFinder[] = [];

  constructor(
    private readonly width: number,
    private readonly height: number,
  ) {}

  /** What it would cost to show these rows, in live expansions. */
  priceOf(rows: SharedRows): number {
    if (!this.#grid) return Math.max(priceOfEncoding(this.width, this.height) - this.liveWork, 0);
    if (rows === this.#shown) return 0;
    let differing = 0;
    for (let y = 0; y < rows.length; y++) if (rows[y] !== this.#shown[y]) differing++;
    return priceOfComparing(differing * this.width);
  }

  findPath(rows: SharedRows, start: Point2, goal: Point2, sidesNeeded: number): number[][] {
    const grid = this.#show(rows);
    const finder = (this.#finders[sidesNeeded] ??= new GridFinder(grid, { diagonal: DIAGONAL_RULES[sidesNeeded] }));
    return withStartOpen(grid, start, () => finder.findPath(start, goal).points);
  }

  #show(rows: SharedRows): Grid {
    if (!this.#grid) {
      this.#grid = new Grid(this.width, this.height);
      this.#shown = rowsOf(this.width, this.height, undefined);
    }
    const shown = this.#shown;
    if (rows === shown) return this.#grid;
    for (let y = 0; y < rows.length; y++) if (rows[y] !== shown[y]) updateRow(this.#grid, y, shown[y], rows[y]);
    this.#shown = rows;
    return this.#grid;
  }
}

import { checkNumber } from '../../core/input/checks';
import { readPosition, type Point2, type PointLike2 } from '../../core/input/points';
import type { Lattice } from './lattice';

/** The width and height of the box around one hexagon, in pixels. One number stands for both. */
export type TileSize = number | PointLike2;

/** Where the hexagons of a layout are drawn, with the top left of the map's picture at 0. */
export class Pixels {
  /** From one hexagon to the next along a line, and from one line to the next. */
  readonly #along: number;
  readonly #across: number;
  /** How far a hexagon's tip reaches between those of the line before. */
  readonly #tip: number;

  constructor(
    private readonly lattice: Lattice,
    tileSize: unknown,
    hexSideLength: unknown,
  ) {
    const size = typeof tileSize === 'number' ? [tileSize, tileSize] : readPosition(tileSize, 2, 'tileSize');
    const [along, depth] = this.#swapped(size).map((side) => checkNumber(side, 1e-9, 1e9, 'a side of tileSize'));
    const side = hexSideLength === undefined ? depth / 2 : checkNumber(hexSideLength, 0, depth, 'hexSideLength');
    // Tiled draws on whole pixels, so it rounds each half down.
    const isTiled =
      hexSideLength !== undefined && [along, depth, side].every(Number.isInteger) && Math.min(along, depth) > 1;
    const half = (length: number): number => (isTiled ? Math.floor(length / 2) : length / 2);
    this.#along = 2 * half(along);
    this.#tip = half(depth - side);
    this.#across = this.#tip + side;
  }

  middleOf(x: number, y: number): Point2 {
    const [index, line] = this.#swapped([x, y]);
    return this.#swapped([
      (index + this.#pushOf(line) + 0.5) * this.#along,
      line * this.#across + (this.#across + this.#tip) / 2,
    ]);
  }

  /** The hexagon that holds a pixel. */
  cellAt(x: number, y: number): Point2 {
    const [along, across] = this.#swapped([x, y]);
    const indexIn = (line: number): number => along / this.#along - this.#pushOf(line);
    let line = Math.floor(across / this.#across);
    const fromMiddle = Math.abs(indexIn(line) - Math.floor(indexIn(line)) - 0.5);
    // Beside a tip lie the hexagons of the line before.
    if (across - line * this.#across < 2 * fromMiddle * this.#tip) line--;
    return this.#swapped([Math.floor(indexIn(line)) + 0, line + 0]);
  }

  /** How many hexagons a line is pushed along itself. */
  #pushOf(line: number): number {
    const { isStaggered, pushesEven } = this.lattice;
    return isStaggered ? Math.abs((line + Number(pushesEven)) % 2) / 2 : line / 2;
  }

  /** Turns x and y into along and across the lines, and back. */
  #swapped([x, y]: readonly number[]): Point2 {
    return this.lattice.inColumns ? [y, x] : [x, y];
  }
}

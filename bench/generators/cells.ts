import type { Cell } from '../harness/query';
import { drawUntil, type Random } from './random';

export const OPEN = 0;
export const WALL = 1;

/** A grid's terrain as plain data, from which each contender builds a map of its own. */
export class Cells {
  constructor(
    readonly width: number,
    readonly height: number,
    readonly data: Uint8Array = new Uint8Array(width * height),
  ) {}

  /** Everything outside is wall. */
  get(x: number, y: number): number {
    return x >= 0 && y >= 0 && x < this.width && y < this.height ? this.data[y * this.width + x] : WALL;
  }

  set(x: number, y: number, terrain: number): void {
    this.data[y * this.width + x] = terrain;
  }

  /** Fills as much of a rectangle as is inside. */
  fill(left: number, top: number, width: number, height: number, terrain: number): void {
    const from = Math.max(left, 0);
    const to = Math.max(from, Math.min(left + width, this.width));
    for (let y = Math.max(top, 0); y < Math.min(top + height, this.height); y++) {
      this.data.fill(terrain, y * this.width + from, y * this.width + to);
    }
  }

  copy(): Cells {
    return new Cells(this.width, this.height, this.data.slice());
  }

  /** These cells repeated to cover a square. */
  tiled(side: number): Cells {
    const square = new Cells(side, side);
    for (let y = 0; y < side; y++) {
      const row = this.row(y % this.height);
      for (let x = 0; x < side; x += this.width) square.data.set(row.subarray(0, side - x), y * side + x);
    }
    return square;
  }

  /** The `[y][x]` arrays that most libraries take. */
  toMatrix(): number[][] {
    return Array.from({ length: this.height }, (_, y) => Array.from(this.row(y)));
  }

  randomCell(random: Random, accept: (cell: Cell) => boolean = () => true): Cell {
    return drawUntil((): Cell => [random.below(this.width), random.below(this.height)], accept);
  }

  randomOpenCell(random: Random): Cell {
    return this.randomCell(random, (cell) => this.get(...cell) !== WALL);
  }

  private row(y: number): Uint8Array {
    return this.data.subarray(y * this.width, (y + 1) * this.width);
  }
}

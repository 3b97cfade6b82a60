import { readCellPosition } from '../../cells/positions';
import { sizeOf, type Box } from '../../core/map/boxes';
import { CellLinks } from '../../cells/map/cell-links';
import { Journal } from '../../core/map/journal';
import { describePoint, readCell, type Point3 } from '../../core/input/points';

/** What a `Grid` holds. Only `cell` checks its input; every edit that changes something is recorded in `journal`. */
export class GridStore {
  readonly axes = 2;
  readonly width: number;
  readonly height: number;
  /** Terrain ids, row after row. */
  readonly cells: Uint8Array;
  /** Bit d of a cell is set when its step in direction d is forbidden. Made when the first step is. */
  barred: Uint8Array | undefined;
  /** The number of steps that are forbidden now. */
  barredCount = 0;
  readonly journal = new Journal();
  readonly links = new CellLinks(this.journal);

  constructor(width: number, height: number) {
    this.width = width;
    this.height = height;
    this.cells = new Uint8Array(width * height);
  }

  contains(x: number, y: number): boolean {
    return x >= 0 && y >= 0 && x < this.width && y < this.height;
  }

  /** Reads a user's point, which must be a cell of this grid. */
  cell(value: unknown, name: string): Point3 {
    const point = readCell(value, 2, name);
    if (this.contains(point[0], point[1])) return point;
    const { width, height } = this;
    const bounds = `x 0 to ${width - 1}, y 0 to ${height - 1}`;
    throw new RangeError(`${name} ${describePoint(point, 2)} is outside the ${width}×${height} grid (${bounds})`);
  }

  position(value: unknown, name: string): Point3 {
    return readCellPosition(value, 2, name);
  }

  set(x: number, y: number, terrain: number): void {
    const at = y * this.width + x;
    if (this.cells[at] === terrain) return;
    this.cells[at] = terrain;
    this.journal.record(x, y, 0, x, y, 0);
  }

  /** Gives a box one terrain, or one for each cell, row after row. */
  write({ min, max }: Box, source: number | Uint8Array): void {
    const { cells, width } = this;
    let changed = false;
    let next = 0;
    for (let y = min[1]; y <= max[1]; y++) {
      const last = y * width + max[0];
      for (let at = y * width + min[0]; at <= last; at++) {
        const terrain = typeof source === 'number' ? source : source[next++];
        changed ||= cells[at] !== terrain;
        cells[at] = terrain;
      }
    }
    if (changed) this.journal.record(...min, ...max);
  }

  /** Copies out the terrains of a box, row after row. */
  read(box: Box): Uint8Array {
    const [width, height] = sizeOf(box);
    const terrains = new Uint8Array(width * height);
    for (let row = 0; row < height; row++) {
      const first = (box.min[1] + row) * this.width + box.min[0];
      terrains.set(this.cells.subarray(first, first + width), row * width);
    }
    return terrains;
  }

  getMove(x: number, y: number, direction: number): boolean {
    return ((this.barred?.[y * this.width + x] ?? 0) & (1 << direction)) === 0;
  }

  setMove(x: number, y: number, direction: number, allowed: boolean): void {
    if (allowed === this.getMove(x, y, direction)) return;
    this.barred ??= new Uint8Array(this.cells.length);
    this.barred[y * this.width + x] ^= 1 << direction;
    this.barredCount += allowed ? -1 : 1;
    this.journal.record(x, y, 0, x, y, 0);
  }
}

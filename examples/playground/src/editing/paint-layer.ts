import { Grid, type Point2 } from 'wayvox';
import { cellsUnder } from '../board/tiling';
import type { Outline } from '../scenes/scene';
import type { Change } from './history';

/** A byte for each cell of a box, row after row. */
export interface Patch {
  min: Point2;
  size: Point2;
  data: Uint8Array;
}

/** What a round brush covers as it moves between two positions, all in cells. */
export interface Dab {
  from: Point2;
  to: Point2;
  radius: number;
}

/** A byte for each cell, which a brush sets in a way that can be undone. At first all are 0. */
export class PaintLayer {
  private readonly cells: Grid;
  /** How many cells are not 0. */
  private count = 0;

  /** @param onChange hears of every change, also by undo and redo */
  constructor(
    private readonly outline: Pick<Outline, 'size' | 'tiling'>,
    private readonly onChange: (patch: Patch) => void,
  ) {
    this.cells = new Grid(...outline.size);
  }

  get isBlank(): boolean {
    return this.count === 0;
  }

  read(min: Point2 = [0, 0], size: Point2 = this.outline.size): Patch {
    return { min, size, data: this.cells.read(min, size) };
  }

  write(patch: Patch): void {
    this.count += countPainted(patch) - countPainted(this.read(patch.min, patch.size));
    this.cells.write(patch.min, patch.size, patch.data);
    this.onChange(patch);
  }

  /** Sets the cells under a dab. Returns the change, if there is any. */
  paint({ from, to, radius }: Dab, value: number): Change | undefined {
    const { size, tiling } = this.outline;
    const low = [0, 1].map((axis) => Math.min(from[axis], to[axis]) - radius) as Point2;
    const high = [0, 1].map((axis) => Math.max(from[axis], to[axis]) + radius) as Point2;
    const { min, end } = cellsUnder(tiling, size, low, high);
    const [left, top, right, bottom] = [...min, ...end];
    if (left >= right || top >= bottom) return undefined;

    const before = this.read([left, top], [right - left, bottom - top]);
    const after = { ...before, data: before.data.slice() };
    for (let y = top, at = 0; y < bottom; y++) {
      for (let x = left; x < right; x++, at++) {
        if (distanceToLine(tiling.middleOf([x, y]), from, to) <= radius) after.data[at] = value;
      }
    }
    if (after.data.every((cell, at) => cell === before.data[at])) return undefined;
    this.write(after);
    return { bytes: 2 * after.data.length, undo: () => this.write(before), redo: () => this.write(after) };
  }
}

function countPainted({ data }: Patch): number {
  let count = 0;
  for (let at = 0; at < data.length; at++) if (data[at] > 0) count++;
  return count;
}

function distanceToLine([x, y]: Point2, from: Point2, to: Point2): number {
  const dx = to[0] - from[0];
  const dy = to[1] - from[1];
  const along = ((x - from[0]) * dx + (y - from[1]) * dy) / (dx * dx + dy * dy || 1);
  const share = Math.min(Math.max(along, 0), 1);
  return Math.hypot(x - from[0] - share * dx, y - from[1] - share * dy);
}

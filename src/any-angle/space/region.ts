import type { Point2 } from '../../core/input/points';
import { MemoryLimitError } from '../../core/search/engine';
import { freeCellsAt } from './connections';
import type { Obstacles } from './obstacles';

/** Somewhat fewer than a `Set` can hold. */
const MAX_RUNS = 16_000_000;

/** The free cells that the agent can reach from a point, flooded a run of a row at a time. */
export class Region {
  /** Each run, by the index of its first cell. */
  readonly #runs = new Set<number>();
  readonly #unvisited = this.#runs.values();
  #visited = 0;

  constructor(
    private readonly obstacles: Obstacles,
    point: Point2,
  ) {
    for (const [x, y] of freeCellsAt(obstacles, point)) this.#runs.add(this.#runOf(x, y));
  }

  get isComplete(): boolean {
    return this.#visited === this.#runs.size;
  }

  /** Spreads from at most this many more runs. */
  flood(runs: number): void {
    const { obstacles } = this;
    const { width } = obstacles;
    for (; runs > 0 && !this.isComplete; runs--, this.#visited++) {
      if (this.#runs.size > MAX_RUNS) throw new MemoryLimitError();
      const run = this.#unvisited.next().value as number;
      const y = Math.floor(run / width);
      const end = obstacles.next(y, y, run % width, width);
      for (let row = y - 1; row <= y + 1; row += 2) {
        for (
          let x = run % width;
          (x = obstacles.next(row, row, x, end, -1)) < end;
          x = obstacles.next(row, row, x, end)
        ) {
          this.#runs.add(this.#runOf(x, row));
        }
      }
    }
  }

  /** Whether the flood has come to this free cell. */
  hasCell(x: number, y: number): boolean {
    return this.#runs.has(this.#runOf(x, y));
  }

  hasPoint(point: Point2): boolean {
    return freeCellsAt(this.obstacles, point).some(([x, y]) => this.hasCell(x, y));
  }

  #runOf(x: number, y: number): number {
    return y * this.obstacles.width + this.obstacles.previous(y, y, x, 0) + 1;
  }
}

import type { Point2 } from '../../core/input/points';
import type { Job } from '../../core/slices/budget';
import type { GridStore } from '../../grid/map/grid-store';
import type { Obstacles } from './obstacles';

export type Cells = readonly (readonly number[])[];

/** The cells that a query does avoid: those on the map, and not under the agent at its inner start. */
export function avoidedBy(store: GridStore, obstacles: Obstacles, cells: Cells, start: Point2): Cells {
  const { span, radius } = obstacles.body;
  /** How far the body is from a cell, along the axis where that is most; below 0 if they overlap. */
  const gapTo = (cell: readonly number[]): number =>
    Math.max(...start.map((at, axis) => Math.max(cell[axis] + 2 - span - at, at - cell[axis] - 2))) - radius;
  const avoided = cells.filter((cell) => store.contains(cell[0], cell[1]) && gapTo(cell) >= 0);
  if (radius > 0) return avoided;
  // A point on an edge overlaps nothing, but the cells that it touches may shut it in.
  const touched = avoided.filter((cell) => gapTo(cell) === 0);
  return obstacles.avoiding(touched, () => obstacles.fits(start)) ? avoided : avoided.filter((cell) => gapTo(cell) > 0);
}

/** The job with these cells solid while it runs, and as they were whenever it pauses. */
export function* whileAvoiding<Result>(obstacles: Obstacles, cells: Cells, job: Job<Result>): Job<Result> {
  try {
    for (;;) {
      const step = obstacles.avoiding(cells, () => job.next());
      if (step.done) return step.value;
      yield;
    }
  } finally {
    job.return(undefined as never);
  }
}

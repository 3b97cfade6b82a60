import { lengthOf, type Point2 } from '../../core/input/points';
import type { Obstacles } from './obstacles';
import type { Region } from './region';

/** Distances that differ by less than this are equal. */
export const SAME_DISTANCE = 1e-9;

export function clamp(value: number, min: number, max: number): number {
  return Math.min(Math.max(value, min), max);
}

/** The points where the agent fits, of a region if one is given, that are nearest to a position and `within` of it. */
export function nearestPoints(obstacles: Obstacles, [x, y]: Point2, within: number, region?: Region): Point2[] {
  const { radius, width, height } = obstacles;
  let best = within;
  let points: Point2[] = [];

  /** Tries a band of the map, in which the body overlaps these two rows. False if all of it is too far. */
  const tryBand = (row: number, other: number, top: number, bottom: number): boolean => {
    const nearY = clamp(y, top, bottom);
    if (Math.abs(nearY - y) > best + SAME_DISTANCE) return false;
    const limit = clamp(Math.ceil(x + best) + 2, 0, width);
    let start = clamp(Math.floor(x - best) - 2, 0, width);
    while ((start = obstacles.next(row, other, start, limit, -1)) < limit) {
      const end = obstacles.next(row, other, start, limit);
      const nearX = clamp(x, start + radius, end - radius);
      const gap = lengthOf(nearX - x, nearY - y, 0);
      if (gap <= best + SAME_DISTANCE && (!region || region.hasCell(start, row))) {
        if (gap < best - SAME_DISTANCE) points = [];
        points.push([nearX, nearY]);
        best = Math.min(best, gap);
      }
      start = end;
    }
    return true;
  };

  const middle = clamp(Math.floor(y), 1, height - 2);
  for (const step of [1, -1]) {
    for (let row = middle; row > 0 && row < height - 1; row += step) {
      const inRow = (step === -1 && row === middle) || tryBand(row, row, row + radius, row + 1 - radius);
      const line = step === 1 ? row + 1 : row;
      if (!tryBand(line, line - 1, line - radius, line + radius) && !inRow) break;
    }
  }
  return points;
}

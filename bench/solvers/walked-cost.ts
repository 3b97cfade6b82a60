import { WALL, type Cells } from '../generators/cells';
import type { Cell, Query } from '../harness/query';

/**
 * Walks a path cell by cell and adds up its cost: `Infinity` if it is empty, and `NaN` if it leaps, enters a wall,
 * cuts a corner or joins the wrong ends.
 */
export function walkedCost(
  cells: Cells,
  points: readonly (readonly number[])[],
  { start, goal }: Query<Cell>,
  costs: Readonly<Record<number, number>> = {},
): number {
  if (points.length === 0) return Infinity;
  if (String(points[0]) !== String(start) || String(points.at(-1)) !== String(goal)) return NaN;
  let cost = 0;
  for (let index = 1; index < points.length; index++) {
    const [fromX, fromY] = points[index - 1];
    const [x, y] = points[index];
    const length = Math.hypot(x - fromX, y - fromY);
    if (length >= 2 || cells.get(x, y) === WALL || cells.get(fromX, y) === WALL || cells.get(x, fromY) === WALL) {
      return NaN;
    }
    cost += length * (costs[cells.get(x, y)] ?? 1);
  }
  return cost;
}

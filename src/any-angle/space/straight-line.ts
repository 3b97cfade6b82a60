import { lengthOf, type Point2 } from '../../core/input/points';
import type { Obstacles } from './obstacles';

/** A line may cut a corner by this much, which is more than rounding can move it. */
const GRAZE = 2e-9;

/** Whether the agent can move straight between two different points where it fits. */
export function isClear(obstacles: Obstacles, [fromX, fromY]: Point2, [toX, toY]: Point2): boolean {
  const { radius, width, height } = obstacles;
  if (radius === 0 && fromY === toY && Number.isInteger(toY)) {
    return isSeamClear(fromX, toX, (x, side) => obstacles.blocks(x, toY - side));
  }
  if (radius === 0 && fromX === toX && Number.isInteger(toX)) {
    return isSeamClear(fromY, toY, (y, side) => obstacles.blocks(toX - side, y));
  }
  // The map is mirrored so that both coordinates rise.
  const [leftward, upward] = [toX < fromX, toY < fromY];
  const [x0, x1] = leftward ? [width - fromX, width - toX] : [fromX, toX];
  const [y0, y1] = upward ? [height - fromY, height - toY] : [fromY, toY];
  const blocksAny = (y: number, first: number, past: number): boolean => {
    const row = upward ? height - 1 - y : y;
    const end = leftward ? width - first : past;
    return obstacles.next(row, row, leftward ? width - past : first, end) < end;
  };
  const slope = (x1 - x0) / (y1 - y0);
  const graze = Math.min(GRAZE * (1 + slope), 0.25);
  for (let y = Math.floor(y0 - radius), last = Infinity; y - radius < y1; y++) {
    // Where the body is as it begins and ceases to overlap this row.
    const [isFirst, isLast] = [y - radius <= y0, y + 1 + radius >= y1];
    const begin = isFirst ? x0 : x0 + slope * (y - radius - y0);
    const end = isLast ? x1 : x0 + slope * (y + 1 + radius - y0);
    let first = Math.floor((isFirst ? x0 : Math.min(begin + graze, x1)) - radius);
    let past = Math.ceil((isLast ? x1 : Math.max(end - graze, x0)) + radius);
    if (past <= first) past = (first = Math.floor(0.5 * (begin + end))) + 1;
    if (blocksAny(y, first, past)) return false;
    // A point that passes through a vertex needs one of the cells beside it.
    if (first > last && blocksAny(y, last, last + 1) && blocksAny(y - 1, first, first + 1)) return false;
    last = past - 1;
  }
  return true;
}

/** Whether a point can slide along a grid line: solids on its two sides must nowhere touch. */
function isSeamClear(from: number, to: number, blocks: (along: number, side: number) => boolean): boolean {
  for (let at = Math.floor(Math.min(from, to)), before = 0; at < Math.max(from, to); at++) {
    const sides = +blocks(at, 0) | (+blocks(at, 1) << 1);
    if ((sides | before) === 3) return false;
    before = sides;
  }
  return true;
}

export function distance(from: readonly number[], to: readonly number[]): number {
  return lengthOf(to[0] - from[0], to[1] - from[1], 0);
}

/** Whether the agent can follow a line through these points. */
export function isLegal(obstacles: Obstacles, line: readonly Point2[]): boolean {
  const points = line.filter((point, index) => index === 0 || distance(line[index - 1], point) > 0);
  return points.every((point, index) => {
    if (!obstacles.fits(point)) return false;
    if (index > 0 && !isClear(obstacles, points[index - 1], point)) return false;
    return index < 2 || !slipsThrough(obstacles, points[index - 2], points[index - 1], point);
  });
}

/** Whether a point bends on the very vertex where two solids touch, and so comes out on their other side. */
function slipsThrough(obstacles: Obstacles, from: Point2, [x, y]: Point2, to: Point2): boolean {
  if (obstacles.radius > 0 || !Number.isInteger(x) || !Number.isInteger(y)) return false;
  const sideOf = (point: Point2, tilt: number): number => Math.sign(point[0] - x + tilt * (point[1] - y));
  if (obstacles.blocks(x - 1, y) && obstacles.blocks(x, y - 1)) return sideOf(from, 1) !== sideOf(to, 1);
  return obstacles.blocks(x, y) && obstacles.blocks(x - 1, y - 1) && sideOf(from, -1) !== sideOf(to, -1);
}

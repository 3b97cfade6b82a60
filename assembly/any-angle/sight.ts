import { Quadrant, radius, rowAt } from './obstacles';

/** A line may cut a corner by this much, which is more than rounding can move it. */
const GRAZE: f64 = 2e-9;

/** Whether the agent can move straight between two different points where it fits. */
export function isClear(fromX: f64, fromY: f64, toX: f64, toY: f64): bool {
  const r = radius;
  if (r == 0 && fromY == toY && floor(toY) == toY)
    return isSeamClear(false, <i32>toY, min(fromX, toX), max(fromX, toX));
  if (r == 0 && fromX == toX && floor(toX) == toX) return isSeamClear(true, <i32>toX, min(fromY, toY), max(fromY, toY));
  const quadrant = Quadrant.toward(toX - fromX, toY - fromY);
  const x0 = quadrant.x(fromX);
  const y0 = quadrant.y(fromY);
  const x1 = quadrant.x(toX);
  const y1 = quadrant.y(toY);
  const slope = (x1 - x0) / (y1 - y0);
  const graze = min(GRAZE * (1 + slope), 0.25);
  let last = i32.MAX_VALUE - 1;
  for (let y = <i32>(y0 - r); <f64>y - r < y1; y++) {
    // Where the body is as it begins and ceases to overlap this row.
    const begin = <f64>y - r <= y0 ? x0 : x0 + slope * (<f64>y - r - y0);
    const end = <f64>y + 1 + r >= y1 ? x1 : x0 + slope * (<f64>y + 1 + r - y0);
    let first = <i32>((<f64>y - r <= y0 ? x0 : min(begin + graze, x1)) - r);
    let past = <i32>ceil((<f64>y + 1 + r >= y1 ? x1 : max(end - graze, x0)) + r);
    if (past <= first) past = (first = <i32>(0.5 * (begin + end))) + 1;
    const row = quadrant.row(y);
    if (row.nextBlocked(row, first, past) < past) return false;
    // A point that passes through a vertex needs one of the cells beside it.
    if (first > last && row.blocks(last) && quadrant.row(y - 1).blocks(first)) return false;
    last = past - 1;
  }
  return true;
}

/** Whether a point can slide along a grid line: solids on its two sides must nowhere touch. */
function isSeamClear(vertical: bool, line: i32, from: f64, to: f64): bool {
  let before = 0;
  for (let at = <i32>from; <f64>at < to; at++) {
    const sides = vertical
      ? i32(rowAt(at).blocks(line - 1)) | (i32(rowAt(at).blocks(line)) << 1)
      : i32(rowAt(line - 1).blocks(at)) | (i32(rowAt(line).blocks(at)) << 1);
    if ((sides | before) == 3) return false;
    before = sides;
  }
  return true;
}

import type { Grid } from './grid';

/** A node that a search of the user's own has linked to the one before it. */
interface Traced {
  x: number;
  y: number;
  parent?: Traced | null;
}

/** The points from the first ancestor of a node down to the node. */
function backtrace(node: Traced): number[][] {
  const path: number[][] = [];
  for (let at: Traced['parent'] = node; at; at = at.parent) path.push([at.x, at.y]);
  return path.reverse();
}

/** Joins the two halves of a search that ran from both ends and met at these nodes. */
function biBacktrace(fromStart: Traced, fromEnd: Traced): number[][] {
  return [...backtrace(fromStart), ...backtrace(fromEnd).reverse()];
}

/** The sum of the straight distances between the points. */
function pathLength(path: number[][]): number {
  let length = 0;
  for (let index = 1; index < path.length; index++) length += distance(path[index - 1], path[index]);
  return length;
}

/** The cells of Bresenham's line, both ends included. */
function interpolate(x0: number, y0: number, x1: number, y1: number): number[][] {
  const steps = Math.max(Math.abs(x1 - x0), Math.abs(y1 - y0));
  // Halves round towards the start.
  const offset = (span: number, step: number): number =>
    Math.sign(span) * Math.ceil((Math.abs(span) * step) / steps - 0.5);
  const line: number[][] = [];
  for (let step = 0; step < steps; step++) line.push([+x0 + offset(x1 - x0, step), +y0 + offset(y1 - y0, step)]);
  line.push([+x1, +y1]);
  return line;
}

/** Fills in the cells between the points. A path of under two points gives `[]`. */
function expandPath(path: number[][]): number[][] {
  const cells: number[][] = [];
  for (let index = 1; index < path.length; index++) {
    const [from, to] = [path[index - 1], path[index]];
    cells.pop();
    for (const cell of interpolate(from[0], from[1], to[0], to[1])) cells.push(cell);
  }
  return cells;
}

/** Keeps the ends and the points where the direction changes. A path of under three points is returned as it is. */
function compressPath(path: number[][]): number[][] {
  if (path.length < 3) return path;
  const heading = (index: number, axis: number): number =>
    (path[index + 1][axis] - path[index][axis]) / distance(path[index], path[index + 1]);
  const turnsAt = (index: number): boolean =>
    heading(index - 1, 0) !== heading(index, 0) || heading(index - 1, 1) !== heading(index, 1);
  return path.filter((_, index) => index === 0 || index === path.length - 1 || turnsAt(index)).map(copyOf);
}

/** Drops points wherever the straight line that replaces them touches no wall, not even at a corner. */
function smoothenPath(grid: Grid, path: number[][]): number[][] {
  if (path.length === 0) return [];
  const kept = [path[0]];
  for (let index = 2; index < path.length; index++) {
    if (!isInSight(grid, kept[kept.length - 1], path[index])) kept.push(path[index - 1]);
  }
  return [...kept, path[path.length - 1]].map(copyOf);
}

/** Walks the cells that the line between two centres touches, other than the first. */
function isInSight(grid: Grid, [fromX, fromY]: number[], [toX, toY]: number[]): boolean {
  const columns = Math.abs(toX - fromX);
  const rows = Math.abs(toY - fromY);
  const isOpen = (column: number, row: number): boolean =>
    grid.isWalkableAt(+fromX + Math.sign(toX - fromX) * column, +fromY + Math.sign(toY - fromY) * row);
  for (let column = 0, row = 0; column < columns || row < rows;) {
    // Negative if the line reaches the next column before the next row, and 0 if it passes through their corner.
    const lead = (2 * column + 1) * rows - (2 * row + 1) * columns;
    if (lead === 0 && !(isOpen(column + 1, row) && isOpen(column, row + 1))) return false;
    if (lead <= 0) column++;
    if (lead >= 0) row++;
    if (!isOpen(column, row)) return false;
  }
  return true;
}

function distance(a: number[], b: number[]): number {
  const dx = b[0] - a[0];
  const dy = b[1] - a[1];
  return Math.sqrt(dx * dx + dy * dy);
}

function copyOf(point: number[]): number[] {
  return [point[0], point[1]];
}

/** Measures and reshapes paths. */
export const Util = { backtrace, biBacktrace, pathLength, interpolate, expandPath, smoothenPath, compressPath };

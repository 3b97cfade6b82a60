import type { AStar, Space } from '../core/search/a-star';
import { borrowSearch } from '../core/search/js-engine';

/** What a straight and a diagonal step count for. Whole numbers, so that equal paths tie exactly. */
export type StepLengths = readonly [straight: number, diagonal: number];

/** The length of the shortest way across open ground. Without diagonals, give one the length of two straight steps. */
export function distanceAcross(dx: number, dy: number, straight: number, diagonal: number): number {
  const across = Math.abs(dx);
  const down = Math.abs(dy);
  return across < down ? across * diagonal + (down - across) * straight : down * diagonal + (across - down) * straight;
}

/** How many bits a column takes in a node's number, which is `(y << bits) | x`. */
export function columnBits(width: number): number {
  return 32 - Math.clz32(Math.max(width - 1, 0));
}

/** Borrows the js engine's A* and sets it at a start. Give it back with `returnSearch`. */
export function searchFrom(start: number, space: Space): AStar {
  const search = borrowSearch();
  search.begin(space);
  if (search.improves(start, 0)) search.push(0, 0);
  return search;
}

/** The points of the path that a search found, start first. */
export function pathOf<Point>(search: AStar, space: { pointOf(node: number): Point }): Point[] {
  const chain = search.chainFrom(search.current);
  const path: Point[] = [];
  for (let index = chain.length - 1; index >= 0; index--) path.push(space.pointOf(search.nodes.nodeAt(chain[index])));
  return path;
}

/** Whether the coordinates are whole, and on a map of this size. */
export function isCell(x: number, y: number, width: number, height: number): boolean {
  return x >>> 0 === x && y >>> 0 === y && x < width && y < height;
}

import { returnSearch } from '../../core/search/js-engine';
import { describeValue } from '../../core/input/checks';
import type { Point2 } from '../../core/input/points';
import { isCell, pathOf, searchFrom, type StepLengths } from '../live-search';
import { CellSpace, type Floor } from './cell-space';
import type { Cells } from './cells';
import { DiagonalMovement, openSidesNeeded } from './diagonal-movement';
import { cellsOf, STOCK_METHODS, type Grid } from './grid';
import { NodeSpace } from './node-space';
import { Outcome } from '../../core/generated/bindings';

/** 47321/33461 is √2 to 3e-10. */
export const LEAST_LENGTH: StepLengths = [33_461, 47_321];
/** A step more outweighs any number of diagonals, so of the paths with the fewest steps the shortest wins. */
export const FEWEST_STEPS: StepLengths = [2 ** 24, 2 ** 24 + 1];
const STRAIGHT_ONLY: StepLengths = [1, 2];

export interface Query {
  readonly start: Point2;
  readonly goal: Point2;
  readonly mode: DiagonalMovement;
  /** What to minimise. */
  readonly lengths: StepLengths;
}

/** Answers every finder's query, by the quickest way that obeys whatever the user has done to the grid. */
export function findPath(grid: Grid, query: Query): number[][] {
  const { start, goal } = query;
  const sidesNeeded = openSidesNeeded(query.mode);
  const stepsAsUsual = grid.getNeighbors === STOCK_METHODS.getNeighbors && grid.getNodeAt === STOCK_METHODS.getNodeAt;
  if (!stepsAsUsual || sidesNeeded === undefined) return followNodes(grid, query);

  if (!isCell(start[0], start[1], grid.width, grid.height)) throw startOutside(grid, start);
  if (start[0] === goal[0] && start[1] === goal[1]) return [[...start]];
  if (!isCell(goal[0], goal[1], grid.width, grid.height) || !grid.isWalkableAt(goal[0], goal[1])) return [];

  const wallsAsUsual = grid.isWalkableAt === STOCK_METHODS.isWalkableAt && grid.isInside === STOCK_METHODS.isInside;
  const cells = wallsAsUsual ? cellsOf(grid) : undefined;
  const lengths = query.mode === DiagonalMovement.Never ? STRAIGHT_ONLY : query.lengths;
  // A GridFinder minimises length, so it cannot count diagonal steps as 1.
  const mirrored = lengths === FEWEST_STEPS ? undefined : cells;
  const price = mirrored?.priceOfMirror ?? Infinity;
  if (price > 0) {
    const space = new CellSpace(cells ?? floorOf(grid), goal, sidesNeeded, lengths);
    const search = searchFrom(space.nodeAt(start[0], start[1]), space);
    try {
      search.run(price);
      if (mirrored) mirrored.mirror.liveWork += search.expanded;
      if (search.outcome !== Outcome.Running) return search.outcome === Outcome.Found ? pathOf(search, space) : [];
    } finally {
      returnSearch(search);
    }
  }
  return askMirror(mirrored as Cells, query, sidesNeeded);
}

function askMirror(cells: Cells, { start, goal }: Query, sidesNeeded: number): number[][] {
  return cells.mirror.findPath(cells.snapshot(), start, goal, sidesNeeded);
}

function followNodes(grid: Grid, { start, goal, mode, lengths }: Query): number[][] {
  const startNode = grid.getNodeAt(start[0], start[1]);
  if (!startNode) throw startOutside(grid, start);
  const isOffStockGrid =
    grid.getNodeAt === STOCK_METHODS.getNodeAt && !isCell(goal[0], goal[1], grid.width, grid.height);
  const goalNode = isOffStockGrid ? undefined : grid.getNodeAt(goal[0], goal[1]);
  if (!goalNode) return [];
  const space = new NodeSpace(grid, goalNode, mode, lengths);
  const search = searchFrom(space.numberOf(startNode), space);
  try {
    search.run(Infinity);
    return search.outcome === Outcome.Found ? pathOf(search, space) : [];
  } finally {
    returnSearch(search);
  }
}

function floorOf(grid: Grid): Floor {
  return { width: +grid.width, height: +grid.height, isOpen: (x, y) => grid.isWalkableAt(x, y) };
}

/** A `TypeError`, as the original throws. */
function startOutside({ width, height }: Grid, [x, y]: Point2): TypeError {
  return new TypeError(`start [${describeValue(x)}, ${describeValue(y)}] is not a cell of the ${width}×${height} grid`);
}

// The constructors of this entry point are functions rather than classes, since code of PathFinding.js's age inherits
// with `PF.Grid.call(this, ...)`. As in @types/pathfinding, one interface describes a constructor and its instances.

import { describeValue } from '../../core/input/checks';
import { Cells, plainValue } from './cells';
import { openSidesNeeded, type DiagonalMovement } from './diagonal-movement';
import type { Node } from './node';
import { rowsOf, type Matrix } from './wall-rows';

/** A map of walkable and blocked cells. Searches leave it as it is, so it needs no `clone` between them. */
export interface Grid {
  /** All walkable, or a copy of a `matrix` of this size. */
  // eslint-disable-next-line @typescript-eslint/no-misused-new
  new (width: number, height: number, matrix?: Matrix): Grid;
  /** Copies a matrix indexed `[y][x]`, in which any truthy value is a wall. */
  // eslint-disable-next-line @typescript-eslint/no-misused-new
  new (matrix: Matrix): Grid;

  width: number;
  height: number;
  /** Indexed `[y][x]`. */
  nodes: Node[][];

  getNodeAt(x: number, y: number): Node;
  isInside(x: number, y: number): boolean;
  /** False outside the grid. Searches obey an override. */
  isWalkableAt(x: number, y: number): boolean;
  setWalkableAt(x: number, y: number, walkable: boolean): void;
  /** The nodes one legal step away, in the order N, E, S, W, NW, NE, SE, SW. Searches obey an override. */
  getNeighbors(node: Node, diagonalMovement: DiagonalMovement): Node[];
  /** A plain `Grid` with the same walls. The two share their memory until they differ. */
  clone(): Grid;
}

const CELLS = Symbol('cells');

type Backed = Grid & { readonly [CELLS]?: Cells };

/**
 * The cells behind a grid. There are none if the user has resized it, replaced its `nodes` or copied it by other
 * means than `clone`. Such a grid is just its `nodes`.
 */
export function cellsOf(grid: Backed): Cells | undefined {
  const cells = grid[CELLS];
  return cells && !cells.isDetached && cells.width === +grid.width && cells.height === +grid.height ? cells : undefined;
}

/** An own, enumerable property, so that JSON and structured cloning see it. */
const NODES_ON_DEMAND: PropertyDescriptor = {
  enumerable: true,
  configurable: true,
  get(this: Required<Backed>): Node[][] {
    return this[CELLS].table;
  },
  set(this: Required<Backed>, nodes: Node[][]): void {
    this[CELLS].isDetached = true;
    Object.defineProperty(this, 'nodes', plainValue(nodes));
  },
};

function attach(grid: Grid, width: number, height: number, cells: Cells): Grid {
  grid.width = width;
  grid.height = height;
  Object.defineProperty(grid, CELLS, { value: cells, configurable: true });
  return Object.defineProperty(grid, 'nodes', NODES_ON_DEMAND);
}

function readSide(value: number | undefined, name: string): number {
  const side = Number(value ?? 0);
  if (side >>> 0 === side) return side;
  throw new RangeError(`${name} is ${describeValue(value)}; expected a whole number of 0 or more`);
}

function rowOfNodes(grid: Grid, y: number): Node[] {
  const cells = cellsOf(grid);
  return cells?.holds(0, +y) ? cells.nodeRow(+y) : grid.nodes[y];
}

export const Grid = function Grid(this: Grid, first: number | Matrix, second: number, third?: Matrix): void {
  const isMatrix = typeof first === 'object';
  const width = isMatrix ? first[0].length : first;
  const height = isMatrix ? first.length : second;
  const columns = readSide(width, 'width');
  const rows = readSide(height, 'height');
  attach(this, width, height, new Cells(columns, rows, rowsOf(columns, rows, isMatrix ? first : third)));
} as unknown as Grid;

/** N, E, S, W, then NW, NE, SE, SW: corner k lies between side k and the side before it. */
const AROUND_X = [0, 1, 0, -1, -1, 1, 1, -1];
const AROUND_Y = [-1, 0, 1, 0, -1, -1, 1, 1];

/** The methods as they are until a user overrides them. */
export const STOCK_METHODS = {
  getNodeAt(this: Grid, x: number, y: number): Node {
    return rowOfNodes(this, y)[x];
  },

  isInside(this: Grid, x: number, y: number): boolean {
    return x >= 0 && y >= 0 && x < this.width && y < this.height;
  },

  isWalkableAt(this: Grid, x: number, y: number): boolean {
    if (!this.isInside(x, y)) return false;
    const cells = cellsOf(this);
    return cells?.holds(+x, +y) ? cells.isOpen(+x, +y) : this.nodes[y][x].walkable;
  },

  setWalkableAt(this: Grid, x: number, y: number, walkable: boolean): void {
    const cells = cellsOf(this);
    if (cells?.holds(+x, +y)) cells.setOpen(+x, +y, !!walkable);
    else this.nodes[y][x].walkable = walkable;
  },

  getNeighbors(this: Grid, { x, y }: Node, diagonalMovement: DiagonalMovement): Node[] {
    const sidesNeeded = openSidesNeeded(diagonalMovement);
    if (sidesNeeded === undefined) throw new Error('Incorrect value of diagonalMovement');
    const neighbors: Node[] = [];
    let open = 0;
    for (let index = 0; index < 8; index++) {
      if (index >= 4 && ((open >> (index & 3)) & 1) + ((open >> ((index + 3) & 3)) & 1) < sidesNeeded) continue;
      const nextX = x + AROUND_X[index];
      const nextY = y + AROUND_Y[index];
      if (!this.isWalkableAt(nextX, nextY)) continue;
      open |= 1 << index;
      neighbors.push(rowOfNodes(this, nextY)[nextX]);
    }
    return neighbors;
  },

  clone(this: Grid): Grid {
    const cells = cellsOf(this);
    if (cells) return attach(Object.create(Grid.prototype), this.width, this.height, cells.clone());
    const copy = new Grid(this.width, this.height);
    for (let y = 0; y < this.height; y++) {
      for (let x = 0; x < this.width; x++) (cellsOf(copy) as Cells).setOpen(x, y, this.nodes[y][x].walkable);
    }
    return copy;
  },
};

Object.assign(Grid.prototype, STOCK_METHODS);

import { createRequire } from 'node:module';
import type { Cells } from '../generators/cells';
import type { Cell } from '../harness/query';
import type { Solver } from '../harness/race';

interface Planner {
  /** Returns the length, and writes the path's corners into `path`. */
  search(startX: number, startY: number, goalX: number, goalY: number, path: number[]): number;
}

// Neither package has types.
const require = createRequire(import.meta.url);
const ndarray = require('ndarray') as (data: Uint8Array, shape: number[]) => unknown;
const createPlanner = require('l1-path-finder') as (grid: unknown) => Planner;

/** The call itself is l1-path-finder's whole set-up. Its first axis is the row, so it is given y before x. */
export function l1PathFinder({ width, height, data }: Cells): Solver<Cell, number> {
  const planner = createPlanner(ndarray(data, [height, width]));
  return {
    solve: ({ start, goal }) => planner.search(start[1], start[0], goal[1], goal[0], []),
    costOf: (length) => length,
  };
}

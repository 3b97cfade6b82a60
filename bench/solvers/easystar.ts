import EasyStar from 'easystarjs';
import { OPEN, type Cells } from '../generators/cells';
import type { Cell, Query } from '../harness/query';
import type { Solver } from '../harness/race';
import { walkedCost } from './walked-cost';

/** EasyStar, or our replacement for it. */
export type EasyStarLibrary = typeof EasyStar;

export type Steps = readonly { readonly x: number; readonly y: number }[] | null;

type Costs = Readonly<Record<number, number>>;

/** Set up as its README teaches, in the synchronous mode, so that no timer is measured. */
export function createEasyStar(library: EasyStarLibrary, matrix: number[][], tiles = [OPEN]): EasyStar.js {
  const easystar = new library.js();
  easystar.setGrid(matrix);
  easystar.setAcceptableTiles(tiles);
  easystar.enableSync();
  return easystar;
}

export function findSteps(easystar: EasyStar.js, { start, goal }: Query<Cell>): Steps {
  let steps: Steps | undefined;
  easystar.findPath(start[0], start[1], goal[0], goal[1], (path) => (steps = path));
  while (steps === undefined) easystar.calculate();
  return steps;
}

export function costOfSteps(cells: Cells, steps: Steps, query: Query<Cell>, costs?: Costs): number {
  const points = (steps ?? []).map(({ x, y }) => [x, y]);
  return walkedCost(cells, points, query, costs);
}

/** EasyStar over terrain costs. With diagonals its paths are not always the cheapest. */
export function weightedEasyStar(cells: Cells, costs: Costs, diagonals: boolean): Solver<Cell, Steps> {
  const tiles = Object.keys(costs).map(Number);
  const easystar = createEasyStar(EasyStar, cells.toMatrix(), tiles);
  for (const tile of tiles) easystar.setTileCost(tile, costs[tile]);
  if (diagonals) easystar.enableDiagonals();
  easystar.disableCornerCutting();
  return {
    inexact: diagonals,
    solve: (query) => findSteps(easystar, query),
    costOf: (steps, query) => costOfSteps(cells, steps, query, costs),
  };
}

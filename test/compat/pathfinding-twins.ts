// The same grid in PathFinding.js and in ours, and the check of one query on both.
import Original from 'pathfinding';
import { expect } from 'vitest';
import PF from '../../src/compat/pathfinding/index';
import { times, type Random } from '../support/seeded';

export const original = Original as unknown as typeof PF;

export const FINDER_NAMES = [
  'AStarFinder',
  'BestFirstFinder',
  'BiAStarFinder',
  'BiBestFirstFinder',
  'BiBreadthFirstFinder',
  'BiDijkstraFinder',
  'BreadthFirstFinder',
  'DijkstraFinder',
  'IDAStarFinder',
  'JumpPointFinder',
] as const;
export type FinderName = (typeof FINDER_NAMES)[number];

export type Twins = readonly [ours: PF.Grid, theirs: PF.Grid];
export type Trip = [startX: number, startY: number, endX: number, endY: number];

/** `#` is a wall. */
export function matrixOf(...rows: string[]): number[][] {
  return rows.map((row) => Array.from(row, (cell) => (cell === '#' ? 1 : 0)));
}

export function drawTwins(random: Random, minSide: number, maxSide: number): Twins {
  const [width, height] = times(2, () => random.int(minSide, maxSide));
  const walls = random.pick([0, 0.1, 0.25, 0.4]);
  const draw = () => random.pick<unknown>(random.chance(walls) ? [1, true, 'wall', -1, {}] : [0, false, '', null, NaN]);
  const matrix = times(height, () => times(width, draw));
  const make = random.pick<(library: typeof PF) => PF.Grid>([
    (library) => new library.Grid(matrix),
    (library) => new library.Grid(width, height, matrix),
    (library) => new library.Grid(matrix).clone(),
    (library) => new library.Grid(width, height),
  ]);
  return [make(PF), make(original)];
}

export function drawTrip(random: Random, { width, height }: PF.Grid): Trip {
  const goalX = random.chance(0.03) ? random.pick([-1, width]) : random.int(0, width - 1);
  return [random.int(0, width - 1), random.int(0, height - 1), goalX, random.int(0, height - 1)];
}

export function drawOptions(random: Random): PF.FinderOptions {
  return {
    diagonalMovement: random.pick([undefined, undefined, 1, 2, 3, 4]),
    allowDiagonal: random.pick([undefined, true, false]),
    dontCrossCorners: random.pick([undefined, true, false]),
    weight: random.pick([undefined, 0, 0.5, 3]),
    heuristic: random.pick([undefined, ...Object.values(original.Heuristic)]),
  };
}

/** Runs a search of the original and wipes the marks that it leaves. A clone would lose the grid's overrides. */
function searchOriginal(finder: PF.Finder, trip: Trip, grid: PF.Grid): number[][] {
  const path = finder.findPath(...trip, grid);
  for (const row of grid.nodes as (PF.Node & Record<string, unknown>)[][]) {
    for (const node of row) if (node.opened) node.opened = node.closed = node.parent = node.h = undefined;
  }
  return path;
}

function isLegal(path: number[][], grid: PF.Grid, mode: PF.DiagonalMovement): boolean {
  return path.slice(1).every(([x, y], index) => {
    const from = grid.getNodeAt(path[index][0], path[index][1]);
    return grid.getNeighbors(from, mode).includes(grid.getNodeAt(x, y));
  });
}

/** As the original prices steps, which differs from their length for a leap. */
function costOf(path: number[][]): number {
  const isStraight = ([x, y]: number[], index: number) => x === path[index][0] || y === path[index][1];
  return path.slice(1).reduce((cost, point, index) => cost + (isStraight(point, index) ? 1 : Math.SQRT2), 0);
}

/** Our path must be legal on their grid, as good as their exact finder's, and no worse than their namesake's. */
export function checkQuery([ours, theirs]: Twins, name: FinderName, options: PF.FinderOptions, trip: Trip): void {
  const namesake = new original[name](options);
  const mode = namesake.diagonalMovement ?? options.diagonalMovement ?? PF.DiagonalMovement.IfAtMostOneObstacle;
  const countsSteps = name.includes('BreadthFirst');
  const measure = countsSteps ? (path: number[][]) => path.length : costOf;
  const exact = new original[countsSteps ? 'BreadthFirstFinder' : 'DijkstraFinder']({ diagonalMovement: mode });
  const best = searchOriginal(exact, trip, theirs);

  const path = new PF[name](options).findPath(...trip, ours);
  if (best.length === 0) return expect(path).toEqual([]);
  expect([path[0], path.at(-1)]).toEqual([trip.slice(0, 2), trip.slice(2)]);
  expect(isLegal(path, theirs, mode)).toBe(true);
  expect(measure(path)).toBeCloseTo(measure(best), 6);
  expect(costOf(path)).toBeLessThan(costOf(best) + 1e-6);

  // Their IDA* takes exponential time, and their jump search ignores `getNeighbors` after the first step.
  if (name === 'IDAStarFinder') return;
  const rival = searchOriginal(namesake, trip, theirs);
  if (rival.length > 0 && isLegal(rival, theirs, mode)) expect(measure(path)).toBeLessThan(measure(rival) + 1e-6);
}

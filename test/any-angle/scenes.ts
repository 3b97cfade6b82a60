import { expect } from 'vitest';
import { Grid, type AnyAngleOptions, type Path, type Point2 } from '../../src';
import { gapBetween, VisibilityGraph, type Position } from '../support/oracle/visibility-graph';
import { times, type Random } from '../support/seeded';

const SIZES = [0, 0, 0, 1, 1, 2, 3, 0.5, 0.3, 0.6, 0.9, 1 / 3, 1.5, 1.2, 2.7, 0.999, 1.001, 0.001];

/** A grid, the oracle's own copy of its terrain, and an agent. */
export class Scene {
  readonly grid: Grid;
  readonly size: number;
  readonly solid: number[];
  private readonly rows: number[][];

  /** @param blocks how many boxes of terrain to scatter */
  constructor(
    private readonly random: Random,
    readonly width: number,
    readonly height: number,
    blocks: number,
  ) {
    this.size = random.chance(0.85) ? random.pick(SIZES) : 3 * random.fraction();
    this.solid = random.pick([[1, 2], [1, 2], [1]]);
    this.rows = times(height, () => times(width, () => 0));
    this.grid = new Grid(width, height);
    times(Math.ceil(blocks / Math.max(this.size, 0.5) / 2), () => this.edit(random.pick([1, 1, 2])));
  }

  /** Lays a cell, a wall or a staircase. */
  edit(terrain = this.random.pick([0, 0, 1, 2])): void {
    const { random } = this;
    let [x, y] = this.cell();
    const [dx, dy] = random.pick([
      [1, 0],
      [0, 1],
      [1, 1],
      [-1, 1],
      [2, 1],
      [2, 2],
    ]);
    for (let left = random.pick([1, 1, 1, 2, 3, 6]); left > 0 && this.grid.contains([x, y]); left--, x += dx, y += dy) {
      this.rows[y][x] = terrain;
      this.grid.set([x, y], terrain);
    }
  }

  cell(): Point2 {
    return [this.random.int(0, this.width - 1), this.random.int(0, this.height - 1)];
  }

  /** Often where the body touches a grid line, or in the middle of a cell. */
  position(): Point2 {
    const { random, size } = this;
    const offsets = [0, 0.5, size / 2, -size / 2];
    const along = (cells: number) => {
      const at = random.int(0, cells) + (random.chance(0.75) ? random.pick(offsets) : random.fraction());
      return Math.min(Math.max(at, 0), cells);
    };
    return [along(this.width), along(this.height)];
  }

  /** Mostly one where the agent fits. */
  end(oracle: VisibilityGraph): Point2 {
    let point = this.position();
    for (let tries = this.random.chance(0.85) ? 12 : 0; tries > 0 && !oracle.fits(point); tries--)
      point = this.position();
    return point;
  }

  options(): AnyAngleOptions & { avoid: Point2[] } {
    const { random } = this;
    return {
      closest: random.chance(0.4),
      maxCost: random.chance(0.25) ? random.pick([1, 2.5, 5, this.width * random.fraction()]) : Infinity,
      avoid: random.chance(0.25) ? times(random.int(1, 6), () => this.cell()) : [],
    };
  }

  oracle(avoid: readonly Point2[] = []): VisibilityGraph {
    const isSolid = (x: number, y: number) =>
      this.solid.includes(this.rows[y][x]) || avoid.some((cell) => cell[0] === x && cell[1] === y);
    return new VisibilityGraph(this.width, this.height, isSolid, this.size);
  }

  /** A check of any finder's answer to this query, on the map as it is now. */
  checkFor(start: Point2, goal: Point2, options: ReturnType<Scene['options']>): (path: Path<Point2>) => void {
    const { closest, maxCost = Infinity, avoid } = options;
    const gapTo = (cell: Point2) =>
      Math.max(Math.abs(cell[0] + 0.5 - start[0]), Math.abs(cell[1] + 0.5 - start[1])) - (this.size + 1) / 2;
    let oracle = this.oracle(avoid.filter((cell) => gapTo(cell) > -1e-9));
    if (!oracle.fits(start)) oracle = this.oracle(avoid.filter((cell) => gapTo(cell) > 1e-9));
    if (!oracle.fits(start)) return (path) => expect(path).toMatchObject({ status: 'blocked-start', points: [] });

    const distances = oracle.distancesFrom(start);
    const shortest = oracle.distanceTo(distances, goal);
    const found = shortest < Infinity && shortest <= maxCost * (1 + 1e-6);
    const best = found ? { gap: 0, cost: shortest } : closest ? oracle.closest(distances, goal, maxCost) : undefined;
    const statuses = found ? ['found'] : !oracle.fits(goal) ? ['blocked-goal'] : [];
    if (statuses.length === 0 && maxCost < Infinity) statuses.push('limit');
    if (oracle.fits(goal) && shortest === Infinity) statuses.push('unreachable');
    return (path) => {
      expect(statuses).toContain(path.status);
      if (!best) return expect(path).toMatchObject({ points: [], corners: [], cost: Infinity });
      expect(path.points[0]).toEqual(start);
      expect(path.corners).toEqual(path.points);
      expect(gapBetween(path.points.at(-1)!, goal)).toBeCloseTo(best.gap, 7);
      expect(lengthUnder(oracle, path.points)).toBeCloseTo(path.cost, 9);
      expect(path.cost).toBeCloseTo(best.cost, found ? 7 : 3);
    };
  }
}

/** `Infinity` if the agent cannot follow these points. */
export function lengthUnder(oracle: VisibilityGraph, points: readonly Position[]): number {
  const slips = points.slice(1, -1).some((point) => oracle.isPinch(point));
  if (slips || !points.every((point, i) => oracle.fits(point) && (i === 0 || oracle.sees(points[i - 1], point)))) {
    return Infinity;
  }
  return points.slice(1).reduce((sum, point, i) => sum + gapBetween(points[i], point), 0);
}

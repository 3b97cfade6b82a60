import { describe, expect, it, onTestFinished } from 'vitest';
import { CostLayer, Grid, HexFinder, type HexLayout } from '../../src';
import { FinderPool } from '../../src/pool';
import { load, save } from '../../src/storage';
import { LocalWorker } from '../pool/workers';
import { searches } from '../support/engines';
import { drawnAt, stepsBetween } from '../support/oracle/hex-space';
import { cellsOfBox } from '../support/oracle/space';
import { forRandomCases } from '../support/seeded';

const LAYOUTS: HexLayout[] = ['odd-r', 'even-r', 'odd-q', 'even-q', 'axial'];

/** A hexagon's middle, where neighbours lie 1 apart. */
function middleOf(layout: HexLayout, cell: number[]): number[] {
  const [halves, line] = drawnAt(layout, cell);
  return [halves / 2, (line * Math.sqrt(3)) / 2];
}

/** How far the farthest point of a path lies from the line between its ends. */
function bowOf(layout: HexLayout, points: number[][]): number {
  const middles = points.map((point) => middleOf(layout, point));
  const [[x0, y0], [x1, y1]] = [middles[0], middles.at(-1)!];
  const offsets = middles.map(([x, y]) => Math.abs((x - x0) * (y1 - y0) - (y - y0) * (x1 - x0)));
  return Math.max(...offsets) / (Math.hypot(x1 - x0, y1 - y0) || 1);
}

describe.each(searches)('on $engine under $algorithm', (search) => {
  it.each(LAYOUTS)('a path across open ground keeps to the straight line in %s', (layout) => {
    const finder = new HexFinder(new Grid(40, 30), { layout, ...search });
    forRandomCases(40, (random) => {
      const [start, goal] = [0, 1].map(() => [random.int(1, 38), random.int(1, 28)]);
      const { points, cost } = finder.findPath(start, goal);
      expect([cost, points.length - 1]).toEqual([0, 1].map(() => stepsBetween(layout, start, goal)));
      expect(bowOf(layout, points)).toBeLessThan(0.51);
    });
  });

  it('a path bends at the end of a wall, and is straight on both sides', () => {
    const grid = new Grid(60, 30);
    grid.fill([30, 0], [30, 14], 1);
    const { points } = new HexFinder(grid, { layout: 'odd-r', ...search }).findPath([2, 4], [57, 6]);
    const bend = points.findIndex(([x]) => x === 30);
    expect(points[bend]).toEqual([30, 15]);
    expect(Math.max(bowOf('odd-r', points.slice(0, bend + 1)), bowOf('odd-r', points.slice(bend)))).toBeLessThan(1.5);
  });

  it('the straight line gives way to what a query adds', () => {
    const grid = new Grid(9, 9);
    const finder = new HexFinder(grid, { layout: 'axial', ...search });
    const middle = finder.findPath([0, 0], [4, 4]).points[4];
    const extra = new CostLayer(grid);
    extra.set(middle, 0.5);
    for (const options of [{ extra }, { avoid: [middle] }, { stopAt: [middle] }]) {
      const path = finder.findPath([0, 0], [4, 4], options);
      expect(path.cost).toBe(8);
      expect(path.points).not.toContainEqual(middle);
    }
  });

  it('a straight run that zigzags in the grid has no corners between its ends', () => {
    const finder = new HexFinder(new Grid(5, 5), { layout: 'odd-r', ...search });
    expect(finder.findPath([0, 0], [2, 4]).corners.join(' ')).toBe('0,0 2,4');
  });

  it('distances count steps', () => {
    const finder = new HexFinder(Grid.from(['.......', '..###..', '..###..', '..###..', '.......']), {
      layout: 'odd-r',
      ...search,
    });
    expect([...finder.fieldTo({ near: [3, 2], within: 2 }, { maxCost: 0 })]).toHaveLength(10);
    expect(finder.distance(finder.nearest([3.9, 2.1])!, [3, 2])).toBe(2);
    expect(finder.nearest([3, 2], { within: 1 })).toBeUndefined();
    expect(finder.findPath([0, 0], { awayFrom: [0, 0], distance: 8 }).points.at(-1)).toEqual([6, 3]);
  });
});

describe.each(LAYOUTS)('in %s', (layout) => {
  const cells = cellsOfBox([0, 0], [6, 5]);

  it('neighbours lie one step away, and distances hold off the map too', () => {
    const finder = new HexFinder(new Grid(7, 6, 1), { layout });
    for (const cell of cells) {
      expect(finder.neighbors(cell).sort()).toEqual(
        cells.filter((far) => stepsBetween(layout, cell, far) === 1).sort(),
      );
      expect(finder.distance(cell, [-3, -5])).toBe(stepsBetween(layout, cell, [-3, -5]));
    }
  });

  it('a pixel belongs to the regular hexagon whose middle is nearest', () => {
    const finder = new HexFinder(new Grid(7, 6), { layout });
    const tile = layout.endsWith('q') ? [20, 10 * Math.sqrt(3)] : [10 * Math.sqrt(3), 20];
    const around = cellsOfBox([-8, -4], [10, 10]);
    forRandomCases(60, (random) => {
      const [x, y] = [random.int(-3000, 9000) / 101.3, random.int(-3000, 9000) / 101.3];
      const gaps = around.map((cell) => finder.toPixel(cell, tile)).map(([i, j]) => Math.hypot(i - x, j - y));
      expect(finder.fromPixel([x, y], tile)).toEqual(around[gaps.indexOf(Math.min(...gaps))].map((value) => value + 0));
    });
  });

  it('lines meet the hexagons that lie under them', () => {
    const rim = cellsOfBox([-1, -1], [7, 6]).filter(([x, y]) => x < 0 || y < 0 || x > 6 || y > 5);
    forRandomCases(12, (random) => {
      const grid = new Grid(7, 6);
      const wall = random.pick(cells);
      grid.set(wall, 1);
      const finder = new HexFinder(grid, { layout });
      const from = random.pick(cells.filter((cell) => cell !== wall));
      for (const to of cells.filter((cell) => cell !== wall)) {
        const depth = depthIn(layout, wall, from, to);
        expect([finder.canSee(from, to), finder.canSee(to, from)]).toEqual([depth < 1e-9, depth < 1e-9]);
        const isOnMap = rim.every((cell) => depthIn(layout, cell, from, to) < -1e-9);
        expect(finder.canMoveStraight(from, to)).toBe(isOnMap && depth < -1e-9);
      }
    });
  });

  it('smooth keeps only lines that the agent can follow', () => {
    forRandomCases(15, (random) => {
      const grid = new Grid(16, 16);
      for (let count = 0; count < 25; count++) grid.set([random.int(1, 14), random.int(1, 14)], random.pick([1, 2]));
      const finder = new HexFinder(grid, { layout, costs: { 2: 3 } });
      const path = finder.findPath([0, 0], [15, 15]);
      const points = finder.smooth(path);
      expect(points.length).toBeLessThanOrEqual(path.corners.length);
      expect(points.slice(1).every((to, i) => finder.canMoveStraight(points[i], to))).toBe(true);
    });
  });
});

/** How deep the line between two middles gets into a hexagon: 0 for a touch, and less for a miss. */
function depthIn(layout: HexLayout, cell: number[], from: number[], to: number[]): number {
  const [[x, y], [x0, y0], [x1, y1]] = [cell, from, to].map((point) => middleOf(layout, point));
  const depthAt = (t: number): number => {
    const dx = x0 + t * (x1 - x0) - x;
    const dy = y0 + t * (y1 - y0) - y;
    return 0.5 - Math.max(Math.abs(dx), Math.abs(dx) / 2 + (Math.abs(dy) * Math.sqrt(3)) / 2);
  };
  let [low, high] = [0, 1];
  while (high - low > 1e-12) {
    const third = (high - low) / 3;
    if (depthAt(low + third) < depthAt(high - third)) low += third;
    else high -= third;
  }
  return depthAt(low);
}

describe('HexFinder', () => {
  it('sees along a side unless both hexagons block, and not through a thin wall', () => {
    const grid = Grid.from(['...', '#2.', '...']);
    const finder = new HexFinder(grid, { layout: 'odd-r' });
    expect(finder.canSee([1, 0], [1, 2])).toBe(false);
    expect(new HexFinder(grid, { layout: 'odd-r', seeThrough: [2] }).canSee([1, 0], [1, 2])).toBe(true);
    grid.setMove([0, 0], [1, 0], false);
    expect(finder.canSee([0, 0], [2, 0])).toBe(true);
    grid.setMove([1, 0], [0, 0], false);
    expect(finder.canSee([0, 0], [2, 0])).toBe(false);
  });

  it.each([
    ['odd-r', [14, 12], 6, [3, 1], [56, 15]],
    ['even-r', [14, 12], 6, [3, 2], [56, 24]],
    ['odd-q', [60, 52], 26, [1, 2], [73, 156]],
    ['even-q', [61, 53], 26, [2, 0], [116, 52]],
    ['axial', 32, undefined, [1, 2], [80, 64]],
  ] as const)('places a tile of %s as Tiled does', (layout, tile, side, cell, pixel) => {
    const finder = new HexFinder(new Grid(4, 4), { layout });
    expect(finder.toPixel(cell, tile, side)).toEqual(pixel);
    expect(finder.fromPixel(pixel, tile, side)).toEqual(cell);
  });

  it('names its mistakes', () => {
    const grid = new Grid(3, 3);
    const finder = new HexFinder(grid, { layout: 'axial' });
    expect(() => new HexFinder(grid, undefined as never)).toThrow(/layout is undefined; expected one of 'odd-r'/);
    expect(() => new HexFinder(grid, { layout: 'axial', size: 2 } as never)).toThrow(/unknown rule "size"; HexFinder/);
    expect(() => finder.neighbors([3, 0])).toThrow(/outside the 3×3 grid/);
    expect(() => finder.toPixel([0, 0], 0)).toThrow(/tileSize is 0/);
    expect(() => finder.toPixel([0, 0], [14, 12], 13)).toThrow(/hexSideLength is 13/);
  });

  it('keeps its layout and its preparation when saved, and in a pool', async () => {
    const grid = new Grid(40, 40);
    grid.fill([20, 0], [20, 37], 1);
    const finder = new HexFinder(grid, { layout: 'even-q' });
    const unprepared = finder.findPath([10, 3], [30, 2]);
    finder.prepare();
    const path = finder.findPath([10, 3], [30, 2]);
    expect(path.expanded).toBeLessThan(unprepared.expanded / 4);
    expect((load(save(finder)) as HexFinder).findPath([10, 3], [30, 2])).toEqual(path);
    const pool = new FinderPool(finder, { workers: 1, createWorker: () => new LocalWorker() });
    onTestFinished(() => pool.close());
    expect(await pool.findPath([10, 3], [30, 2])).toEqual(path);
  });
});

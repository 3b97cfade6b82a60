import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { CostLayer, FlyFinder, Grid, GridFinder, HexFinder, PathQueue, VoxelWorld } from '../../../src';
import type { Finder, Point2, Point3 } from '../../../src';
import { LayerStore } from '../../../src/core/layers/layer-store';
import { Zone } from '../../../src/core/layers/zone';
import { GridEncoding } from '../../../src/grid/wasm/grid-encoding';
import { countCalls } from '../../support/counting';
import { engines, searches } from '../../support/engines';
import { forRandomCases, times } from '../../support/seeded';

const SIDE = 256;
const CORNER = [SIDE - 1, SIDE - 1];

describe.runIf(engines.includes('wasm'))("the kernel's copy of a large layer", () => {
  function covered(size = 1) {
    const grid = new Grid(SIDE, SIDE);
    const extra = new CostLayer(grid);
    extra.fill([0, 0], CORNER, 2);
    return { extra, finder: new GridFinder(grid, { size, engine: 'wasm' }) };
  }

  it('is made a piece at a time under a clock', () => {
    const { extra, finder } = covered();
    const queue = new PathQueue(finder);
    const request = queue.add([0, 0], [9, 0], { extra });
    const copied = countCalls(GridEncoding.prototype, 'placeAt');
    let most = 0;
    while (!request.path) {
      const before = copied.count;
      queue.run({ ms: 1e-9 });
      most = Math.max(most, copied.count - before);
    }
    expect(request.path.cost).toBe(27);
    expect(copied.count).toBeGreaterThanOrEqual(SIDE * SIDE);
    expect(most).toBeLessThan((SIDE * SIDE) / 8);
  });

  it('is right after edits and other queries between the pieces', () => {
    const { extra, finder } = covered(2);
    const queue = new PathQueue(finder);
    const request = queue.add([0, 0], [200, 0], { extra });
    for (let slice = 0; !request.path; slice++) {
      expect(slice).toBeLessThan(5000);
      queue.run({ ms: 1e-9 });
      if (slice < 20) extra.fill([10 * slice + 5, 0], [10 * slice + 5, SIDE - 1], 3);
      expect(finder.findPath([0, 9], [5, 9]).cost).toBe(5);
    }
    expect(request.path.cost).toBe(640);
    expect(finder.findPath([0, 0], [200, 0], { extra }).cost).toBe(640);
  });

  it('reads a cell only a few times for the largest body', () => {
    const { extra, finder } = covered(16);
    const reads = countCalls(LayerStore.prototype, 'get');
    expect(finder.findPath([0, 0], [9, 0], { extra }).cost).toBe(27);
    expect(reads.count).toBeLessThan(12 * SIDE * SIDE);
  });

  it('gives bodies of every size the costs of the js engine', () => {
    forRandomCases(12, (random) => {
      const world = new VoxelWorld({ size: [20, 20, 20], origin: [-9, -3, 1] });
      const rules = { width: random.int(1, 7), height: random.int(1, 11), diagonal: false };
      const extra = new CostLayer(world);
      const finders = engines.map((engine) => new FlyFinder(world, { ...rules, engine }));
      const cell = () => [random.int(-9, 10), random.int(-3, 16), random.int(1, 20)];
      times(2, () => {
        times(40, () => extra.set(cell(), random.int(0, 9)));
        const costs = finders.map((finder) => finder.findPath([-9, -3, 1], [4, 6, 14], { extra }).cost);
        expect(new Set(costs).size).toBe(1);
      });
    });
  });
});

describe.each(searches)('a large zone on $engine, $algorithm', (search) => {
  /** All from the 100th row or slice on is blocked. */
  function zoned<Point>(
    finder: Finder<Point, Point> & { map: Grid | VoxelWorld },
    at: (x: number, y: number) => Point,
  ) {
    const extra = new CostLayer<unknown>(finder.map);
    extra.fill(at(0, 100), at(SIDE - 1, SIDE - 1), Infinity);
    const listed = vi.spyOn(Zone.prototype, 'points', 'get');
    onTestFinished(() => listed.mockRestore());
    expect(finder.findPath(at(3, 99), at(8, 99), { extra }).cost).toBe(5);
    expect(finder.findPath(at(3, 100), at(3, 99), { extra }).cost).toBe(1);
    expect(finder.findPath(at(3, 100), at(4, 100), { extra }).status).toBe('blocked-goal');
    expect(finder.findPath(at(3, 99), at(3, 100), { extra }).status).toBe('blocked-goal');
    expect(finder.fieldFrom(at(3, 100), { extra, maxCost: 3 }).costAt(at(3, 98))).toBe(2);
    expect(listed).not.toHaveBeenCalled();
    // Too long for the js engine's try.
    expect([...finder.fieldTo(at(0, 0), { extra })]).toHaveLength(100 * SIDE);
  }

  it('is not listed for a short trip, not even from within it', () => {
    zoned(new GridFinder(new Grid(SIDE, SIDE), search), (x, y): Point2 => [x, y]);
  });

  it('is not listed on hexagons', () => {
    zoned(new HexFinder(new Grid(SIDE, SIDE), { ...search, layout: 'axial' }), (x, y): Point2 => [x, y]);
  });

  it('is not listed among voxels', () => {
    const world = new VoxelWorld({ size: [SIDE, 1, SIDE] });
    zoned(new FlyFinder(world, { ...search, diagonal: false }), (x, z): Point3 => [x, 0, z]);
  });
});

it.each(engines)('searches nothing for a ring that is inside out, on %s', (engine) => {
  const finder = new GridFinder(new Grid(SIDE, SIDE), { engine });
  const path = finder.findPath([0, 0], { near: [99, 99], within: 100, beyond: 200 });
  expect(path).toMatchObject({ status: 'unreachable', expanded: 0 });
});

// Goals that cover too many places to be listed before the search begins.
import { describe, expect, it } from 'vitest';
import { FlyFinder, Grid, GridFinder, VoxelWorld, WalkFinder } from '../../../src/index';
import { engines } from '../../support/engines';
import { forRandomCases, times } from '../../support/seeded';

/** A floor of 4×4 chunks under three layers of empty ones, in an endless world. */
function plain(): VoxelWorld {
  const world = new VoxelWorld();
  times(64, (index) => world.loadChunk([index & 3, (index >> 2) & 3, index >> 4]));
  world.fill([0, 0, 0], [63, 0, 63], 1);
  return world;
}

describe.each(engines)('%s', (engine) => {
  it('finds out that a wide goal is sealed in, without exploring the world', () => {
    const world = new VoxelWorld({ size: [256, 128, 256] });
    world.fill([100, 40, 100], [124, 64, 124], 1);
    world.fill([101, 41, 101], [123, 63, 123], 0);
    const path = new FlyFinder(world, { engine }).findPath([5, 5, 5], { near: [112, 52, 112], within: 9 });
    expect(path.status).toBe('unreachable');
    expect(path.expanded).toBeLessThan(200_000);
  });

  it.each(['auto', 'astar'])('knows a goal in mid-air from one in an unloaded chunk, under %s', (algorithm) => {
    const finder = new WalkFinder(plain(), { engine, algorithm });
    for (const options of [{}, { maxCost: 5 }, { maxCost: 500 }, { closest: true }]) {
      const statusAt = (near) => finder.findPath([2, 1, 2], { near, within: 8 }, options).status;
      expect([statusAt([30, 30, 30]), statusAt([30, 60, 30])]).toEqual(['unreachable', 'unloaded']);
    }
  });

  it('says at once that no place is farther away than the map is wide', () => {
    const finder = new GridFinder(new Grid(1000, 1000), { engine });
    for (const options of [{}, { maxCost: 50 }]) {
      const path = finder.findPath([5, 5], { awayFrom: [0, 0], distance: 1413 }, options);
      expect(path).toMatchObject({ status: 'unreachable', expanded: 0 });
    }
    expect(finder.findPath([990, 990], { awayFrom: [0, 0], distance: 1412.5 }).points.at(-1)).toEqual([999, 999]);
  });

  it('comes closest to a goal deep in rock without exploring the world', () => {
    const world = new VoxelWorld({ size: [256, 128, 256] });
    world.fill([0, 0, 0], [255, 49, 255], 1);
    const path = new FlyFinder(world, { engine }).findPath([100, 59, 100], [100, 20, 100], { closest: true });
    expect(path).toMatchObject({ status: 'blocked-goal', cost: 9 });
    expect(path.expanded).toBeLessThanOrEqual(9);
  });

  it("gives a wide goal on a noisy grid the status and cost that 'astar' does", () => {
    const statuses = new Set<string>();
    forRandomCases(60, (random) => {
      const density = random.pick([0.1, 0.2, 0.33, 0.4]);
      const grid = Grid.from(times(200, () => times(200, () => +random.chance(density))));
      const start = [random.int(0, 30), random.int(0, 199)];
      grid.set(start, 0);
      const goal = { near: [random.int(150, 230), random.int(0, 199)], within: random.int(33, 45) };
      const options = random.pick([{}, { maxCost: 140 }, { closest: true }]);
      const { status, cost } = new GridFinder(grid, { engine: 'js', algorithm: 'astar' }).findPath(
        start,
        goal,
        options,
      );
      const path = new GridFinder(grid, { engine }).findPath(start, goal, options);
      expect(path.cost).toBeCloseTo(cost);
      // Only a search from the goal can prove that no limit is to blame.
      expect(status === 'limit' ? [status, 'unreachable'] : [status]).toContain(path.status);
      statuses.add(path.status);
    });
    expect([...statuses].sort()).toEqual(['found', 'limit', 'unreachable']);
  });
});

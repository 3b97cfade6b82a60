// Worlds of several chunks each way, where straight runs are long. Plain A*, which is tested against the oracle, is the judge.
import { expect, it } from 'vitest';
import { FlyFinder, VoxelWorld } from '../../src/index';
import { forRandomCases, times } from '../support/seeded';

const SIDE = 48;

it('long flights are the cheapest, as blocks are edited and chunks unloaded', () => {
  let found = 0;
  forRandomCases(15, (random) => {
    const origin = times(3, () => 16 * random.int(-2, 2));
    const point = () => origin.map((low) => low + random.int(0, SIDE - 1));
    const world = new VoxelWorld();
    times(27, (i) => world.loadChunk(origin.map((low, axis) => low / 16 + (Math.floor(i / 3 ** axis) % 3))));
    const addBlock = () => {
      const min = point();
      const max = min.map((low, axis) => Math.min(low + random.pick([0, 0, 4, 30]), origin[axis] + SIDE - 1));
      world.fill(min, max, random.pick([0, 1, 1, 1]));
    };
    times(random.pick([20, 100, 400]), addBlock);
    const rules = { width: random.pick([1, 1, 2]), height: random.pick([1, 1, 2]), engine: 'wasm' } as const;
    const [finder, judge] = [new FlyFinder(world, rules), new FlyFinder(world, { ...rules, algorithm: 'astar' })];
    for (let query = 0; query < 12; query++) {
      if (query < 8) addBlock();
      else world.unloadChunk(point().map((value) => value >> 4));
      const [start, goal] = [point(), random.chance(0.7) ? point() : { near: point(), within: random.int(1, 5) }];
      const options = { avoid: random.chance(0.2) ? times(20, point) : [] };
      const [path, best] = [finder, judge].map((one) => one.findPath(start, goal, options));
      expect(path.status).toBe(best.status);
      if (!path.found) continue;
      found++;
      for (const cost of [path.cost, judge.costOf(path, options)]) expect(cost).toBeCloseTo(best.cost, 4);
    }
  });
  expect(found).toBeGreaterThan(50);
});

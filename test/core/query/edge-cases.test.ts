import { describe, expect, it } from 'vitest';
import {
  FlyFinder,
  GraphFinder,
  Grid,
  GridFinder,
  PathQueue,
  VoxelWorld,
  WalkFinder,
  WaypointGraph,
} from '../../../src/index';
import { engines } from '../../support/engines';
import { times } from '../../support/seeded';

/** Waypoints in rows of `side`, each linked to the four beside it. */
function lattice(side: number): WaypointGraph<2> {
  return WaypointGraph.from({
    dimensions: 2,
    positions: times(side * side, (id) => [id % side, Math.floor(id / side)]).flat(),
    links: times(side * side, (id) => [
      ...(id % side ? [id, id - 1] : []),
      ...(id >= side ? [id, id - side] : []),
    ]).flat(),
  });
}

describe.each(engines)('%s', (engine) => {
  it.each([2, 3, 4, 5, 12, 40])("stays inside the corners of an open grid of side %i under 'always'", (side) => {
    const last = side - 1;
    const finder = new GridFinder(new Grid(side, side), { engine, diagonal: 'always' });
    const starts = times(side, (x) => [
      [x, x],
      [x, last - x],
    ]).flat();
    const costs = starts.map(([x, y]) => finder.findPath([x, y], [x === last ? x - 1 : x + 1, y]).cost);
    expect(costs).toEqual(starts.map(() => 1));
  });

  it.each([1e22, 1e308])('takes a link that costs %d', (cost) => {
    const grid = Grid.from(['.#..', '.#..', '.#..', '.#..']);
    grid.link([0, 0], [2, 1], { cost });
    const path = new GridFinder(grid, { engine, diagonal: 'always' }).findPath([0, 0], [3, 2]);
    expect(path).toMatchObject({ status: 'found', cost });
  });

  it('sees an edit beside a large body that has been there before', () => {
    const world = new VoxelWorld({ size: [9, 3, 3] });
    const finder = new FlyFinder(world, { engine, width: 3, height: 3, costs: { 2: 5 } });
    const costs = [0, 2, 1, 0].map((terrain) => {
      world.set([5, 1, 1], terrain);
      return finder.findPath([0, 0, 0], [6, 0, 0]).cost;
    });
    expect(costs).toEqual([6, 18, Infinity, 6]);
  });

  it.each([{}, { climb: [4] }])(
    'cannot stand in mid-air, whatever is in the unloaded chunk at its head (%o)',
    (rules) => {
      const world = new VoxelWorld();
      world.loadChunk([0, 0, 0]);
      world.set([2, 5, 2], 1);
      const finder = new WalkFinder(world, { engine, ...rules });
      const statuses = () => [
        finder.findPath([8, 15, 8], [2, 6, 2]).status,
        finder.findPath([2, 6, 2], [8, 15, 8]).status,
      ];
      expect(statuses()).toEqual(['blocked-start', 'blocked-goal']);
      world.set([8, 14, 8], 1);
      expect(statuses()).toEqual(['unloaded', 'unloaded']);
    },
  );

  it.each([3, 10])("says 'unloaded' of a goal within %i of a point far from the only loaded chunk", (within) => {
    const world = new VoxelWorld();
    world.loadChunk([0, 0, 0]);
    const path = new FlyFinder(world, { engine }).findPath([8, 8, 8], { near: [100, 8, 8], within });
    expect(path.status).toBe('unloaded');
  });

  describe('a paused search', () => {
    it('still finds its goal after prepare() has chosen new landmarks', () => {
      const grid = new Grid(16, 16);
      grid.fill([8, 0], [8, 14], 1);
      grid.set([8, 1], 0);
      const finder = new GridFinder(grid, { engine });
      finder.prepare();
      grid.set([8, 1], 1);

      const queue = new PathQueue(finder);
      const request = queue.add([0, 0], [15, 0]);
      queue.run({ expansions: 1 });
      finder.prepare();
      queue.run();
      expect(request.path).toMatchObject({ status: 'found', cost: expect.closeTo(19 + 13 * Math.SQRT2) });
    });

    it('does not join the rooms on both sides of its start, once that is walled up', () => {
      const grid = Grid.from(['.#.', '.#.', '.#.', '.##', '.##']);
      const finder = new GridFinder(grid, { engine, diagonal: 'always' });
      const queue = new PathQueue(finder);
      queue.add([0, 2], [2, 0]);
      queue.run({ expansions: 0 });
      grid.set([0, 2], 1);
      finder.findPath([0, 0], [0, 1]);
      queue.run();
      expect(finder.isReachable([0, 0], [0, 4])).toBe(false);
    });

    it('is not failed by a graph that grows elsewhere while other finders are made', () => {
      const graph = lattice(100);
      const queue = new PathQueue(new GraphFinder(graph, { engine }));
      const request = queue.add(0, 9999);
      for (const expansions of [10, 1100]) {
        queue.run({ expansions });
        times(1200, (y) => graph.add([-1, y]));
        new GraphFinder(graph, { engine });
      }
      queue.run();
      expect(request.path).toMatchObject({ status: 'found', cost: 198 });
    });

    it("does not end with 'limit' because thousands of others were dropped unfinished", () => {
      const grid = new Grid(64, 64);
      grid.fill([8, 0], [8, 62], 1);
      const finder = new GridFinder(grid, { engine, algorithm: 'astar' });
      const finished = times(9000, () => {
        const queue = new PathQueue(finder);
        queue.add([0, 0], [60, 0]);
        return queue.run({ expansions: 5 }).map(({ path }) => path.status);
      });
      expect(finished.flat()).toEqual([]);
    });
  });
});

import { describe, expect, it, vi } from 'vitest';
import { CellMoves } from '../../src/cells/cell-moves';
import { FlyFinder, Grid, GridFinder, VoxelWorld } from '../../src/index';
import { engines } from '../support/engines';
import { forRandomCases, Random, times } from '../support/seeded';

describe.each(engines)('links on %s', (engine) => {
  it('with a terrain serve only those who can pass it, at their cost', () => {
    const grid = Grid.from(['.#.']);
    grid.link([0, 0], [2, 0], { cost: 3, terrain: 7 });
    const costFor = (costs: object) =>
      new GridFinder(grid, { engine, costs: { ...costs } }).findPath([0, 0], [2, 0]).cost;
    expect([{}, { 7: 2 }, { 7: 0.5 }].map(costFor)).toEqual([Infinity, 6, 1.5]);
    grid.link([0, 0], [2, 0], { cost: 4 });
    expect([{ 0: 9 }, { 7: 2 }, { 7: 0.5 }].map(costFor)).toEqual([4, 4, 1.5]);
    expect(() => grid.link([0, 0], [2, 0], { cost: 1, terrain: 256 })).toThrow('terrain is 256');
  });

  it.each(['grid', 'voxels'])('are not all read again after one is edited, on %s', (kind) => {
    const random = new Random(1);
    const map = kind === 'grid' ? new Grid(200, 200) : new VoxelWorld({ size: [200, 200, 1] });
    const finder = map instanceof Grid ? new GridFinder(map, { engine }) : new FlyFinder(map, { engine });
    const point = () => [random.int(10, 199), random.int(10, 199), 0];
    times(3000, () => map.link(point(), [random.int(10, 199), 9, 0], { cost: 5 }));
    finder.findPath([0, 0, 0], [3, 0, 0]);
    const reads = vi.spyOn(CellMoves.prototype, 'linkCost');
    map.link([0, 0, 0], [3, 0, 0], { cost: 1 });
    expect(finder.findPath([0, 0, 0], [3, 0, 0]).cost).toBe(1);
    map.unlink([0, 0, 0], [3, 0, 0]);
    expect(finder.findPath([0, 0, 0], [3, 0, 0]).cost).toBe(3);
    expect(reads.mock.calls.length).toBeLessThan(50);
    reads.mockRestore();
  });

  it('give the same search after any history of edits as on a new map', () => {
    forRandomCases(4, (random) => {
      const point = () => [random.int(0, 59), random.int(0, 59)];
      const grid = new Grid(60, 60);
      const finders = (['astar', 'auto'] as const).map((algorithm) => new GridFinder(grid, { engine, algorithm }));
      const links = new Map<string, [number[], number[], { cost: number; oneWay: boolean }]>();
      for (let round = 0; round < 12; round++) {
        for (let edits = random.pick([1, 1, 5, 30, 200, round === 9 ? 9000 : 1]); edits > 0; edits--) {
          const removes = links.size > 0 && random.chance(links.size > 150 ? 0.7 : 0.3);
          const [a, b] = removes ? random.pick([...links.values()]) : [point(), point()];
          const key = [`${a}`, `${b}`].sort().join(' ');
          if (links.delete(key)) {
            grid.unlink(a, b);
          } else if (`${a}` !== `${b}`) {
            links.set(key, [a, b, { cost: random.int(0, 30), oneWay: random.chance(0.5) }]);
            grid.link(...links.get(key)!);
          }
        }
        const fresh = new Grid(60, 60);
        for (const link of random.shuffled([...links.values()])) fresh.link(...link);
        const [start, goal] = [point(), point()];
        const reference = new GridFinder(fresh, { engine: 'js', algorithm: 'astar' });
        const expected = reference.findPath(start, goal);
        expect({ ...finders[0].findPath(start, goal) }).toEqual({ ...expected });
        expect(finders[1].findPath(start, goal).cost).toBeCloseTo(reference.fieldFrom(start).costAt(goal), 4);
      }
    });
  });
});

// `closest` to goals that cannot be reached, on maps too large to explore.
import { describe, expect, it } from 'vitest';
import { FlyFinder, Grid, GridFinder, HexFinder, PathQueue, VoxelWorld, WalkFinder } from '../../../src/index';
import { engines } from '../../support/engines';
import { forRandomCases, times } from '../../support/seeded';

function gridWithRoom(): Grid {
  const grid = new Grid(2048, 2048);
  grid.fill([95, 95], [105, 105], 1);
  grid.fill([96, 96], [104, 104], 0);
  return grid;
}

function worldWithRoom(): VoxelWorld {
  const world = new VoxelWorld({ size: [2048, 8, 2048] });
  world.fill([0, 0, 0], [2047, 0, 2047], 1);
  world.fill([95, 1, 95], [105, 7, 105], 1);
  world.fill([96, 1, 96], [104, 3, 104], 0);
  return world;
}

describe.each(engines)('closest on %s', (engine) => {
  it.each([
    ['a grid', () => new GridFinder(gridWithRoom(), { engine })],
    ['hexagons', () => new HexFinder(gridWithRoom(), { engine, layout: 'odd-r' })],
    ['a walker', () => new WalkFinder(worldWithRoom(), { engine })],
    ['a flyer', () => new FlyFinder(worldWithRoom(), { engine })],
  ])('costs the room and not the map, for %s', (_, makeFinder) => {
    const finder = makeFinder() as GridFinder;
    const at = (x: number) => (finder.map instanceof Grid ? [x, 100] : [x, 1, 100]);
    const goals = [
      at(100),
      { near: at(100), within: 1.5 },
      { inside: [at(99), at(101)] },
      { anyOf: [at(100), at(101)] },
    ];
    for (const goal of goals) {
      const path = finder.findPath(at(10), goal, { closest: true });
      expect([path.status, path.cost, path.points.at(-1)]).toEqual(
        'anyOf' in goal ? ['unreachable', expect.any(Number), at(106)] : ['unreachable', 84, at(94)],
      );
      expect(path.expanded).toBeLessThan(60_000);
    }
  });

  it('costs the room for a long list of goals in it, and under a generous maxCost', () => {
    const finder = new GridFinder(gridWithRoom(), { engine });
    const anyOf = times(81, (index) => [96 + (index % 9), 96 + Math.floor(index / 9)]);
    const paths = [
      finder.findPath([10, 100], { anyOf }, { closest: true }),
      finder.findPath([10, 100], [100, 100], { closest: true, maxCost: 5000 }),
    ];
    expect(paths.map(({ cost }) => cost)).toEqual([84, 84]);
    expect(Math.max(...paths.map(({ expanded }) => expanded))).toBeLessThan(60_000);
  });

  it('costs the room and not the map when the agent is the one inside', () => {
    const path = new GridFinder(gridWithRoom(), { engine }).findPath([100, 100], [2000, 100], { closest: true });
    expect(path.points.at(-1)).toEqual([104, 100]);
    expect(path.expanded).toBeLessThan(1000);
  });

  it("ends as near and as cheaply as under 'astar', whatever was asked before, sliced or not", () => {
    let approached = 0;
    forRandomCases(12, (random) => {
      const side = random.pick([40, 120]);
      const point = () => [random.int(0, side - 1), random.int(0, side - 1)];
      const density = random.pick([0, 0.25, 0.42]);
      const rows = times(side, () => times(side, () => (random.chance(density) ? 1 : random.pick([0, 0, 0, 2]))));
      const links = times(random.pick([0, 0, 4]), () => [point(), [side - 1, random.int(0, side - 2)]]);
      const wall = random.int(5, side - 5);
      const rules = { engine, costs: random.pick([{ 2: 1 }, { 2: 3 }]), size: density > 0 ? 1 : random.int(1, 2) };
      const makeGrid = () => {
        const grid = Grid.from(rows);
        grid.fill([wall, 0], [wall, side - 1], 1);
        for (const [a, b] of links) if (a[0] < side - 1) grid.link(a, b, { cost: 5, oneWay: true });
        return grid;
      };
      const finder = new GridFinder(makeGrid(), rules);
      const plain = new GridFinder(makeGrid(), { ...rules, algorithm: 'astar' });
      for (let query = 0; query < 8; query++) {
        const [start, centre] = [finder.nearest(point()) ?? point(), point()];
        const goal = random.pick([
          centre,
          { near: centre, within: 2 },
          { near: centre, within: 5, beyond: 4 },
          { anyOf: times(12, () => ({ near: centre.map((at) => at + random.int(-4, 4)), within: 1 })) },
        ]);
        const some = times(30, point);
        const limit = random.pick([{}, {}, { avoid: some }, { stopAt: some }, { noStop: some }, { maxCost: side }]);
        const options = { closest: true, ...limit };
        const [path, expected] = [finder, plain].map((each) => each.findPath(start, goal, options));
        expect(path.cost).toBeCloseTo(expected.cost, 4);
        expect(finder.costOf(path, 'maxCost' in limit ? {} : limit)).toBeCloseTo(path.cost, 4);
        const queue = new PathQueue(new GridFinder(makeGrid(), rules));
        const request = queue.add(start, goal, options);
        while (queue.size > 0) queue.run({ expansions: 97 });
        expect(request.path?.points).toEqual(path.points);
        if (path.status === 'unreachable') approached++;
      }
    });
    expect(approached).toBeGreaterThan(12);
  });
});

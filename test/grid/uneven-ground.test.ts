// Where borders are many, the kernel sweeps whole blocks of cells. These maps are too large for the oracle, and so are
// held to plain A*, which is held to it.
import { describe, expect, it } from 'vitest';
import { CostLayer, Grid, GridFinder, PathQueue } from '../../src';
import { forRandomCases, times, type Random } from '../support/seeded';

const TERRAINS = [0, 2, 3, 17, 255];

/** Patches of cost, walls and one-way steps, on a map whose sides often end at the edge of a block. */
function draw(random: Random) {
  const [width, height] = times(2, () => 15 * random.int(1, 7) + random.pick([-2, -1, 0, 1, 7]));
  const grid = new Grid(width, height);
  const size = random.pick([1, 1, 1, 2]);
  const cell = () => [random.int(0, width - size), random.int(0, height - size)];
  const [patches, walls, bars] = [
    random.pick([0, 0.01, 0.2]),
    random.pick([0, 0.03, 0.2]),
    random.pick([0, 0.03, 0.3]),
  ];
  const edit = () => {
    const [x, y] = cell();
    const far = [Math.min(x + random.int(0, 9), width - 1), Math.min(y + random.int(0, 9), height - 1)];
    const beside = [x + random.int(-1, 1), y + random.int(-1, 1)];
    const isStep = String(beside) !== String([x, y]) && beside[0] >= 0 && beside[1] >= 0;
    if (random.chance(patches)) grid.fill([x, y], far, random.pick(TERRAINS));
    if (random.chance(walls / size ** 2)) grid.set(cell(), 1);
    if (random.chance(bars) && isStep && beside[0] < width && beside[1] < height) grid.setMove([x, y], beside, false);
  };
  times(width * height, edit);
  const rules = {
    size,
    diagonal: random.pick(['never', 'no-corners', 'one-corner', 'always'] as const),
    costs: { 2: random.pick([0.5, 2, 300]), 3: random.pick([1.25, 8, 4000]), 17: 3, 255: random.pick([5, 8000]) },
  };
  const [finder, plain] = (['auto', 'astar'] as const).map(
    (algorithm) => new GridFinder(grid, { ...rules, algorithm }),
  );
  return { grid, finder, plain, cell, edit };
}

describe('on uneven ground', () => {
  it('paths are as cheap as those of plain A*, whole or in slices', () => {
    forRandomCases(60, (random) => {
      const { finder, plain, cell, edit } = draw(random);
      for (let query = 0; query < 10; query++) {
        if (query === 6) finder.prepare();
        else if (query !== 7) times(20, edit);
        const start = cell();
        const goal = random.pick([cell(), cell(), { anyOf: times(3, cell) }, { near: cell(), within: 3 }]);
        const avoid = times(random.pick([0, 0, 30]), cell);
        const best = plain.findPath(start, goal, { avoid });
        const path = finder.findPath(start, goal, { avoid });
        expect(path.status).toBe(best.status);
        if (!best.found) continue;
        expect(Math.abs(path.cost - best.cost)).toBeLessThanOrEqual(1e-6 * best.cost);
        expect(Math.abs(plain.costOf(path.points) - best.cost)).toBeLessThanOrEqual(1e-6 * best.cost);
        if (best.cost > 0)
          expect(finder.findPath(start, goal, { avoid, maxCost: 0.999 * best.cost }).status).toBe('limit');

        const queue = new PathQueue(finder);
        const request = queue.add(start, goal, { avoid, maxCost: best.cost });
        for (let slice = 0; !request.path; slice++) {
          queue.run({ expansions: 1 + slice });
          if (slice === 13) finder.findPath(cell(), cell());
        }
        expect(request.path.points).toEqual(finder.findPath(start, goal, { avoid, maxCost: best.cost }).points);
        expect(request.path.status).toBe('found');
      }
    });
  });

  it('paths through cost layers are as cheap too, be the extras whole, fractional or vast', () => {
    forRandomCases(30, (random) => {
      const { grid, finder, plain, cell } = draw(random);
      const extra = times(random.int(1, 3), () => new CostLayer(grid));
      const spots = random.pick([4, (grid.width * grid.height) / 8]);
      const amount = random.pick([
        () => random.int(0, 9),
        () => random.fraction() * 3,
        () => random.fraction() * 1e-4,
        () => (random.chance(0.99) ? random.int(0, 3) : random.pick([0.1, 700.3, 1e6, Infinity])),
      ]);
      for (let query = 0; query < 6; query++) {
        times(spots, () => random.pick(extra).set(cell(), amount()));
        if (query === 4) finder.prepare();
        const [start, goal] = [cell(), cell()];
        const best = plain.findPath(start, goal, { extra });
        const path = finder.findPath(start, goal, { extra, maxCost: random.pick([Infinity, best.cost]) });
        expect(path.status).toBe(best.status);
        if (!best.found) continue;
        expect(Math.abs(path.cost - best.cost)).toBeLessThanOrEqual(1e-6 * best.cost);
        expect(plain.costOf(path.points, { extra })).toBeCloseTo(path.cost, 5);
      }
    });
  });

  it('fields have the costs of those of plain A*', () => {
    forRandomCases(40, (random) => {
      const { finder, plain, cell } = draw(random);
      const [call, source] = [random.pick(['fieldTo', 'fieldFrom'] as const), cell()];
      const options = { avoid: times(random.pick([0, 30]), cell), maxCost: random.pick([Infinity, 40.1]) };
      const [field, best] = [finder[call](source, options), [...plain[call](source, options)]];
      expect([...field].length).toBe(best.length);
      expect(best.filter(([place, cost]) => field.costAt(place) !== cost)).toEqual([]);
    });
  });

  it('a path that is found while the map changes is legal', () => {
    forRandomCases(30, (random) => {
      const { finder, plain, cell, edit } = draw(random);
      const queue = new PathQueue(finder);
      const request = queue.add(cell(), cell());
      for (let slice = 0; !request.path; slice++) {
        times(slice < 40 ? 30 : 0, edit);
        queue.run({ expansions: 9 });
      }
      if (request.path.found) expect(plain.costOf(request.path.points)).toBeCloseTo(request.path.cost, 5);
    });
  });

  it.each([30, 44, 45, 46, 61, 400])('a trip over %i cells that each cost 30,000 does not overflow', (dear) => {
    const grid = new Grid(dear + 200, 3);
    for (let x = 0; x < 200; x += 2) grid.fill([x, 0], [x, 2], 2);
    grid.fill([200, 0], [dear + 199, 2], 3);
    const finder = new GridFinder(grid, { costs: { 2: 2, 3: 30_000 } });
    const cost = 298 + 30_000 * dear;
    expect(finder.findPath([0, 1], [dear + 199, 1]).cost).toBeCloseTo(cost, 3);
    expect(finder.findPath([0, 1], [dear + 199, 1], { maxCost: cost }).status).toBe('found');
    expect(finder.findPath([0, 1], [dear + 199, 1], { maxCost: cost - 100 }).status).toBe('limit');
  });
});

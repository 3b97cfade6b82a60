import { describe, expect, it, vi } from 'vitest';
import { city } from '../../../bench/generators/grid-layouts';
import { Random } from '../../../bench/generators/random';
import { limitsFor } from '../../../src/core/prepare/hierarchy-limits';
import { GraphFinder, Grid, GridFinder, WaypointGraph } from '../../../src/index';
import { checkScenarios } from '../../support/scenarios/check-scenarios';
import { midGridScenario } from '../../support/scenarios/grid-scenarios';
import { times } from '../../support/seeded';

vi.mock(import('../../../src/core/prepare/hierarchy-limits'), { spy: true });

const SIDE = 120;

/** Walls across the map with a gap at alternate ends, so that the way from top to bottom is long. */
function switchbacks() {
  const grid = new Grid(SIDE, SIDE);
  for (let y = 5; y < SIDE; y += 6) grid.fill([y % 12 === 5 ? 0 : 3, y], [SIDE - (y % 12 === 5 ? 4 : 1), y], 1);
  return grid;
}

const down = (finder: GridFinder) => finder.findPath([60, 0], [60, SIDE - 3]);

function slicesToFinish(finder: Pick<GridFinder, 'prepareFor'>) {
  let slices = 1;
  while (!finder.prepareFor({ expansions: 1000 })) slices++;
  return slices;
}

describe('prepareFor', () => {
  it('comes to what prepare() does, and then has nothing left', () => {
    const [sliced, whole] = times(2, () => new GridFinder(switchbacks()));
    const unprepared = down(sliced).expanded;
    whole.prepare();
    expect(slicesToFinish(sliced)).toBeGreaterThan(20);
    expect(down(sliced)).toEqual(down(whole));
    expect(down(sliced).expanded).toBeLessThan(unprepared / 10);
    expect(slicesToFinish(sliced)).toBe(1);
  });

  it('wins the whole gain back after a shortcut, with the right cost all along', () => {
    const grid = switchbacks();
    const finder = new GridFinder(grid);
    finder.prepare();
    const before = down(finder);
    grid.set([60, 59], 0);
    const { cost } = down(new GridFinder(grid, { engine: 'js' }));
    expect(cost).toBeLessThan(before.cost - 100);
    do expect(down(finder).cost).toBeCloseTo(cost, 6);
    while (!finder.prepareFor({ expansions: 5000 }));
    expect(down(finder).cost).toBeCloseTo(cost, 6);
    expect(down(finder).expanded).toBeLessThanOrEqual(2 * before.expanded);
  });

  it('repairs the landmarks of weighted ground with far less work than building them', () => {
    const grid = switchbacks();
    grid.fill([20, 0], [100, 4], 2);
    const finder = new GridFinder(grid, { costs: { 2: 3 } });
    const building = slicesToFinish(finder);
    const { expanded } = down(finder);
    grid.set([5, 113], 0);
    expect(slicesToFinish(finder)).toBeLessThan(building / 5);
    expect(down(finder).cost).toBeCloseTo(down(new GridFinder(grid, { costs: { 2: 3 }, engine: 'js' })).cost, 6);
    expect(down(finder).expanded).toBeLessThan(1.5 * expanded);
  });

  it('has nothing to do on the js engine, and names a wrong budget', () => {
    const finder = new GridFinder(switchbacks(), { engine: 'js' });
    expect(finder.prepareFor({ expansions: 1 })).toBe(true);
    expect(() => finder.prepareFor({ ms: -1 })).toThrow(/ms/);
    expect(() => finder.prepareFor({ millis: 2 } as never)).toThrow(/millis/);
  });
});

describe('prepareAsync', () => {
  it('reports a share that rises to 1, and goes on where an abort left it', async () => {
    const finder = new GridFinder(Grid.from(city(300, new Random(1))));
    const controller = new AbortController();
    const stopHalfway = (share: number) => share > 0.5 && controller.abort(new Error('enough'));
    await expect(finder.prepareAsync({ signal: controller.signal, onProgress: stopHalfway })).rejects.toThrow('enough');
    const shares: number[] = [];
    await finder.prepareAsync({ onProgress: (share) => shares.push(share) });
    expect(shares[0]).toBeGreaterThan(0.5);
    expect(shares).toEqual([...shares].sort((a, b) => a - b));
    expect(shares.at(-1)).toBe(1);
    expect(slicesToFinish(finder)).toBe(1);
  });
});

describe('a hierarchy', () => {
  it('gives a path without loops where links are free', () => {
    const graph = new WaypointGraph({ dimensions: 2 });
    times(36, (id) => graph.add([id % 6, Math.floor(id / 6)]));
    for (let id = 0; id < 36; id++) {
      if (id % 6 < 5) graph.link(id, id + 1, { cost: id % 3 === 0 ? 1 : 0 });
      if (id < 30) graph.link(id, id + 6, { cost: 0 });
    }
    const finder = new GraphFinder(graph);
    finder.prepare();
    for (let goal = 0; goal < 36; goal++) {
      const { points, cost } = finder.findPath(0, goal);
      expect(cost).toBe(Math.ceil((goal % 6) / 3));
      expect(new Set(points).size).toBe(points.length);
    }
  });

  it('agrees with the oracle when it has too little room or time to be whole', () => {
    const shares = checkScenarios(5, (random) => {
      const limits = random.chance(0.5)
        ? { bytes: random.int(2e4, 3e5), work: 1e9 }
        : { bytes: 1e7, work: random.int(1e4, 3e6) };
      vi.mocked(limitsFor).mockReturnValue({ ...limits, coreShare: 1, workPerNode: Infinity });
      return midGridScenario(random, random.pick(['noise', 'rooms with doors', 'diagonal walls']));
    });
    expect(limitsFor).toHaveReturnedWith(expect.objectContaining({ bytes: 1e7 }));
    vi.mocked(limitsFor).mockReset();
    expect(shares.found).toBeGreaterThan(0.2);
  });
});

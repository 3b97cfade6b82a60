// Only a huge map is left with a core. Here small ones are, by a limit on the work.
import { expect, it, vi } from 'vitest';
import { limitsFor } from '../../../src/core/prepare/hierarchy-limits';
import { Grid, GridFinder, HexFinder } from '../../../src/index';
import { load, save } from '../../../src/storage/index';
import { forRandomCases, times, type Random } from '../../support/seeded';

vi.mock(import('../../../src/core/prepare/hierarchy-limits'), { spy: true });

const SIDE = 64;
const cellOf = (random: Random) => [random.int(0, SIDE - 1), random.int(0, SIDE - 1)];

/** Blocks of all sizes, and sometimes a wall that parts the map, or links that may be one-way. */
function drawMap(random: Random): Grid {
  const grid = new Grid(SIDE, SIDE);
  for (const corner of times(random.int(20, 400), () => cellOf(random))) {
    grid.fill(
      corner,
      corner.map((at) => Math.min(at + random.int(0, 2), SIDE - 1)),
      1,
    );
  }
  if (random.chance(0.3)) grid.fill([0, 30], [SIDE - 1, 31], 1);
  const oneWay = random.chance(0.5);
  for (let links = random.pick([0, 0, 4]); links > 0; links--) {
    grid.link([links, random.int(0, SIDE - 1)], [40, random.int(0, SIDE - 1)], { cost: random.int(1, 30), oneWay });
  }
  return grid;
}

it.each([
  ['squares', GridFinder, (random) => ({ diagonal: random.pick(['never', 'no-corners', 'one-corner', 'always']) })],
  ['hexagons', HexFinder, () => ({ layout: 'odd-r' })],
])(
  'a way across the core of %s is as cheap as that of plain A*, also after cells have closed',
  (_, Finder, drawRules) => {
    let crossings = 0;
    forRandomCases(25, (random) => {
      const grid = drawMap(random);
      const rules = drawRules(random);
      const preparedWithin = (map: Grid, work: number, coreShare: number) => {
        vi.mocked(limitsFor).mockReturnValue({ bytes: 1e7, work, coreShare, workPerNode: Infinity });
        const finder = new Finder(map, rules);
        finder.prepare();
        return finder;
      };
      const work = random.pick([0, 1e5, 5e5, 2e6]);
      const withoutCore = preparedWithin(load(save(grid)), work, 0);
      const withCore = preparedWithin(grid, work, 1);
      const plain = new Finder(grid, { ...rules, engine: 'js', algorithm: 'astar' });

      for (let trip = 0; trip < 40; trip++) {
        if (trip >= 30) grid.set(cellOf(random), 1);
        const [start, goal] = [cellOf(random), cellOf(random)];
        const [path, expected] = [withCore.findPath(start, goal), plain.findPath(start, goal)];
        expect(path.status).toBe(expected.status);
        if (!path.found) continue;
        expect(path.cost).toBeCloseTo(expected.cost, 6);
        expect(plain.costOf(path.points)).toBeCloseTo(expected.cost, 6);
        if (trip < 30 && path.expanded !== withoutCore.findPath(start, goal).expanded) crossings++;
      }
    });
    expect(crossings).toBeGreaterThan(50);
  },
);

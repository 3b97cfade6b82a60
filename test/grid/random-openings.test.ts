import { expect, it } from 'vitest';
import { Grid, GridFinder } from '../../src/index';
import { forRandomCases, times } from '../support/seeded';

it('a prepared grid gives the cheapest path while cells open and close for good, with repairs or without', () => {
  forRandomCases(40, (random) => {
    const side = random.pick([12, 40, 70]);
    const anyCell = () => [random.int(0, side - 1), random.int(0, side - 1)];
    const grid = new Grid(side, side);
    const fillBox = (reach: number, terrain: number) => {
      const corner = anyCell();
      grid.fill(
        corner,
        corner.map((at) => Math.min(at + random.int(0, reach), side - 1)),
        terrain,
      );
    };
    times((side * side) / 50, () => fillBox(6, 1));
    if (random.chance(0.3)) grid.link([0, 0], [side >> 1, side >> 1], { cost: 3, oneWay: random.chance(0.5) });
    const rules = {
      diagonal: random.pick(['never', 'no-corners', 'one-corner', 'always']),
      size: random.pick([1, 1, 2]),
    };
    const finder = new GridFinder(grid, rules);
    const plain = new GridFinder(grid, { ...rules, engine: 'js', algorithm: 'astar' });
    finder.prepare();

    const [repairs, closes] = [random.chance(0.7), random.chance(0.5)];
    for (let frame = 0; frame < 20; frame++) {
      fillBox(random.pick([0, 0, 1, 3]), closes && random.chance(0.3) ? 1 : 0);
      if (repairs) finder.prepareFor({ expansions: 10_000 });
      for (const [start, goal] of times(5, () => [anyCell(), anyCell()])) {
        const [path, expected] = [finder.findPath(start, goal), plain.findPath(start, goal)];
        expect(path.status).toBe(expected.status);
        if (path.found) expect(plain.costOf(path.points)).toBeCloseTo(expected.cost, 6);
      }
    }
  });
});

it('keeps looking paths up after an opening that is out of their way, also once many others have come and gone', () => {
  const grid = new Grid(200, 200);
  for (let x = 10; x < 100; x += 10) grid.fill([x, x % 20], [x, 85 + (x % 20)], 1);
  grid.fill([150, 150], [190, 190], 1);
  grid.fill([0, 96], [100, 96], 1);
  const finder = new GridFinder(grid);
  const ask = () => finder.findPath([0, 50], [25, 50]);
  const searched = ask();
  finder.prepare();
  const lookedUp = ask();
  expect(lookedUp.expanded).not.toBe(searched.expanded);

  grid.fill([151, 151], [180, 180], 0);
  ask();
  grid.set([189, 189], 0);
  ask();
  grid.fill([151, 151], [180, 180], 1);
  expect(ask().expanded).toBe(lookedUp.expanded);

  grid.set([20, 50], 0);
  grid.set([10, 50], 0);
  expect(ask().cost).toBe(25);
});

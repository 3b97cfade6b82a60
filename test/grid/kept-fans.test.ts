// The kernel keeps the jumps of each node from one search to the next. No answer may show which it has kept.
import { describe, expect, it } from 'vitest';
import { Grid, GridFinder, PathQueue } from '../../src';
import { forRandomCases, times, type Random } from '../support/seeded';

const RULES = ['no-corners', 'one-corner', 'always', 'never'] as const;

/** Walls of two cells or more, since among specks no jumps are kept. */
function draw(random: Random, longestSide: number) {
  const [width, height] = times(2, () => random.int(12, longestSide));
  const grid = new Grid(width, height);
  const cell = () => [random.int(0, width - 2), random.int(0, height - 2)];
  const edit = (terrain: number) => {
    const [x, y] = cell();
    const [across, down] = random.shuffled([random.int(1, 2), random.int(1, 20)]);
    grid.fill([x, y], [Math.min(x + across, width - 1), Math.min(y + down, height - 1)], terrain);
  };
  times(random.int(0, (width * height) / 70), () => edit(1));
  return { grid, cell, edit, rules: { diagonal: random.pick(RULES) } };
}

function copyOf(grid: Grid) {
  const { width, height } = grid;
  return Grid.from({ width, height, data: grid.read([0, 0], [width, height]) });
}

describe('a finder that has answered many queries between edits', () => {
  // On the small maps the kept jumps outgrow their room, and are dropped in mid-search.
  it.each([
    [24, 400],
    [150, 120],
  ])('agrees with plain A*, and to the last point with a new finder, on sides up to %i', (side, queries) => {
    forRandomCases(12, (random) => {
      const { grid, cell, edit, rules } = draw(random, side);
      const finder = new GridFinder(grid, rules);
      const plain = new GridFinder(grid, { ...rules, algorithm: 'astar' });
      times(queries, (index) => {
        if (random.chance(0.3)) edit(random.pick([0, 0, 0, 1]));
        const [start, goal] = [cell(), cell()];
        const path = finder.findPath(start, goal);
        expect(path.cost).toBeCloseTo(plain.findPath(start, goal).cost, 4);
        if (!path.found) return;
        expect(plain.costOf(path)).toBeCloseTo(path.cost, 9);
        if (index % 20 === 0) expect(path).toEqual(new GridFinder(copyOf(grid), rules).findPath(start, goal));
      });
    });
  });

  it('gives a paused search its own answer, though others drop the kept jumps meanwhile', () => {
    forRandomCases(12, (random) => {
      const { grid, cell, rules } = draw(random, 15);
      const finder = new GridFinder(grid, rules);
      const queue = new PathQueue(finder);
      times(10, () => {
        const [start, goal] = [cell(), cell()];
        const request = queue.add(start, goal);
        while (queue.run({ expansions: 1 }).length === 0) times(10, () => finder.findPath(cell(), cell()));
        expect(request.path?.points).toEqual(finder.findPath(start, goal).points);
      });
    });
  });
});

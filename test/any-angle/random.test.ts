import { describe, expect, it } from 'vitest';
import { AnyAngleFinder, PathQueue } from '../../src';
import { searches } from '../support/engines';
import { gapBetween } from '../support/oracle/visibility-graph';
import { forRandomCases, type Random } from '../support/seeded';
import { lengthUnder, Scene } from './scenes';

function findersOn({ grid, size, solid }: Scene): AnyAngleFinder[] {
  return searches.map((search) => new AnyAngleFinder(grid, { size, solid, ...search }));
}

/** Queries with edits and `prepare()` between them. */
function play(scene: Scene, random: Random, queries: number): void {
  const finders = findersOn(scene);
  for (let query = 0; query < queries; query++) {
    if (random.chance(0.3)) scene.edit();
    if (random.chance(0.3)) for (const finder of finders) finder.prepare();
    const oracle = scene.oracle();
    const [start, goal, options] = [scene.end(oracle), scene.end(oracle), scene.options()];
    const check = scene.checkFor(start, goal, options);
    const paths = finders.map((finder) => finder.findPath(start, goal, options));
    paths.forEach((path, index) => {
      check(path);
      if (!options.avoid && options.maxCost === undefined)
        expect(finders[index].isReachable(start, goal)).toBe(path.found);
      expect(finders[index].costOf(path)).toBe(path.cost);
    });
    const plain = paths.filter((_, index) => searches[index].algorithm === 'astar');
    expect(plain[0]).toEqual(plain.at(-1));

    const index = random.int(0, finders.length - 1);
    const queue = new PathQueue(finders[index]);
    const request = queue.add(start, goal, options);
    for (let slice = 0; !request.path; slice++) {
      queue.run({ expansions: 1 + slice });
      if (slice < 3) finders[index].findPath(scene.position(), start, { avoid: [scene.cell()] });
    }
    expect(request.path).toEqual(paths[index]);
  }
}

describe('any-angle paths against a visibility graph', () => {
  it('on small, crowded maps', () => {
    forRandomCases(25, (random) => {
      const [width, height] = [random.int(1, 13), random.int(1, 11)];
      play(new Scene(random, width, height, width * height * random.pick([0.05, 0.1, 0.2])), random, 6);
    });
  });

  it('on wide, open maps', () => {
    forRandomCases(3, (random) => play(new Scene(random, random.int(25, 140), random.int(25, 110), 14), random, 5));
  });

  it('finds the nearest position, and tells which lines are clear', () => {
    forRandomCases(25, (random) => {
      const scene = new Scene(random, random.pick([5, 9, 40]), random.int(3, 9), 8);
      const [finder] = findersOn(scene);
      const oracle = scene.oracle();
      for (let query = 0; query < 20; query++) {
        const line = [scene.end(oracle), scene.end(oracle)];
        expect(finder.canMoveStraight(line[0], line[1])).toBe(lengthUnder(oracle, line) < Infinity);
      }
      for (const position of [scene.position(), scene.position(), [-2.5, scene.position()[1]] as const]) {
        const within = random.pick([0.75, 16]);
        const footholds = oracle.footholds(position).filter((point) => oracle.fits(point));
        const least = Math.min(...footholds.map((point) => gapBetween(point, position)));
        const nearest = finder.nearest(position, { within });
        expect(nearest === undefined).toBe(least > within + 1e-9);
        if (nearest)
          expect([oracle.fits(nearest), gapBetween(nearest, position)]).toEqual([true, expect.closeTo(least, 8)]);
      }
    });
  });
});

describe('on maps too large for the visibility graph', () => {
  it('every way of searching finds the same length, through edits', () => {
    forRandomCases(2, (random) => {
      const scene = new Scene(random, random.int(60, 200), random.int(60, 200), random.pick([150, 600, 1500]));
      const finders = findersOn(scene);
      for (let query = 0; query < 24; query++) {
        if (query % 8 === 2) for (const finder of finders) finder.prepare();
        if (query % 8 > 5) scene.edit();
        const [start, goal] = [0, 1].map(() => finders[0].nearest(scene.position(), { within: Infinity })!);
        const [plain, ...others] = finders.map((finder) => finder.findPath(start, goal));
        for (const path of others) {
          expect(path.status).toBe(plain.status);
          expect(path.cost).toBeCloseTo(plain.cost, 7);
          expect(finders[0].costOf(path)).toBe(path.cost);
        }
      }
    });
  });
});

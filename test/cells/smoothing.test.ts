import { describe, expect, it } from 'vitest';
import { CostLayer, FlyFinder, Grid, GridFinder, HexFinder, VoxelWorld, WalkFinder } from '../../src/index';
import { sideView } from '../support/drawings';
import { drawCell, drawScene, KINDS, type Scene } from '../support/geometry/scenes';
import { lineCost, obstacleOn } from '../support/geometry/swept-body';
import { samePoint } from '../support/oracle/space';
import { readingsOf } from '../support/oracle/walk-path';
import { forRandomCases, times, type Random } from '../support/seeded';

const TOLERANCE = 1 + 1e-6;

/** Points as `x,y x,y`, so that a path fits on one line. */
function written(points: number[][]): string {
  return points.join(' ');
}

/** The cheapest way to make one hop: by a step or a link or, where there is no step, along a line. */
function hopCost(scene: Scene, from: number[], to: number[]): number {
  const moves = readingsOf(scene.space, from, to);
  const isLine = moves.every((move) => move.isLink) && obstacleOn(scene, from, to) === undefined;
  return Math.min(...moves.map((move) => move.cost), isLine ? lineCost(scene, from, to) : Infinity);
}

/** Whether the points are one step made over and over, so that the line along them is those steps. */
function isRun(scene: Scene, points: number[][]): boolean {
  const stride = (i: number) => points[i + 1].map((value, axis) => value - points[i][axis]);
  const isStep = (i: number) => readingsOf(scene.space, points[i], points[i + 1]).some((move) => !move.isLink);
  return points.slice(1).every((_, i) => isStep(i) && samePoint(stride(i), stride(0)));
}

/** Smooths points that are all different, and checks each line against the part that it replaces. */
function checkedSmooth(scene: Scene, points: number[][]): number[][] {
  const smoothed: number[][] = scene.finder.smooth(points);
  const kept = smoothed.map((point) => points.findIndex((other) => samePoint(point, other)));
  expect([kept[0], kept.at(-1)]).toEqual([0, points.length - 1]);
  for (let i = 1; i < kept.length; i++) {
    expect(kept[i]).toBeGreaterThan(kept[i - 1]);
    const part = points.slice(kept[i - 1], kept[i] + 1);
    if (part.length === 2) continue;
    expect(obstacleOn(scene, smoothed[i - 1], smoothed[i]), written(part)).toBeUndefined();
    if (isRun(scene, part)) continue;
    const replaced = part.slice(1).reduce((cost, to, hop) => cost + hopCost(scene, part[hop], to), 0);
    expect(replaced, written(part)).toBeLessThan(Infinity);
    expect(lineCost(scene, smoothed[i - 1], smoothed[i]), written(part)).toBeLessThanOrEqual(replaced * TOLERANCE);
  }
  return smoothed;
}

/** A legal path that is far from the cheapest, and never meets itself. */
function ramble({ space, places }: Scene, random: Random): number[][] {
  const points = [random.pick(places)];
  while (points.length < 20) {
    const ends = space.moves(points[points.length - 1]).map((move) => move.to as number[]);
    const fresh = ends.filter((end) => !points.some((point) => samePoint(point, end)));
    if (fresh.length === 0) break;
    points.push(random.pick(fresh));
  }
  return points;
}

describe.each(KINDS)('on random %s maps', (kind) => {
  it('canMoveStraight agrees with the exact sweep of the body', () => {
    const answers = { true: 0, false: 0 };
    forRandomCases(120, (random) => {
      const scene = drawScene(kind, random);
      const drawEnd = () => (random.chance(0.9) ? random.pick(scene.places) : drawCell(scene, random));
      for (let line = 0; line < 25; line++) {
        const [from, to] = [drawEnd(), drawEnd()];
        const obstacle = obstacleOn(scene, from, to);
        expect(scene.finder.canMoveStraight(from, to), `${written([from, to])}: ${obstacle}`).toBe(!obstacle);
        answers[`${!obstacle}`]++;
      }
    });
    expect(Math.min(answers.true, answers.false)).toBeGreaterThan((answers.true + answers.false) / 10);
  });

  it('smooth keeps the ends and draws only legal lines that are no dearer, also the second time', () => {
    let [given, left] = [0, 0];
    forRandomCases(80, (random) => {
      const scene = drawScene(kind, random);
      const route = () =>
        scene.finder.findPath(random.pick(scene.places), random.pick(scene.places), { closest: true });
      for (const points of [route().points, route().points, ramble(scene, random)]) {
        const smoothed = checkedSmooth(scene, points);
        checkedSmooth(scene, smoothed);
        given += points.length;
        left += smoothed.length;
      }
    });
    expect(left).toBeLessThan(given * 0.75);
  });
});

describe('canMoveStraight', () => {
  it.each(['never', 'no-corners', 'one-corner', 'always'] as const)('never cuts a corner under %s', (diagonal) => {
    const finder = new GridFinder(Grid.from(['.#..', '....', '....']), { diagonal });
    expect(finder.canMoveStraight([0, 0], [2, 2])).toBe(false);
    expect(finder.canMoveStraight([0, 1], [3, 2])).toBe(true);
  });

  it('needs a gap as wide as the body', () => {
    const grid = Grid.from(['..#..', '.....', '..#..']);
    expect(new GridFinder(grid).canMoveStraight([0, 1], [3, 1])).toBe(true);
    expect(new GridFinder(grid, { size: 2 }).canMoveStraight([0, 1], [3, 1])).toBe(false);
  });

  it('crosses a one-way edge only the way that is allowed', () => {
    const grid = new Grid(5, 2);
    grid.setMove([1, 0], [2, 0], false);
    const finder = new GridFinder(grid);
    expect(finder.canMoveStraight([0, 0], [4, 1])).toBe(false);
    expect(finder.canMoveStraight([4, 1], [0, 0])).toBe(true);
    expect(finder.canMoveStraight([0, 1], [4, 1])).toBe(true);
  });

  it('stops a walker at a pit that a wider one spans and a flyer crosses', () => {
    const world = new VoxelWorld({ size: [6, 3, 2] });
    world.fill([0, 0, 0], [5, 0, 1], 1);
    world.fill([2, 0, 0], [2, 0, 1], 0);
    const finders = [new WalkFinder(world), new WalkFinder(world, { width: 2 }), new FlyFinder(world)];
    expect(finders.map((finder) => finder.canMoveStraight([0, 1, 0], [4, 1, 0]))).toEqual([false, true, true]);
  });

  it('does not enter an unloaded chunk', () => {
    const world = new VoxelWorld();
    world.loadChunk([0, 0, 0]);
    world.loadChunk([2, 0, 0]);
    const finder = new FlyFinder(world);
    expect(finder.canMoveStraight([1, 1, 1], [40, 9, 5])).toBe(false);
    world.loadChunk([1, 0, 0]);
    expect(finder.canMoveStraight([1, 1, 1], [40, 9, 5])).toBe(true);
  });

  it('tells for a line of no length whether the agent can stand', () => {
    const finder = new GridFinder(Grid.from(['.#']));
    expect(finder.canMoveStraight([0, 0], [0, 0])).toBe(true);
    expect(finder.canMoveStraight([1, 0], [1, 0])).toBe(false);
  });

  it('refuses an end that is fractional or off the map', () => {
    const finder = new GridFinder(new Grid(2, 2));
    expect(() => finder.canMoveStraight([0.5, 0], [1, 1])).toThrow(RangeError);
    expect(() => finder.canMoveStraight([0, 0], [2, 1])).toThrow(RangeError);
  });
});

describe('smooth', () => {
  it.each(['never', 'no-corners'] as const)('crosses open ground in one line under %s', (diagonal) => {
    const finder = new GridFinder(new Grid(200, 90), { diagonal });
    expect(written(finder.smooth(finder.findPath([0, 0], [199, 71])))).toBe('0,0 199,71');
  });

  it('keeps the corners of a corridor', () => {
    const finder = new GridFinder(Grid.from(['....', '###.', '###.', '....']));
    expect(written(finder.smooth(finder.findPath([0, 0], [0, 3])))).toBe('0,0 3,0 3,3 0,3');
  });

  it('stays on the road when the straight line is dearer', () => {
    const finder = new GridFinder(Grid.from(['....', '222.', '222.', '222.']), { costs: { 2: 9 } });
    expect(finder.canMoveStraight([0, 0], [3, 3])).toBe(true);
    expect(written(finder.smooth(finder.findPath([0, 0], [3, 3])))).toBe('0,0 2,0 3,1 3,3');
  });

  it('joins a straight run whatever its terrains cost', () => {
    const finder = new GridFinder(Grid.from(['.2.2..']), { costs: { 2: 9 } });
    expect(written(finder.smooth(finder.findPath([0, 0], [5, 0])))).toBe('0,0 5,0');
  });

  it('keeps both ends of a link that is cheaper than the line', () => {
    const grid = new Grid(12, 1);
    grid.link([2, 0], [9, 0], { cost: 1 });
    const finder = new GridFinder(grid);
    expect(written(finder.smooth(finder.findPath([0, 0], [11, 0])))).toBe('0,0 2,0 9,0 11,0');
  });

  it('keeps both ends of a step up and of a drop', () => {
    const finder = new WalkFinder(sideView(['.........', '.........', '...###...', '#########']));
    const path = finder.findPath([0, 1, 0], [8, 1, 0]);
    expect(written(finder.smooth(path))).toBe('0,1,0 2,1,0 3,2,0 5,2,0 6,1,0 8,1,0');
  });

  it('leaves the steps into and out of a cell that was blocked since', () => {
    const grid = new Grid(9, 1);
    const finder = new GridFinder(grid);
    const path = finder.findPath([0, 0], [8, 0]);
    grid.set([4, 0], 1);
    expect(written(finder.smooth(path))).toBe('0,0 3,0 4,0 5,0 8,0');
  });

  it('returns an empty path and a single point as they are', () => {
    const finder = new GridFinder(Grid.from(['.#.']));
    expect(finder.smooth([])).toEqual([]);
    expect(finder.smooth(finder.findPath([0, 0], [2, 0]))).toEqual([]);
    expect(finder.smooth([{ x: 2, y: 0 }])).toEqual([[2, 0]]);
  });

  it('shares nothing with the path that it is given', () => {
    const finder = new GridFinder(new Grid(3, 1));
    const path = finder.findPath([0, 0], [2, 0]);
    finder.smooth(path)[0][0] = 7;
    expect(written(path.points)).toBe('0,0 1,0 2,0');
  });
});

describe.each(['grid', 'hexagons', 'flyer', 'walker'])('smooth with the options of its query, for a %s', (kind) => {
  const side = 12;
  function yard() {
    const world = new VoxelWorld({ size: [side, 2, side] });
    world.fill([0, 0, 0], [side - 1, 0, side - 1], 1);
    const finders = {
      grid: () => new GridFinder(new Grid(side, side)),
      hexagons: () => new HexFinder(new Grid(side, side), { layout: 'odd-r' }),
      flyer: () => new FlyFinder(world),
      walker: () => new WalkFinder(world, { height: 1 }),
    };
    const finder = finders[kind]() as GridFinder;
    return { finder, at: (x: number, y: number) => (finder.map instanceof Grid ? [x, y] : [x, 1, y]) };
  }

  it('keeps clear of what is avoided, stopped at or very dear, as if it were solid', () => {
    let cuts = 0;
    forRandomCases(20, (random) => {
      const { finder, at } = yard();
      const units = times(12, () => at(random.int(1, side - 2), random.int(0, side - 1)));
      const extra = new CostLayer(finder.map);
      const price = random.pick([1e6, Infinity]);
      for (const unit of units) extra.set(unit, price);
      const walled = yard().finder;
      for (const unit of units) walled.map.set(unit, 1);
      const isClear = (points: number[][]) =>
        points
          .slice(1)
          .every((to, i) => walled.canMoveStraight(points[i], to) || walled.costOf([points[i], to]) < Infinity);
      const path = walled.findPath(at(0, random.int(0, side - 1)), at(side - 1, random.int(0, side - 1)));
      for (const options of [{ avoid: units }, { stopAt: units }, { extra }]) {
        const points = finder.smooth(path, options);
        expect(isClear(points), written(points)).toBe(true);
        expect(points.length).toBeLessThanOrEqual(walled.smooth(path).length + 2);
      }
      if (!isClear(finder.smooth(path))) cuts++;
    });
    expect(cuts).toBeGreaterThan(5);
  });

  it('draws one line across an even extra, and into a point to stop at', () => {
    const { finder, at } = yard();
    const extra = new CostLayer(finder.map);
    extra.fill(at(0, 0), at(side - 1, side - 1), 5);
    const options = { extra, stopAt: [at(9, 4)] };
    expect(finder.smooth(finder.findPath(at(1, 1), at(9, 4), options), options)).toEqual([at(1, 1), at(9, 4)]);
    expect(() => finder.smooth([], { closest: true } as never)).toThrow('unknown option "closest"');
  });
});

import { describe, expect, it } from 'vitest';
import { AnyAngleFinder, Grid, PathQueue, type AnyAngleRules } from '../../src';
import { engines } from '../support/engines';

describe.each(engines.flatMap((engine) => [false, true].map((prepared) => ({ engine, prepared }))))(
  'AnyAngleFinder on $engine, prepared: $prepared',
  ({ engine, prepared }) => {
    function finderOn(map: string[] | Grid, rules: AnyAngleRules = {}): AnyAngleFinder {
      const finder = new AnyAngleFinder(map instanceof Grid ? map : Grid.from(map), { engine, ...rules });
      if (prepared) finder.prepare();
      return finder;
    }
    /** Points as text, which reads better than a list of lists. */
    const route = (finder: AnyAngleFinder, ...query: Parameters<AnyAngleFinder['findPath']>) => {
      const { status, points } = finder.findPath(...query);
      return [status, ...points].join(' ');
    };

    it('bends at the corners of a wall', () => {
      const path = finderOn(['.#.', '.#.', '...']).findPath([0.5, 0.5], { x: 2.5, y: 0.5 });
      expect(path.points.join(' ')).toBe('0.5,0.5 1,2 2,2 2.5,0.5');
      expect(path.corners).toEqual(path.points);
      expect(path.cost).toBeCloseTo(1 + 2 * Math.hypot(0.5, 1.5), 12);
    });

    it('gives one point when the start is the goal', () => {
      expect(finderOn(['.']).findPath([0.3, 1], [0.3, 1])).toMatchObject({ found: true, points: [[0.3, 1]], cost: 0 });
    });

    it('leaves out corners that lie in one line', () => {
      const stairs = finderOn(['......', '#.....', '##....', '###...', '####..', '####..']);
      expect(route(stairs, [0, 0.5], [4.25, 6])).toBe('found 0,0.5 1,1 4,4 4.25,6');
      const posts = finderOn(['.......', '.#.#.#.', '.#####.']);
      expect(route(posts, [0.5, 2.5], [6.5, 2.5])).toBe('found 0.5,2.5 1,1 6,1 6.5,2.5');
    });

    it('grazes corners on both sides of one line', () => {
      expect(route(finderOn(['.#..', '....', '....', '..#.']), [0, 0], [4, 4])).toBe('found 0,0 4,4');
    });

    it('keeps a point from passing where two solids touch', () => {
      const finder = finderOn(['.#', '#.']);
      expect(route(finder, [0.5, 0.5], [1.5, 1.5])).toBe('unreachable');
      expect(route(finder, [1, 0.5], [1, 1.5])).toBe('unreachable');
      expect(route(finder, [0.5, 1], [1.5, 1])).toBe('unreachable');
      expect(finder.costOf([[0.5, 0.5], [1, 1], [1.5, 1.5]])).toBe(Infinity); // prettier-ignore
      expect(route(finderOn(['.#.', '.#.']), [0, 1], [3, 1])).toBe('unreachable');
      expect(route(finderOn(['.#.']), [0, 0], [3, 0])).toBe('unreachable');
    });

    it('prices a path round cells to avoid, and refuses other options', () => {
      const finder = finderOn(['...']);
      const path = finder.findPath([0.5, 0.5], [2.5, 0.5]);
      expect(finder.costOf(path, { avoid: [[1, 0]] })).toBe(Infinity);
      expect(finder.costOf(path, { avoid: [[0, 0], [9, 9]] })).toBe(2); // prettier-ignore
      expect(finder.costOf(path)).toBe(2);
      expect(() => finder.costOf(path, { extra: [] } as never)).toThrow('unknown option "extra"');
    });

    it('lets a point end on an edge or a corner, also where two solids touch', () => {
      const finder = finderOn(['.#', '#.']);
      expect(route(finder, [1, 1], [2, 2])).toBe('found 1,1 2,2');
      expect(route(finder, [0, 0.25], [1, 1])).toBe('found 0,0.25 1,1');
      expect(route(finderOn(['...', '.#.', '.#.']), [1, 1], [2, 2.5])).toBe('found 1,1 2,1 2,2.5');
      expect(route(finderOn(['##', '..']), [1, 0.5], [1, 1])).toBe('blocked-start');
    });

    it('follows a corridor that is exactly as wide as the agent', () => {
      const map = ['...#', '##.#', '##..'];
      expect(route(finderOn(map, { size: 1 }), [0.5, 0.5], [3.5, 2.5])).toBe('found 0.5,0.5 2.5,0.5 2.5,2.5 3.5,2.5');
      expect(route(finderOn(map, { size: 1.000001 }), [0.5, 0.5], [3.5, 2.5])).toBe('blocked-start');
      const door = ['..#..', '.....', '.....', '..#..'];
      expect(route(finderOn(door, { size: 2 }), [1, 1], [4, 3])).toBe('found 1,1 1,2 4,2 4,3');
    });

    it('squeezes between two corners that it touches at once', () => {
      const map = ['..#', '...', '#..'];
      expect(route(finderOn(map, { size: 1 }), [0.5, 1], [2, 2.5])).toBe('found 0.5,1 1.5,1.5 2,2.5');
      expect(route(finderOn(map, { size: 1.01 }), [1, 1], [2, 2])).toBe('unreachable');
    });

    it('keeps half a fractional size from each wall, whatever decimals round to', () => {
      const finder = finderOn(['...#...', '...#...', '.......'], { size: 0.6 });
      expect(route(finder, [2.7, 0.3], [4.3, 0.1 + 0.2])).toBe(`found 2.7,0.3 2.7,2.3 4.3,2.3 4.3,${0.1 + 0.2}`);
      expect(route(finder, [2.700001, 0.3], [4.3, 0.3])).toBe('blocked-start');
      expect(route(finder, [2.7, 0.3], [4.3, 0.299999])).toBe('blocked-goal');
    });

    it('takes the largest agent, across the words of a row', () => {
      const grid = new Grid(70, 40);
      grid.fill([33, 0], [33, 23], 1);
      expect(route(finderOn(grid, { size: 16 }), [8, 8], [62, 8])).toBe('found 8,8 25,32 42,32 62,8');
      grid.set([33, 24], 1);
      expect(route(finderOn(grid, { size: 16 }), [8, 8], [62, 8])).toBe('unreachable');
      expect(route(finderOn(['..'], { size: 16 }), [1, 0.5], [1, 0.5])).toBe('blocked-start');
    });

    it('is blocked only by the terrains in solid', () => {
      expect(route(finderOn(['.2.'], { solid: [1] }), [0.5, 0.5], [2.5, 0.5])).toBe('found 0.5,0.5 2.5,0.5');
      expect(route(finderOn(['2.2'], { solid: [0] }), [0.5, 0.5], [2.5, 0.5])).toBe('unreachable');
    });

    it('sees an edit far along a view, and more edits than the journal holds', () => {
      const grid = new Grid(200, 3);
      grid.fill([2, 1], [2, 2], 1);
      grid.fill([197, 1], [197, 2], 1);
      const finder = finderOn(grid);
      const trip = () => route(finder, [0, 3], [200, 3]);
      expect(trip()).toBe('found 0,3 2,1 198,1 200,3');
      grid.fill([100, 0], [100, 1], 1);
      expect(trip()).toBe('found 0,3 2,1 3,1 100,2 101,2 197,1 198,1 200,3');
      grid.fill([100, 0], [100, 1], 0);
      for (let edit = 0; edit < 5000; edit++) grid.set([150, 2], 1 - (edit % 2));
      expect(trip()).toBe('found 0,3 2,1 198,1 200,3');
    });

    it('avoids cells for one query, but not those under the agent', () => {
      const finder = finderOn(['...', '...'], { size: 1 });
      const avoid = [[0, 0], [1, 0], [-4, 9]]; // prettier-ignore
      expect(route(finder, [0.5, 0.5], [2.5, 0.5], { avoid })).toBe('found 0.5,0.5 0.5,1.5 2.5,1.5 2.5,0.5');
      expect(route(finder, [0.5, 0.5], [2, 0.5], { avoid })).toBe('blocked-goal');
      expect(route(finder, [0.5, 0.5], [2.5, 0.5])).toBe('found 0.5,0.5 2.5,0.5');
      expect(finder.isReachable([0.5, 0.5], [2.5, 0.5], { avoid: [...avoid, [1, 1]] })).toBe(false);
    });

    it('goes as near as it can to a goal in a wall, behind one, or too far', () => {
      const finder = finderOn(['...#.', '...#.'], { size: 0.5 });
      const closest = true;
      expect(route(finder, [0.5, 0.5], [3.9, 1.3], { closest })).toBe('blocked-goal 0.5,0.5 2.75,1.3');
      expect(route(finder, [0.5, 0.5], [4.5, 1.3], { closest })).toBe('unreachable 0.5,0.5 2.75,1.3');
      expect(route(finder, [0.5, 0.5], [2.5, 0.5], { closest, maxCost: 1.25 })).toBe('limit 0.5,0.5 1.75,0.5');
      expect(route(finder, [0.5, 0.5], [2.5, 0.5], { maxCost: 1.9999999 })).toBe('found 0.5,0.5 2.5,0.5');
    });

    it('finds the nearest position where it fits', () => {
      const finder = finderOn(['.##', '.##'], { size: 0.4 });
      expect(finder.nearest([0.3, 0.7])).toEqual([0.3, 0.7]);
      expect(finder.nearest([2.5, 0.7])).toEqual([0.8, 0.7]);
      expect(finder.nearest([2.5, 0.7], { within: 1.5 })).toBeUndefined();
      expect(finder.nearest([-100, -100], { within: Infinity })).toEqual([0.2, 0.2]);
    });

    it('searches again when an edit breaks a paused search, and is not starved by edits', () => {
      const grid = Grid.from(['.#...#.', '.#.#.#.', '...#...', '.......']);
      const finder = finderOn(grid, { size: 0.5, algorithm: 'astar' });
      const queue = new PathQueue(finder);
      const request = queue.add([0.5, 0.5], [6.5, 0.5]);
      queue.run({ expansions: 2 });
      expect(request.path).toBeUndefined();
      grid.set([3, 3], 1);
      for (let slice = 0; slice < 200 && !request.path; slice++) {
        grid.set([0, 3], slice % 2);
        queue.run({ expansions: 1 });
      }
      expect(request.path!.points).toEqual(finder.findPath([0.5, 0.5], [6.5, 0.5]).points);
    });

    it('answers in the background, unless it is aborted', async () => {
      const finder = finderOn(['.#.', '...']);
      expect(await finder.findPathAsync([0, 0], [3, 0])).toEqual(finder.findPath([0, 0], [3, 0]));
      await expect(finder.findPathAsync([0, 0], [3, 0], { signal: AbortSignal.abort('no') })).rejects.toBe('no');
    });
  },
);

describe('mistakes with AnyAngleFinder', () => {
  const grid = new Grid(5, 2);
  const finder = new AnyAngleFinder(grid);
  const make = (rules: object) => () => new AnyAngleFinder(grid, rules);
  const ask = (goal: unknown, options?: object) => () => finder.findPath([0, 0], goal as number[], options);

  it.each([
    [make({ size: 16.5 }), 'size is 16.5; expected a number from 0 to 16'],
    [make({ size: NaN }), 'size is NaN'],
    [make({ solid: 1 }), 'solid is 1; expected a list of terrains'],
    [make({ solid: [256] }), 'a terrain in solid is 256'],
    [make({ costs: {} }), 'unknown rule "costs"; AnyAngleFinder takes size, solid, engine, algorithm'],
    [() => new AnyAngleFinder({} as Grid), 'AnyAngleFinder needs a Grid'],
    [ask([5.01, 0]), 'goal [5.01, 0] is outside the 5×2 grid (x 0 to 5, y 0 to 2)'],
    [ask([NaN, 0]), 'goal is [NaN, 0]; expected finite numbers'],
    [ask({ near: [1, 1], within: 2 }), 'AnyAngleFinder takes only a position'],
    [ask([1, 1], { weight: 2 }), 'unknown option "weight"; findPath at any angle takes closest, maxCost, avoid'],
    [ask([1, 1], { avoid: [[1.5, 1]] }), 'a point to avoid is [1.5, 1]; expected whole numbers'],
    [() => new PathQueue(finder).add([0, 0], [1, 1], { weight: 2 }), 'takes closest, maxCost, avoid, data'],
    [() => finder.canMoveStraight([0, 0], [0, -1]), 'to [0, -1] is outside'],
  ])('are named: %#', (mistake, message) => expect(mistake).toThrow(message));

  it('include links and forbidden moves, for as long as the grid has them', () => {
    grid.link([0, 0], [4, 1], { cost: 1 });
    expect(make({})).toThrow('the grid has links');
    expect(ask([1, 1])).toThrow('the grid has links');
    grid.unlink([0, 0], [4, 1]);
    grid.setMove([0, 0], [1, 0], false);
    expect(() => finder.canMoveStraight([0, 0], [1, 1])).toThrow('the grid has moves that setMove forbids');
    grid.setMove([0, 0], [1, 0], true);
    expect(ask([3, 0])().cost).toBe(3);
  });
});

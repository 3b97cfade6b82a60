import { describe, expect, it } from 'vitest';
import { Grid, GridFinder } from '../../src/index';
import { searches } from '../support/engines';

describe.each(searches)('GridFinder on $engine, $algorithm', (search) => {
  it('goes round a wall, and sees an edit at the next query', () => {
    const grid = Grid.from(['....', '.##.', '....']);
    const finder = new GridFinder(grid, { ...search, diagonal: 'never' });
    expect(finder.engine).toBe(search.engine);
    expect(finder.findPath([0, 1], [3, 1])).toMatchObject({ status: 'found', found: true, cost: 5 });

    grid.set([1, 0], 1);
    expect(finder.findPath([0, 1], [3, 1]).corners.join(' ')).toBe('0,1 0,2 3,2 3,1');
  });

  it('takes the road when it is cheaper than the straight line', () => {
    const finder = new GridFinder(Grid.from(['.....', '22222']), { ...search, diagonal: 'never', costs: { 2: 0.1 } });
    expect(finder.findPath([0, 0], [4, 0]).cost).toBeCloseTo(1.5);
  });

  it('pays for the cell that it enters, not the one that it leaves', () => {
    const finder = new GridFinder(Grid.from(['.2']), { ...search, costs: { 2: 7 } });
    expect(finder.findPath([0, 0], [1, 0]).cost).toBe(7);
    expect(finder.findPath([1, 0], [0, 0]).cost).toBe(1);
  });

  it.each([
    ['never', 2, 2, Infinity],
    ['no-corners', Math.SQRT2, 2, Infinity],
    ['one-corner', Math.SQRT2, Math.SQRT2, Infinity],
    ['always', Math.SQRT2, Math.SQRT2, Math.SQRT2],
  ] as const)("passes no, one and two corners as '%s' says", (diagonal, ...expected) => {
    const costs = ['.. ..', '.# ..', '.# #.'].map(
      (rows) => new GridFinder(Grid.from(rows.split(' ')), { ...search, diagonal }).findPath([0, 0], [1, 1]).cost,
    );
    expect(costs).toEqual(expected);
  });

  it('reports a bad start before a bad goal, and a bad goal before no route', () => {
    const finder = new GridFinder(Grid.from(['#.#.#']), search);
    expect(finder.findPath([0, 0], [4, 0]).status).toBe('blocked-start');
    expect(finder.findPath([1, 0], [4, 0]).status).toBe('blocked-goal');
    expect(finder.findPath([1, 0], [3, 0]).status).toBe('unreachable');
  });

  it('keeps a large agent inside the map and charges it for its dearest cell', () => {
    const finder = new GridFinder(Grid.from(['...', '..2']), { ...search, size: 2, costs: { 2: 5 } });
    expect(finder.findPath([0, 0], [1, 0]).cost).toBe(5);
    expect(finder.findPath([0, 0], [2, 0]).status).toBe('blocked-goal');
  });

  it('fits the largest agent through a gap of its own size and no smaller', () => {
    const grid = new Grid(40, 20);
    grid.fill([20, 0], [20, 3], 1);
    const finder = new GridFinder(grid, { ...search, size: 16, diagonal: 'never' });
    expect(finder.findPath([0, 0], [24, 0]).cost).toBe(32);
    grid.set([20, 4], 1);
    expect(finder.findPath([0, 0], [24, 0]).status).toBe('unreachable');
  });

  it('walks further to turn less', () => {
    const grid = Grid.from(['.....', '.#...', '...#.', '#...#', '##...']);
    const finder = new GridFinder(grid, { ...search, diagonal: 'never', turnCost: 10 });
    expect(finder.findPath([0, 0], [4, 4])).toMatchObject({ cost: 28, corners: { length: 4 } });
  });

  it('obeys a one-way step', () => {
    const grid = new Grid(2, 1);
    grid.setMove([1, 0], [0, 0], false);
    const finder = new GridFinder(grid, search);
    expect(finder.isReachable([0, 0], [1, 0])).toBe(true);
    expect(finder.isReachable([1, 0], [0, 0])).toBe(false);
  });

  it('takes a portal, turns for free at its ends and marks both as corners', () => {
    const grid = Grid.from(['..#.', '###.']);
    grid.link([1, 0], [3, 0], { cost: 0.5, oneWay: true });
    const finder = new GridFinder(grid, { ...search, turnCost: 10 });
    const path = finder.findPath([0, 0], [3, 1]);
    expect(path.cost).toBe(2.5);
    expect(path.corners.join(' ')).toBe('0,0 1,0 3,0 3,1');
    expect(finder.findPath([3, 1], [0, 0]).status).toBe('unreachable');
  });

  it('uses a door that was shut when it was prepared', () => {
    const grid = Grid.from(['.#.', '.#.', '.#.', '...']);
    const finder = new GridFinder(grid, search);
    finder.prepare();
    grid.set([1, 0], 0);
    expect(finder.findPath([0, 0], [2, 0]).cost).toBe(2);
    grid.set([1, 0], 1);
    expect(finder.findPath([0, 0], [2, 0]).cost).toBe(8);
  });

  it('catches up with more edits than any journal would hold', () => {
    const grid = new Grid(300, 300);
    const finder = new GridFinder(grid, { ...search, diagonal: 'never' });
    finder.prepare();
    expect(finder.findPath([0, 0], [2, 0]).cost).toBe(2);
    grid.set([1, 0], 1);
    for (let y = 2; y < 300; y++) for (let x = 0; x < 300; x++) grid.set([x, y], 1);
    expect(finder.findPath([0, 0], [2, 0]).cost).toBe(4);
    expect(finder.findPath([0, 0], [299, 299]).status).toBe('blocked-goal');
  });

  it('shares a map with finders of other rules', () => {
    const grid = Grid.from(['.2.']);
    const [walker, swimmer] = [{}, { costs: { 2: 3 } }].map((rules) => new GridFinder(grid, { ...search, ...rules }));
    const costs = () => [walker, swimmer].map((finder) => finder.findPath([0, 0], [2, 0]).cost);
    expect(costs()).toEqual([Infinity, 4]);
    grid.set([1, 0], 0);
    expect(costs()).toEqual([2, 2]);
  });

  it('keeps the rules that it was made with', () => {
    const costs = { 2: 3 };
    const finder = new GridFinder(Grid.from(['.2']), { ...search, costs });
    costs[2] = 9;
    expect(finder.findPath([0, 0], [1, 0]).cost).toBe(3);
  });

  it('takes a sprite for a point and ignores its z', () => {
    const finder = new GridFinder(new Grid(3, 1), search);
    const sprite = { x: 0, y: 0, z: 7.5 };
    expect(finder.findPath(sprite, { x: 2, y: 0 }).points.join(' ')).toBe('0,0 1,0 2,0');
  });
});

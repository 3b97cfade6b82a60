import { describe, expect, it } from 'vitest';
import { Grid, GridFinder } from '../../../src/index';
import { searches } from '../../support/engines';

describe.each(searches)('on $engine, $algorithm', (search) => {
  const finderOn = (...rows: string[]) => new GridFinder(Grid.from(rows), { ...search, costs: { 2: 10 } });

  describe('a goal', () => {
    it('can be near a point behind a wall', () => {
      expect(finderOn('....#.').findPath([0, 0], { near: [5, 0], within: 2 }).cost).toBe(3);
    });

    it('can be near a fractional point off the map', () => {
      expect(finderOn('....').findPath([0, 0], { near: [5.5, 0], within: 3.5 }).cost).toBe(2);
    });

    it('can be away from a threat, by the cheaper side', () => {
      const path = finderOn('..2....').findPath([3, 0], { awayFrom: [3, 0], distance: 3 });
      expect(path.points.at(-1)).toEqual([6, 0]);
    });

    it('can be the cheapest of several, of any kind', () => {
      const path = finderOn('.2....#').findPath([2, 0], { anyOf: [[0, 0], { near: [6, 0], within: 1 }] });
      expect(path.points.at(-1)).toEqual([5, 0]);
    });

    it('is unreachable with nowhere to stand', () => {
      const finder = finderOn('.###');
      expect(finder.findPath([0, 0], { near: [3, 0], within: 2 }).status).toBe('unreachable');
      expect(finder.findPath([0, 0], { awayFrom: [0, 0], distance: 1 }).status).toBe('unreachable');
      expect(finder.findPath([0, 0], { anyOf: [] }).status).toBe('unreachable');
    });
  });

  describe('an option', () => {
    it('closest leads up to the wall and still says why it failed', () => {
      const path = finderOn('...#.').findPath([0, 0], [4, 0], { closest: true });
      expect(path).toMatchObject({ status: 'unreachable', found: false, cost: 2 });
    });

    it('closest spends no more than maxCost', () => {
      const path = finderOn('......').findPath([0, 0], [5, 0], { closest: true, maxCost: 3.5 });
      expect(path).toMatchObject({ status: 'limit', cost: 3 });
    });

    it('closest gives no path from a blocked start', () => {
      expect(finderOn('#..').findPath([0, 0], [2, 0], { closest: true }).points).toEqual([]);
    });

    it('maxCost admits a path of exactly that cost', () => {
      const finder = finderOn('...', '...', '...');
      expect(finder.findPath([0, 0], [2, 2], { maxCost: 2 * Math.SQRT2 }).status).toBe('found');
      expect(finder.findPath([0, 0], [2, 2], { maxCost: 2.828 }).status).toBe('limit');
    });

    it('maxExpansions ends a search that needs more', () => {
      const finder = finderOn('.#...#.', '.#.#.#.', '...#...');
      expect(finder.findPath([0, 0], [6, 0], { maxExpansions: 2 })).toMatchObject({ status: 'limit', expanded: 2 });
      expect(finder.findPath([0, 0], [6, 0], { maxExpansions: 100 }).status).toBe('found');
    });

    it('avoid takes any iterable and lasts for one query', () => {
      function* units() {
        yield { x: 1, y: 0 };
        yield { x: 50, y: -3 };
      }
      const finder = finderOn('...', '...');
      expect(finder.findPath([0, 0], [2, 0], { avoid: units() }).cost).toBe(4);
      expect(finder.findPath([0, 0], [2, 0]).cost).toBe(2);
    });

    it('avoid blocks a goal, so a unit is chased with near', () => {
      const avoid = new Set([[3, 0]]);
      expect(finderOn('....').findPath([0, 0], [3, 0], { avoid }).status).toBe('blocked-goal');
      expect(finderOn('....').findPath([0, 0], { near: [3, 0], within: 1 }, { avoid }).cost).toBe(2);
    });
  });

  describe('a field', () => {
    it('leads a crowd to one goal, paying for the cells entered on the way', () => {
      const field = finderOn('2..#.').fieldTo([0, 0]);
      expect([0, 1, 2, 3, 4].map((x) => field.costAt([x, 0]))).toEqual([0, 10, 11, Infinity, Infinity]);
      expect(field.next([2, 0])).toEqual([1, 0]);
      expect(field.path([2, 0]).points.join(' ')).toBe('2,0 1,0 0,0');
    });

    it('lists a movement range, cheapest first, with paths in the order of travel', () => {
      const field = finderOn('2....').fieldFrom([1, 0], { maxCost: 2 });
      expect([...field].map(([point, cost]) => `${point}: ${cost}`)).toEqual(['1,0: 0', '2,0: 1', '3,0: 2']);
      expect(field.path([3, 0]).points.join(' ')).toBe('1,0 2,0 3,0');
    });

    it('has nothing off the map', () => {
      const field = finderOn('..', '..').fieldTo([0, 0]);
      expect([field.costAt([2, 0]), field.next([-1, 1]), field.path([0, 9]).status]).toEqual([
        Infinity,
        undefined,
        'unreachable',
      ]);
    });

    it('is empty for a blocked point', () => {
      expect([...finderOn('#.').fieldTo([0, 0]), ...finderOn('#.').fieldFrom([0, 0])]).toEqual([]);
    });
  });

  it('costOf follows the map as it is now', () => {
    const grid = Grid.from(['...']);
    const finder = new GridFinder(grid, { ...search, costs: { 2: 10 } });
    const path = finder.findPath([0, 0], [2, 0]);
    grid.set([1, 0], 2);
    expect(finder.costOf(path)).toBe(11);
    grid.set([1, 0], 1);
    expect(finder.costOf(path)).toBe(Infinity);
  });
});

import Original from 'easystarjs';
import { afterEach, describe, expect, it, vi } from 'vitest';
import EasyStar, * as named from '../../src/compat/easystar/index';
import { Mirror } from '../../src/compat/easystar/mirror';
import { times } from '../support/seeded';
import { EasyStarModel, type Cell } from './easystar-model';

afterEach(() => {
  vi.restoreAllMocks();
  vi.useRealTimers();
});

/** `.` is tile 0, `#` is 1 and a digit is itself. */
const tilesOf = (...rows: string[]) => rows.map((row) => Array.from(row, (cell) => (cell === '#' ? 1 : +cell || 0)));

function setUp(grid: number[][], Library: new () => EasyStar.js = EasyStar.js): EasyStar.js {
  const instance = new Library();
  instance.setGrid(grid);
  instance.setAcceptableTiles([0, 2]);
  instance.enableSync();
  return instance;
}

function find(instance: EasyStar.js, ...trip: [number, number, number, number]): Cell[] {
  const callback = vi.fn();
  instance.findPath(...trip, callback);
  instance.calculate();
  expect(callback).toHaveBeenCalledOnce();
  return callback.mock.calls[0][0];
}

const show = (path: Cell[]) => path.map(({ x, y }) => `${x},${y}`).join(' ');

describe('the members', () => {
  it('are those of the original, by name and on the default export', () => {
    expect(EasyStar).toEqual({ ...Original, js: EasyStar.js });
    expect({ ...named }).toEqual({ ...EasyStar, default: EasyStar });
    expect(Object.keys(new EasyStar.js()).sort()).toEqual(Object.keys(new Original.js()).sort());
  });
});

describe.each([
  ['ours', EasyStar.js],
  ['the original', Original.js],
])('the conventions of %s', (_, Library) => {
  it('throws without tiles, without a grid and outside it', () => {
    const instance = new Library();
    instance.setAcceptableTiles('grass' as never);
    expect(() => find(instance, 0, 0, 1, 0)).toThrow('without first calling setAcceptableTiles()');
    instance.setAcceptableTiles(0);
    expect(() => find(instance, 0, 0, 1, 0)).toThrow('without first calling setGrid()');
    instance.setGrid([[0]]);
    expect(() => find(instance, 0, 0, 1, 0)).toThrow('outside the scope of your grid');
  });

  it('cancels a request only while it is pending', () => {
    vi.useFakeTimers();
    const instance = setUp(tilesOf('.....'), Library);
    instance.disableSync();
    instance.setIterationsPerCalculation(2);
    const callbacks = times(2, () => vi.fn());
    const [first, second] = callbacks.map((callback) => instance.findPath(0, 0, 4, 0, callback));
    instance.calculate();
    expect([instance.cancelPath(first), instance.cancelPath(first)]).toEqual([true, false]);
    times(4, () => instance.calculate());
    expect(instance.cancelPath(second)).toBe(false);
    vi.runAllTimers();
    expect(callbacks.map((callback) => callback.mock.calls.length)).toEqual([0, 1]);
  });

  it('crosses a tile of infinite cost as a last resort', () => {
    const instance = setUp(tilesOf('.2.'), Library);
    instance.setTileCost(2, Infinity);
    expect(find(instance, 0, 0, 2, 0)).toHaveLength(3);
  });

  it('forgets a cost of 0 at setGrid', () => {
    const grid = tilesOf('....', '2222');
    const instance = setUp(grid, Library);
    instance.setTileCost(2, 0);
    instance.setGrid(grid);
    expect(find(instance, 0, 0, 3, 0)).toHaveLength(4);
  });

  it('takes strings as the coordinates of points and as the names of tiles', () => {
    const instance = setUp(tilesOf('.2.', '...', '...'), Library);
    instance.setTileCost('2' as never, 9);
    instance.avoidAdditionalPoint('1' as never, '1' as never);
    expect(find(instance, 0, 0, 2, 0)).toHaveLength(7);
  });
});

describe('the faults of the original', () => {
  it('finds the cheapest path with diagonals', () => {
    const grid = tilesOf('......', '...#..', '...#..', '......', '......');
    const model = Object.assign(new EasyStarModel(grid, [0, 2]), { diagonals: true });
    const excess = [EasyStar.js, Original.js].map((Library) => {
      const instance = setUp(grid, Library);
      instance.enableDiagonals();
      const goals = times(5, (y) => ({ x: 5, y }));
      const starts = times(5, (y) => ({ x: 0, y }));
      const over = (from: Cell, to: Cell) =>
        model.costOf(find(instance, from.x, from.y, to.x, to.y)) - model.leastCost(from, to);
      return Math.max(...starts.flatMap((from) => goals.map((to) => over(from, to))));
    });
    expect(excess[0]).toBeCloseTo(0);
    expect(excess[1]).toBeGreaterThan(0.1);
  });

  it('takes a road that costs less than 1', () => {
    const instance = setUp(tilesOf('.....', '22222'));
    instance.setTileCost(2, 0.1);
    expect(show(find(instance, 0, 0, 4, 0))).toBe('0,0 0,1 1,1 2,1 3,1 4,1 4,0');
  });

  it('prices a tile that appears after setGrid at 1', () => {
    const grid = tilesOf('...', '...');
    const instance = setUp(grid);
    instance.setTileCost(0, 5);
    grid[1].fill(2);
    expect(show(find(instance, 0, 0, 2, 0))).toBe('0,0 0,1 1,1 2,1 2,0');
  });

  it('calls a callback that throws only once, and goes on with the next request', () => {
    const instance = setUp(tilesOf('...'));
    const failing = vi.fn(() => {
      throw new Error('in the callback');
    });
    instance.findPath(0, 0, 2, 0, failing);
    expect(() => instance.calculate()).toThrow('in the callback');
    expect(find(instance, 2, 0, 0, 0)).toHaveLength(3);
    expect(failing).toHaveBeenCalledOnce();
  });

  it('lets a callback calculate another path', () => {
    const instance = setUp(tilesOf('...'));
    const callback = vi.fn(() => find(instance, 2, 0, 1, 0));
    instance.findPath(0, 0, 2, 0, callback);
    instance.calculate();
    expect(callback.mock.results).toEqual([
      {
        type: 'return',
        value: [
          { x: 2, y: 0 },
          { x: 1, y: 0 },
        ],
      },
    ]);
  });

  it('finds no path from or to a point between cells', () => {
    const instance = setUp(tilesOf('..', '..'));
    expect([find(instance, 0, 0.5, 1, 1), find(instance, 0, 0, 1, 0.5)]).toEqual([null, null]);
  });
});

describe('a search that is paused', () => {
  function findWhile(instance: EasyStar.js, goalX: number, edit: (slice: number) => void): Cell[] {
    const callback = vi.fn();
    instance.setIterationsPerCalculation(1);
    instance.findPath(0, 0, goalX, 0, callback);
    for (let slice = 0; callback.mock.calls.length === 0; slice++) {
      edit(slice);
      instance.calculate();
    }
    return callback.mock.calls[0][0];
  }

  it('does not lead through a wall that was built behind it', () => {
    const grid = tilesOf('.....', '.....');
    const path = findWhile(setUp(grid), 4, (slice) => (grid[0][1] = slice < 3 ? 0 : 1));
    expect(new EasyStarModel(grid, [0]).costOf(path)).toBe(6);
  });

  it('ends although the grid keeps changing size', () => {
    const instance = setUp(tilesOf('.....'));
    expect(findWhile(instance, 4, (slice) => instance.setGrid([times(5 + slice, () => 0)]))).toHaveLength(5);
  });
});

describe('a large grid', () => {
  const divided = () => times(200, (y) => times(200, (x): number => (x === 100 && y < 199 ? 1 : 0)));

  it('obeys edits in place that open and close a cheaper route', () => {
    const handovers = vi.spyOn(Mirror.prototype, 'findPath');
    const grid = divided();
    const instance = setUp(grid);
    const stepsAfter = (edit: () => unknown) => (edit(), find(instance, 0, 0, 199, 0).length - 1);
    expect(stepsAfter(() => instance.avoidAdditionalPoint(0, 0))).toBe(597);
    expect(stepsAfter(() => (grid[50][100] = 2))).toBe(299);
    expect(stepsAfter(() => instance.setAdditionalPointCost(100, 50, 1000))).toBe(597);
    expect(stepsAfter(() => instance.removeAllAdditionalPointCosts())).toBe(299);
    expect(stepsAfter(() => (grid[50][100] = 1))).toBe(597);
    expect(handovers).toHaveBeenCalledTimes(5);
  });

  it('reads only the tiles near a short trip', () => {
    const rowsRead = new Set<unknown>();
    const instance = setUp(new Proxy(divided(), { get: (rows, key) => (rowsRead.add(key), Reflect.get(rows, key)) }));
    find(instance, 0, 0, 199, 0);
    rowsRead.clear();
    expect(find(instance, 10, 10, 13, 13)).toHaveLength(7);
    expect(rowsRead.size).toBeLessThan(10);
  });

  it('prices a diagonal at 1.4 in Wasm too', () => {
    // The zigzag of 100 diagonals costs 140, or 141.4 at √2. The way round, with its toll, costs between the two.
    const zigzag = times(2, (y) => times(101, (x): number => (x + y) % 2));
    const sides = times(101, (x): number => (x % 100 === 0 ? 0 : 1));
    zigzag[1][0] = zigzag[1][100] = 0;
    const grid = [...zigzag, sides, times(101, () => 0)];
    const instance = setUp(grid);
    instance.enableDiagonals();
    instance.setAdditionalPointCost(50, 3, 37);
    const handovers = vi.spyOn(Mirror.prototype, 'findPath');
    const lengths = times(50, () => find(instance, 0, 0, 100, 0).length);
    expect(new Set(lengths)).toEqual(new Set([101]));
    expect(handovers).toHaveBeenCalled();
  });

  it('stays right with more costs than a Grid has terrains', () => {
    const instance = setUp(divided());
    times(300, (index) => instance.setAdditionalPointCost(50 + (index % 20), 50 + (index >> 4), 2 + index));
    expect(find(instance, 0, 0, 199, 0)).toHaveLength(598);
  });
});

import { describe, expect, it } from 'vitest';
import { Grid } from '../../src/grid/map/grid';
import { STORE } from '../../src/core/map/store';
import { entriesOf } from '../support/journal-entries';

function rowsOf(grid: Grid): string[] {
  return Array.from({ length: grid.height }, (_, y) => grid.read([0, y], [grid.width, 1]).join(''));
}

describe('making a Grid', () => {
  it('reads strings, arrays, typed arrays and flat data alike', () => {
    const sources = [
      ['.#9', '2..'],
      [[0, 1, 9], new Uint16Array([2, 0, 0])],
      { width: 3, height: 2, data: [0, 1, 9, 2, 0, 0] },
    ];
    for (const source of sources) expect(rowsOf(Grid.from<unknown>(source))).toEqual(['019', '200']);
  });

  it('maps tiles and characters to terrains', () => {
    const tiles = [[{ solid: true }, { solid: false }]];
    expect(rowsOf(Grid.from(tiles, { terrain: (tile) => (tile.solid ? 1 : 0) }))).toEqual(['10']);
    expect(rowsOf(Grid.from(['🌲.', '.🌲'], { terrain: (tile) => (tile === '🌲' ? 3 : 0) }))).toEqual(['30', '03']);
  });

  it('copies its input', () => {
    const data = Buffer.from([0, 1]);
    const grid = Grid.from({ width: 2, height: 1, data });
    data[0] = 7;
    expect(rowsOf(grid)).toEqual(['01']);
  });

  it.each<[() => unknown, string]>([
    [() => new Grid(0, 1), 'width is 0; expected a whole number from 1 to 32768'],
    [() => new Grid(1, 32_769), 'height is 32769; expected a whole number from 1 to 32768'],
    [() => new Grid(32_768, 2049), 'a 32768×2049 grid has 67141632 cells; expected at most 67108864 (2^26)'],
    [() => Grid.from([]), 'rows is []; expected at least one row'],
    [() => Grid.from(['...', '..']), 'rows[1] has 2 values; expected 3'],
    [() => Grid.from([[0], [0, 0]]), 'rows[1] has 2 values; expected 1'],
    [() => Grid.from(['..', '.x']), 'rows[1][1] is "x"; expected ".", "#" or a digit'],
    [() => Grid.from([[0, 256]]), 'the terrain of rows[0][1] is 256; expected a whole number from 0 to 255'],
    [() => Grid.from({ width: 2, height: 2, data: [0] }), 'data has 1 values; expected 4'],
    [() => Grid.from('..#' as never), 'the source of a grid is "..#"; expected an array of rows'],
    [() => Grid.from(['.'], { terrains: 1 } as never), 'unknown option "terrains"; Grid.from takes terrain'],
  ])('refuses bad input (%#)', (make, message) => {
    expect(make).toThrow(message);
  });
});

describe('editing a Grid', () => {
  it('sets, fills and writes, and records each box', () => {
    const grid = new Grid(5, 3);
    const entries = entriesOf(grid[STORE].journal, () => {
      grid.set({ x: 4, y: 0 }, 9);
      grid.fill([0, 1], [1, 2], 1);
      grid.write([2, 1], [3, 2], [2, 3, 4, 5, 6, 7]);
    });
    expect(rowsOf(grid)).toEqual(['00009', '11234', '11567']);
    expect(grid.get([3, 2])).toBe(6);
    expect(grid.read([1, 1], [2, 2])).toEqual(new Uint8Array([1, 2, 1, 5]));
    expect(entries).toEqual([
      [4, 0, 0, 4, 0, 0],
      [0, 1, 0, 1, 2, 0],
      [2, 1, 0, 4, 2, 0],
    ]);
  });

  it('records nothing for edits that change nothing', () => {
    const grid = Grid.from(['.#', '.#']);
    grid.set([1, 0], 1);
    grid.fill([0, 0], [0, 1], 0);
    grid.write([0, 0], [2, 1], [0, 1]);
    grid.setMove([0, 0], [0, 1], true);
    expect(grid[STORE].journal.version).toBe(0);
    expect(grid[STORE].barred).toBeUndefined();
  });

  it('knows its edges', () => {
    const grid = new Grid(5, 2);
    expect(
      [
        [0, 0],
        [4, 1],
        [5, 1],
        [4, 2],
        [-1, 0],
      ].map((point) => grid.contains(point)),
    ).toEqual([true, true, false, false, false]);
    expect(() => grid[STORE].cell([1, 4], 'goal')).toThrow(
      new RangeError('goal [1, 4] is outside the 5×2 grid (x 0 to 4, y 0 to 1)'),
    );
  });

  it('forbids and allows single steps', () => {
    const grid = new Grid(2, 2);
    const store = grid[STORE];
    expect(entriesOf(store.journal, () => grid.setMove([1, 0], [0, 1], false))).toEqual([[1, 0, 0, 1, 0, 0]]);
    grid.setMove([1, 0], [0, 1], false);
    grid.setMove([1, 0], [0, 0], false);
    expect([store.barred, store.barredCount]).toEqual([new Uint8Array([0, 0b11000, 0, 0]), 2]);
    grid.setMove([1, 0], [0, 1], true);
    expect([store.barred, store.barredCount]).toEqual([new Uint8Array([0, 0b10000, 0, 0]), 1]);
  });

  function failOnTwo(value: number): number {
    if (value === 2) throw new Error('no such tile');
    return value;
  }

  it.each<[(grid: Grid) => unknown, string]>([
    [(grid) => grid.set([0, 0], 1.5), 'terrain is 1.5; expected a whole number from 0 to 255'],
    [(grid) => grid.set([0.5, 0], 1), 'point is [0.5, 0]; expected whole numbers'],
    [(grid) => grid.fill([0, 0], [3, 0], 1), 'max [3, 0] is outside the 3×1 grid'],
    [(grid) => grid.fill([2, 0], [1, 0], 1), 'max is [1, 0]; expected no coordinate below min [2, 0]'],
    [(grid) => grid.write([2, 0], [2, 1], [1, 1]), "the box's far corner [3, 0] is outside the 3×1 grid"],
    [(grid) => grid.write([0, 0], [2, 1], [1, -1]), 'the terrain of data[1] is -1'],
    [(grid) => grid.write([0, 0], [2, 1], [1, 2], { terrain: failOnTwo }), 'no such tile'],
    [(grid) => grid.read([0, 0], [0, 1]), 'size is [0, 1]; expected sides of 1 or more'],
    [(grid) => grid.setMove([0, 0], [2, 0], false), 'to is [2, 0]; expected a cell adjacent to [0, 0]'],
    [(grid) => grid.setMove([0, 0], [1, 0], undefined as never), 'allowed is undefined; expected true or false'],
  ])('is unchanged by a failed edit (%#)', (edit, message) => {
    const grid = new Grid(3, 1);
    expect(() => edit(grid)).toThrow(message);
    expect([rowsOf(grid), grid[STORE].journal.version]).toEqual([['000'], 0]);
  });
});

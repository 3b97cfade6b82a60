import { decode } from 'fast-png';
import { expect, it } from 'vitest';
import { drawGrid } from '../../src/cli/picture';
import { Grid } from '../../src/index';

it('gives open, costly and solid cells, the path and each of its ends a colour of their own', () => {
  const points = [
    [0, 0],
    [2, 0],
  ];
  const { width, data } = decode(drawGrid(Grid.from(['...', '.2#', '3..']), points, { 2: 5 }));
  const colourOf = (x: number, y: number) => {
    const offset = 3 * (((y + 0.5) * width + x + 0.5) * (width / 3));
    return data.subarray(offset, offset + 3).join();
  };
  expect(new Set([0, 1].flatMap((y) => [0, 1, 2].map((x) => colourOf(x, y)))).size).toBe(6);
  expect(colourOf(0, 2)).toBe(colourOf(2, 1));
  expect(colourOf(1, 2)).toBe(colourOf(0, 1));
});

it('draws a large grid at a pixel a cell, even without a path', () => {
  expect(decode(drawGrid(new Grid(1500, 2), []))).toMatchObject({ width: 1500, height: 2 });
});

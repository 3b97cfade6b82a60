import { describe, expect, it } from 'vitest';
import { directionOf, DX, DY } from '../../src/cells/map/directions';
import { readCell, readPosition } from '../../src/core/input/points';

describe('reading a point', () => {
  it('takes arrays, typed arrays and vectors', () => {
    const vector = { x: 1, y: 2, z: 3.5, length: 4.15 };
    for (const point of [[1, 2, 3.5], new Float32Array([1, 2, 3.5]), vector]) {
      expect(readPosition(point, 3, 'start')).toEqual([1, 2, 3.5]);
      expect(readCell(point, 2, 'start')).toEqual([1, 2, 0]);
    }
  });

  it('turns -0 into 0', () => {
    expect(readCell([-0, -0, -0], 3, 'start')).toEqual([0, 0, 0]);
  });

  it.each([
    [[1.5, 2, 3], new RangeError('start is [1.5, 2, 3]; expected whole numbers')],
    [[1, NaN, 3], new RangeError('start is [1, NaN, 3]; expected finite numbers')],
    [[1, 2], new TypeError('start is [1, 2]; expected numbers as [x, y, z] or { x, y, z }')],
    [[1, 2, 3, 4], new TypeError('start is [1, 2, 3, 4]; expected numbers as [x, y, z] or { x, y, z }')],
    [{ x: '1', y: 2 }, new TypeError('start is { x: "1", y: 2 }; expected numbers as [x, y, z] or { x, y, z }')],
    [null, new TypeError('start is null; expected numbers as [x, y, z] or { x, y, z }')],
  ])('says what is wrong with %j', (point, error) => {
    expect(() => readCell(point, 3, 'start')).toThrow(error);
  });
});

describe('directionOf', () => {
  it('inverts DX and DY', () => {
    expect(DX.map((dx, direction) => directionOf(dx, DY[direction]))).toEqual([0, 1, 2, 3, 4, 5, 6, 7]);
  });

  it('gives -1 for anything but a unit step', () => {
    expect([directionOf(0, 0), directionOf(2, 0), directionOf(0, -2), directionOf(0.5, 1)]).toEqual([-1, -1, -1, -1]);
  });
});

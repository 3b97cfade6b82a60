import { inspect } from 'node:util';
import { describe, expect, it } from 'vitest';
import { Grid, GridFinder } from '../../../src/index';
import { engines } from '../../support/engines';

describe.each(engines)('a path from %s behaves as plain data', (engine) => {
  const newFinder = (grid = Grid.from(['...'])) => new GridFinder(grid, { engine });
  const newPath = () => newFinder().findPath([0, 0], [2, 0]);
  const points = [0, 1, 2].map((x) => [x, 0]);
  const corners = [points[0], points[2]];
  const whole = { status: 'found', found: true, points, corners, cost: 2, expanded: expect.any(Number) };

  it('when spread', () => {
    expect({ ...newPath() }).toStrictEqual(whole);
  });

  it('when cloned', () => {
    expect(structuredClone(newPath())).toEqual(whole);
  });

  it('as JSON', () => {
    expect(JSON.parse(JSON.stringify(newPath()))).toStrictEqual(whole);
  });

  it('when logged', () => {
    const text = inspect(newPath(), { breakLength: Infinity, compact: true });
    expect(text).toContain('points: [ [ 0, 0 ], [ 1, 0 ], [ 2, 0 ] ]');
    expect(text).toContain('corners: [ [ 0, 0 ], [ 2, 0 ] ]');
  });

  it('when frozen before it is read, as state stores do', () => {
    const path = Object.freeze(newPath());
    expect(path.points).toEqual(points);
    expect(path.corners).toEqual(corners);
  });

  it('when an agent uses up its points', () => {
    const path = newPath();
    path.points.shift();
    expect(path.points).toEqual(points.slice(1));
    expect(path.corners).toEqual(corners);
  });

  it('when it is first read after other queries and edits', () => {
    const grid = Grid.from(['...']);
    const finder = newFinder(grid);
    const path = finder.findPath([0, 0], [2, 0]);
    finder.findPath([2, 0], [1, 0]);
    grid.set([1, 0], 1);
    finder.findPath([0, 0], [2, 0]);
    expect({ ...path }).toEqual(whole);
  });

  it("when the caller's start is reused", () => {
    const start = [1, 0];
    const path = newFinder().findPath(start, start);
    start[0] = 2;
    expect(path).toMatchObject({ status: 'found', points: [[1, 0]], corners: [[1, 0]], cost: 0 });
  });

  it('when it has failed, with arrays of its own', () => {
    const finder = newFinder(Grid.from(['.#.']));
    finder.findPath([0, 0], [2, 0]).points.push([9, 9]);
    expect(finder.findPath([0, 0], [2, 0])).toMatchObject({ found: false, points: [], corners: [], cost: Infinity });
  });
});

import { describe, expect, it } from 'vitest';
import { FlyFinder, Grid, GridFinder, HexFinder, VoxelWorld, WalkFinder } from '../../src/index';
import { sideView } from '../support/drawings';
import { engines } from '../support/engines';

/** Each finder on one row of cells at y = 0, and how it writes a point of that row. A walker's floor lies below. */
function findersOn(row: string, engine: 'js' | 'wasm') {
  const world = new VoxelWorld({ size: [row.length, 2, 1], origin: [0, -1, 0] });
  world.fill([0, -1, 0], [row.length - 1, -1, 0], 1);
  world.write([0, 0, 0], [row.length, 1, 1], sideView([row]).read([0, 0, 0], [row.length, 1, 1]));
  const in3D = (x: number, rest = 0) => [x, rest, rest];
  return [
    { finder: new GridFinder(Grid.from([row]), { engine }), at: (x: number, rest = 0) => [x, rest] },
    { finder: new HexFinder(Grid.from([row]), { engine, layout: 'odd-r' }), at: (x: number, rest = 0) => [x, rest] },
    { finder: new FlyFinder(world, { engine }), at: in3D },
    { finder: new WalkFinder(world, { engine, height: 1 }), at: in3D },
  ];
}

describe.each(engines)('on %s, a fractional position', (engine) => {
  it('just inside a wall is nearest to its own side', () => {
    for (const { finder, at } of findersOn('..#..', engine)) expect(finder.nearest(at(2.05, 0.5))).toEqual(at(1));
  });

  it('in the middle of a cell is that cell', () => {
    for (const { finder, at } of findersOn('.........', engine)) {
      expect(finder.findPath(at(0), { near: at(4.5, 0.5), within: 0.5 }).points.at(-1)).toEqual(at(4));
      expect(finder.findPath(at(4), { awayFrom: at(4.4, 0.5), distance: 2 }).points.at(-1)).toEqual(at(6));
    }
  });

  it('in a slab puts a walker on top of it', () => {
    const world = new VoxelWorld({ size: [4, 5, 4] });
    world.fill([0, 0, 0], [3, 0, 3], 1);
    world.set([1, 1, 1], 1);
    expect(new WalkFinder(world, { engine }).nearest([1.5, 1.5, 1.5])).toEqual([1, 2, 1]);
    expect(new WalkFinder(world, { engine }).nearest([1.9, 1.1, 1.5])).toEqual([1, 2, 1]);
    expect(new FlyFinder(world, { engine }).nearest([1.9, 1.1, 1.5])).toEqual([2, 1, 1]);
  });
});

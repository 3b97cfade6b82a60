import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import type { CellLink } from '../../src/cells/map/cell-links';
import { Grid } from '../../src/grid/map/grid';
import type { Point3 } from '../../src/core/input/points';
import { STORE } from '../../src/core/map/store';
import { VoxelWorld } from '../../src/voxel/map/voxel-world';
import { entriesOf } from '../support/journal-entries';
import { depth, seed } from '../support/seeded';

const cell = fc.tuple(fc.nat(1), fc.nat(1), fc.nat(1));
const edit = fc.record({ a: cell, b: cell, cost: fc.option(fc.nat(3), { freq: 3 }), oneWay: fc.boolean() });

function same(a: Point3, b: Point3): boolean {
  return a.join() === b.join();
}

function sortKey({ from, to, cost }: CellLink): string {
  return [...from, ...to, cost].join();
}

describe('links between cells', () => {
  it('are listed in sorted order, however they were made', () => {
    fc.assert(
      fc.property(fc.array(edit, { maxLength: 60, size: 'max' }), (edits) => {
        const world = new VoxelWorld({ size: [2, 2, 2] });
        const { links } = world[STORE];
        let model: CellLink[] = [];
        for (const { a, b, cost, oneWay } of edits.filter((one) => !same(one.a, one.b))) {
          if (cost === null) {
            world.unlink(a, b);
            model = model.filter(({ from, to }) => !(same(from, a) && same(to, b)) && !(same(from, b) && same(to, a)));
          } else {
            world.link(a, b, { cost, oneWay });
            model.push({ from: a, to: b, cost });
            if (!oneWay) model.push({ from: b, to: a, cost });
          }
          model.sort((first, second) => sortKey(first).localeCompare(sortKey(second)));
          expect(links.all()).toEqual(model);
          expect(links.size).toBe(model.length);
          expect(links.leaving(...a)).toEqual(model.filter(({ from }) => same(from, a)));
          expect(links.entering(...b)).toEqual(model.filter(({ to }) => same(to, b)));
        }
      }),
      { seed, numRuns: Math.ceil(30 * depth) },
    );
  });

  it('record both ends, unless nothing changed', () => {
    const grid = new Grid(5, 5);
    const { journal, links } = grid[STORE];
    const ends = [
      [0, 1, 0, 0, 1, 0],
      [4, 3, 0, 4, 3, 0],
    ];
    expect(entriesOf(journal, () => grid.link([0, 1], [4, 3], { cost: 0 }))).toEqual(ends);
    expect(entriesOf(journal, () => grid.unlink([0, 1], [4, 3]))).toEqual(ends);
    expect(entriesOf(journal, () => grid.unlink([0, 1], [4, 3]))).toEqual([]);
    expect(links.changedSince(0)).toHaveLength(4);
  });

  it('refuse a loop, a missing or bad cost and an unknown option', () => {
    const grid = new Grid(5, 5);
    expect(() => grid.link([1, 1], [1, 1], { cost: 1 })).toThrow(
      'link end is [1, 1]; expected a cell other than its start',
    );
    expect(() => grid.link([0, 0], [1, 1], undefined as never)).toThrow(
      'cost is undefined; expected a finite number of 0 or more',
    );
    for (const cost of [-1, NaN, Infinity]) expect(() => grid.link([0, 0], [1, 1], { cost })).toThrow(RangeError);
    expect(() => grid.link([0, 0], [1, 1], { cost: 1, oneway: true } as never)).toThrow('unknown option "oneway"');
    expect(grid[STORE].links.all()).toEqual([]);
  });

  it('may be made in unloaded chunks, and outlive unloading', () => {
    const world = new VoxelWorld();
    world.link([0, 0, 0], [-99, 0, 0], { cost: 2, oneWay: true });
    world.loadChunk([0, 0, 0]);
    world.unloadChunk([0, 0, 0]);
    expect(world[STORE].links.leaving(0, 0, 0)).toEqual([{ from: [0, 0, 0], to: [-99, 0, 0], cost: 2 }]);
  });
});

import { describe, expect, it } from 'vitest';
import { FlyFinder, Grid, GridFinder, VoxelWorld, WalkFinder } from '../../src/index';
import { sideView } from '../support/drawings';
import { sees } from '../support/oracle/sight';
import { cellsOfBox } from '../support/oracle/space';
import { forRandomCases } from '../support/seeded';

describe('canSee', () => {
  it('grazes one corner, but does not pass between two that touch', () => {
    expect(new GridFinder(Grid.from(['.#', '..'])).canSee([0, 0], [1, 1])).toBe(true);
    expect(new GridFinder(Grid.from(['.#', '#.']), { diagonal: 'always' }).canSee([0, 0], [1, 1])).toBe(false);
  });

  it('sees a wall, and out of one, but not through it', () => {
    const finder = new GridFinder(Grid.from(['#.#.']));
    expect([0, 1, 2, 3].map((x) => finder.canSee([0, 0], [x, 0]))).toEqual([true, true, true, false]);
  });

  it('is stopped by a thin wall, but not by a step that is forbidden one way', () => {
    const grid = new Grid(3, 1);
    const finder = new GridFinder(grid);
    grid.setMove([0, 0], [1, 0], false);
    expect(finder.canSee([0, 0], [2, 0])).toBe(true);
    grid.setMove([1, 0], [0, 0], false);
    expect(finder.canSee([0, 0], [2, 0])).toBe(false);
  });

  it('looks through what a walker climbs, and through the solids of seeThrough', () => {
    const world = sideView(['.23.']);
    expect(new WalkFinder(world, { climb: [2] }).canSee([0, 0, 0], [3, 0, 0])).toBe(false);
    expect(new WalkFinder(world, { climb: [2], seeThrough: [3] }).canSee([0, 0, 0], [3, 0, 0])).toBe(true);
  });

  it('does not see across a chunk that is not loaded', () => {
    const world = new VoxelWorld();
    for (const x of [0, 2]) world.loadChunk([x, 0, 0]);
    const finder = new FlyFinder(world);
    expect(finder.canSee([0, 0, 0], [40, 0, 0])).toBe(false);
    world.loadChunk([1, 0, 0]);
    expect(finder.canSee([0, 0, 0], [40, 0, 0])).toBe(true);
  });

  it('names a bad point or terrain', () => {
    const grid = new Grid(2, 2);
    expect(() => new GridFinder(grid).canSee([0, 0], [2, 0])).toThrow('to [2, 0] is outside the 2×2 grid');
    expect(() => new GridFinder(grid, { seeThrough: [256] })).toThrow('a terrain in seeThrough is 256');
  });

  it.each(['grid', 'voxels'])('agrees with exact geometry, both ways, on random %s', (kind) => {
    const answers = { true: 0, false: 0 };
    forRandomCases(60, (random) => {
      const cells = kind === 'grid' ? cellsOfBox([0, 0], [7, 7]) : cellsOfBox([-2, -2, -2], [2, 2, 2]);
      const map = kind === 'grid' ? new Grid(8, 8) : new VoxelWorld({ size: [5, 5, 5], origin: [-2, -2, -2] });
      const rules = { costs: { 2: 5 }, seeThrough: [3] };
      const finder = map instanceof Grid ? new GridFinder(map, rules) : new FlyFinder(map, rules);
      const density = random.fraction();
      for (const cell of cells) if (random.chance(density)) map.set(cell, random.int(1, 3));
      const forbidden = new Set<string>();
      for (let count = random.pick([0, 40]); map instanceof Grid && count > 0; count--) {
        const a = random.pick(cells);
        const b = random.pick(cells.filter(([x, y]) => Math.max(Math.abs(x - a[0]), Math.abs(y - a[1])) === 1));
        for (const [from, to] of [
          [a, b],
          [b, a],
        ].slice(random.int(0, 1))) {
          map.setMove(from, to, false);
          forbidden.add(`${from} ${to}`);
          expect([map.getMove(from, to), map.getMove(to, from)]).toEqual([false, !forbidden.has(`${to} ${from}`)]);
        }
      }
      const view = {
        isOpaque: (cell: number[]) => map.get(cell) === 1,
        isParted: (a: number[], b: number[]) => forbidden.has(`${a} ${b}`) && forbidden.has(`${b} ${a}`),
      };
      for (let line = 0; line < 60; line++) {
        const [from, to] = [random.pick(cells), random.pick(cells)];
        const expected = sees(view, from, to);
        expect([finder.canSee(from, to), finder.canSee(to, from)], `${from} to ${to}`).toEqual([expected, expected]);
        answers[`${expected}`]++;
      }
    });
    expect(Math.min(answers.true, answers.false)).toBeGreaterThan(300);
  });
});

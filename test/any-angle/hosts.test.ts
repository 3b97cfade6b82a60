import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { describe, expect, it, onTestFinished } from 'vitest';
import { AnyAngleFinder, Grid } from '../../src';
import { FinderPool } from '../../src/pool';
import { bundle } from '../package/bundle';
import { LocalWorker } from '../pool/workers';

describe('AnyAngleFinder in a pool', () => {
  it('gives the paths of the finder itself, through edits', async () => {
    const grid = Grid.from(['.#.2.', '.#.2.', '.....', '.....']);
    const finder = new AnyAngleFinder(grid, { size: 0.6, solid: [1], algorithm: 'astar' });
    const pool = new FinderPool(finder, { workers: 1, createWorker: () => new LocalWorker() });
    onTestFinished(() => pool.close());
    const queries = [{}, { avoid: [[1, 2]] }, { maxCost: 2, closest: true }, { maxCost: 2 }];
    for (const wall of [
      [3, 2],
      [3, 1],
      [3, 3],
    ]) {
      grid.set(wall, 1);
      const paths = await pool.findPaths(
        queries.map((options) => ({ start: [0.4, 0.3], goal: [4.5, 0.7], ...options })),
      );
      expect(paths).toEqual(queries.map((options) => finder.findPath([0.4, 0.3], [4.5, 0.7], options)));
    }
  });

  it("hands the finder's preparation to workers that have already searched", async () => {
    const grid = new Grid(40, 40);
    for (let x = 4; x < 36; x += 4) grid.fill([x, x % 8], [x, 35 + (x % 8)], 1);
    const finder = new AnyAngleFinder(grid);
    const pool = new FinderPool(finder, { workers: 1, createWorker: () => new LocalWorker() });
    onTestFinished(() => pool.close());
    const unprepared = await pool.findPath([39, 20], [1, 20]);
    finder.prepare();
    const path = await pool.findPath([39, 20], [1, 20]);
    expect(path).toEqual(finder.findPath([39, 20], [1, 20]));
    expect(path.expanded).toBeLessThan(unprepared.expanded);
  });
});

/** A wall that the long trip has to go round, in a field of posts that fills the kernel's memory with views. */
const PROGRAM = `
  import { AnyAngleFinder, Grid } from 'wayvox';

  function live(engine) {
    const grid = new Grid(240, 240);
    for (let y = 2; y < 236; y += 4) for (let x = 2; x < 240; x += 4) grid.set([x, y], 1);
    grid.fill([120, 0], [120, 238], 1);
    try {
      const finder = new AnyAngleFinder(grid, { engine });
      const before = finder.engine;
      const { cost } = finder.findPath([119, 0], [122, 0]);
      return { before, cost, after: finder.engine, reason: finder.fallbackReason };
    } catch (error) {
      return String(error);
    }
  }
  console.log(JSON.stringify([live('auto'), live('wasm')]));
`;

describe('AnyAngleFinder on a host that refuses', () => {
  it.each([
    ['WebAssembly', '--no-expose-wasm', 'js', /WebAssembly is unavailable/],
    ['memory in mid-life', '--wasm-max-mem-pages=16', 'wasm', /memory cannot grow/],
  ])("%s falls back under 'auto', and throws under 'wasm'", async (_, flag, before, cause) => {
    const node = promisify(execFile)(process.execPath, [flag, '--input-type=module']);
    node.child.stdin?.end((await bundle(PROGRAM)).code);
    const reason = expect.stringMatching(cause);
    const cost = expect.closeTo(1 + 2 * Math.hypot(1, 239), 9);
    expect(JSON.parse((await node).stdout)).toEqual([{ before, cost, after: 'js', reason }, reason]);
  });
});

import { describe, expect, it } from 'vitest';
import { FlyFinder, GraphFinder, Grid, GridFinder, WalkFinder } from '../../src/index';
import { FinderPool } from '../../src/pool/index';
import { rectangle, serpentine, sideView } from '../support/drawings';
import { engines } from '../support/engines';
import { times } from '../support/seeded';
import { localPoolOf, poolOf, smallFinder } from './workers';

describe.each(engines)('a pool of real threads on %s', (engine) => {
  it('answers for a grid, before and after an edit', async () => {
    const grid = Grid.from(['....', '.##.', '....']);
    const finder = new GridFinder(grid, { engine, diagonal: 'never', algorithm: 'astar' });
    const pool = poolOf(finder, { workers: 2 });
    expect(await pool.findPath([0, 1], [3, 1])).toEqual(finder.findPath([0, 1], [3, 1]));
    grid.set([1, 0], 1);
    grid.set([1, 2], 1);
    expect((await pool.findPath([0, 1], { x: 3, y: 1 })).status).toBe('unreachable');
  });

  it.each([WalkFinder, FlyFinder])('answers for a $name, before and after an edit', async (VoxelFinder) => {
    const world = sideView(['...', '...', '.#.', '###']);
    const finder = new VoxelFinder(world, { engine, algorithm: 'astar' });
    const pool = poolOf(finder, { workers: 1 });
    expect(await pool.findPath([0, 1, 0], [2, 1, 0])).toEqual(finder.findPath([0, 1, 0], [2, 1, 0]));
    world.set([1, 1, 0], 0);
    expect((await pool.findPath([0, 1, 0], [2, 1, 0])).cost).toBe(2);
  });

  it('gives the steps of a walker that digs and builds, within its blocks', async () => {
    const rules = { engine, dig: { 2: 3 }, build: { cost: 1, terrain: 1 } };
    const finder = new WalkFinder(sideView(['...2.', '...2.', '#..##']), rules);
    const pool = poolOf(finder, { workers: 1 });
    const path = await pool.findPath([0, 1, 0], [4, 1, 0], { blocks: 2 });
    expect(path).toEqual(finder.findPath([0, 1, 0], [4, 1, 0]));
    expect(path.steps?.map(({ dig, build }) => dig.length - build.length)).toEqual([-1, -1, 2, 0]);
    expect((await pool.findPath([0, 1, 0], [4, 1, 0], { blocks: 1 })).found).toBe(false);
  });

  it('answers for a graph, before and after an edit', async () => {
    const graph = rectangle();
    const pool = poolOf(new GraphFinder(graph, { engine }), { workers: 1 });
    expect((await pool.findPath(0, 2, { avoid: new Set([1]) })).points).toEqual([0, 3, 2]);
    graph.remove(3);
    expect((await pool.findPath(0, 2, { avoid: [1] })).status).toBe('unreachable');
  });

  it('gives the paths of a large, uneven batch in order, each under its own options', async () => {
    const finder = new GridFinder(Grid.from(serpentine(60, 11)), { engine, algorithm: 'astar' });
    const queries = times(1200, (i) => ({
      start: [i % 60, 0],
      goal: i % 7 === 0 ? { near: [30, 10], within: 3 } : [(i * 13) % 60, i % 3],
      ...(i % 5 === 0 && { closest: true, maxCost: 100 }),
    }));
    const paths = await poolOf(finder, { workers: 2 }).findPaths(queries);
    expect(paths).toEqual(queries.map(({ start, goal, ...options }) => finder.findPath(start, goal, options)));
  });
});

describe('a pool', () => {
  it('needs no options', async () => {
    expect((await poolOf(smallFinder()).findPath([0, 0], [3, 0])).cost).toBe(3);
  });

  it('answers an empty batch, and takes any iterable', async () => {
    const { pool } = await localPoolOf(smallFinder());
    expect(await pool.findPaths([])).toEqual([]);
    expect(await pool.findPaths(new Set([{ start: [0, 0], goal: [2, 0] }]))).toMatchObject([{ cost: 2 }]);
  });

  it('copies the arguments at the call', async () => {
    const { pool } = await localPoolOf(smallFinder());
    const goal = [3, 0];
    const promise = pool.findPath([0, 0], goal);
    goal[0] = 1;
    expect((await promise).cost).toBe(3);
  });

  it('keeps the corners of a link that runs straight on', async () => {
    const grid = Grid.from(['...#....']);
    grid.link([2, 0], [4, 0], { cost: 1 });
    const finder = new GridFinder(grid);
    const path = await (await localPoolOf(finder)).pool.findPath([0, 0], [7, 0]);
    expect(path.corners.map(([x]) => x)).toEqual([0, 2, 4, 7]);
    expect(path.points.map(([x]) => x)).toEqual([0, 1, 2, 4, 5, 6, 7]);
  });

  it('says that a waypoint is blocked if it was removed while its query waited', async () => {
    const graph = rectangle();
    const { pool } = await localPoolOf(new GraphFinder(graph));
    const promise = pool.findPath(0, 2);
    graph.remove(2);
    expect((await promise).status).toBe('blocked-goal');
  });
});

describe('the sharing of work', () => {
  const trips = (count: number) => times(count, (i) => ({ start: [0, 0], goal: [i % 4, 0] }));

  it('sends the queries of one loop in one message to each worker', async () => {
    const { pool, workers } = await localPoolOf(smallFinder(), 2);
    for (const worker of workers) worker.paused = true;
    const promises = trips(100).map(({ start, goal }) => pool.findPath(start, goal));
    await Promise.resolve();
    expect(workers.map(({ searches }) => searches.map(({ limits }) => limits.length))).toEqual([[50], [50]]);
    for (const worker of workers) worker.resume();
    expect((await Promise.all(promises)).map(({ cost }) => cost)).toEqual(times(100, (i) => i % 4));
  });

  it('leaves a worker that is held up only the query that it is on', async () => {
    const { pool, workers } = await localPoolOf(smallFinder(), 2);
    workers[0].paused = true;
    const [first, ...others] = trips(100).map(({ start, goal }) => pool.findPath(start, goal));
    await Promise.all(others);
    expect(workers.map(({ answers }) => answers)).toEqual([0, 99]);
    expect(workers[1].searches.length).toBeLessThan(10);
    workers[0].resume();
    expect((await first).found).toBe(true);
  });
});

describe('mistakes', () => {
  it.each([
    [{ workers: 0 }, RangeError, 'workers is 0; expected a whole number from 1 to 256'],
    [{ workers: '2' }, TypeError, 'workers is "2"; expected a whole number from 1 to 256'],
    [{ createWorker: 'worker.js' }, TypeError, 'createWorker is "worker.js"; expected a function'],
    [{ threads: 2 }, TypeError, 'unknown option "threads"; FinderPool takes workers, createWorker'],
  ])('the options %j are refused', (options, Failure, message) => {
    expect(() => new FinderPool(smallFinder(), options as never)).toThrow(new Failure(message));
  });

  it('a map is not a finder', () => {
    expect(() => new FinderPool(new Grid(2, 2) as never)).toThrow('FinderPool needs a finder, not');
  });

  it('a bad query rejects, names its place in a batch, and sends nothing', async () => {
    const { pool, workers } = await localPoolOf(smallFinder());
    const good = { start: [0, 0], goal: [1, 0] };
    await expect(pool.findPath([0, 0], [9, 9])).rejects.toThrow('goal [9, 9] is outside the 4×3 grid');
    await expect(pool.findPath([0, 0], [1, 0], { signal: 1 as never })).rejects.toThrow('expected an AbortSignal');
    await expect(pool.findPaths(good as never)).rejects.toThrow('expected a list of { start, goal }');
    await expect(pool.findPaths([good], { closest: true } as never)).rejects.toThrow('unknown option "closest"');
    await expect(pool.findPaths([good, null as never])).rejects.toThrow('queries[1] is null; expected { start, goal }');
    await expect(pool.findPaths([{ ...good, near: 1 } as never])).rejects.toThrow('queries[0]: unknown option "near"');
    await expect(pool.findPaths([good, { ...good, goal: [4, 0] }])).rejects.toThrow(
      new RangeError('queries[1]: goal [4, 0] is outside the 4×3 grid (x 0 to 3, y 0 to 2)'),
    );
    expect(workers[0].searches).toEqual([]);
    expect((await pool.findPaths([good]))[0].cost).toBe(1);
  });
});

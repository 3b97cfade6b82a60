import { serialize } from 'node:v8';
import { describe, expect, it } from 'vitest';
import { FlyFinder, GraphFinder, Grid, GridFinder, VoxelWorld, WaypointGraph, type Finder } from '../../src/index';
import { solverOf } from '../../src/core/query/base-finder';
import { STORE } from '../../src/core/map/store';
import { UpdateFeed } from '../../src/pool/update-feed';
import { replicate } from '../../src/pool/worker/replica';
import { halls, rectangle } from '../support/drawings';
import { times } from '../support/seeded';
import { localPoolOf, poolOf, until, type LocalWorker } from './workers';

const JOURNAL_LENGTH = 4096;

const copiesSentTo = ({ updates }: LocalWorker) => updates.filter(({ setup }) => setup).length;
const lastUpdateBytes = ({ updates }: LocalWorker) => serialize(updates.at(-1)).length;

describe('an edit travels without its map', () => {
  it('on a grid: terrain, a forbidden step and a link', async () => {
    const grid = new Grid(1000, 1000);
    const { pool, workers } = await localPoolOf(new GridFinder(grid, { diagonal: 'never' }));
    grid.set([1, 0], 1);
    grid.setMove([0, 0], [0, 1], false);
    expect((await pool.findPath([0, 0], [999, 999])).status).toBe('unreachable');
    grid.link([0, 0], [999, 998], { cost: 2 });
    expect((await pool.findPath([0, 0], [999, 999])).cost).toBe(3);
    grid.unlink([999, 998], [0, 0]);
    grid.setMove([0, 0], [0, 1], true);
    expect((await pool.findPath([0, 0], [0, 5])).cost).toBe(5);
    expect((await pool.findPath([0, 0], [999, 998])).cost).toBe(1997);
    expect(copiesSentTo(workers[0])).toBe(1);
    expect(lastUpdateBytes(workers[0])).toBeLessThan(1000);
  });

  it('in an endless world: chunks that come and go, also at its very edge', async () => {
    const world = new VoxelWorld();
    const edge = 2 ** 25;
    const speckled = times(4096, (i) => (i % 17 === 16 ? 1 : 0));
    for (let cx = 0; cx < 20; cx++) world.loadChunk([cx, 0, 0], speckled);
    const { pool, workers } = await localPoolOf(new FlyFinder(world));
    world.loadChunk([edge / 16, 0, 0], speckled);
    expect((await pool.findPath([edge, 0, 0], [edge, 0, 5])).cost).toBe(5);
    expect((await pool.findPath([edge, 0, 0], [edge, 1, 0])).status).toBe('blocked-goal');
    world.unloadChunk([1, 0, 0]);
    expect((await pool.findPath([0, 0, 0], [32, 0, 0])).status).toBe('unloaded');
    world.loadChunk([1, 0, 0]);
    expect((await pool.findPath([0, 0, 0], [32, 0, 0])).cost).toBe(32);
    expect(copiesSentTo(workers[0])).toBe(1);
    expect(lastUpdateBytes(workers[0])).toBeLessThan(1000);
  });

  it('in a box: a vast fill takes a few bytes a chunk', async () => {
    const world = new VoxelWorld({ size: [256, 256, 256], origin: [-128, -128, -128] });
    const { pool, workers } = await localPoolOf(new FlyFinder(world));
    world.fill([-128, -128, -128], [127, -1, 127], 1);
    expect((await pool.findPath([0, 0, 0], [0, -1, 0])).status).toBe('blocked-goal');
    expect(copiesSentTo(workers[0])).toBe(1);
    expect(lastUpdateBytes(workers[0])).toBeLessThan(2048 * 30);
  });

  it('on a graph: waypoints added, moved and removed, and a door', async () => {
    const graph = WaypointGraph.from({ dimensions: 2, positions: times(2000, (i) => (i % 2 ? 0 : i / 2)) });
    graph.linkInRange(1);
    const { pool, workers } = await localPoolOf(new GraphFinder(graph));
    graph.remove(graph.add([5, 5]));
    const side = graph.add([0, 9]);
    graph.link(0, side, { oneWay: true });
    graph.move(side, [0, 4]);
    expect((await pool.findPath(2, side)).cost).toBe(6);
    expect((await pool.findPath(side, 2)).status).toBe('unreachable');
    graph.setTerrain(1, 2, 1);
    expect((await pool.findPath(2, side)).status).toBe('unreachable');
    expect(copiesSentTo(workers[0])).toBe(1);
    expect(lastUpdateBytes(workers[0])).toBeLessThan(1000);
  });

  it('and nothing travels while the map stays as it is', async () => {
    const { pool, workers } = await localPoolOf(new GraphFinder(rectangle()));
    for (const goal of [1, 2, 3]) await pool.findPath(0, goal);
    expect(workers[0].updates).toHaveLength(1);
  });
});

describe('a flood of edits', () => {
  it.each([
    [JOURNAL_LENGTH, 1],
    [JOURNAL_LENGTH + 1, 2],
  ])('of %i cells makes for %i copies, and loses none', async (edits, copies) => {
    const grid = new Grid(5000, 2);
    const { pool, workers } = await localPoolOf(new GridFinder(grid, { diagonal: 'never' }));
    for (let x = 0; x < edits; x++) grid.set([x, 1], 1);
    const paths = await pool.findPaths([0, edits - 1, edits].map((x) => ({ start: [x, 0], goal: [x, 1] })));
    expect(paths.map(({ found }) => found)).toEqual([false, false, true]);
    grid.set([0, 1], 0);
    expect((await pool.findPath([0, 0], [0, 1])).found).toBe(true);
    expect(copiesSentTo(workers[0])).toBe(copies);
  });

  it('that overflows the journal reaches real threads, on a graph and in a world', async () => {
    const graph = new WaypointGraph({ dimensions: 2 });
    const world = new VoxelWorld({ size: [5000, 2, 1] });
    const [onGraph, inWorld] = [poolOf(new GraphFinder(graph)), poolOf(new FlyFinder(world))];
    await Promise.all([onGraph.findPath(graph.add([0, 0]), 0), inWorld.findPath([0, 0, 0], [0, 1, 0])]);
    for (let x = 1; x < 5000; x++) {
      graph.link(x - 1, graph.add([x, 0]));
      world.set([x, 1, 0], 1);
    }
    expect((await onGraph.findPath(0, 4999)).cost).toBe(4999);
    expect((await inWorld.findPath([0, 0, 0], [1, 1, 0])).status).toBe('blocked-goal');
  });

  it('that overlap costs a grid no more than its size', async () => {
    const grid = new Grid(100, 100);
    const { pool, workers } = await localPoolOf(new GridFinder(grid));
    for (let fills = 1; fills <= 101; fills++) grid.fill([1, 0], [99, 99], fills % 2);
    expect((await pool.findPath([0, 0], [99, 99])).status).toBe('blocked-goal');
    expect(lastUpdateBytes(workers[0])).toBeLessThan(11_000);
  });

  it('that overlap gets a world a new copy', async () => {
    const world = new VoxelWorld({ size: [256, 256, 256] });
    const { pool, workers } = await localPoolOf(new FlyFinder(world));
    for (let fills = 1; fills <= 11; fills++) world.fill([16, 0, 0], [255, 255, 255], fills % 2);
    expect((await pool.findPath([0, 0, 0], [16, 0, 0])).status).toBe('blocked-goal');
    expect(copiesSentTo(workers[0])).toBe(2);
  });
});

describe("a worker's journal", () => {
  /** How many entries the worker's map records for some edits. */
  function entriesFor(finder: Finder<unknown>, edit: () => void): number {
    const feed = new UpdateFeed(solverOf(finder, 'the test'));
    const { setup, patch } = feed.next()!;
    const replica = replicate(setup!, patch!);
    const { journal } = replica.solver.map[STORE];
    const before = journal.version;
    edit();
    replica.apply(feed.next()!.patch!);
    return journal.version - before;
  }

  it('does not hear of a link whose cells were only repainted', () => {
    const grid = new Grid(4, 1);
    grid.link([0, 0], [3, 0], { cost: 1 });
    expect(entriesFor(new GridFinder(grid), () => [0, 3].forEach((x) => grid.set([x, 0], 2)))).toBe(2);
  });

  it('does not hear of a link whose waypoints only moved', () => {
    const graph = rectangle();
    expect(entriesFor(new GraphFinder(graph), () => [0, 1].forEach((id) => graph.move(id, [id, -1])))).toBe(2);
  });
});

describe('prepare()', () => {
  it('reaches workers that are running, and those that start later', async () => {
    const { grid, trip } = halls();
    const finder = new GridFinder(grid, { engine: 'wasm', costs: { 2: 3 } });
    const running = poolOf(finder, { workers: 1 });
    const unprepared = await running.findPath(...trip);
    finder.prepare();
    const { expanded } = finder.findPath(...trip);
    expect(expanded).toBeLessThan(unprepared.expanded);
    expect((await running.findPath(...trip)).expanded).toBe(expanded);
    expect((await poolOf(finder, { workers: 1 }).findPath(...trip)).expanded).toBe(expanded);
  });

  it('is handed over rather than redone, also with a new copy of the map', async () => {
    const { grid, trip } = halls();
    const finder = new GridFinder(grid, { costs: { 2: 3 } });
    const { pool, workers } = await localPoolOf(finder);
    for (const edits of [0, 2 * JOURNAL_LENGTH]) {
      for (let edit = 1; edit <= edits; edit++) grid.set([5, 5], edit % 2);
      await finder.prepareAsync();
      expect((await pool.findPath(...trip)).expanded).toBe(finder.findPath(...trip).expanded);
      expect(workers[0].updates.at(-1)!.prepare).toBeInstanceOf(Array);
    }
    expect(copiesSentTo(workers[0])).toBe(2);
  });

  it('is mended by the worker itself when prepareFor heals it, without a copy', async () => {
    const { grid, trip } = halls();
    const finder = new GridFinder(grid, { costs: { 2: 3 } });
    const heal = () => {
      while (!finder.prepareFor({ expansions: 512 }));
    };
    heal();
    const { pool, workers } = await localPoolOf(finder);
    grid.set([120, 100], 0);
    heal();
    const stale = await pool.findPath(...trip);
    expect(workers[0].updates.at(-1)!.prepare).toBe('mend');
    await until(() => !workers[0].isSearching);
    const mended = await pool.findPath(...trip);
    expect([stale.cost, mended.cost]).toEqual([0, 0].fill(finder.findPath(...trip).cost));
    expect(mended.expanded).toBe(finder.findPath(...trip).expanded);
    expect(workers[0].updates).toHaveLength(2);
  });

  it('is carried once for each call', async () => {
    const graph = rectangle();
    const finder = new GraphFinder(graph);
    const { pool, workers } = await localPoolOf(finder);
    for (const step of [() => finder.prepare(), () => graph.remove(1), () => finder.prepare()]) {
      step();
      await pool.findPath(0, 2);
    }
    expect(workers[0].updates.map(({ prepare }) => prepare !== undefined)).toEqual([false, true, false, true]);
  });
});

// Cost follows the work that is asked for, and not the size of the map or its history. Work is counted, never timed.
import { getEventListeners } from 'node:events';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { QueryRun as AnyAngleRun } from '../../../src/any-angle/query-run';
import { solverOf } from '../../../src/core/query/base-finder';
import type { MovesSolver } from '../../../src/core/query/moves-solver';
import { JsSearch } from '../../../src/core/search/js-search';
import { WasmSearch } from '../../../src/core/wasm/wasm-search';
import { CellTiling } from '../../../src/crowd/ground/tiling';
import { Crowd } from '../../../src/crowd/index';
import { GridTerrains } from '../../../src/grid/wasm/grid-terrains';
import { AnyAngleFinder, GoalSet, Grid, GridFinder, PathQueue, VoxelWorld, WalkFinder } from '../../../src/index';
import { countCalls } from '../../support/counting';
import { engines, searches } from '../../support/engines';
import { Random, times } from '../../support/seeded';

afterEach(() => void vi.restoreAllMocks());

const solverIn = (finder: object) => solverOf(finder, 'the test') as MovesSolver;

/** The most that a counter rose in one run of a queue. */
function mostInOneRun(
  queue: PathQueue<never>,
  expansions: number,
  counter: { count: number },
  between?: (tick: number) => void,
): number {
  let most = 0;
  for (let tick = 0; queue.size > 0; tick++) {
    expect(tick).toBeLessThan(5000);
    counter.count = 0;
    queue.run({ expansions });
    most = Math.max(most, counter.count);
    between?.(tick);
  }
  return most;
}

describe.each(searches)('on $engine, $algorithm', (search) => {
  it('setting up for 1,000 wide goals is sliced', () => {
    const random = new Random(1);
    const grid = new Grid(1024, 1024);
    grid.fill([100, 0], [100, 1000], 1);
    const finder = new GridFinder(grid, search);
    const queue = new PathQueue(finder);
    const anyOf = times(1000, () => ({ near: [random.int(200, 1000), random.int(0, 1000)], within: 30 }));
    const request = queue.add([90, 900], { anyOf });
    expect(mostInOneRun(queue as never, 500, countCalls(solverIn(finder).moves, 'gapTo'))).toBeLessThan(10_000);
    expect(request.path?.found).toBe(true);
  });

  it("a walker's closest to the sky is sliced", () => {
    const world = new VoxelWorld({ size: [48, 128, 48] });
    world.fill([0, 0, 0], [47, 0, 47], 1);
    const finder = new WalkFinder(world, search);
    const queue = new PathQueue(finder);
    const request = queue.add([1, 1, 1], [30, 100, 30], { closest: true });
    expect(mostInOneRun(queue as never, 500, countCalls(solverIn(finder).moves, 'gapTo'))).toBeLessThan(10_000);
    expect(request.path?.points.at(-1)).toEqual([30, 1, 30]);
  });

  /** Corridors three cells wide, in which a post is moved at each tick. Each blocks the inside of a bend. */
  function restlessMaze() {
    const rows = times(123, (y) => times(40, (x) => +(y % 4 === 3 && (y % 8 === 3 ? x < 37 : x > 2))));
    const grid = Grid.from(rows);
    const postAt = (bend: number) => [bend % 2 === 0 ? 37 : 2, 4 * bend + 3];
    const move = (tick: number) => {
      grid.set(postAt((tick * 7) % 30), 0);
      grid.set(postAt((tick * 7 + 7) % 30), 1);
    };
    return { grid, move };
  }

  it('a queue whose path keeps being broken keeps its budget, and delivers', () => {
    const { grid, move } = restlessMaze();
    const finder = new GridFinder(grid, search);
    const queue = new PathQueue(finder);
    const request = queue.add([0, 0], [20, 122]);
    const engine = search.algorithm === 'astar' || search.engine === 'js' ? JsSearch : WasmSearch;
    const counter = countCalls(engine.prototype, 'run', (expansions: number) => Math.min(expansions, 1e6));
    mostInOneRun(queue as never, 20, counter, (tick) => {
      // Each search that ends hands on what it has left.
      expect(counter.count).toBeLessThanOrEqual(10 * 20);
      move(tick);
    });
    expect(request.path?.found).toBe(true);
  });

  it('and so does one at any angle', () => {
    const { grid, move } = restlessMaze();
    const finder = new AnyAngleFinder(grid, search);
    const queue = new PathQueue(finder);
    const request = queue.add([0.5, 0.5], [20.5, 122.5]);
    const runs = vi.spyOn(AnyAngleRun.prototype, 'findPath');
    const expanded = () => (runs.mock.contexts as AnyAngleRun[]).reduce((sum, run) => sum + run.expanded, 0);
    for (let tick = 0; queue.size > 0; tick++) {
      const before = expanded();
      if (queue.run({ expansions: 8 }).length === 0) move(tick);
      expect(expanded() - before).toBeLessThanOrEqual(2 * 8);
    }
    expect(runs.mock.calls.length).toBeGreaterThanOrEqual(4);
    expect(request.path?.found).toBe(true);
    expect(finder.costOf(request.path!)).toBe(request.path?.cost);
  });

  it('weight spares work under a maxCost too', () => {
    const random = new Random(1);
    const grid = Grid.from(times(200, () => times(200, () => random.pick([0, 2]))));
    const finder = new GridFinder(grid, { ...search, costs: { 2: 3 } });
    const [exact, weighted] = [1, 3].map((weight) => finder.findPath([0, 0], [199, 199], { weight, maxCost: 2000 }));
    expect(weighted.expanded).toBeLessThan(exact.expanded);
    expect(weighted.expanded).toBe(finder.findPath([0, 0], [199, 199], { weight: 3 }).expanded);
    expect(finder.findPath([0, 0], [199, 199], { weight: 3, maxCost: exact.cost }).cost).toBeCloseTo(exact.cost);
  });
});

describe.each(engines)('on %s', (engine) => {
  it('a field to the far corners does not look at the middle of the map', () => {
    const finder = new GridFinder(new Grid(2048, 2048), { engine });
    const looks = countCalls(solverIn(finder).moves, 'gapTo');
    const field = finder.fieldTo({ awayFrom: [1024, 1024], distance: 1440 }, { maxCost: 2 });
    expect([field.costAt([0, 0]), field.costAt([20, 20])]).toEqual([0, Infinity]);
    expect(looks.count).toBeLessThan(2048 ** 2 / 25);
  });

  it.each(['anyOf', 'GoalSet'])('closest looks at little of a long %s', (kind) => {
    const random = new Random(1);
    const grid = new Grid(1024, 1024);
    const finder = new GridFinder(grid, { engine });
    const anyOf = times(20_000, () => ({ near: [random.int(100, 1023), random.int(0, 1023)], within: 1 }));
    const set = new GoalSet(grid);
    for (const goal of anyOf) set.add(goal);
    const looks = [countCalls(solverIn(finder).moves, 'gapTo'), countCalls(solverIn(finder).moves, 'gapToBox')];
    const path = finder.findPath([5, 500], kind === 'anyOf' ? { anyOf } : set, { closest: true, maxCost: 4 });
    expect([path.status, path.points.at(-1)?.[0]]).toEqual(['limit', 9]);
    expect(looks[0].count + looks[1].count).toBeLessThan(10_000);
  });

  it('a wide goal that is in sight of a sealed room only is given up before the map is explored', () => {
    const grid = new Grid(2048, 2048);
    grid.fill([500, 500], [510, 510], 1);
    grid.fill([501, 501], [509, 509], 0);
    const path = new GridFinder(grid, { engine }).findPath([5, 5], { near: [505, 505], within: 45, visible: true });
    expect([path.status, path.expanded < 200_000]).toEqual(['unreachable', true]);
  });

  it('a finder keeps its engine, however many other rules are in use', () => {
    const grid = new Grid(8, 8);
    const finders = times(20, (index) => new GridFinder(grid, { engine, turnCost: index }));
    for (const [index, finder] of finders.entries())
      expect(solverIn(new GridFinder(grid, { engine, turnCost: index })).engine).toBe(solverIn(finder).engine);
  });
});

it.runIf(engines.includes('wasm')).each([4000, 4200])('%i fills cost no more than encoding the map again', (fills) => {
  const grid = new Grid(512, 512);
  const finder = new GridFinder(grid, { engine: 'wasm' });
  finder.findPath([0, 0], [3, 0]);
  times(fills, (fill) => grid.fill([10 + (fill % 50), 10], [100, 30 + (fill % 99)], fill % 2));
  const areaOf = (_bytes: unknown, _at: unknown, box: number[]) => (box[2] - box[0] + 1) * (box[3] - box[1] + 1);
  const encoded = countCalls(GridTerrains.prototype, 'write', areaOf);
  expect(finder.findPath([0, 0], [3, 0]).cost).toBe(3);
  expect(encoded.count).toBeGreaterThan(0);
  expect(encoded.count).toBeLessThanOrEqual(512 ** 2);
});

it('a crowd goes once through a box that was filled 4,000 times', () => {
  const grid = new Grid(64, 64);
  const crowd = new Crowd(new GridFinder(grid));
  crowd.add([0, 0], { goal: [63, 63] });
  crowd.step();
  times(4000, (fill) => grid.fill([10, 10], [40, 40], fill % 2));
  const boxes = countCalls(CellTiling.prototype, 'forEachIn');
  crowd.step();
  expect(boxes.count).toBe(1);
});

it('cancels 100,000 requests, oldest first, without searching or shifting a list', () => {
  const finder = new GridFinder(new Grid(3, 1));
  const queue = new PathQueue(finder);
  const requests = times(100_000, () => queue.add([0, 0], [2, 0]));
  const walks = [
    countCalls(Array.prototype, 'splice'),
    countCalls(Array.prototype, 'shift'),
    countCalls(Array.prototype, 'indexOf'),
  ];
  for (const request of requests.slice(0, -1)) request.cancel();
  expect(walks.map(({ count }) => count)).toEqual([0, 0, 0]);
  expect(queue.run()).toEqual([requests.at(-1)]);
});

it('gives a signal one listener for 20,000 calls, and takes it off afterwards', async () => {
  const finder = new GridFinder(new Grid(3, 1));
  const controller = new AbortController();
  const { signal } = controller;
  const calls = times(20_000, () => finder.findPathAsync([0, 0], [2, 0], { signal }));
  expect(getEventListeners(signal, 'abort')).toHaveLength(1);
  controller.abort();
  expect(new Set((await Promise.allSettled(calls)).map(({ status }) => status))).toEqual(new Set(['rejected']));
  expect(getEventListeners(signal, 'abort')).toHaveLength(0);
});

import { describe, expect, it } from 'vitest';
import { Grid, GridFinder, PathQueue } from '../../../src/index';
import { serpentine } from '../../support/drawings';
import { searches } from '../../support/engines';
import { times } from '../../support/seeded';

describe.each(searches)('PathQueue on $engine, $algorithm', (search) => {
  /** The trip from [0, 0] to `far` winds through all of a 21×81 grid. Columns 21 to 23 are walled off. */
  function maze() {
    const grid = new Grid(24, 81);
    grid.write([0, 0], [21, 81], serpentine(21, 81).data);
    grid.fill([21, 0], [21, 80], 1);
    const finder = new GridFinder(grid, { ...search, costs: { 2: 5 } });
    return { grid, finder, queue: new PathQueue(finder), far: [20, 80], cost: 900 };
  }

  /** Runs slices until the queue is empty, and counts them. */
  function drain(queue: ReturnType<typeof maze>['queue'], between?: (slice: number) => void): number {
    let slices = 0;
    for (; queue.size > 0; slices++) {
      expect(slices).toBeLessThan(5000);
      between?.(slices);
      queue.run({ expansions: 5 });
    }
    return slices;
  }

  it('pauses a search and hands over its path when it is done', () => {
    const { queue, far, cost } = maze();
    const request = queue.add([0, 0], far);
    expect(queue.run({ expansions: 5 })).toEqual([]);
    expect([request.path, queue.size]).toEqual([undefined, 1]);
    expect(queue.run({ expansions: 100_000 })[0]).toBe(request);
    expect([request.path?.cost, queue.size]).toEqual([cost, 0]);
  });

  it('finishes requests first in, first out, each with its data', () => {
    const { queue, far } = maze();
    queue.add([0, 0], far, { data: 'long' });
    queue.add([0, 0], [1, 0], { data: 'short' });
    queue.add([0, 1], far, { data: 'blocked' });
    const finished = queue.run({ expansions: 100_000 });
    expect(finished.map(({ data, path }) => `${data} ${path?.status}`)).toEqual([
      'long found',
      'short found',
      'blocked blocked-start',
    ]);
    expect(queue.run({ expansions: 100_000 })).toEqual([]);
  });

  it('gets on with the work under any budget of time', () => {
    const { queue, far, cost } = maze();
    const request = queue.add([0, 0], far);
    for (let slice = 0; slice < 5000 && queue.size > 0; slice++) queue.run({ ms: 0.001 });
    expect(request.path?.cost).toBe(cost);
  });

  it('repeats exactly under a budget of expansions', () => {
    const [first, second] = times(2, () => {
      const { queue, far } = maze();
      queue.add([0, 0], far);
      return drain(queue);
    });
    expect(first).toBeGreaterThan(5);
    expect(second).toBe(first);
  });

  it('drops a cancelled request, whether it waits or runs', () => {
    const { queue, far, cost } = maze();
    const [running, waiting, kept] = times(3, () => queue.add([0, 0], far));
    queue.run({ expansions: 5 });
    running.cancel();
    waiting.cancel();
    waiting.cancel();
    expect(queue.size).toBe(1);
    expect(queue.run({ expansions: 100_000 })).toHaveLength(1);
    expect([running.path, waiting.path, kept.path?.cost]).toEqual([undefined, undefined, cost]);
  });

  it('keeps the path of a request that is cancelled too late', () => {
    const { queue, far } = maze();
    const request = queue.add([0, 0], [3, 0]);
    drain(queue);
    queue.add([0, 0], far);
    request.cancel();
    expect([request.path?.cost, queue.size]).toEqual([3, 1]);
  });

  it('checks arguments at add', () => {
    const { queue, far } = maze();
    expect(() => queue.add([0, 0], [99, 0])).toThrow(RangeError);
    expect(() => queue.add([0, 0], far, { speed: 2 } as never)).toThrow('speed');
    expect(queue.size).toBe(0);
  });

  it('copies arguments at add', () => {
    const { queue } = maze();
    const [start, near, unit] = [0, 9, 15].map((x) => [x, 0]);
    const request = queue.add(start, { near, within: 1 }, { avoid: [unit] });
    [start[0], near[0], unit[0]] = [2, 20, 4];
    drain(queue);
    expect(request.path?.cost).toBe(8);
  });

  it('lets ordinary queries, prepare() and another queue run between slices', () => {
    const { queue, finder, far, cost } = maze();
    const other = new PathQueue(finder);
    const request = queue.add([0, 0], far);
    const back = other.add(far, [0, 0]);
    drain(queue, (slice) => {
      expect(finder.findPath([0, 0], [5, 0], { avoid: [[10, 40]] }).cost).toBe(5);
      if (slice === 3) finder.prepare();
      other.run({ expansions: 3 });
    });
    drain(other);
    expect([request.path?.cost, back.path?.cost]).toEqual([cost, cost]);
  });

  it("keeps one request's avoid to itself", () => {
    const { queue, finder, far, cost } = maze();
    const request = queue.add([0, 0], far, { avoid: [[10, 78]] });
    drain(queue, () => expect(finder.findPath([0, 0], far).cost).toBe(cost));
    expect(request.path?.status).toBe('unreachable');
  });

  it('searches again when a wall goes up behind the search', () => {
    const { queue, grid, far } = maze();
    const request = queue.add([0, 0], far);
    drain(queue, (slice) => slice === 5 && grid.set([1, 0], 1));
    expect(request.path?.status).toBe('unreachable');
  });

  it('prices the path on delivery', () => {
    const { queue, grid, far, cost } = maze();
    const request = queue.add([0, 0], far);
    drain(queue, (slice) => slice === 5 && grid.set([1, 0], 2));
    expect(request.path?.cost).toBe(cost + 4);
  });

  it('retries a failure when a door has opened behind the search', () => {
    const { queue, grid } = maze();
    grid.set([21, 80], 0);
    const request = queue.add([0, 0], [22, 0], { maxCost: 800 });
    drain(queue, (slice) => slice === 1 && grid.link([0, 0], [23, 0], { cost: 1 }));
    expect(request.path?.cost).toBe(2);
  });

  it('is not starved by an edit elsewhere on every slice', () => {
    const { queue, grid, far, cost } = maze();
    queue.add([0, 0], far);
    const undisturbed = drain(queue);
    const request = queue.add([0, 0], far);
    const slices = drain(queue, (slice) => grid.set([23, 40], slice % 2));
    expect(request.path?.cost).toBe(cost);
    expect(slices).toBeLessThanOrEqual(3 * undisturbed);
  });

  it('drops the corners of a link that is removed from beside a step', () => {
    const { queue, grid, finder, far, cost } = maze();
    const { corners } = finder.findPath([0, 0], far);
    grid.link([2, 0], [3, 0], { cost: 0 });
    const request = queue.add([0, 0], far);
    drain(queue, (slice) => slice === 2 && grid.unlink([2, 0], [3, 0]));
    expect(request.path).toMatchObject({ cost, corners });
  });

  it('adds the corners of a link that has taken the place of a step', () => {
    const { queue, grid, finder, far, cost } = maze();
    const request = queue.add([0, 0], far);
    drain(queue, (slice) => slice === 2 && grid.link([2, 0], [3, 0], { cost: 0 }));
    expect(request.path).toMatchObject({ cost: cost - 1, corners: finder.findPath([0, 0], far).corners });
    expect(request.path?.corners).toContainEqual([3, 0]);
  });

  it('gives up on a sealed goal in spite of an edit on every slice', () => {
    const { queue, grid } = maze();
    const request = queue.add([0, 0], [22, 0]);
    drain(queue, (slice) => grid.set([23, 40], slice % 2));
    expect(request.path?.status).toBe('unreachable');
  });
});

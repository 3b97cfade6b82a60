import { getEventListeners } from 'node:events';
import { describe, expect, it } from 'vitest';
import { GraphFinder, Grid, GridFinder, WalkFinder } from '../../../src/index';
import { rectangle, serpentine, sideView } from '../../support/drawings';
import { engines } from '../../support/engines';

describe.each(engines)('findPathAsync on %s', (engine) => {
  const small = () => new GridFinder(Grid.from(['....', '.##.', '....']), { engine, algorithm: 'astar' });

  /** A million expansions from [0, 0] to `far`, which is many slices on any machine. */
  function large() {
    const grid = Grid.from(serpentine(1000, 2001));
    return { grid, finder: new GridFinder(grid, { engine, algorithm: 'astar' }), far: [999, 2000] };
  }

  const nextTurn = () => new Promise((resolve) => setImmediate(resolve));

  it('resolves to the path of findPath, on every kind of map', async () => {
    const walker = new WalkFinder(sideView(['...', '...', '.#.', '###']), { engine });
    expect((await small().findPathAsync([0, 1], [3, 1])).points).toEqual(small().findPath([0, 1], [3, 1]).points);
    expect((await walker.findPathAsync([0, 1, 0], [2, 1, 0])).cost).toBe(4);
    expect((await new GraphFinder(rectangle(), { engine }).findPathAsync(0, 2, { avoid: [1] })).points).toEqual([
      0, 3, 2,
    ]);
  });

  it('resolves, and does not reject, when there is no route', async () => {
    expect((await small().findPathAsync([0, 0], [1, 1])).status).toBe('blocked-goal');
  });

  it('answers many calls at once', async () => {
    const finder = small();
    const paths = await Promise.all([0, 1, 2, 3].map((x) => finder.findPathAsync([0, 0], [x, 0])));
    expect(paths.map((path) => path.cost)).toEqual([0, 1, 2, 3]);
  });

  it('rejects a mistake', async () => {
    await expect(small().findPathAsync([0, 0], [9, 9])).rejects.toThrow(RangeError);
  });

  it('lets the event loop turn, and sees an edit made meanwhile', async () => {
    const { grid, finder, far } = large();
    const pending = finder.findPathAsync([0, 0], far);
    await nextTurn();
    grid.set([1, 0], 1);
    expect((await pending).status).toBe('unreachable');
  });

  it('rejects with the reason of a signal that is already aborted', async () => {
    const reason = new Error('the unit is gone');
    await expect(small().findPathAsync([0, 0], [3, 0], { signal: AbortSignal.abort(reason) })).rejects.toBe(reason);
  });

  it('rejects with the reason of an abort in mid-search, and goes on to the next call', async () => {
    const { finder, far } = large();
    const controller = new AbortController();
    const aborted = finder.findPathAsync([0, 0], far, { signal: controller.signal });
    const next = finder.findPathAsync([0, 0], [5, 0]);
    await nextTurn();
    controller.abort('new orders');
    await expect(aborted).rejects.toBe('new orders');
    expect((await next).cost).toBe(5);
  });

  it('leaves no listener on the signal and nothing that keeps the process alive', async () => {
    const waiting = () => process.getActiveResourcesInfo().filter((kind) => /Immediate|MessagePort/.test(kind));
    const { signal } = new AbortController();
    await nextTurn();
    await nextTurn();
    const before = waiting();
    await small().findPathAsync([0, 0], [3, 0], { signal });
    await nextTurn();
    expect(getEventListeners(signal, 'abort')).toEqual([]);
    expect(waiting()).toEqual(before);
  });
});

// The scheduler behind findPathAsync, on hosts whose timers get lost, and under many jobs.
import { getEventListeners } from 'node:events';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { Grid, GridFinder, PathQueue } from 'wayvox';
import { runInBackground } from '../../src/core/slices/background';
import { times } from '../support/seeded';

afterEach(() => {
  vi.unstubAllGlobals();
  vi.restoreAllMocks();
});

const yard = () => new GridFinder(Grid.from(['....', '.##.', '....']));

/**
 * Takes over the clock and the timers. Each timer belongs to the request in which it was set, as in workerd, and
 * `end` drops a request's timers.
 */
function simulateHost() {
  let now = 0;
  let request: unknown;
  const timers = new Set<{ at: number; request: unknown; task(): void }>();
  const host = {
    timersSet: 0,
    timers,
    inRequest<Result>(name: unknown, work: () => Result): Result {
      request = name;
      return work();
    },
    end: (name: unknown) => timers.forEach((timer) => timer.request === name && timers.delete(timer)),
    /** Fires the timers that are due, or else waits for the next. Returns the time. */
    turn() {
      now = Math.max(
        now,
        [...timers].reduce((least, { at }) => Math.min(least, at), Infinity),
      );
      for (const timer of [...timers].filter(({ at }) => at <= now)) {
        if (timers.delete(timer)) host.inRequest(timer.request, timer.task);
      }
      return now;
    },
    drain() {
      while (timers.size > 0) host.turn();
      return now;
    },
    /** A job that takes so many milliseconds, and then gives the time. */
    lasting: (ms: number) =>
      function* () {
        for (let left = ms; left > 0; left--, now++) yield;
        return now;
      },
  };
  function set(task: () => void, ms = 0) {
    const timer = { at: now + ms, request, task };
    host.timersSet++;
    timers.add(timer);
    return timer;
  }
  vi.stubGlobal('performance', { now: () => now });
  vi.stubGlobal('setImmediate', set);
  vi.stubGlobal('setTimeout', set);
  vi.stubGlobal('clearTimeout', (timer) => timers.delete(timer));
  return host;
}

describe('a job in the background', () => {
  it('waits for those of its line, and takes turns with other lines', async () => {
    const host = simulateHost();
    const line = {};
    const ends = [line, line, {}].map((each) => runInBackground(each, host.lasting(20), undefined));
    host.drain();
    const [first, second, other] = await Promise.all(ends);
    expect([first, other].map((end) => Math.round(end / 10))).toEqual([4, 4]);
    expect(second).toBe(60);
  });

  it('shares a slice of 2 ms with all others', async () => {
    const host = simulateHost();
    const ends = times(50, () => runInBackground({}, host.lasting(10), undefined));
    const turns = times(100, () => host.turn());
    host.drain();
    await Promise.all(ends);
    expect(turns).toEqual(times(100, (turn) => 2 * (turn + 1)));
  });

  it('rejects with what it throws, and the next of its line runs', async () => {
    const line = {};
    function* failing() {
      yield;
      throw new Error('broken');
    }
    const outcomes = await Promise.allSettled([
      runInBackground(line, failing, undefined),
      runInBackground(line, () => [].values() as never, undefined),
    ]);
    expect(outcomes).toEqual([
      { status: 'rejected', reason: new Error('broken') },
      { status: 'fulfilled', value: undefined },
    ]);
  });

  it('may abort itself, and is then ended without harm to the next of its line', async () => {
    const host = simulateHost();
    const [line, controller, steps] = [{}, new AbortController(), [] as string[]];
    function* job() {
      try {
        controller.abort('enough');
        yield;
        steps.push('went on');
      } finally {
        steps.push('ended');
      }
    }
    const ends = [runInBackground(line, job, controller.signal), runInBackground(line, host.lasting(3), undefined)];
    host.drain();
    expect(await Promise.allSettled(ends)).toMatchObject([{ reason: 'enough' }, { value: 3 }]);
    expect(steps).toEqual(['ended']);
  });
});

describe('where timers are lost', () => {
  it.each(['aborted', 'abandoned'])('a query is answered after one that was %s', async (fate) => {
    const [host, finder, controller] = [simulateHost(), yard(), new AbortController()];
    host.inRequest('first', () => finder.findPathAsync([0, 1], [3, 1], { signal: controller.signal })).catch(() => {});
    if (fate === 'aborted') controller.abort();
    host.end('first');
    const path = host.inRequest('second', () => finder.findPathAsync([0, 1], [3, 1]));
    expect(host.timers.size).toBe(1);
    host.drain();
    expect((await path).cost).toBe(5);
  });

  it.each([0, 1, 2])('the job of request %i alone takes over within milliseconds', async (survivor) => {
    const host = simulateHost();
    const ends = times(3, (name) => host.inRequest(name, () => runInBackground({}, host.lasting(1000), undefined)));
    while (host.turn() < 2000);
    for (const name of [0, 1, 2]) if (name !== survivor) host.end(name);
    expect(host.drain()).toBeGreaterThanOrEqual(3000);
    expect(await ends[survivor]).toBeLessThan(3010);
  });
});

describe('many jobs', () => {
  it('set a few timers each, however long they wait', async () => {
    const host = simulateHost();
    const line = {};
    const ends = times(2000, () => runInBackground(line, host.lasting(2), undefined));
    host.drain();
    await Promise.all(ends);
    expect(host.timersSet / ends.length).toBeLessThan(12);
  });

  it('leave no timer once they are answered', async () => {
    const [host, finder] = [simulateHost(), yard()];
    const paths = times(100, () => finder.findPathAsync([0, 1], [3, 1]));
    host.turn();
    await Promise.all(paths);
    expect(host.timers.size).toBe(0);
  });

  it.each(['answered', 'aborted'])('put one listener on their signal, and none is left when %s', async (fate) => {
    const [finder, controller] = [yard(), new AbortController()];
    const { signal } = controller;
    const paths = times(20_000, () => finder.findPathAsync([0, 1], [3, 1], { signal }));
    expect(getEventListeners(signal, 'abort')).toHaveLength(1);
    if (fate === 'aborted') controller.abort(fate);
    const outcomes = await Promise.all(paths.map((path) => path.then(() => 'answered', String)));
    expect(new Set(outcomes)).toEqual(new Set([fate]));
    expect(getEventListeners(signal, 'abort')).toEqual([]);
  });

  // Each walk from the start of a Set or Map passes every member that has been deleted.
  it('are cancelled oldest first with no walk through the queue', () => {
    const queue = new PathQueue(yard());
    const requests = times(100_000, (data) => queue.add([0, 1], [3, 1], { data }));
    const walks = [Set.prototype, Map.prototype].flatMap((kind) =>
      ['keys', 'values', 'entries', 'forEach', Symbol.iterator].map((walk) => vi.spyOn(kind, walk as never)),
    );
    const countWalks = () => walks.reduce((sum, spy) => sum + spy.mock.calls.length, 0);
    const before = countWalks();
    for (let oldest = 0; oldest < 99_999; oldest++) requests[oldest].cancel();
    const walked = countWalks() - before;
    vi.restoreAllMocks();
    expect(walked).toBe(0);
    expect(queue.run().map(({ data }) => data)).toEqual([99_999]);
  });
});

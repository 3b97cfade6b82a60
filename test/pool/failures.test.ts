import { getEventListeners } from 'node:events';
import { readFileSync } from 'node:fs';
import { Worker } from 'node:worker_threads';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { Grid, GridFinder, setWasmModule } from '../../src/index';
import { KERNEL_FILE } from '../package/built-package';
import { serpentine } from '../support/drawings';
import { times } from '../support/seeded';
import { FAR, largeFinder, localPoolOf, LocalWorker, poolOf, smallFinder, threadWith, until } from './workers';

/** A prelude that does something when a search comes in, before the worker's own listener hears of it. */
const onSearch = (code: string) => `
  const on = parentPort.on.bind(parentPort);
  parentPort.on = (event, listener) => on(event, (request) => {
    if (request.type === 'search') { ${code}; }
    listener(request);
  })`;

describe('a worker that dies', () => {
  it('in mid-batch is replaced, and the batch is whole', async () => {
    const finder = new GridFinder(Grid.from(serpentine(100, 101)), { engine: 'js', algorithm: 'astar' });
    const threads: Worker[] = [];
    const pool = poolOf(finder, { workers: 1, createWorker: () => threads[threads.push(threadWith()) - 1] });
    // The batch takes two handfuls, so the first paths cannot be the last.
    threads[0].on('message', ({ type }) => type === 'paths' && threads[0].emit('error', new Error('killed')));
    const queries = times(600, (i) => ({ start: [0, 0], goal: [i % 100, 2 * (i % 11)] }));
    const paths = await pool.findPaths(queries);
    expect(paths.map(({ cost }) => cost)).toEqual(queries.map(({ start, goal }) => finder.findPath(start, goal).cost));
    expect(threads).toHaveLength(2);
  });

  it('in mid-search is replaced by one that has every edit', async () => {
    const grid = Grid.from(['....', '.##.', '....']);
    const threads: Worker[] = [];
    const hang = onSearch(`if (request.queries.limits.length > 1) { parentPort.postMessage('busy'); for (;;); }`);
    const createWorker = () => threads[threads.push(threadWith(threads.length === 0 ? hang : '')) - 1];
    const pool = poolOf(new GridFinder(grid), { workers: 1, createWorker });
    threads[0].on('message', (message) => message === 'busy' && threads[0].terminate());
    await pool.findPath([0, 0], [1, 0]);
    grid.set([1, 0], 1);
    const paths = await pool.findPaths([1, 2].map((x) => ({ start: [0, 0], goal: [x, 0] })));
    expect(paths.map(({ cost }) => cost)).toEqual([Infinity, 8]);
    expect(threads).toHaveLength(2);
  });

  it.each([
    ['throw new RangeError("out of luck")', 'out of luck'],
    ['process.exit(3)', 'the worker exited with code 3'],
  ])('twice on a query, by %s, rejects it with the cause; the pool goes on', async (crash, message) => {
    let started = 0;
    const createWorker = () => threadWith(++started <= 2 ? onSearch(crash) : '');
    const pool = poolOf(smallFinder(), { workers: 1, createWorker });
    await expect(pool.findPath([0, 0], [3, 0])).rejects.toMatchObject({
      message: `two workers of a FinderPool died on this query: ${message}`,
      cause: expect.objectContaining({ message }),
    });
    expect(started).toBe(2);
    expect((await pool.findPath([0, 0], [3, 0])).cost).toBe(3);
  });

  it('while idle is replaced at the next query', async () => {
    const { pool, workers } = await localPoolOf(smallFinder());
    workers[0].emit('exit', 1);
    await until(() => workers[0].terminated);
    expect(workers).toHaveLength(1);
    expect((await pool.findPath([0, 0], [3, 0])).cost).toBe(3);
    expect(workers).toHaveLength(2);
  });

  it('because a message cannot be sent to it is replaced too', async () => {
    const { pool, workers } = await localPoolOf(smallFinder());
    workers[0].postMessage = () => {
      throw new RangeError('out of memory');
    };
    expect((await pool.findPath([0, 0], [3, 0])).cost).toBe(3);
    expect(workers.map(({ terminated }) => terminated)).toEqual([true, false]);
  });
});

describe('a worker that cannot start', () => {
  const refuse = (): never => {
    throw new Error('no threads today');
  };

  it.each([
    ['createWorker throws', refuse, 'no threads today'],
    ['createWorker returns nothing', () => undefined as never, 'what createWorker returned is undefined'],
    ['its file is missing', () => new Worker('./no-such-worker.js'), 'no-such-worker.js'],
    ['its script ends', () => new Worker('', { eval: true }), 'the worker exited with code 0'],
    [
      'its script is of another version',
      () => threadWith(`parentPort.postMessage({ type: 'ready', version: '0.0.1' })`),
      'its script is from wayvox 0.0.1; expected pool-worker.js of',
    ],
  ])('because %s rejects the queries with the cause', async (_, createWorker, cause) => {
    const promise = poolOf(smallFinder(), { workers: 2, createWorker }).findPath([0, 0], [3, 0]);
    await expect(promise).rejects.toThrow('FinderPool cannot start a worker: ');
    await expect(promise).rejects.toThrow(cause);
  });

  it('because its script never answers is given up', async () => {
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    onTestFinished(() => void vi.useRealTimers());
    const createWorker = () => Object.assign(new LocalWorker(), { paused: true });
    const outcome = poolOf(smallFinder(), { workers: 1, createWorker }).findPath([0, 0], [3, 0]).catch(String);
    await vi.runAllTimersAsync();
    expect(await outcome).toContain('it did not answer within 30 seconds');
  });

  it('is tried again at the next query', async () => {
    let works = false;
    const pool = poolOf(smallFinder(), { workers: 1, createWorker: () => (works ? new LocalWorker() : refuse()) });
    await expect(pool.findPath([0, 0], [3, 0])).rejects.toThrow('no threads today');
    works = true;
    expect((await pool.findPath([0, 0], [3, 0])).cost).toBe(3);
  });

  it('leaves the work to those that can', async () => {
    let tries = 0;
    const pool = poolOf(smallFinder(), { workers: 2, createWorker: () => (tries++ ? refuse() : new LocalWorker()) });
    for (const x of [1, 2, 3]) expect((await pool.findPath([0, 0], [x, 0])).cost).toBe(x);
    expect(tries).toBe(3);
  });
});

describe('a worker that may not compile Wasm', () => {
  it('runs the module that setWasmModule was given', async () => {
    setWasmModule(new WebAssembly.Module(readFileSync(KERNEL_FILE)));
    const refuse = `WebAssembly.Module = new Proxy(WebAssembly.Module, { construct() { throw new Error('refused'); } })`;
    const finder = new GridFinder(new Grid(4, 4), { engine: 'wasm' });
    const pool = poolOf(finder, { workers: 1, createWorker: () => threadWith(refuse) });
    expect((await pool.findPath([0, 0], [3, 0])).cost).toBe(3);
  });

  it("and has no memory for it falls back under 'auto', and gives the cause under 'wasm'", async () => {
    const refuse = `WebAssembly.Instance = function () { throw new RangeError('no room'); }`;
    const ask = (engine: 'auto' | 'wasm') => {
      const finder = new GridFinder(new Grid(4, 4), { engine });
      return poolOf(finder, { workers: 1, createWorker: () => threadWith(refuse) }).findPath([0, 0], [3, 0]);
    };
    expect((await ask('auto')).cost).toBe(3);
    await expect(ask('wasm')).rejects.toThrow('no room');
  });
});

describe('an abort', () => {
  const reason = new Error('the mob is gone');

  it('before the call rejects with the reason, and sends nothing', async () => {
    const { pool, workers } = await localPoolOf(smallFinder());
    await expect(pool.findPath([0, 0], [3, 0], { signal: AbortSignal.abort(reason) })).rejects.toBe(reason);
    const controller = new AbortController();
    const promise = pool.findPaths([{ start: [0, 0], goal: [3, 0] }], { signal: controller.signal });
    controller.abort(reason);
    await expect(promise).rejects.toBe(reason);
    expect(workers[0].searches).toEqual([]);
  });

  it('in mid-search stops that search, and spares the others', async () => {
    const { pool, workers } = await localPoolOf(largeFinder());
    const controller = new AbortController();
    const long = pool.findPath([0, 0], FAR, { signal: controller.signal });
    const short = pool.findPath([0, 0], [5, 0]);
    await until(() => workers[0].isSearching);
    controller.abort(reason);
    await expect(long).rejects.toBe(reason);
    expect((await short).cost).toBe(5);
    expect(workers[0]).toMatchObject({ answers: 1, isSearching: false });
  });

  it('is listened for once however many queries share the signal, and no longer than they wait', async () => {
    const { pool } = await localPoolOf(smallFinder());
    const { signal } = new AbortController();
    const promises = times(20, () => pool.findPath([0, 0], [3, 0], { signal }));
    expect(getEventListeners(signal, 'abort')).toHaveLength(1);
    await Promise.all(promises);
    expect(getEventListeners(signal, 'abort')).toEqual([]);
  });
});

describe('close()', () => {
  it('rejects queries that wait or run, and later ones, and stops the workers', async () => {
    const { pool, workers } = await localPoolOf(largeFinder());
    const running = pool.findPath([0, 0], FAR).catch(String);
    await until(() => workers[0].isSearching);
    const waiting = pool.findPaths([{ start: [0, 0], goal: FAR }]).catch(String);
    await pool.close();
    const message = 'Error: the FinderPool was closed before this query was answered';
    expect([await running, await waiting]).toEqual([message, message]);
    await expect(pool.findPath([0, 0], [1, 0])).rejects.toThrow('this FinderPool is closed');
    expect(workers.map(({ terminated }) => terminated)).toEqual([true]);
  });

  it('resolves once the threads have exited, even if they had not yet started, and may be called again', async () => {
    let exits = 0;
    const pool = poolOf(smallFinder(), { workers: 2, createWorker: () => threadWith().on('exit', () => exits++) });
    await Promise.all([pool.close(), pool.close()]);
    expect(exits).toBe(2);
  });
});

import { afterEach, expect, it, vi } from 'vitest';
import { GraphFinder, Grid, GridFinder } from '../../src/index';
import { rectangle } from '../support/drawings';

afterEach(() => {
  vi.restoreAllMocks();
  vi.useRealTimers();
});

/** The engine of a finder for which the host takes this long to refuse a memory. */
function refusedAfter(ms: number): string {
  const spy = vi.spyOn(WebAssembly, 'Instance').mockImplementation(function () {
    spy.mockRestore();
    vi.advanceTimersByTime(ms);
    throw new RangeError('Out of memory');
  });
  return new GridFinder(new Grid(2, 2)).engine;
}

it('after a slow refusal, new finders of every kind fall back without asking for 20 times as long', () => {
  vi.useFakeTimers();
  expect(refusedAfter(19)).toBe('js');
  expect(new GridFinder(new Grid(2, 2)).engine).toBe('wasm');

  const earlier = new GridFinder(new Grid(2, 2));
  expect(refusedAfter(100)).toBe('js');
  vi.advanceTimersByTime(1999);
  expect(new GraphFinder(rectangle()).fallbackReason).toContain('Out of memory');
  expect(new GraphFinder(rectangle(), { engine: 'wasm' }).engine).toBe('wasm');
  expect([earlier.findPath([0, 0], [1, 0]).cost, earlier.engine]).toEqual([1, 'wasm']);
  vi.advanceTimersByTime(1);
  expect(new GraphFinder(rectangle()).engine).toBe('wasm');
});

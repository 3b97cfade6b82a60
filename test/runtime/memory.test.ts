import { describe, expect, it } from 'vitest';
import { runInNode } from './run-program';

const ROUNDS = 5;

// One synchronous loop is the hard case: no finalizer runs in it, and a WeakRef keeps its target until it ends.
describe('making and dropping small finders in one loop', () => {
  it.each([
    [100_000, 'one map'],
    // More Wasm memories than a process has addresses for.
    [20_000, 'new maps'],
    [10_000, 'new rules'],
  ] as const)('does not grow memory: %i with %s', async (count, kind) => {
    const perRound = count / ROUNDS;
    const { wrong, resident, heap, engineAfterwards } = await runInNode(['dropFinders', kind, ROUNDS, perRound], {
      flags: ['--expose-gc'],
    });
    // The first round warms up.
    const bytesPerFinder = (held: number[]) => (held[ROUNDS - 1] - held[0]) / (count - perRound);

    expect(wrong).toBe(0);
    expect(bytesPerFinder(heap)).toBeLessThan(64);
    // A Wasm memory that is kept holds at least one touched page of 4 KiB.
    expect(bytesPerFinder(resident)).toBeLessThan(2048);
    expect(engineAfterwards).toBe('wasm');
  });
});

import { describe, expect, it } from 'vitest';
import { runInNode } from './run-program';

const MIB = 2 ** 20;

// One synchronous loop is the hard case: no finalizer runs in it, and a WeakRef keeps its target until it ends.
describe('making and dropping 100,000 small finders in one loop', () => {
  it.each(['one map', 'new maps', 'new rules'] as const)('with %s does not grow memory', async (kind) => {
    const { wrong, resident, heap, engineAfterwards } = await runInNode(['dropFinders', kind, 5, 20_000], {
      flags: ['--expose-gc'],
    });
    expect(wrong).toBe(0);
    // Over the last 80,000 finders these allow 105 bytes of heap each, and less than one touched 4 KiB page.
    expect(heap[4] - heap[0]).toBeLessThan(8 * MIB);
    expect(resident[4] - resident[0]).toBeLessThan(200 * MIB);
    expect(engineAfterwards).toBe('wasm');
  });
});

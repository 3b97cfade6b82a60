import { describe, expect, it } from 'vitest';
import { Journal } from '../../src/core/map/journal';
import { entriesOf } from '../support/journal-entries';

function recordMany(journal: Journal, count: number): void {
  for (let i = 0; i < count; i++) journal.record(journal.version, 0, 0, 0, 0, 0);
}

describe('Journal', () => {
  it('replays only what came after a version, oldest first', () => {
    const journal = new Journal();
    recordMany(journal, 2);
    const entries = entriesOf(journal, () => {
      journal.record(-1, -2, -3, 4, 5, 6);
      journal.record(7, 8, 9, 10, 11, 12);
    });
    expect(entries).toEqual([
      [-1, -2, -3, 4, 5, 6],
      [7, 8, 9, 10, 11, 12],
    ]);
    expect(journal.version).toBe(4);
  });

  it('keeps the latest 4,096 entries as the ring wraps, and visits nothing for an older version', () => {
    const journal = new Journal();
    recordMany(journal, 10_000);
    const seen: number[] = [];
    expect(journal.replay(10_000 - 4097, (x) => seen.push(x))).toBe(false);
    expect(journal.replay(10_000 - 4096, (x) => seen.push(x))).toBe(true);
    expect(seen).toEqual(Array.from({ length: 4096 }, (_, i) => 10_000 - 4096 + i));
  });
});

import fc from 'fast-check';
import { expect, it } from 'vitest';
import { ChunkTable } from '../../src/core/map/chunk-table';
import { depth, seed } from '../support/seeded';

const coordinate = fc.constantFrom(-(2 ** 21), -1, 0, 1, 2 ** 21 - 1, 2 ** 21);
const edit = fc.tuple(fc.tuple(coordinate, coordinate, coordinate), fc.option(fc.nat(9), { freq: 2 }));

it('agrees with a Map keyed by strings, out to the furthest chunks', () => {
  fc.assert(
    fc.property(fc.array(edit, { maxLength: 600, size: 'max' }), (edits) => {
      const table = new ChunkTable<number>();
      const model = new Map<string, number>();
      for (const [key, value] of edits) {
        expect(table.get(...key)).toBe(model.get(key.join()));
        if (value === null) {
          expect(table.delete(...key)).toBe(model.delete(key.join()));
        } else {
          table.set(...key, value);
          model.set(key.join(), value);
        }
      }
      const visited: [string, number][] = [];
      table.forEach((value, ...key) => visited.push([key.join(), value]));
      expect(visited.sort()).toEqual([...model].sort());
      expect(table.size).toBe(model.size);
    }),
    { seed, numRuns: Math.ceil(30 * depth) },
  );
});

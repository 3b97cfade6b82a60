// Users hold files like these. If one of these tests fails, mend the code and never the file.
import { readdirSync } from 'node:fs';
import { expect, it } from 'vitest';
import { Grid } from '../../src/index';
import { checksum } from '../../src/storage/checksum';
import { load, save } from '../../src/storage/index';
import type { AnyFinder } from '../support/scenarios/contender';
import { contentsOf } from './contents';
import { FINDERS, fixture, SAMPLES } from './samples';

it('has a sample for every file', () => {
  const files = readdirSync(new URL('version-1', import.meta.url));
  expect(files.sort()).toEqual(
    Object.keys(SAMPLES)
      .map((name) => `${name}.wayvox`)
      .sort(),
  );
});

it.each(Object.entries(SAMPLES))('opens %s whole', (name, make) => {
  expect(contentsOf(load(fixture(name)))).toEqual(contentsOf(make()));
});

it.each(Object.entries(FINDERS))('finds the same cost with the %s finder', (name, [, start, goal, cost]) => {
  const finder = load(fixture(`${name}-finder`)) as unknown as AnyFinder;
  expect(finder.findPath(start as never, goal as never).cost).toBeCloseTo(cost, 6);
});

it.each([
  ['', 0x02cc5d05],
  ['abc', 0x32d153ff],
  ['Nobody inspects the spammish repetition', 0xe2293b2f],
])('sums %j as XXH32 does', (text, sum) => {
  expect(checksum(Buffer.from(text))).toBe(sum);
});

it('writes the bytes that docs/storage-format.md describes', () => {
  const u32 = (...values: number[]) => Buffer.from(Uint32Array.from(values).buffer);
  const summed = (...parts: Buffer[]) => u32(checksum(Buffer.concat(parts)));
  const section = (name: string, data: Buffer) => {
    const rest = [u32(0), Buffer.from(name.padEnd(16, '\0')), u32(data.length, 0), data];
    return Buffer.concat([summed(...rest), ...rest]);
  };
  const body = Buffer.concat([
    section('map', Buffer.from('grid')),
    section('size', u32(2, 2)),
    section('terrains', Buffer.of(0, 1, 2, 0)),
    section('forbidden', Buffer.of(0b111, 0, 0, 0b10000)),
  ]);
  const header = u32(1, 24 + body.length, 0);

  const grid = Grid.from(['.#', '2.']);
  for (const to of [[1, 0], [1, 1], [0, 1]]) grid.setMove([0, 0], to, false); // prettier-ignore
  grid.setMove([1, 1], [0, 1], false);
  const signature = Buffer.from('895756580d0a1a0a', 'hex');
  expect(Buffer.from(save(grid))).toEqual(Buffer.concat([signature, header, summed(header), body]));
});

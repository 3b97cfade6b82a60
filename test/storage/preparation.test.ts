import { describe, expect, it } from 'vitest';
import { GridFinder } from '../../src/index';
import { load, save } from '../../src/storage/index';
import { readSections } from '../../src/storage/sections';
import { textOfBytes } from '../../src/storage/values';
import { halls } from '../support/drawings';
import { rewrite } from './rewrite';

const { grid, trip } = halls();
const finder = new GridFinder(grid, { costs: { 2: 3 } });
const unprepared = finder.findPath(...trip);
finder.prepare();
const prepared = finder.findPath(...trip);
const bytes = save(finder);

const answerOf = (again: GridFinder) => {
  const { cost, expanded } = again.findPath(...trip);
  return { cost, expanded };
};

it('comes back with the finder, and leaves nothing to prepare', () => {
  const copy = Buffer.concat([Buffer.alloc(1), bytes]).subarray(1);
  const again = load<GridFinder>(copy);
  copy.fill(0);
  expect(prepared.expanded).toBeLessThan(unprepared.expanded / 2);
  expect(answerOf(again)).toEqual({ cost: prepared.cost, expanded: prepared.expanded });
  expect(again.prepareFor({ expansions: 1 })).toBe(true);
});

it('follows edits to the map that came with it', () => {
  const again = load<GridFinder>(bytes);
  again.map.set([0, 100], 0);
  expect(again.findPath(...trip).cost).toBe(20);
});

describe('is dropped', () => {
  const key = textOfBytes(readSections(bytes).get('preparedFor')!.data);

  it.each([
    ['when it is not saved', () => load<GridFinder>(save(finder, { preparation: false }))],
    ['when it is not wanted', () => load<GridFinder>(bytes, { preparation: false })],
    ['from another kernel', () => load<GridFinder>(rewrite(bytes, { preparedFor: key.replace(/ \w/, ' x') }))],
    ['without one of its parts', () => load<GridFinder>(rewrite(bytes, { prepared0: undefined }))],
    ['under other rules', () => load<GridFinder>(rewrite(bytes, { rules: '{"costs":{"2":3,"7":1}}' }))],
  ])('%s', (_, open) => {
    expect(answerOf(open())).toEqual({ cost: unprepared.cost, expanded: unprepared.expanded });
  });

  it('on a map that another tool has rewritten', () => {
    const again = load<GridFinder>(rewrite(bytes, { terrains: new Uint8Array(200 * 200) }));
    expect(again.findPath(...trip).cost).toBe(20);
  });

  it('by the js engine', () => {
    expect(load<GridFinder>(bytes, { engine: 'js' }).findPath(...trip).cost).toBeCloseTo(prepared.cost, 6);
  });
});

it('is checked for damage', () => {
  const damaged = bytes.slice();
  // The preparation is nearly all of the bytes.
  damaged[bytes.length >> 1] ^= 1;
  expect(() => load(damaged)).toThrow('do not match their checksum');
});

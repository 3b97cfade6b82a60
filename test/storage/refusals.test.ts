import { gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { checksum, viewOf } from '../../src/storage/checksum';
import { load, save, StorageError } from '../../src/storage/index';
import { readSections } from '../../src/storage/sections';
import { forRandomCases, times, type Random } from '../support/seeded';
import { contentsOf } from './contents';
import { rewrite } from './rewrite';
import { fixture, SAMPLES } from './samples';

/** The reason and the message. Any other error fails the test. */
function refusalOf(bytes: Uint8Array): string {
  try {
    load(bytes);
    return 'opened';
  } catch (error) {
    if (!(error instanceof StorageError)) throw error;
    return `${error.reason}: ${error.message}`;
  }
}

const finder = fixture('grid-finder');

describe('damage', () => {
  it('at the end is told as cut short, whatever is left', () => {
    for (let length = 0; length < finder.length; length++) {
      expect(refusalOf(finder.subarray(0, length))).toMatch(
        `cut-short: the saved data is cut short: it has ${length} `,
      );
    }
  });

  it('to any one byte is told as altered', () => {
    for (let at = 0; at < finder.length; at++) {
      const damaged = finder.slice();
      damaged[at] ^= 1 << (at % 8);
      expect(refusalOf(damaged)).toMatch(/^altered: the saved data was altered/);
    }
  });

  it('by bytes added, or by being handled as text, is refused', () => {
    const latin1 = Buffer.from(finder).toString('latin1');
    expect(refusalOf(Buffer.concat([finder, Buffer.from('\n')]))).toMatch(/^altered: .* but \d+ were saved/);
    for (const bytes of [
      Buffer.from(latin1.replaceAll('\r\n', '\n'), 'latin1'),
      Buffer.from(Buffer.from(finder).toString()),
      gzipSync(finder),
    ]) {
      expect(refusalOf(bytes)).toMatch(/^foreign: .* compressed or handled as text/);
    }
  });
});

describe('a file from a later release', () => {
  it('is told as newer by its version', () => {
    const bytes = finder.slice();
    viewOf(bytes).setUint32(8, 2, true);
    viewOf(bytes).setUint32(20, checksum(bytes.subarray(8, 20)), true);
    expect(refusalOf(bytes)).toMatch(/^newer: .*newer format: it has version 2, and this release reads up to 1/);
  });

  it.each([
    [{ portals: 'x' }, 'the section "portals"'],
    [{ map: 'mesh' }, 'a map of the kind "mesh"'],
    [{ finder: 'swim' }, 'a finder of the kind "swim"'],
    [{ rules: '{"wrap":true}' }, 'the rule "wrap"'],
  ])('is never opened in part: %j', (changes, unknown) => {
    expect(refusalOf(rewrite(finder, changes))).toBe(
      `newer: the saved data is from a newer format: it has ${unknown}; update wayvox to open it`,
    );
  });

  it('opens if all that is new is optional', () => {
    expect(contentsOf(load(rewrite(finder, { thumbnail: 'x' }, true)))).toEqual(contentsOf(load(finder)));
  });
});

describe('wrong values under right checksums', () => {
  it.each([
    ['yard', { size: Int32Array.of(30_000, 30_000) }, 'terrains'],
    ['yard', { forbidden: new Uint8Array(24).fill(255) }, 'leaves the grid'],
    ['yard', { linkCosts: Float64Array.of(1, NaN, 1) }, 'cost'],
    ['yard', { size: Uint8Array.of(1, 2, 3) }, 'size has 3 bytes'],
    ['yard', { map: undefined }, 'lacks the section "map"'],
    ['tower', { terrains: undefined }, 'without its voxels'],
    ['streets', { removed: Int32Array.of(0) }, 'removed waypoint 0 has links'],
    ['grid-finder', { finder: 'graph' }, 'its graph finder is on a map of the kind grid'],
    ['grid-finder', { finder: undefined }, 'rules but no finder'],
    ['grid-finder', { rules: '{"size":99}' }, 'size'],
  ])('are named in %s: %j', (name, changes, cause) => {
    const refusal = refusalOf(rewrite(fixture(name), changes));
    expect(refusal).toMatch(/^altered/);
    expect(refusal).toContain(cause);
  });

  const EDGES = [0, 1, 2, 0x7f, 0x80, 0xf0, 0xff];

  function mutate(random: Random, data: Uint8Array, others: Uint8Array[]): Uint8Array | undefined {
    const copy = data.slice();
    const at = () => random.int(0, data.length - 1);
    return random.pick([
      () => undefined,
      () => copy.slice(0, at()),
      () => Uint8Array.from([...copy, ...copy.subarray(at())]),
      () => random.pick(others).slice(),
      () => copy.fill(random.pick(EDGES), at(), at()),
      () => copy.copyWithin(at(), at()),
      ...times(4, () => () => ((copy[at()] = random.chance(0.7) ? random.pick(EDGES) : random.int(0, 255)), copy)),
    ])();
  }

  it('give a StorageError, or a map that is saved and opened again as it is', () => {
    const outcomes = new Set<string>();
    const files = Object.keys(SAMPLES).map(fixture);
    forRandomCases(1500, (random) => {
      let bytes = random.pick(files);
      const sections = [...readSections(bytes).values()];
      const others = sections.map(({ data }) => data);
      for (const { name, data } of times(random.int(1, 2), () => random.pick(sections))) {
        bytes = rewrite(bytes, { [name]: mutate(random, data, others) });
      }
      const [outcome] = refusalOf(bytes).split(':');
      outcomes.add(outcome);
      if (outcome !== 'opened') return;
      const saved = save(load(bytes));
      expect(Buffer.compare(save(load(saved)), saved)).toBe(0);
    });
    expect([...outcomes].sort()).toEqual(['altered', 'newer', 'opened']);
  });
});

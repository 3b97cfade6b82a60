import { gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { readSpongeSchematic } from '../../src/formats/index';
import { WalkFinder } from '../../src/index';
import { refusalOf, solidsOf } from './inspect';
import { DOOR_SCHEM, nbt, schem } from './sample-files';

const palette = { 'minecraft:stone': 0, 'minecraft:air': 1, dirt: 300, 'minecraft:cave_air': 2 };

describe('Sponge schematics', () => {
  it.each([1, 2, 3])('reads version %i: x fastest, then z, then y', (version) => {
    const ids = [1, 0, 1, 1, 300, 2, 1, 1, 0, 1, 1, 1];
    const file = readSpongeSchematic(gzipSync(schem({ version, palette, size: [2, 2, 3], ids })));
    expect(file.size).toEqual([2, 2, 3]);
    expect(file.legend).toEqual({
      'minecraft:air': 0,
      'minecraft:cave_air': 0,
      'minecraft:stone': 1,
      'minecraft:dirt': 2,
    });
    expect(solidsOf(file)).toEqual({ '1,0,0': 1, '0,0,2': 2, '0,1,1': 1 });
  });

  it('reads a side beyond a signed short', () => {
    expect(readSpongeSchematic(schem({ palette, size: [40_000, 1, 1], ids: Array(40_000).fill(1) })).size[0]).toBe(
      40_000,
    );
  });

  it('names a block without its state, and opens doors by the end of their names', () => {
    const statusWith = (passable: string[]) =>
      new WalkFinder(readSpongeSchematic(DOOR_SCHEM, { passable }).map).findPath([0, 1, 0], [2, 1, 0]).status;
    expect([[], ['minecraft:oak_door'], ['*_door']].map(statusWith)).toEqual(['unreachable', 'found', 'found']);
  });

  const size = [2, 1, 1];

  it.each([
    [schem({ palette, size, ids: [0, 7] }), 'BlockData: block 1 has the id 7, which is not in the palette'],
    [schem({ palette, size, ids: [300] }), 'the size needs 2 blocks, but there are fewer'],
    [schem({ palette, size, ids: [0, 0, 0] }), 'the size needs 2 blocks, but there are more'],
    [schem({ palette, size, ids: [0, 0], version: 4 }), 'Version: expected 1 to 3, not 4'],
    [schem({ palette: { a: 0, b: 0 }, size, ids: [0, 0] }), 'two blocks have the id 0'],
    [nbt.file('Schematic', { Materials: nbt.text('Alpha') }), 'this is an MCEdit schematic'],
    [nbt.file('', { Data: nbt.int(1) }), 'expected a Sponge schematic'],
    [DOOR_SCHEM.subarray(0, -1), 'cut short'],
    [gzipSync(DOOR_SCHEM).subarray(0, 60), 'cut short'],
    [Buffer.from('hello'), 'expected NBT data'],
  ])('refuses a broken file (%#)', (bytes, message) => {
    expect(refusalOf(() => readSpongeSchematic(bytes)).message).toContain(message);
  });
});

import type { Tag, TagMap } from 'nbt-ts';
import { VoxelWorld } from '../../voxel/map/voxel-world';
import { bytesOf, type FileInput } from '../input/file-input';
import { fail } from '../input/format-error';
import { checkBoxSize, checkLimit, LIMITS } from '../input/limits';
import { grouped, quote } from '../input/printable';
import { assignTerrains, OPEN, SOLID } from '../legend';
import type { VoxelFile } from '../map-file';
import { runReader, TERRAIN_OPTIONS, type TerrainOptions } from '../options';
import { parseNbt } from './nbt';

const NEWEST_VERSION = 3;
const AIR = ['air', 'cave_air', 'void_air', 'structure_void'].map((name) => `minecraft:${name}`);
/** A varint holds seven bits a byte, lowest first. The top bit says that another byte follows. */
const MORE = 0x80;
const VARINT_BITS = 35;

/**
 * Reads a Sponge schematic (.schem) of version 1 to 3, as WorldEdit saves Minecraft builds. Air is open, and each
 * other block gets a terrain of its own, under its name without its state, as in `minecraft:oak_stairs`.
 * @throws FormatError if the file is broken or beyond a limit.
 */
export function readSpongeSchematic(input: Exclude<FileInput, string>, options: TerrainOptions = {}): VoxelFile {
  return runReader(options, TERRAIN_OPTIONS, () => {
    const root = parseNbt(bytesOf(input));
    const schematic = root.has('Schematic') ? compoundIn(root, 'Schematic') : root;
    if (schematic.has('Materials')) fail('Materials', 'this is an MCEdit schematic; save it again as a Sponge .schem');
    const version = integerIn(schematic, 'Version');
    if (version < 1 || version > NEWEST_VERSION) fail('Version', `expected 1 to ${NEWEST_VERSION}, not ${version}`);
    // The sides are unsigned, but NBT's shorts are not.
    const side = (key: string): number => integerIn(schematic, key) & 0xffff;
    const size: VoxelFile['size'] = [side('Width'), side('Height'), side('Length')];
    checkBoxSize('Width', size);

    const blocks = version < 3 ? schematic : compoundIn(schematic, 'Blocks');
    const names = namesOf(compoundIn(blocks, 'Palette'));
    const meaning = (name: string): number => (AIR.includes(name) ? OPEN : SOLID);
    const { terrains, legend } = assignTerrains(new Set(names.values()), { meaning }, options);
    const terrainOfId = new Map([...names].map(([id, name]) => [id, terrains.get(name) ?? OPEN]));
    const data = readBlocks(blocks, version < 3 ? 'BlockData' : 'Data', size[0] * size[1] * size[2], terrainOfId);
    const map = new VoxelWorld({ size });
    map.write([0, 0, 0], size, data, { order: 'xzy' });
    return { kind: 'voxels', format: 'schem', map, legend, size };
  });
}

/** The name of each id's block, in the order of the ids. A name without a namespace is Minecraft's own. */
function namesOf(palette: TagMap): Map<number, string> {
  checkLimit('Palette', palette.size, LIMITS.symbols, 'different blocks');
  const names = new Map<number, string>();
  for (const [state, tag] of palette) {
    const id = integerOfTag(tag) ?? fail('Palette', `expected a whole number as the id of ${quote(state)}`);
    if (names.has(id)) fail('Palette', `two blocks have the id ${id}`);
    const [name] = state.split('[', 1);
    names.set(id, name.includes(':') ? name : `minecraft:${name}`);
  }
  return new Map([...names].sort(([a], [b]) => a - b));
}

function readBlocks(blocks: TagMap, key: string, count: number, terrainOfId: Map<number, number>): Uint8Array {
  const bytes = blocks.get(key);
  if (!(bytes instanceof Int8Array)) fail(key, 'expected the blocks as an array of bytes');
  const wrongCount = (found: string): never =>
    fail(key, `the size needs ${grouped(count)} blocks, but there are ${found}`);
  if (bytes.length < count) wrongCount('fewer');
  const data = new Uint8Array(count);
  let at = 0;
  for (let index = 0; index < count; index++) {
    let id = 0;
    for (let shift = 0, more = MORE; more; shift += 7) {
      if (at === bytes.length) wrongCount('fewer');
      if (shift === VARINT_BITS) fail(key, `the id of block ${index} is too long`);
      more = bytes[at] & MORE;
      id |= (bytes[at++] & (MORE - 1)) << shift;
    }
    data[index] = terrainOfId.get(id) ?? fail(key, `block ${index} has the id ${id}, which is not in the palette`);
  }
  if (at < bytes.length) wrongCount('more');
  return data;
}

function compoundIn(parent: TagMap, key: string): TagMap {
  const tag = parent.get(key);
  return tag instanceof Map ? tag : fail(key, `expected a Sponge schematic, which has the compound "${key}"`);
}

function integerIn(parent: TagMap, key: string): number {
  return integerOfTag(parent.get(key)) ?? fail(key, `expected a Sponge schematic, which has the number "${key}"`);
}

/** The library wraps bytes, shorts and ints in objects. */
function integerOfTag(tag: Tag | undefined): number | undefined {
  return typeof tag === 'object' && 'value' in tag && Number.isInteger(tag.value) ? Number(tag.value) : undefined;
}

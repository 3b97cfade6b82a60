import { deflateSync, gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { type FileInput, readMap } from '../../src/formats/index';
import { drawn, refusalOf } from './inspect';
import {
  ldtk,
  ldtkLayer,
  ldtkLevel,
  mts,
  nbt,
  png,
  pngChunk,
  ROS_YAML,
  schem,
  tmj,
  tmx,
  vox,
  zstdFrame,
} from './sample-files';

const ZEROS = Buffer.alloc(2 ** 24);
const reasonFor = (input: FileInput, name: string) => refusalOf(() => readMap(input, name, { blocked: [] })).reason;
const packedLayer = (side: number, compression: string, bytes: Buffer) => ({
  type: 'tilelayer',
  width: side,
  height: side,
  encoding: 'base64',
  compression,
  data: bytes.toString('base64'),
});

describe('a header that claims too much', () => {
  const farChunks = [-2e9, 2e9].map((x) => ({ x, y: 0, width: 1, height: 1, data: [1] }));
  const farModels = [
    vox.transform(0, 1),
    vox.group(1, [2, 3]),
    vox.shape(3, 0),
    vox.transform(2, 3, { _t: '99999 99999 99999' }),
  ];

  it.each([
    ['a.map', 'type octile\nheight 100000\nwidth 100000\nmap\n.'],
    ['a.3dmap', 'voxel 100000 100000 100000'],
    ['nodes.gr', 'p sp 4000000000 0'],
    ['arcs.gr', 'p sp 2 4000000000'],
    ['a.tmx', tmx(30000, 30000, '')],
    ['chunks.tmj', tmj(1, 1, [{ type: 'tilelayer', chunks: farChunks }], { infinite: true })],
    ['layers.tmj', tmj(8192, 8192, Array(3).fill(packedLayer(8192, 'zlib', Buffer.of())))],
    ['a.json', '{ "width": 1e9, "height": 1e9, "data": [] }'],
    ['a.txt', `${' '.repeat(30000)}#${'\n#'.repeat(30000)}`],
    ['a.png', png([[0]], { width: 100000, height: 100000 })],
    ['a.mts', mts({ size: [65535, 65535, 65535], names: [], ids: [] })],
    ['unpacked.mts', mts({ size: [1000, 1000, 1000], names: [], ids: [] })],
    ['a.schem', schem({ size: [65535, 65535, 65535], palette: {}, ids: [] })],
    ['unpacked.schem', Buffer.concat([gzipSync('x').subarray(0, -1), Buffer.of(0x7f)])],
    ['a.ldtk', ldtk([ldtkLevel('a', { ...ldtkLayer('a', [[0]]), __cWid: 100000, __cHei: 100000 })])],
    ['layers.ldtk', ldtk([ldtkLevel('a', ...Array(3).fill({ ...ldtkLayer('a', [[0]]), __cWid: 8192, __cHei: 8192 }))])],
    ['a.yaml', ROS_YAML + '#'.repeat(2 ** 20)],
    ['a.vox', vox.file(vox.model([100000, 100000, 100000], []))],
    ['scene.vox', vox.file(vox.model([1, 1, 1], []), ...farModels)],
  ])('is refused in %s', (name, input) => {
    expect(reasonFor(input, name)).toContain('beyond the limit');
  });

  it('is refused within the limits too, when the file is too short for it', () => {
    expect(reasonFor('p sp 2 100000000', 'a.gr')).toContain('the file is too short');
    expect(reasonFor('type octile\nheight 8000\nwidth 8000\nmap\n', 'a.map')).toContain('after 0 of 8000 rows');
    expect(reasonFor(schem({ size: [1200, 1200, 1200], palette: {}, ids: [] }), 'a.schem')).toContain(
      'there are fewer',
    );
  });

  it.each([
    ['P5 100000 100000 255 ', 'beyond the limit'],
    ['P5 8000 8000 255 ', 'cut short'],
    ['P2 8000 8000 255 0', 'cut short'],
  ])('is refused in the picture %j', (picture, reason) => {
    expect(() => readMap(ROS_YAML, 'a.yaml', { readFile: () => Buffer.from(picture) })).toThrow(reason);
  });

  it.each([2 ** 31 - 1, -8])('is refused in an NBT array of %i bytes', (length) => {
    expect(reasonFor(nbt.file('', { a: nbt.bytes([], length) }), 'a.schem')).toContain(`a tag claims ${length} bytes`);
  });
});

describe('a small file that unpacks to a great deal', () => {
  it.each([
    ['zlib.tmj', tmj(2, 2, [packedLayer(2, 'zlib', deflateSync(ZEROS))])],
    ['gzip.tmj', tmj(2, 2, [packedLayer(2, 'gzip', gzipSync(ZEROS))])],
    ['zstd.tmj', tmj(2, 2, [packedLayer(2, 'zstd', zstdFrame(Array(40_000).fill(131_072)))])],
    ['a.schem', Buffer.concat([gzipSync(ZEROS).subarray(0, -4), Buffer.of(9, 0, 0, 0)])],
    ['a.png', png([ZEROS], { width: 1 })],
    ['a.mts', Buffer.concat([Buffer.from('MTSM\0\x02\0\x01\0\x01\0\x01\0\0'), deflateSync(ZEROS)])],
  ])('is refused in %s', (name, input) => {
    expect(reasonFor(input, name)).toContain('holds more than the expected');
  });

  it('is never unpacked from a colour profile', () => {
    const profile = pngChunk('iCCP', Buffer.from('name\0\0not even zlib'));
    expect(drawn(readMap(png([[0]], { width: 1, chunks: [profile] }), 'a.png'))).toEqual(['#']);
  });

  it('is never expanded from XML entities', () => {
    const text = '<!DOCTYPE map [<!ENTITY a "aaaa"><!ENTITY b "&a;&a;&a;">]><map width="1" height="1">&b;</map>';
    expect(reasonFor(text, 'a.tmx')).toContain('undefined entity');
  });

  it('is refused in a list with one voxel in each chunk', () => {
    const voxels = Array.from({ length: 52 ** 3 }, (_, at) =>
      [1, 52, 52 ** 2].map((step) => 16 * (Math.floor(at / step) % 52)).join(' '),
    );
    expect(reasonFor(`voxel 832 832 832\n${voxels.join('\n')}`, 'a.3dmap')).toContain(
      'unpacked bytes are beyond the limit',
    );
  });

  it('is refused in an NBT list of millions of tags', () => {
    const list = Buffer.concat([Buffer.of(1, 1, 0, 0, 0), ZEROS]);
    expect(reasonFor(nbt.file('', { a: [9, list] }), 'a.schem')).toContain('NBT tags are beyond the limit');
  });

  it('is refused in a scene that doubles at every level', () => {
    const groups = Array.from({ length: 40 }, (_, id) => vox.group(id, id < 39 ? [id + 1, id + 1] : []));
    expect(reasonFor(vox.file(vox.model([1, 1, 1], []), ...groups), 'a.vox')).toContain(
      'nodes in the scene are beyond',
    );
  });
});

describe('nesting', () => {
  it.each([
    ['a.tmx', tmx(1, 1, '<group>'.repeat(50_000) + '</group>'.repeat(50_000))],
    ['a.tmj', `{"width":1,"height":1,"layers":[${'{"type":"group","layers":['.repeat(50_000)}${']}'.repeat(50_001)}`],
    ['a.schem', Buffer.from('\n\0\0'.repeat(50_000))],
  ])('is limited in %s', (name, input) => {
    expect(reasonFor(input, name)).toBe('65 levels of nesting are beyond the limit of 64');
  });

  it.each([
    [
      'a.tmx',
      tmx(
        1,
        1,
        `<tileset firstgid="1"><tile id="0"><properties><property name="${'a'.repeat(2000)}" type="class"/></properties></tile></tileset>`,
      ),
    ],
    [
      'a.tmj',
      `{"width":1,"height":1,"tilesets":[{"firstgid":1,"tileproperties":{"0":${'{"":'.repeat(50_000)}1${'}'.repeat(50_002)}]}`,
    ],
  ])('is limited in the properties of %s', (name, input) => {
    expect(reasonFor(input, name)).toContain("characters in a property's name are beyond the limit");
  });

  it('is limited in YAML', () => {
    expect(reasonFor(`image: ${'['.repeat(50_000)}`, 'a.yaml')).toMatch(/nesting.*64/);
  });

  it('does not overflow the stack in a matrix', () => {
    expect(reasonFor('['.repeat(50_000) + ']'.repeat(50_000), 'a.json')).toContain('but found a list');
  });
});

it('refuses a file beyond the limit on size', () => {
  expect(reasonFor(new Uint8Array(500 * 2 ** 20 + 1), 'a.csv')).toContain('bytes are beyond the limit of 524,288,000');
});

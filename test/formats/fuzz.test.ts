import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  FormatError,
  readDynamicScenarios,
  readMap,
  readMovingAiScenarios,
  readVoxelScenarios,
} from '../../src/formats/index';
import { depth, seed } from '../support/seeded';
import * as samples from './sample-files';

const { tmx, tmxLayer, tmj, tmjLayer, vox } = samples;
const ROWS = [
  [0, 1, 0],
  [2, 0, 0x80000001],
];
const TILESET = '<tileset><tile id="0"><properties><property name="solid" value="true"/></properties></tile></tileset>';
const TILESET_JSON = '{"tiles":[{"id":0,"properties":[{"name":"solid","value":true}]}]}';
const WITH_TILESET = tmx(3, 2, `<tileset firstgid="1" source="a.tsx"/>${tmxLayer('a', ROWS)}`);
const SCENE = [
  vox.transform(0, 1),
  vox.group(1, [2]),
  vox.transform(2, 3, { _r: '17', _t: '1 -2 3' }),
  vox.shape(3, 0),
];
/** Ids 1 to 48 twice over, packed by the zstd program, so that Huffman tables and matches are damaged too. */
const PACKED_ZSTD =
  'KLUv/WCAAJUCAAIMEgwQsN4MMAxXC0+KdAr/3PPOOd9c88wxv9zyyimfXPLIIX/c8cYZX1zxxBE/3PDCCR9c8MAB/+69O/ft2rNjv269OvXp0qNDAQEAwN6QMlI=';

type Target = [name: string, sample: string | Buffer, read?: (bytes: Buffer, name: string) => unknown];

const readTileset = (bytes: Buffer, name: string) =>
  readMap(WITH_TILESET, `${name}.tmx`, { property: 'solid', readFile: () => bytes });
const readPicture = (bytes: Buffer) => readMap(samples.ROS_YAML, 'a.yaml', { readFile: () => bytes });
const TARGETS: Target[] = [
  ['a.map', samples.MOVING_AI],
  ['a.scen', samples.SCENARIOS, (bytes, name) => readMovingAiScenarios(bytes, { name })],
  [
    'dynamic.scen',
    samples.DYNAMIC,
    (bytes, name) => readDynamicScenarios(bytes, { name, readFile: () => samples.PATCHES }),
  ],
  ['a.patch', samples.PATCHES, (bytes, name) => readDynamicScenarios(samples.DYNAMIC, { name, readFile: () => bytes })],
  ['a.3dmap', samples.VOXEL_MAP],
  ['a.3dscen', samples.VOXEL_SCENARIOS, (bytes, name) => readVoxelScenarios(bytes, { name })],
  ['a.gr', samples.GRAPH],
  ['a.co', samples.COORDINATES, (coordinates) => readMap(samples.GRAPH, 'a.gr', { coordinates })],
  ['a.csv', samples.CSV],
  ['a.txt', samples.DRAWING],
  ['rows.json', '{"rows":[[0,1],[2,0]]}'],
  ['drawn.json', '[".#","2."]'],
  ['flat.json', '{"width":2,"height":1,"data":[0,1]}'],
  ...samples.TILED_ENCODINGS.map((encoding): Target => [`${encoding}.tmx`, tmx(3, 2, tmxLayer('a', ROWS, encoding))]),
  ['infinite.tmx', samples.INFINITE_TMX],
  ['a.tmj', tmj(3, 2, [{ type: 'group', name: 'g', layers: [tmjLayer('a', ROWS)] }], { tilesets: [{ firstgid: 1 }] })],
  ['a.tsx', TILESET, readTileset],
  ['a.tsj', TILESET_JSON, readTileset],
  [
    'zstd.tmj',
    Buffer.from(PACKED_ZSTD, 'base64'),
    (bytes, name) => {
      const layer = { ...tmjLayer('a', [[0]], 'zstd'), width: 12, height: 8, data: bytes.toString('base64') };
      return readMap(tmj(12, 8, [layer]), name, { blocked: [1] });
    },
  ],
  [
    'a.png',
    samples.png(
      [
        [0, 255],
        [255, 0],
      ],
      { width: 2, chunks: [samples.pngChunk('tRNS', Buffer.of(0, 9))] },
    ),
  ],
  ['interlaced.png', samples.png([[0], [0x80], [0x40]], { width: 2, height: 2, depth: 1, interlaced: true })],
  ['blanks.txt', 'Yard\n\n ###\n # #\n  ##\n'],
  ['a.vox', vox.file(vox.model([2, 2, 2], [[0, 1, 0, 5]]), ...SCENE, vox.layer(0, { _hidden: '0' }))],
  ['a.mts', samples.LADDER_MTS],
  ['plain.schem', samples.DOOR_SCHEM],
  ['packed.schem', gzipSync(samples.DOOR_SCHEM)],
  [
    'hexagons.tmx',
    tmx(3, 2, tmxLayer('a', ROWS), 'orientation="hexagonal" tilewidth="4" tileheight="4" staggeraxis="x"'),
  ],
  ['a.ldtk', JSON.stringify(JSON.parse(samples.LDTK))],
  [
    'a.yaml',
    samples.ROS_YAML,
    (bytes, name) => readMap(bytes, name, { readFile: () => samples.pgm(samples.ROS_GREYS) }),
  ],
  ['binary.pgm', samples.pgm(samples.ROS_GREYS), readPicture],
  ['plain.pgm', 'P2 2 2 15\n0 15 # a row\n7 15\n', readPicture],
];

const anyByte = fc.oneof(fc.nat(255), fc.constantFrom(...Buffer.from('0019-.,;"<>[]{} \n\xff', 'latin1')));
const damage = fc.record({
  kind: fc.constantFrom('change', 'change', 'insert', 'remove', 'cut'),
  at: fc.noBias(fc.nat(9999)),
  byte: anyByte,
});

function damaged(sample: Buffer, damages: { kind: string; at: number; byte: number }[]): Buffer {
  const bytes = [...sample];
  for (const { kind, at, byte } of damages) {
    const position = at % (bytes.length + 1);
    if (kind === 'cut') bytes.length = position;
    else bytes.splice(position, kind === 'insert' ? 0 : 1, ...(kind === 'remove' ? [] : [byte]));
  }
  return Buffer.from(bytes);
}

describe.each(TARGETS.map(([name, sample, read = readMap]) => ({ name, sample: Buffer.from(sample), read })))(
  '$name',
  ({ name, sample, read }) => {
    function expectResultOrRefusal(bytes: Buffer): void {
      try {
        read(bytes, name);
      } catch (error) {
        if (!(error instanceof FormatError)) throw error;
        expect(error.file).toBeDefined();
        expect(error.message).toMatch(/^\P{Cc}{10,600}$/u);
      }
    }

    it('is read whole, and read or refused when cut short anywhere', () => {
      expect(read(sample, name)).toBeDefined();
      for (let length = 0; length < sample.length; length++) expectResultOrRefusal(sample.subarray(0, length));
    });

    it('is read or refused with bytes changed', () => {
      const property = fc.property(fc.array(damage, { minLength: 1, maxLength: 3 }), (damages) =>
        expectResultOrRefusal(damaged(sample, damages)),
      );
      fc.assert(property, { seed, numRuns: 300 * depth });
    });
  },
);

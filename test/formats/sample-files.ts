// Writes small files in each format, independently of the readers.
import { crc32, deflateSync, gzipSync } from 'node:zlib';

export const MOVING_AI = 'type octile\nheight 3\nwidth 4\nmap\n..T.\n.@@S\n...W\n';
export const SCENARIOS = 'version 1\n0\tyard.map\t4\t3\t0\t0\t2\t2\t4\n1\tyard.map\t4\t3\t1\t0\t0\t1\t2.00\n';
/** A wall goes up across a 4×3 map, gets a gap, and closes again. */
export const DYNAMIC = `version 2\nheight 3\nwidth 4\ncost 1 octile\npatch yard.patch\ncommands
Q 0 0 0 3 0 3\nP 1 0 1 0\nP 1 1 1 2\nQ 1 0 0 3 0 6.41421356\nP 2 0 1 0\nQ 2 0 0 3 0 -1\n`;
export const PATCHES =
  'type patch\npatches 2\npatch 0\nheight 3\nwidth 1\nmap\n@\nT\n@\npatch 1\nheight 1\nwidth 2\nmap\n..\n';
export const VOXEL_MAP = 'voxel 3 2 4\n1 0 0\n1 1 0\n2 1 3\n';
export const VOXEL_SCENARIOS = 'version 1\nhull.3dmap\n0 0 0 2 0 0 4.0 2.0\n0 0 0 0 1 1 1.41421356 1.0\n';
export const GRAPH = 'c three towns\np sp 3 4\na 1 2 5\na 2 3 4\na 1 3 20\na 3 1 7\n';
export const COORDINATES = 'p aux sp co 3\nv 1 0 0\nv 2 -3 4\nv 3 -3 6\n';
export const CSV = '0,0,1,0\n0,2,1,0\n0,0,0,17\n';
export const DRAWING = '..#.\n.2#.\n....\n';

const int32 = (...values: number[]) => Buffer.from(Int32Array.from(values).buffer);
const bigEndian16 = (...values: number[]) => Buffer.from(Uint16Array.from(values).buffer).swap16();
const bigEndian32 = (...values: number[]) => Buffer.from(Uint32Array.from(values).buffer).swap32();

/** A Zstandard frame of one stored block, or of blocks that each repeat a zero so many times. */
export function zstdFrame(content: Buffer | number[]): Buffer {
  const header = (size: number, type: number, last: boolean) => int32((size << 3) | (type << 1) | +last).subarray(0, 3);
  const blocks = Buffer.isBuffer(content)
    ? [header(content.length, 0, true), content]
    : content.flatMap((size, index) => [header(size, 1, index === content.length - 1), Buffer.of(0)]);
  // No size, and a window of 1 GiB.
  return Buffer.concat([Buffer.of(0x28, 0xb5, 0x2f, 0xfd, 0, 20 << 3), ...blocks]);
}

export const TILED_ENCODINGS = ['xml', 'csv', 'base64', 'zlib', 'gzip', 'zstd'] as const;
type Encoding = (typeof TILED_ENCODINGS)[number];

function base64Of(ids: number[], encoding: Encoding): string {
  const bytes = Buffer.from(Uint32Array.from(ids).buffer);
  const pack = { zlib: deflateSync, gzip: gzipSync, zstd: zstdFrame }[encoding as string];
  return (pack ? pack(bytes) : bytes).toString('base64');
}

export function tmxLayer(name: string, rows: number[][], encoding: Encoding = 'csv'): string {
  const ids = rows.flat();
  let data = `<data encoding="base64" compression="${encoding}">\n ${base64Of(ids, encoding)}\n</data>`;
  if (encoding === 'base64') data = data.replace(' compression="base64"', '');
  if (encoding === 'csv') data = `<data encoding="csv">\n${rows.join(',\n')}\n</data>`;
  if (encoding === 'xml') data = `<data>${ids.map((id) => (id ? `<tile gid="${id}"/>` : '<tile/>')).join('\n')}</data>`;
  return `<layer name="${name}" width="${rows[0].length}" height="${rows.length}">\n${data}\n</layer>\n`;
}

export function tmx(width: number, height: number, body: string, attributes = 'orientation="orthogonal"'): string {
  return `<?xml version="1.0" encoding="UTF-8"?>\n<map ${attributes} width="${width}" height="${height}">\n${body}</map>\n`;
}

export function tmjLayer(name: string, rows: number[][], encoding: Encoding = 'csv'): object {
  const layer = { type: 'tilelayer', name, width: rows[0].length, height: rows.length, data: rows.flat() };
  if (encoding === 'csv' || encoding === 'xml') return layer;
  const compression = encoding === 'base64' ? '' : encoding;
  return { ...layer, encoding: 'base64', compression, data: base64Of(rows.flat(), encoding) };
}

export function tmj(width: number, height: number, layers: object[], more: object = {}): string {
  return JSON.stringify({ type: 'map', orientation: 'orthogonal', width, height, layers, ...more }, null, 1);
}

/** A wall at x = -1 from y = -2 to 0, in two chunks that span x -2 to 1 and y -2 to 1. */
export const INFINITE_TMX = tmx(
  30,
  20,
  `<layer name="Walls" width="30" height="20"><data encoding="csv">
<chunk x="-2" y="-2" width="2" height="2">0,7,0,7</chunk>
<chunk x="-2" y="0" width="4" height="2">0,7,0,0,0,0,0,0</chunk>
</data></layer>`,
  'orientation="orthogonal" infinite="1"',
);

export function pngChunk(type: string, content: Buffer): Buffer {
  const checked = Buffer.concat([Buffer.from(type), content]);
  return Buffer.concat([bigEndian32(content.length), checked, bigEndian32(crc32(checked))]);
}

interface PngLayout {
  width: number;
  height?: number;
  depth?: number;
  colourType?: number;
  interlaced?: boolean;
  chunks?: Buffer[];
}

/** A PNG of unfiltered scanlines, given as bytes. */
export function png(lines: ArrayLike<number>[], layout: PngLayout): Buffer {
  const { width, height = lines.length, depth = 8, colourType = 0, interlaced = false, chunks = [] } = layout;
  return Buffer.concat([
    Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'),
    pngChunk('IHDR', Buffer.concat([bigEndian32(width, height), Buffer.of(depth, colourType, 0, 0, +interlaced)])),
    ...chunks,
    pngChunk('IDAT', deflateSync(Buffer.concat(lines.flatMap((line) => [Buffer.of(0), Uint8Array.from(line)])))),
    pngChunk('IEND', Buffer.alloc(0)),
  ]);
}

interface Schematic {
  size: number[];
  names: string[];
  ids: number[];
  chances?: number[];
  layerChances?: number[];
  version?: number;
}

export function mts({ size, names, ids, chances = ids.map(() => 127), layerChances, version = 4 }: Schematic): Buffer {
  return Buffer.concat([
    Buffer.from('MTSM'),
    bigEndian16(version, ...size),
    layerChances ? Buffer.from(layerChances) : Buffer.alloc(version >= 3 ? size[1] : 0, 127),
    bigEndian16(names.length),
    ...names.flatMap((name) => [bigEndian16(Buffer.byteLength(name)), Buffer.from(name)]),
    deflateSync(
      Buffer.concat([
        Buffer.from(Uint16Array.from(ids).buffer).swap16(),
        Buffer.from(chances),
        Buffer.alloc(ids.length),
      ]),
    ),
  ]);
}

/** 3×6×1, lowest level first: a floor, a ladder at x = 1 behind a door at x = 0, and a ledge at x = 2. */
export const LADDER_MTS = mts({
  size: [3, 6, 1],
  names: ['default:stone', 'air', 'default:ladder_wood', 'doors:door_a'],
  ids: [0, 0, 0, 3, 2, 0, 3, 2, 0, 1, 2, 0, 1, 1, 1, 1, 1, 1],
});

type Attributes = Record<string, string>;

function voxChunk(id: string, ...parts: Buffer[]): Buffer {
  const body = Buffer.concat(parts);
  return Buffer.concat([Buffer.from(id), int32(body.length, 0), body]);
}

function dictionary(attributes: Attributes): Buffer {
  const texts = Object.entries(attributes).flat();
  return Buffer.concat([int32(texts.length / 2), ...texts.flatMap((text) => [int32(text.length), Buffer.from(text)])]);
}

export const vox = {
  file(...chunks: Buffer[]): Buffer {
    const children = Buffer.concat(chunks);
    return Buffer.concat([Buffer.from('VOX '), int32(150), Buffer.from('MAIN'), int32(0, children.length), children]);
  },
  model: (size: number[], voxels: number[][]) =>
    Buffer.concat([
      voxChunk('SIZE', int32(...size)),
      voxChunk('XYZI', int32(voxels.length), Buffer.from(voxels.flat())),
    ]),
  palette: (colours: number[][]) =>
    voxChunk(
      'RGBA',
      Buffer.concat(
        colours.map((rgb) => Buffer.of(...rgb, 255)),
        1024,
      ),
    ),
  transform: (id: number, child: number, frame: Attributes = {}, attributes: Attributes = {}, layer = -1) =>
    voxChunk('nTRN', int32(id), dictionary(attributes), int32(child, -1, layer, 1), dictionary(frame)),
  group: (id: number, children: number[]) => voxChunk('nGRP', int32(id, 0, children.length, ...children)),
  shape: (id: number, model: number) => voxChunk('nSHP', int32(id, 0, 1, model, 0)),
  movingTransform: (id: number, child: number, frames: Attributes[]) =>
    voxChunk('nTRN', int32(id, 0, child, -1, -1, frames.length), ...frames.map(dictionary)),
  changingShape: (id: number, frames: [model: number, frame: string][]) =>
    voxChunk(
      'nSHP',
      int32(id, 0, frames.length),
      ...frames.flatMap(([model, _f]) => [int32(model), dictionary({ _f })]),
    ),
  layer: (id: number, attributes: Attributes) => voxChunk('LAYR', int32(id), dictionary(attributes), int32(-1)),
};

export function ldtkLayer(name: string, rows: number[][], cellSize = 16): object {
  const size = { __cWid: rows[0].length, __cHei: rows.length, __gridSize: cellSize };
  return { __identifier: name, __type: 'IntGrid', ...size, layerDefUid: name, intGridCsv: rows.flat() };
}

/** A level whose layers are listed as LDtk does, topmost first. */
export function ldtkLevel(identifier: string, ...layerInstances: object[]): object {
  return { identifier, iid: `id-of-${identifier}`, externalRelPath: null, layerInstances };
}

/** A project in which the layer `Walls` calls 1 `stone` and 2 `water`, and the layer `Props` calls 1 `crate`. */
export function ldtk(levels: object[], more: object = {}): string {
  const define = (uid: string, ...names: string[]) => ({
    uid,
    intGridValues: names.map((identifier, at) => ({ value: at + 1, identifier })),
  });
  const defs = { layers: [define('Walls', 'stone', 'water'), define('Props', 'crate')] };
  return JSON.stringify({ jsonVersion: '1.5.3', defs, levels, worlds: [], ...more }, null, 1);
}

export const LDTK = ldtk([
  ldtkLevel(
    'Yard',
    ldtkLayer('Walls', [
      [0, 1, 0],
      [0, 2, 7],
    ]),
  ),
]);

export const ROS_YAML = `image: map.pgm
resolution: 0.5
origin: [-1.0, 2.0, 0.0]
negate: 0
occupied_thresh: 0.65
free_thresh: 0.196
`;

export function pgm(rows: number[][], white = 255): Buffer {
  const pixels = white > 255 ? bigEndian16(...rows.flat()) : Buffer.from(rows.flat());
  return Buffer.concat([Buffer.from(`P5\n# CREATOR: 3 robots\n${rows[0].length} ${rows.length}\n${white}\n`), pixels]);
}

/** The greys with which ROS saves free, occupied and unknown cells. */
export const ROS_GREYS = [
  [254, 0, 254],
  [254, 254, 205],
];

type NbtTag = [type: number, body: Buffer];

const nbtText = (text: string) => Buffer.concat([bigEndian16(Buffer.byteLength(text)), Buffer.from(text)]);

export const nbt = {
  short: (value: number): NbtTag => [2, bigEndian16(value)],
  int: (value: number): NbtTag => [3, bigEndian32(value)],
  text: (text: string): NbtTag => [8, nbtText(text)],
  bytes: (bytes: number[], length = bytes.length): NbtTag => [
    7,
    Buffer.concat([bigEndian32(length), Buffer.from(bytes)]),
  ],
  compound: (members: Record<string, NbtTag>): NbtTag => [
    10,
    Buffer.concat([
      ...Object.entries(members).flatMap(([name, [type, body]]) => [Buffer.of(type), nbtText(name), body]),
      Buffer.of(0),
    ]),
  ],
  file: (name: string, members: Record<string, NbtTag>) =>
    Buffer.concat([Buffer.of(10), nbtText(name), nbt.compound(members)[1]]),
};

interface SpongeSchematic {
  size: number[];
  palette: Record<string, number>;
  /** x fastest, then z, then y. */
  ids: number[];
  version?: number;
}

/** Not yet gzipped. */
export function schem({ size, palette, ids, version = 2 }: SpongeSchematic): Buffer {
  const [Width, Height, Length] = size.map(nbt.short);
  const header = { Version: nbt.int(version), Width, Height, Length };
  const Palette = nbt.compound(Object.fromEntries(Object.entries(palette).map(([name, id]) => [name, nbt.int(id)])));
  const Data = nbt.bytes(ids.flatMap((id) => (id < 128 ? id : [128 + (id % 128), Math.floor(id / 128)])));
  if (version < 3) return nbt.file('Schematic', { ...header, Palette, BlockData: Data });
  return nbt.file('', { Schematic: nbt.compound({ ...header, Blocks: nbt.compound({ Palette, Data }) }) });
}

/** 3×3×1: a floor, and a door across the middle. */
export const DOOR_SCHEM = schem({
  size: [3, 3, 1],
  palette: {
    'minecraft:stone': 0,
    'minecraft:air': 1,
    'minecraft:oak_door[half=lower]': 2,
    'minecraft:oak_door[half=upper]': 3,
  },
  ids: [0, 0, 0, 1, 2, 1, 1, 3, 1],
});

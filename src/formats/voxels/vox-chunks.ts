import { packColour } from '../colour-name';
import { ByteReader } from '../input/byte-reader';
import { hasSignature } from '../input/file-input';
import { fail } from '../input/format-error';
import { checkBoxSize, checkLimit, LIMITS } from '../input/limits';
import { integerOf } from '../input/lines';
import { quote } from '../input/printable';

export const VOX_SIGNATURE = 'VOX ';

export interface VoxModel {
  place: string;
  size: number[];
  /** x, y, z and a colour index for each voxel. */
  voxels: Uint8Array;
}

type Attributes = Map<string, string>;

/** A node of the scene: a transform has one child, a group any number, and a shape a model instead. */
export interface VoxNode {
  place: string;
  attributes: Attributes;
  children: number[];
  /** A transform's rotation and translation, in its first frame. */
  frame?: Attributes;
  layer?: number;
  model?: number;
}

/** The parts of a MagicaVoxel file that shape it, in the file's own axes, where z is up. */
export interface VoxContent {
  models: VoxModel[];
  nodes: Map<number, VoxNode>;
  hiddenLayers: Set<number>;
  /** Packed colours by index; index 0 is no voxel. */
  palette: number[];
}

/** Reads the chunks under `MAIN`. Those of materials, cameras and the like are passed over. */
export function readVoxChunks(bytes: Uint8Array): VoxContent {
  if (!hasSignature(bytes, VOX_SIGNATURE)) fail('offset 0', 'this is not a MagicaVoxel file: "VOX " is missing');
  const file = new ByteReader(bytes, 'little-endian', VOX_SIGNATURE.length);
  file.uint32('the version');
  const main = readChunk(file);
  if (main.id !== 'MAIN') fail(main.place, `expected the chunk "MAIN", but found ${quote(main.id)}`);

  const content: VoxContent = { models: [], nodes: new Map(), hiddenLayers: new Set(), palette: defaultPalette() };
  let size: number[] | undefined;
  for (let count = 1; main.children.remaining > 0; count++) {
    const { id, place, body } = readChunk(main.children);
    checkLimit(place, count, LIMITS.parts, 'chunks');
    if (id === 'SIZE') {
      if (size) fail(place, 'the SIZE before this one has no voxels (XYZI)');
      size = [body.uint32('the size'), body.uint32('the size'), body.uint32('the size')];
      checkBoxSize(place, size);
    } else if (id === 'XYZI') {
      content.models.push(readModel(place, body, size ?? fail(place, 'these voxels have no SIZE before them')));
      size = undefined;
    } else if (id === 'RGBA') {
      content.palette = readPalette(body);
    } else if (id === 'LAYR') {
      const layer = body.uint32("a layer's id");
      if (isHidden(readAttributes(body))) content.hiddenLayers.add(layer);
    } else if (id === 'nTRN' || id === 'nGRP' || id === 'nSHP') {
      content.nodes.set(body.uint32("a node's id"), readNode(id, place, body));
    }
  }
  if (content.models.length === 0) fail(main.place, 'the file has no model');
  return content;
}

/** Whether the editor hides a node or a layer. */
export function isHidden(attributes: Attributes): boolean {
  return attributes.get('_hidden') === '1';
}

function readChunk(reader: ByteReader): { id: string; place: string; body: ByteReader; children: ByteReader } {
  const { place } = reader;
  const id = reader.text(4, "a chunk's id");
  const bodyBytes = reader.uint32("a chunk's length");
  const childBytes = reader.uint32("a chunk's length");
  const what = `the chunk ${quote(id)}`;
  return { id, place, body: reader.section(bodyBytes, what), children: reader.section(childBytes, what) };
}

function readModel(place: string, body: ByteReader, size: number[]): VoxModel {
  const count = body.uint32('the number of voxels');
  const start = body.offset;
  const voxels = body.bytes(4 * count, 'the voxels');
  for (let at = 0; at < voxels.length; at += 4) {
    if (voxels[at] >= size[0] || voxels[at + 1] >= size[1] || voxels[at + 2] >= size[2]) {
      fail(
        `offset ${start + at}`,
        `voxel ${voxels.subarray(at, at + 3).join(' ')} is outside its ${size.join('×')} model`,
      );
    }
  }
  return { place, size, voxels };
}

function readNode(id: 'nTRN' | 'nGRP' | 'nSHP', place: string, body: ByteReader): VoxNode {
  const attributes = readAttributes(body);
  if (id === 'nTRN') {
    const child = body.uint32('a child');
    body.uint32('a reserved field');
    const layer = body.uint32('a layer');
    return { place, attributes, children: [child], layer, frame: readFirstFrame(body, 'transform')?.frame };
  }
  if (id === 'nSHP') return { place, attributes, children: [], model: readFirstFrame(body, 'shape')?.model };
  const count = body.uint32('the number of members');
  const list = body.section(4 * count, "a group's children");
  checkLimit(place, count, LIMITS.parts, 'children');
  return { place, attributes, children: Array.from({ length: count }, () => list.uint32('a child')) };
}

/** Of a node's key frames, which it may list in any order, the one with the lowest number. A shape's name a model. */
function readFirstFrame(body: ByteReader, node: 'transform' | 'shape'): Pick<VoxNode, 'frame' | 'model'> | undefined {
  const count = body.uint32('the number of frames');
  checkLimit(body.place, count, LIMITS.parts, 'frames');
  let first: { time: number; frame: Attributes; model?: number } | undefined;
  for (let index = 0; index < count; index++) {
    const { place } = body;
    const model = node === 'shape' ? body.uint32('a model') : undefined;
    const frame = readAttributes(body);
    const time = integerOf(place, frame.get('_f') ?? '0', "a frame's number");
    if (!first || time < first.time) first = { time, frame, model };
  }
  return first;
}

function readAttributes(body: ByteReader): Attributes {
  const readText = (): string => body.text(body.uint32("an attribute's length"), 'an attribute');
  const attributes: Attributes = new Map();
  const count = body.uint32('the number of attributes');
  checkLimit(body.place, count, LIMITS.parts, 'attributes');
  for (let index = 0; index < count; index++) attributes.set(readText(), readText());
  return attributes;
}

/** The file lists the colour of index 1 first. */
function readPalette(body: ByteReader): number[] {
  const rgba = body.bytes(4 * 255, 'the palette');
  return [0, ...Array.from({ length: 255 }, (_, at) => packColour(rgba[4 * at], rgba[4 * at + 1], rgba[4 * at + 2]))];
}

/** A file without a palette has the web-safe colours but black, then ramps of red, green, blue and grey. */
function defaultPalette(): number[] {
  const safe = [0xff, 0xcc, 0x99, 0x66, 0x33, 0];
  const cube = safe.flatMap((red) => safe.flatMap((green) => safe.map((blue) => packColour(red, green, blue))));
  const ramp = [0xee, 0xdd, 0xbb, 0xaa, 0x88, 0x77, 0x55, 0x44, 0x22, 0x11];
  return [
    0,
    ...cube.slice(0, -1),
    ...[0x10000, 0x100, 1, 0x10101].flatMap((unit) => ramp.map((level) => level * unit)),
  ];
}

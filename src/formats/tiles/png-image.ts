import { joinBytes } from '../../core/map/join-bytes';
import { decode, type DecodedPng } from 'fast-png';
import { deflate } from 'pako';
import { ByteReader } from '../input/byte-reader';
import { hasSignature } from '../input/file-input';
import { fail, messageOf } from '../input/format-error';
import { inflate } from '../input/inflate';
import { checkGridSize, checkLimit, LIMITS } from '../input/limits';

export const PNG_SIGNATURE = [0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a];

/** A decoded picture. */
export interface Picture {
  width: number;
  height: number;
  /** A pixel's red, green, blue and opacity, each from 0 to 255, in an array that the next call overwrites. */
  pixel(x: number, y: number): readonly number[];
}

interface Chunk {
  place: string;
  type: string;
  content: ByteReader;
  /** With its length, type and checksum. */
  whole: Uint8Array;
}

interface Header {
  width: number;
  height: number;
  depth: number;
  colourType: number;
  channels: number;
  /** Those that hold any pixels. */
  passes: Pass[];
}

/** A lattice of the picture's pixels, and where in the unpacked bytes its scanlines are. */
type Pass = Record<'left' | 'top' | 'across' | 'down' | 'width' | 'height' | 'start' | 'end', number>;

const PALETTE = 3;
/** Channels and allowed bit depths, by colour type. */
const LAYOUTS: Partial<Record<number, [channels: number, depths: number[]]>> = {
  0: [1, [1, 2, 4, 8, 16]],
  2: [3, [8, 16]],
  [PALETTE]: [1, [1, 2, 4, 8]],
  4: [2, [8, 16]],
  6: [4, [8, 16]],
};
/** Each pass over the picture: its first column and row, and its steps across and down. */
const ONE_PASS = [[0, 0, 1, 1]];
// prettier-ignore
const INTERLACED = [[0, 0, 8, 8], [4, 0, 8, 8], [0, 4, 4, 8], [2, 0, 4, 4], [0, 2, 2, 4], [1, 0, 2, 2], [0, 1, 1, 2]];

/** Decodes a PNG. The library would unpack anything, so it gets only the chunks of pixels, once their size is proven. */
export function decodePng(bytes: Uint8Array): Picture {
  if (!hasSignature(bytes, PNG_SIGNATURE)) fail('offset 0', 'this is not a PNG: the signature is missing');
  const [header, ...rest] = readChunks(bytes);
  const { width, height, depth, colourType, channels, passes } = readHeader(header);
  const pixels = rest.filter(({ type }) => type === 'IDAT');
  if (pixels.length === 0) fail(header.place, 'the picture has no pixels (IDAT)');
  const packed = joinBytes(pixels.map(({ content }) => content.bytes(content.remaining, 'pixels')));
  const scanlines = inflate(pixels[0].place, packed, passes[passes.length - 1].end);

  const find = (type: string): Chunk | undefined => rest.find((chunk) => chunk.type === type);
  const palette = colourType === PALETTE ? (find('PLTE') ?? fail(header.place, 'the palette is missing')) : undefined;
  if (palette) checkLimit(palette.place, palette.content.remaining / 3, 256, 'colours in a palette');
  const keyChunk = palette ? undefined : find('tRNS');
  const key = keyChunk && Array.from({ length: channels }, () => keyChunk.content.uint16('the see-through colour'));
  const readerOf = (head: Uint8Array, body: Uint8Array[], checkCrc: boolean): Picture['pixel'] => {
    const colours = [palette, palette && find('tRNS')].flatMap((chunk) => chunk?.whole ?? []);
    const stripped = joinBytes([
      Uint8Array.from(PNG_SIGNATURE),
      head,
      ...colours,
      ...body,
      rest[rest.length - 1].whole,
    ]);
    try {
      return pixelReader(decode(stripped, { checkCrc }), key);
    } catch (error) {
      fail(header.place, `the PNG is damaged (${messageOf(error)})`);
    }
  };
  if (depth >= 8 || passes.length === 1) {
    return {
      width,
      height,
      pixel: readerOf(
        header.whole,
        pixels.map(({ whole }) => whole),
        true,
      ),
    };
  }
  // The library garbles interlacing below 8 bits, but each pass is a small plain picture, which it reads rightly.
  const readers = passes.map((pass) => {
    const head = [...uint32(pass.width), ...uint32(pass.height), depth, colourType, 0, 0, 0];
    const body = deflate(scanlines.subarray(pass.start, pass.end), { level: 0 });
    return readerOf(uncheckedChunk('IHDR', Uint8Array.from(head)), [uncheckedChunk('IDAT', body)], false);
  });
  const pixel: Picture['pixel'] = (x, y) => {
    const at = passes.findIndex(({ left, top, across, down }) => x % across === left && y % down === top);
    return readers[at](Math.floor(x / passes[at].across), Math.floor(y / passes[at].down));
  };
  return { width, height, pixel };
}

function uncheckedChunk(type: string, content: Uint8Array): Uint8Array {
  const name = Array.from(type, (letter) => letter.charCodeAt(0));
  return joinBytes([Uint8Array.of(...uint32(content.length), ...name), content, new Uint8Array(4)]);
}

function uint32(value: number): number[] {
  return [24, 16, 8, 0].map((shift) => (value >>> shift) & 0xff);
}

function readChunks(bytes: Uint8Array): Chunk[] {
  const reader = new ByteReader(bytes, 'big-endian', PNG_SIGNATURE.length);
  const chunks: Chunk[] = [];
  while (chunks.at(-1)?.type !== 'IEND') {
    const { offset, place } = reader;
    checkLimit(place, chunks.length + 1, LIMITS.parts, 'chunks');
    const length = reader.uint32("a chunk's length");
    const type = reader.text(4, "a chunk's type");
    const content = reader.section(length, 'a chunk');
    reader.uint32("a chunk's checksum");
    chunks.push({ place, type, content, whole: bytes.subarray(offset, reader.offset) });
  }
  return chunks;
}

/** Checks the header, and works out where each pass lies in the unpacked pixels. */
function readHeader({ place, type, content }: Chunk): Header {
  if (type !== 'IHDR') fail(place, 'the PNG does not begin with its header (IHDR)');
  const width = content.uint32('the width');
  const height = content.uint32('the height');
  const [depth, colourType, , , interlaced] = content.bytes(5, 'the header');
  checkGridSize(place, width, height);
  const [channels, depths] = LAYOUTS[colourType] ?? fail(place, `a PNG has no colour type ${colourType}`);
  if (!depths.includes(depth)) fail(place, `a PNG of colour type ${colourType} has no depth of ${depth} bits`);
  const passes: Pass[] = [];
  for (const [left, top, across, down] of interlaced ? INTERLACED : ONE_PASS) {
    const size = { width: Math.ceil((width - left) / across), height: Math.ceil((height - top) / down) };
    const start = passes.at(-1)?.end ?? 0;
    const end = start + (1 + Math.ceil((size.width * channels * depth) / 8)) * size.height;
    if (size.width > 0 && size.height > 0) passes.push({ left, top, across, down, ...size, start, end });
  }
  return { width, height, depth, colourType, channels, passes };
}

/** `key` is the one colour that is see-through in a picture with neither a palette nor an alpha channel. */
function pixelReader({ width, depth, channels, data, palette }: DecodedPng, key?: number[]): Picture['pixel'] {
  const highest = 2 ** depth - 1;
  const rowBytes = Math.ceil((width * depth) / 8);
  const sample = (x: number, y: number, channel: number): number =>
    depth >= 8
      ? data[(y * width + x) * channels + channel]
      : (data[y * rowBytes + ((x * depth) >> 3)] >> (8 - depth - ((x * depth) & 7))) & highest;
  if (palette) {
    const colours = palette.map(([red, green, blue, opacity = 255]) => [red, green, blue, opacity]);
    return (x, y) => colours[sample(x, y, 0)] ?? fail(`pixel ${x}, ${y}`, 'its colour is not in the palette');
  }
  const hasAlpha = channels % 2 === 0;
  const rgba = [0, 0, 0, 255];
  return (x, y) => {
    for (let part = 0; part < 3; part++)
      rgba[part] = Math.round((sample(x, y, channels < 3 ? 0 : part) * 255) / highest);
    if (hasAlpha) rgba[3] = Math.round((sample(x, y, channels - 1) * 255) / highest);
    else if (key) rgba[3] = key.every((value, channel) => value === sample(x, y, channel)) ? 0 : 255;
    return rgba;
  };
}

import { fail } from '../input/format-error';
import { inflate } from '../input/inflate';
import { grouped, quote } from '../input/printable';
import { unpackZstd } from '../input/zstd';
import type { Patch } from './document';

/** The top four bits of a global id say how the tile is flipped or turned, which is nothing to a path. */
const WITHOUT_FLAGS = 0x0fffffff;
export const ID_BYTES = 4;

/** The global tile ids of a patch, row after row, without their flags. */
export function decodePatch(patch: Patch): Uint32Array {
  const { place, data } = patch;
  const encoding = patch.encoding?.trim().toLowerCase();
  if (typeof data !== 'string') return idsOfList(patch, data);
  if (encoding === 'csv') return idsOfList(patch, splitCsv(data, patch.width * patch.height));
  if (encoding === 'base64') return idsOfBytes(patch, unpack(patch, decodeBase64(place, data)));
  fail(place, `expected the encoding "csv" or "base64", but found ${quote(encoding)}`);
}

/** Splits off at most one value too many. Each row but the last ends in a comma, and that one may too. */
function splitCsv(text: string, count: number): string[] {
  const values = text.split(',', count + 2).map((value) => value.trim());
  if (values.at(-1) === '') values.pop();
  return values;
}

function idsOfList(patch: Patch, values: readonly unknown[]): Uint32Array {
  const { place, width, height } = patch;
  if (values.length !== width * height) {
    const found = values.length > width * height ? 'more' : grouped(values.length);
    fail(place, `${width}×${height} cells need ${grouped(width * height)} tiles, but there are ${found}`);
  }
  const ids = new Uint32Array(values.length);
  values.forEach((value, index) => {
    const id = typeof value === 'string' && /^\d+$/.test(value) ? Number(value) : value;
    if (typeof id !== 'number' || id !== id >>> 0) {
      const cell = `${patch.x + (index % width)}, ${patch.y + Math.floor(index / width)}`;
      fail(place, `expected a tile id for cell ${cell}, but found ${quote(value)}`);
    }
    ids[index] = id & WITHOUT_FLAGS;
  });
  return ids;
}

function idsOfBytes({ place, width, height }: Patch, bytes: Uint8Array): Uint32Array {
  const size = width * height * ID_BYTES;
  if (bytes.length !== size) {
    fail(place, `${width}×${height} cells need ${grouped(size)} bytes, but there are ${grouped(bytes.length)}`);
  }
  const view = new DataView(bytes.buffer, bytes.byteOffset, size);
  const ids = new Uint32Array(width * height);
  for (let index = 0; index < ids.length; index++) ids[index] = view.getUint32(index * ID_BYTES, true) & WITHOUT_FLAGS;
  return ids;
}

function decodeBase64(place: string, text: string): Uint8Array {
  let binary: string;
  try {
    binary = atob(text.replace(/\s+/g, ''));
  } catch {
    fail(place, 'the tile data is not valid base64');
  }
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
  return bytes;
}

function unpack(patch: Patch, bytes: Uint8Array): Uint8Array {
  const { place, width, height } = patch;
  const compression = patch.compression?.trim().toLowerCase();
  const size = width * height * ID_BYTES;
  if (!compression) return bytes;
  if (compression === 'zlib' || compression === 'gzip') return inflate(place, bytes, size);
  if (compression === 'zstd') return unpackZstd(place, bytes, size);
  fail(place, `expected the compression "zlib", "gzip" or "zstd", but found ${quote(compression)}`);
}

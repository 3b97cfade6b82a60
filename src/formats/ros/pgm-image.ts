import { ByteReader } from '../input/byte-reader';
import { fail } from '../input/format-error';
import { checkGridSize } from '../input/limits';
import { grouped } from '../input/printable';
import type { Picture } from '../tiles/png-image';

const [TAB, NEWLINE, RETURN, BLANK, HASH, ZERO, NINE] = Array.from('\t\n\r #09', (text) => text.charCodeAt(0));
const DEEPEST = 65_535;

/** Whether bytes begin as a Netpbm grey map does. */
export function isPgm(bytes: Uint8Array): boolean {
  return /^P[25][\s#]/.test(String.fromCharCode(...bytes.subarray(0, 3)));
}

/** Decodes a Netpbm grey map, whose pixels are decimal numbers (P2) or bytes (P5). */
export function decodePgm(bytes: Uint8Array): Picture {
  const reader = new ByteReader(bytes, 'big-endian');
  const isPlain = reader.text(2, 'the signature') === 'P2';
  const [width, height, white] = ['the width', 'the height', 'the value of white'].map((what) =>
    readDecimal(bytes, reader, what),
  );
  checkGridSize('offset 2', width, height);
  if (white < 1 || white > DEEPEST) fail(reader.place, `white must be from 1 to ${grouped(DEEPEST)}, not ${white}`);
  // One blank ends the header. Any after it are pixels, in a binary file.
  reader.bytes(1, 'the pixels');
  const isWide = !isPlain && white > 255;
  if (width * height * (isWide ? 2 : 1) > reader.remaining) {
    fail(reader.place, `cut short: ${grouped(reader.remaining)} bytes cannot hold ${width}×${height} pixels`);
  }
  const greys = new Uint16Array(width * height);
  for (let at = 0; at < greys.length; at++) {
    const grey = isPlain
      ? readDecimal(bytes, reader, 'a pixel')
      : isWide
        ? reader.uint16('a pixel')
        : bytes[reader.offset++];
    if (grey > white) fail(reader.place, `a pixel of ${grey} is lighter than white, which is ${white}`);
    greys[at] = grey;
  }
  const rgba = [0, 0, 0, 255];
  const pixel = (x: number, y: number): number[] => {
    rgba[0] = rgba[1] = rgba[2] = (greys[y * width + x] * 255) / white;
    return rgba;
  };
  return { width, height, pixel };
}

/** Reads the next number, past blanks and comments. */
function readDecimal(bytes: Uint8Array, reader: ByteReader, what: string): number {
  for (let inComment = false; reader.remaining > 0; reader.offset++) {
    const byte = bytes[reader.offset];
    if (byte === HASH) inComment = true;
    else if (byte === NEWLINE || byte === RETURN) inComment = false;
    else if (!inComment && byte !== BLANK && byte !== TAB) break;
  }
  const start = reader.offset;
  let value = 0;
  while (bytes[reader.offset] >= ZERO && bytes[reader.offset] <= NINE)
    value = 10 * value + bytes[reader.offset++] - ZERO;
  if (reader.offset === start) fail(reader.place, `${reader.remaining > 0 ? '' : 'cut short: '}expected ${what}`);
  return value;
}

import { joinBytes } from '../../core/map/join-bytes';
import { decompress } from 'fzstd';
import { hasSignature } from './file-input';
import { fail, messageOf } from './format-error';
import { checkLimit, LIMITS } from './limits';
import { grouped } from './printable';

const MAGIC = [0x28, 0xb5, 0x2f, 0xfd];
/** In a frame's descriptor: no window, and a size of four bytes. */
const SINGLE_SEGMENT = 0x20;
const FOUR_BYTE_SIZE = 0x80;
const BLOCK_HEADER_BYTES = 3;
const LAST_BLOCK = 1;
const RUN_LENGTH_BLOCK = 1;
/** Any bytes that tile data is unlikely to hold. */
const MARK = [0x77, 0x61, 0x79, 0x76, 0x6f, 0x78, 0xff, 0xfe];

/**
 * Unpacks one Zstandard frame (RFC 8878) that must hold exactly `size` bytes.
 *
 * The library takes as much memory as a frame's header asks for, and does not say how much of it was filled. So the
 * blocks go to it under a header of our own, followed by a mark, which lands at `size` only if they held just that.
 */
export function unpackZstd(place: string | number, packed: Uint8Array, size: number): Uint8Array {
  checkLimit(place, size, LIMITS.unpackedBytes, 'unpacked bytes');
  const header = new Uint8Array([...MAGIC, SINGLE_SEGMENT | FOUR_BYTE_SIZE, 0, 0, 0, 0]);
  new DataView(header.buffer).setUint32(MAGIC.length + 1, size + MARK.length, true);
  const markBlock = new Uint8Array([(MARK.length << 3) | LAST_BLOCK, 0, 0, ...MARK]);
  const frame = joinBytes([header, openEndedBlocks(place, packed, size), markBlock]);
  let unpacked: Uint8Array;
  try {
    unpacked = decompress(frame);
  } catch (error) {
    fail(place, `the packed data is damaged, or holds more than ${grouped(size)} bytes (${messageOf(error)})`);
  }
  if (!hasSignature(unpacked.subarray(size), MARK)) {
    fail(place, `the packed data does not hold the expected ${grouped(size)} bytes`);
  }
  return unpacked.subarray(0, size);
}

/** A copy of a frame's blocks in which none is flagged as the last. */
function openEndedBlocks(place: string | number, packed: Uint8Array, size: number): Uint8Array {
  if (!hasSignature(packed, MAGIC)) fail(place, 'the packed data is not Zstandard');
  const blocks = Uint8Array.from(packed.subarray(headerLength(packed[MAGIC.length])));
  // A block of a few bytes can unpack to 128 KiB, so their number bounds the time. Packers make far fewer.
  const mostBlocks = 4 + size / 1024;
  for (let offset = 0, count = 1; offset + BLOCK_HEADER_BYTES <= blocks.length; count++) {
    if (count > mostBlocks) fail(place, `the packed data holds more than the expected ${grouped(size)} bytes`);
    const header = blocks[offset] | (blocks[offset + 1] << 8) | (blocks[offset + 2] << 16);
    blocks[offset] &= ~LAST_BLOCK;
    offset += BLOCK_HEADER_BYTES + (((header >> 1) & 3) === RUN_LENGTH_BLOCK ? 1 : header >> 3);
    if (header & LAST_BLOCK && offset <= blocks.length) return blocks.subarray(0, offset);
  }
  fail(place, 'the packed data is cut short');
}

function headerLength(descriptor: number): number {
  const windowBytes = descriptor & SINGLE_SEGMENT ? 0 : 1;
  const dictionaryBytes = [0, 1, 2, 4][descriptor & 3];
  const sizeBytes = [1 - windowBytes, 2, 4, 8][descriptor >> 6];
  return MAGIC.length + 1 + windowBytes + dictionaryBytes + sizeBytes;
}

import { joinBytes } from '../../core/map/join-bytes';
import { Inflate } from 'pako';
import { fail } from './format-error';
import { checkLimit, LIMITS } from './limits';
import { grouped } from './printable';

export const GZIP_SIGNATURE = [0x1f, 0x8b];

const PIECE_BYTES = 65_536;
/** Statuses of zlib. */
const FINISHED = 0;
const OUT_OF_INPUT = -5;

/** Unpacks zlib or gzip data that must hold exactly `size` bytes. It stops at the first piece beyond them. */
export function inflate(place: string | number, packed: Uint8Array, size: number): Uint8Array {
  checkLimit(place, size, LIMITS.unpackedBytes, 'unpacked bytes');
  const pieces: Uint8Array[] = [];
  let length = 0;
  let ended = false;
  const inflater = new Inflate({ chunkSize: Math.min(size + 1, PIECE_BYTES) });
  inflater.onData = (piece): void => {
    pieces.push(piece as Uint8Array);
    length += piece.byteLength;
    if (length > size) fail(place, `the packed data holds more than the expected ${grouped(size)} bytes`);
  };
  inflater.onEnd = (status): void => {
    ended = status === FINISHED;
    if (!ended && status !== OUT_OF_INPUT) fail(place, 'the packed data is damaged');
  };
  inflater.push(packed, true);
  if (!ended) fail(place, 'the packed data is cut short');
  if (length < size)
    fail(place, `the packed data holds only ${grouped(length)} of the expected ${grouped(size)} bytes`);
  return joinBytes(pieces);
}

/** Unpacks a whole gzip file, whose last four bytes give its unpacked size. */
export function gunzip(place: string | number, packed: Uint8Array): Uint8Array {
  const size = packed.subarray(-4).reduceRight((sum, byte) => 256 * sum + byte, 0);
  if (size > LIMITS.unpackedBytes) {
    fail(place, `the packed data is cut short, or beyond the limit of ${grouped(LIMITS.unpackedBytes)} unpacked bytes`);
  }
  return inflate(place, packed, size);
}

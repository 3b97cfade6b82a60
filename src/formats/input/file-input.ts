import { fail } from './format-error';
import { checkLimit, LIMITS } from './limits';
import { quote } from './printable';

/** A file's content: its bytes, or its text if it is a text format. */
export type FileInput = string | Uint8Array | ArrayBuffer;

/**
 * The first bytes of a format. Only ASCII may be given as text: a minifier writes any other character out raw, and a
 * page that declares no charset then reads it wrongly.
 */
export type Signature = string | readonly number[];

/** The bytes of a binary file. */
export function bytesOf(input: FileInput): Uint8Array {
  const bytes = viewOf(input);
  checkLimit(undefined, bytes.length, LIMITS.fileBytes, 'bytes');
  if (bytes.length === 0) fail(undefined, 'the file is empty');
  return bytes;
}

/** The text of a file, however it was encoded, with `\n` ending its lines. */
export function textOf(input: FileInput): string {
  const raw = typeof input === 'string' ? input : decode(bytesOf(input));
  checkLimit(undefined, raw.length, LIMITS.fileBytes, 'characters');
  const start = /^\ufeff/.test(raw) ? 1 : 0;
  const end = raw.endsWith('\x1a') ? -1 : undefined; // the end-of-file mark of DOS
  const text = raw.slice(start, end).replace(/\r{1,2}\n|\r/g, '\n');
  if (text.includes('\0')) fail(lineAt(text, text.indexOf('\0')), 'expected text, but found binary data');
  if (!/\S/.test(text)) fail(undefined, 'the file is empty');
  return text;
}

/** The line, counted from 1, that holds a position in a text. */
export function lineAt(text: string, position: number): number {
  let line = 1;
  for (let end = text.indexOf('\n'); end >= 0 && end < position; end = text.indexOf('\n', end + 1)) line++;
  return line;
}

/** Whether bytes begin with a signature. */
export function hasSignature(bytes: Uint8Array, signature: Signature): boolean {
  if (typeof signature !== 'string') return signature.every((byte, at) => bytes[at] === byte);
  return String.fromCharCode(...bytes.subarray(0, signature.length)) === signature;
}

function viewOf(input: FileInput): Uint8Array {
  if (ArrayBuffer.isView(input)) return new Uint8Array(input.buffer, input.byteOffset, input.byteLength);
  // Unlike `instanceof`, this also knows a buffer from another frame or a test runner's sandbox.
  if (Object.prototype.toString.call(input) === '[object ArrayBuffer]') return new Uint8Array(input as ArrayBuffer);
  const found = typeof input === 'string' ? 'text' : quote(input);
  throw new TypeError(`expected a file's content as a Uint8Array or an ArrayBuffer, but got ${found}`);
}

function decode(bytes: Uint8Array): string {
  if (hasSignature(bytes, [0xff, 0xfe, 0, 0]) || hasSignature(bytes, [0, 0, 0xfe, 0xff])) {
    fail('offset 0', 'the text is in UTF-32; save it as UTF-8 or UTF-16');
  }
  // Every format starts in ASCII, so UTF-16 shows by its zero bytes even without a byte-order mark.
  if (hasSignature(bytes, [0xff, 0xfe]) || (bytes[1] === 0 && bytes[3] === 0)) {
    return new TextDecoder('utf-16le').decode(bytes);
  }
  if (hasSignature(bytes, [0xfe, 0xff]) || (bytes[0] === 0 && bytes[2] === 0)) {
    return new TextDecoder('utf-16be').decode(bytes);
  }
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder('windows-1252').decode(bytes);
  }
}

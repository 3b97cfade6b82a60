// Text, plain data and columns of numbers, as bytes that mean the same on every machine.
import type { Column, ColumnType } from '../core/map/columns';
import { viewOf } from './checksum';

/** A byte for each character. All stored text is ASCII, since some hosts have no `TextEncoder`. */
export function bytesOfText(text: string): Uint8Array {
  return Uint8Array.from(text, (character) => character.charCodeAt(0));
}

export function textOfBytes(bytes: Uint8Array): string {
  return bytes.reduce((text, code) => text + String.fromCharCode(code), '');
}

/** JSON in which `Infinity` survives, as a number too great for a double. Keys are sorted, and it is all ASCII. */
export function jsonOf(value: unknown): string {
  if (value === Infinity || value === -Infinity) return value > 0 ? '1e999' : '-1e999';
  if (typeof value === 'string') return JSON.stringify(value).replace(/[^ -~]/g, escape);
  if (Array.isArray(value)) return `[${value.map(jsonOf).join()}]`;
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  if (Symbol.iterator in value) throw new TypeError('only plain data can be stored, and its lists must be arrays');
  const entries = Object.entries(value).filter(([, item]) => item !== undefined);
  entries.sort(([a], [b]) => (a < b ? -1 : 1));
  return `{${entries.map(([key, item]) => `${jsonOf(key)}:${jsonOf(item)}`).join()}}`;
}

function escape(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
}

const IS_LITTLE_ENDIAN = /* @__PURE__ */ ((): boolean => viewOf(bytesIn(Int16Array.of(1))).getInt16(0, true) === 1)();

/** A column's little-endian bytes. It is used up. */
export function bytesOfColumn(column: Column): Uint8Array {
  return swapIfBigEndian(bytesIn(column), column.BYTES_PER_ELEMENT);
}

/** A column of bytes is not copied. */
export function columnOfBytes(bytes: Uint8Array, Type: ColumnType, name: string): Column {
  if (Type === Uint8Array) return bytes;
  const width = Type.BYTES_PER_ELEMENT;
  if (bytes.length % width !== 0) {
    throw new RangeError(`${name} has ${bytes.length} bytes; expected a multiple of ${width}`);
  }
  const column = new Type(bytes.length / width);
  bytesIn(column).set(bytes);
  swapIfBigEndian(bytesIn(column), width);
  return column;
}

export function bytesIn({ buffer, byteOffset, byteLength }: ArrayBufferView): Uint8Array {
  return new Uint8Array(buffer, byteOffset, byteLength);
}

function swapIfBigEndian(bytes: Uint8Array, width: number): Uint8Array {
  if (!IS_LITTLE_ENDIAN) for (let at = 0; at < bytes.length; at += width) bytes.subarray(at, at + width).reverse();
  return bytes;
}

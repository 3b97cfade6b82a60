// The frame of a saved file: a header, then named sections. docs/storage-format.md lays it down.
import { describeValue } from '../core/input/checks';
import { checksum, viewOf } from './checksum';
import { altered, newer, StorageError } from './storage-error';
import { bytesOfText, textOfBytes } from './values';

export const FORMAT_VERSION = 1;

/**
 * "WVX" amid a high bit and both kinds of line end, which as in PNG show up a transfer as text. It is no string, since
 * a page that declares no charset would misread that.
 */
const SIGNATURE = [0x89, 0x57, 0x56, 0x58, 0x0d, 0x0a, 0x1a, 0x0a];

/** Offsets in the file's header, which is the same in every version. Its checksum covers the version and the length. */
const HEADER = { version: 8, length: 12, checksum: 20, end: 24 };
/** Offsets in a section. Its checksum covers all that follows it. */
const SECTION = { checksum: 0, flags: 4, name: 8, length: 24, data: 32 };
const OPTIONAL = 1;
const MAX_SECTIONS = 65_536;

export interface Section {
  /** Up to 16 ASCII characters. */
  readonly name: string;
  readonly data: Uint8Array;
  /** Whether a reader that does not know it may pass over it. */
  readonly optional?: boolean;
}

/** By name, and in order. */
export type Sections = ReadonlyMap<string, Section>;

export function writeSections(sections: readonly Section[]): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(sections.reduce((sum, { data }) => sum + SECTION.data + data.length, HEADER.end));
  const view = viewOf(bytes);
  bytes.set(SIGNATURE);
  view.setUint32(HEADER.version, FORMAT_VERSION, true);
  view.setBigUint64(HEADER.length, BigInt(bytes.length), true);
  view.setUint32(HEADER.checksum, checksum(bytes.subarray(HEADER.version, HEADER.checksum)), true);

  let at = HEADER.end;
  for (const { name, data, optional } of sections) {
    const end = at + SECTION.data + data.length;
    view.setUint32(at + SECTION.flags, optional ? OPTIONAL : 0, true);
    bytes.set(bytesOfText(name), at + SECTION.name);
    view.setBigUint64(at + SECTION.length, BigInt(data.length), true);
    bytes.set(data, at + SECTION.data);
    view.setUint32(at + SECTION.checksum, checksum(bytes.subarray(at + SECTION.flags, end)), true);
    at = end;
  }
  return bytes;
}

/** Whether bytes begin as saved ones do, however few they are. */
export function hasSignature(bytes: Uint8Array): boolean {
  return bytes.subarray(0, SIGNATURE.length).every((byte, at) => byte === SIGNATURE[at]);
}

/** The checked sections. Their data are views of `bytes`. */
export function readSections(bytes: Uint8Array): Sections {
  checkHeader(bytes);
  const view = viewOf(bytes);
  const sections = new Map<string, Section>();
  for (let at = HEADER.end, end; at < bytes.length; at = end) {
    end = at + SECTION.data;
    if (end <= bytes.length) end += Number(view.getBigUint64(at + SECTION.length, true));
    if (end > bytes.length) throw altered(`the section at byte ${at} runs past the end`);
    if (view.getUint32(at + SECTION.checksum, true) !== checksum(bytes.subarray(at + SECTION.flags, end))) {
      throw altered(`bytes ${at} to ${end - 1} do not match their checksum`);
    }
    const name = textOfBytes(bytes.subarray(at + SECTION.name, at + SECTION.length)).replace(/\0+$/, '');
    const flags = view.getUint32(at + SECTION.flags, true);
    if (flags > OPTIONAL) throw newer(`unknown flags on the section ${describeValue(name)}`);
    if (sections.size === MAX_SECTIONS) throw altered(`it has more than ${MAX_SECTIONS} sections`);
    if (sections.has(name)) throw altered(`it has the section ${describeValue(name)} twice`);
    sections.set(name, { name, data: bytes.subarray(at + SECTION.data, end), optional: flags === OPTIONAL });
  }
  return sections;
}

/** The header has a checksum of its own, so that a damaged version or length is not taken for a newer or shorter file. */
function checkHeader(bytes: Uint8Array): void {
  const view = viewOf(bytes);
  const isWhole = bytes.length >= HEADER.end;
  const isSound =
    isWhole && view.getUint32(HEADER.checksum, true) === checksum(bytes.subarray(HEADER.version, HEADER.checksum));
  if (!hasSignature(bytes)) {
    if (isSound) throw altered('its signature is damaged');
    throw new StorageError(
      'foreign',
      'the data does not begin as that of save() does: it is something else, or was compressed or handled as text',
    );
  }
  if (!isWhole) throw cutShort(bytes, `at least ${HEADER.end}`);
  if (!isSound) throw altered('its header does not match its checksum');

  const version = view.getUint32(HEADER.version, true);
  if (version > FORMAT_VERSION) throw newer(`version ${version}, and this release reads up to ${FORMAT_VERSION}`);
  if (version === 0) throw altered('its version is 0');
  const length = Number(view.getBigUint64(HEADER.length, true));
  if (bytes.length < length) throw cutShort(bytes, String(length));
  if (bytes.length > length) throw altered(`it has ${bytes.length} bytes, but ${length} were saved`);
}

function cutShort({ length }: Uint8Array, expected: string): StorageError {
  return new StorageError('cut-short', `the saved data is cut short: it has ${length} bytes; expected ${expected}`);
}

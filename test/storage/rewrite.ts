import { readSections, writeSections, type Section } from '../../src/storage/sections';
import { bytesOfText } from '../../src/storage/values';

/** Saved bytes with some sections replaced, added or (by `undefined`) left out, and every checksum right. */
export function rewrite(
  bytes: Uint8Array,
  changes: Record<string, ArrayBufferView | string | undefined>,
  optional = false,
): Uint8Array<ArrayBuffer> {
  const sections = new Map<string, Section>(readSections(bytes));
  for (const [name, value] of Object.entries(changes)) {
    if (value === undefined) sections.delete(name);
    else {
      const data = typeof value === 'string' ? bytesOfText(value) : new Uint8Array(value.buffer);
      sections.set(name, { optional, ...sections.get(name), name, data });
    }
  }
  return writeSections([...sections.values()]);
}

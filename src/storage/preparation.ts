// A finder's preparation, as sections that any reader may pass over.
import { checksum } from './checksum';
import { BUILD } from './generated/build';
import type { Section, Sections } from './sections';
import { bytesOfText, textOfBytes } from './values';

const KEY = 'preparedFor';
const PART = 'prepared';

/** @param contents the sections of the map and the rules */
export function preparationSections(parts: readonly Uint8Array[], contents: readonly Section[]): Section[] {
  return [
    { name: KEY, data: bytesOfText(keyOf(contents, parts)), optional: true },
    ...parts.map((data, index) => ({ name: PART + index, data, optional: true })),
  ];
}

export function hasPreparation(sections: Sections): boolean {
  return sections.has(KEY);
}

/** The parts of a preparation, if there is one that this very build made for this very map and these rules. */
export function readPreparation(sections: Sections): Uint8Array[] | undefined {
  const key = sections.get(KEY);
  if (!key) return undefined;
  const parts: Uint8Array[] = [];
  for (let part; (part = sections.get(PART + parts.length));) parts.push(part.data);
  const contents = [...sections.values()].filter(({ optional }) => !optional);
  return textOfBytes(key.data) === keyOf(contents, parts) ? parts : undefined;
}

/** It covers the contents, since another tool may rewrite the map and carry over the sections that it does not know. */
function keyOf(contents: readonly Section[], parts: readonly Uint8Array[]): string {
  const sums = contents.map(({ name, data }) => name + checksum(data));
  return [BUILD, ...sums, ...parts.map(({ length }) => length)].join();
}

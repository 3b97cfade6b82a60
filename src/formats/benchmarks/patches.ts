import { type FileInput, textOf } from '../input/file-input';
import { fail } from '../input/format-error';
import { checkLimit, LIMITS } from '../input/limits';
import { failForm, fieldsOf, integerOf, type Line, linesOf } from '../input/lines';
import { quote } from '../input/printable';
import { MOVING_AI_TERRAINS, readHeader, readRows } from './moving-ai-map';

/** A rectangle of terrains, row after row. */
export interface Patch {
  size: [width: number, height: number];
  data: Uint8Array;
}

/** Reads a .patch file: a count, then that many small Moving AI maps, numbered from 0. */
export function readPatches(input: FileInput): Patch[] {
  const lines = linesOf(textOf(input));
  const count = readCount(lines);
  const patches: Patch[] = [];
  for (let line = lines.next().value; line; line = lines.next().value) {
    if (patches.length === count) fail(line.number, `the header gives ${count} patches, but there are more lines`);
    const [word, id] = fieldsOf(line);
    if (word.toLowerCase() !== 'patch' || Number(id) !== patches.length) failForm(line, `patch ${patches.length}`);
    patches.push(readPatch(lines, line));
  }
  if (patches.length < count) fail(undefined, `the file ends after ${patches.length} of ${count} patches`);
  return patches;
}

function readCount(lines: Iterator<Line, undefined>): number {
  for (let line = lines.next().value; line; line = lines.next().value) {
    const [word, value] = fieldsOf(line);
    if (word.toLowerCase() !== 'patches') continue;
    const count = integerOf(line.number, value, 'the number of patches');
    checkLimit(line.number, count, LIMITS.parts, 'patches');
    return count;
  }
  fail(1, 'expected the lines "type patch" and "patches N"');
}

function readPatch(lines: Iterator<Line, undefined>, title: Line): Patch {
  const header = readHeader(lines);
  if (!header) fail(title.number, 'expected the lines "height H", "width W" and "map" below this one');
  const { width, height } = header;
  const rows = readRows(lines, header);
  const data = new Uint8Array(width * height);
  rows.forEach(({ number, text }, y) => {
    for (let x = 0; x < width; x++) {
      data[y * width + x] =
        MOVING_AI_TERRAINS[text[x]] ?? fail(`line ${number}, column ${x + 1}`, `${quote(text[x])} is no terrain`);
    }
  });
  return { size: [width, height], data };
}

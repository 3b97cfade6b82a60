import { type FileInput, textOf } from '../input/file-input';
import { fail } from '../input/format-error';
import { checkGridSize } from '../input/limits';
import { counted } from '../input/printable';
import { OPEN } from '../legend';
import type { GridFile } from '../map-file';
import { runReader, TERRAIN_OPTIONS, type TerrainOptions } from '../options';
import { toGridFile } from '../symbol-grid';
import { BLANK, type DrawnRow, drawnRowsOf, widthOf } from './drawn-rows';

const WALL = 1;

/**
 * Reads a map drawn in text, a character a cell. `.` and the blank are open, `#` is terrain 1, and a digit is itself.
 * Any other character needs `passable` or `blocked`.
 * @throws FormatError if the file is broken, ambiguous or beyond a limit.
 */
export function readDrawing(input: FileInput, options: TerrainOptions = {}): GridFile {
  return runReader(options, TERRAIN_OPTIONS, () => parseDrawing(textOf(input), options));
}

/** Reads the drawing in a text. */
export function parseDrawing(text: string, options: TerrainOptions): GridFile {
  return gridOfDrawing(drawnRowsOf(text), options);
}

/** Makes a grid of drawn rows. Editors strip trailing blanks, so where blanks are the floor short rows are padded. */
export function gridOfDrawing(rows: readonly DrawnRow[], options: TerrainOptions): GridFile {
  const widths = rows.map(({ text }) => widthOf(text));
  const width = widths.reduce((widest, length) => Math.max(widest, length));
  checkGridSize(rows[0].place, width, rows.length);
  const blanksAreFloor = rows.some(({ text }) => text.includes(BLANK)) && !rows.some(({ text }) => text.includes('.'));
  const ragged = blanksAreFloor ? -1 : widths.findIndex((length) => length !== widths[0]);
  if (ragged >= 0)
    fail(rows[ragged].place, `the row has ${counted(widths[ragged], 'cell')}, but ${rows[0].place} has ${widths[0]}`);

  const cells = new Int32Array(width * rows.length).fill(BLANK.charCodeAt(0));
  rows.forEach(({ text, place }, y) => {
    if (text.includes('\t')) fail(place, 'a tab has no fixed width in a drawing; use blanks');
    let index = y * width;
    for (const character of text) cells[index++] = character.codePointAt(0) ?? 0;
  });
  const name = (code: number): string => String.fromCodePoint(code);
  return toGridFile(
    { format: 'drawing', width, height: rows.length, cells, placeOf: (x, y) => `${rows[y].place}, column ${x + 1}` },
    () => ({ name, meaning: (code) => meaningOf(name(code)) }),
    options,
  );
}

function meaningOf(character: string): number | undefined {
  if (character === '.' || character === BLANK) return OPEN;
  if (character === '#') return WALL;
  return /\d/.test(character) ? Number(character) : undefined;
}

import { type FileInput, textOf } from '../input/file-input';
import { fail } from '../input/format-error';
import { checkGridSize, checkLimit, LIMITS } from '../input/limits';
import { withoutPadding } from '../input/lines';
import { counted } from '../input/printable';
import { OPEN } from '../legend';
import type { GridFile } from '../map-file';
import { runReader, TERRAIN_OPTIONS, type TerrainOptions } from '../options';
import { toGridFile } from '../symbol-grid';

/** A row of a drawing, and where in its file it is. */
export interface DrawnRow {
  text: string;
  place: string;
}

const BLANK = ' ';
const WALL = 1;
const LONGEST_TITLE = 10;

/**
 * Reads a map drawn in text, a character a cell. `.` and the blank are open, `#` is terrain 1, and a digit is itself.
 * Any other character needs `passable` or `blocked`.
 * @throws FormatError if the file is broken, ambiguous or beyond a limit.
 */
export function readDrawing(input: FileInput, options: TerrainOptions = {}): GridFile {
  return runReader(options, TERRAIN_OPTIONS, () => parseDrawing(textOf(input), options));
}

/** Finds the drawing in a text: under its title, and without the blanks that only lay it out. */
export function parseDrawing(text: string, options: TerrainOptions): GridFile {
  const rows: DrawnRow[] = [];
  for (const line of allLines(text.trimEnd())) {
    checkLimit(line.place, line.text.length, 4 * LIMITS.gridSide, 'characters in a line');
    checkLimit(line.place, rows.push(line), 2 * LIMITS.gridSide, 'lines');
  }
  return gridOfDrawing(withoutSeparators(withoutTitle(rows)), options);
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

/** Every line, empty ones too: in a drawing whose floor is blank, they are rows. */
function* allLines(text: string): Generator<DrawnRow> {
  for (let start = 0, number = 1; start <= text.length; number++) {
    const newline = text.indexOf('\n', start);
    const end = newline < 0 ? text.length : newline;
    const line = text.slice(start, end).trimEnd();
    yield { text: line.replace(/\u00a0/g, BLANK), place: `line ${number}` };
    start = end + 1;
  }
}

/** A title has a word and two letters that no row draws with, and its shape or an empty line sets it apart. */
function withoutTitle(rows: DrawnRow[]): DrawnRow[] {
  const width = widthOf(rows[rows.length - 1].text);
  const drawn = new Set<string>();
  for (const { text } of rows.slice(1)) if (widthOf(text) === width) for (const cell of text) drawn.add(cell);
  const isTitle = (text: string, next: string | undefined): boolean => {
    const newLetters = new Set(text.match(/\p{L}/gu)?.filter((letter) => !drawn.has(letter)));
    if (!/\p{L}{3}/u.test(text) || newLetters.size < 2) return false;
    if (text.includes(BLANK) && !drawn.has(BLANK)) return true;
    return next === '' || (widthOf(text) !== width && !/[#.]{2}/.test(text));
  };
  const first = rows.findIndex(({ text }, y) => text !== '' && !isTitle(text, rows[y + 1]?.text));
  const titleLines = rows.slice(0, first).filter(({ text }) => text !== '').length;
  if (first < 0 || titleLines > LONGEST_TITLE) fail(1, 'expected a map, but found lines of words');
  return rows.slice(first);
}

/** Takes away commas and semicolons that trail the rows, unless the drawing also has them as cells. */
function withoutSeparators(rows: DrawnRow[]): DrawnRow[] {
  const stripped = rows.map(({ text, place }) => ({ text: withoutPadding(text), place }));
  while (stripped.at(-1)?.text === '') stripped.pop();
  const first = stripped.findIndex(({ text }) => text !== '');
  const plain = first < 0 ? rows : withoutLayout(stripped.slice(first));
  return plain.some(({ text }) => /[,;]/.test(text)) ? withoutLayout(rows) : plain;
}

/** Takes away an indent or a separator after every cell, if that leaves no blank that could be floor. */
function withoutLayout(rows: DrawnRow[]): DrawnRow[] {
  const trimmed = rows.map(({ text, place }) => ({ text: text.trimStart(), place }));
  const indent = rows[0].text.length - trimmed[0].text.length;
  if (rows.some(({ text }, y) => text.length - trimmed[y].text.length !== indent)) return rows;
  const separator = /[\s,;]/.exec(trimmed[0].text[1] ?? '')?.[0];
  const isSpacedOut = ({ text }: DrawnRow): boolean =>
    [...text].every((character, x) => (character === separator) === (x % 2 === 1));
  if (separator && trimmed.every(isSpacedOut)) {
    return trimmed.map(({ text, place }) => ({ text: text.replaceAll(separator, ''), place }));
  }
  return trimmed.some(({ text }) => text.includes(BLANK)) ? rows : trimmed;
}

function widthOf(text: string): number {
  return text.length - (text.match(/[\ud800-\udbff][\udc00-\udfff]/g)?.length ?? 0);
}

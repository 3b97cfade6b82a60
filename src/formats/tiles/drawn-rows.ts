// Finds a drawing's rows in a text. Wherever a blank or a line could be part of the map or not, it is kept or refused.
import { fail } from '../input/format-error';
import { checkLimit, LIMITS } from '../input/limits';
import { withoutPadding } from '../input/lines';
import { quote } from '../input/printable';

/** A row of a drawing, and where in its file it is. */
export interface DrawnRow {
  text: string;
  place: string;
}

export const BLANK = ' ';
const LONGEST_TITLE = 10;

/** The rows under the title, without the blanks and separators that can only be layout. */
export function drawnRowsOf(text: string): DrawnRow[] {
  const rows = withoutTitle(allLines(text));
  refuseSizeLine(withoutEmptyEnds(mapped(rows, (text) => text.trimEnd())));
  return withoutLayout(rows) ?? withBlankFloor(rows);
}

/** A row's length in characters, of which an emoji is one. */
export function widthOf(text: string): number {
  return text.length - (text.match(/[\ud800-\udbff][\udc00-\udfff]/g)?.length ?? 0);
}

/** Every line, empty ones too: in a drawing whose floor is blank, they may be rows. */
function allLines(text: string): DrawnRow[] {
  const rows: DrawnRow[] = [];
  for (let start = 0, number = 1; start < text.length; number++) {
    const newline = text.indexOf('\n', start);
    const end = newline < 0 ? text.length : newline;
    checkLimit(number, end - start, 4 * LIMITS.gridSide, 'characters in a line');
    checkLimit(number, number, 2 * LIMITS.gridSide, 'lines');
    rows.push({ text: text.slice(start, end).replace(/\u00a0/g, BLANK), place: `line ${number}` });
    start = end + 1;
  }
  return rows;
}

/** A title has a word and two letters that no row draws with, and its width or an empty line sets it apart. */
function withoutTitle(rows: DrawnRow[]): DrawnRow[] {
  const texts = rows.map(({ text }) => text.trimEnd());
  const width = widthOf(texts.filter(Boolean).at(-1) ?? '');
  const top = texts.findIndex(Boolean);
  const drawn = new Set<string>();
  for (const text of texts.slice(top + 1)) if (widthOf(text) === width) for (const cell of text) drawn.add(cell);
  const isTitle = (y: number): boolean => {
    const text = texts[y];
    const newLetters = new Set(text.match(/\p{L}/gu)?.filter((letter) => !drawn.has(letter)));
    if (!/\p{L}{3}/u.test(text) || newLetters.size < 2) return false;
    if (texts[y + 1] === '') return true;
    const hasStrayBlank = text.includes(BLANK) && !drawn.has(BLANK);
    if (widthOf(text) !== width) return hasStrayBlank || !/[#.]{2}/.test(text);
    if (hasStrayBlank) fail(rows[y].place, `${quote(text)} could be a title or a row; put an empty line below a title`);
    return false;
  };
  const first = texts.findIndex((text, y) => text !== '' && !isTitle(y));
  const titles = texts.slice(0, first).flatMap((text, y) => (text === '' ? [] : y));
  if (first < 0 || titles.length > LONGEST_TITLE) fail(1, 'expected a map, but found lines of words');
  if (titles.length === 0) return rows;
  const below = titles[titles.length - 1] + 1;
  return rows.slice(rows[below].text === '' ? below + 1 : below);
}

/** The rows with no margin and no separators, or `undefined` if their blanks may be cells. */
function withoutLayout(rows: DrawnRow[]): DrawnRow[] | undefined {
  const tidied = (trim: (text: string) => string): DrawnRow[] =>
    withoutSpacing(withoutIndent(withoutEmptyEnds(mapped(rows, trim))));
  // Commas and semicolons that trail the rows go too, unless the drawing also has them as cells.
  let plain = tidied(withoutPadding);
  if (plain.length === 0 || has(plain, /[,;]/)) plain = tidied((text) => text.trimEnd());
  if (has(plain, / /)) return undefined;
  const isSpacedOut = has(rows, /\S \S/);
  return isSpacedOut || has(plain, /[.0]/) || !has(rows, / /) ? plain : undefined;
}

function withoutIndent(rows: DrawnRow[]): DrawnRow[] {
  const indents = new Set(rows.filter(({ text }) => text !== '').map(indentOf));
  return indents.size === 1 ? mapped(rows, (text) => text.trimStart()) : rows;
}

/** Takes away a separator that follows every cell. Between walls alone, blanks are corridors instead. */
function withoutSpacing(rows: DrawnRow[]): DrawnRow[] {
  const separator = /[\s,;]/.exec(rows[0]?.text[1] ?? '')?.[0];
  if (!separator || (separator === BLANK && !has(rows, /[^# ]/))) return rows;
  const isSpacedOut = ({ text }: DrawnRow): boolean =>
    [...text].every((character, x) => (character === separator) === (x % 2 === 1));
  return rows.every(isSpacedOut) ? mapped(rows, (text) => text.replaceAll(separator, '')) : rows;
}

/**
 * Where blanks are the floor they count, but editors strip those at the ends of lines and people leave stray ones. So
 * the size is certain only if the lines form a rectangle, if walls mark its corners, or if nothing lies past the marks.
 */
function withBlankFloor(rows: DrawnRow[]): DrawnRow[] {
  const doubt = (row: DrawnRow, what: string, remedy: string): never =>
    fail(row.place, `blanks are the floor, so ${what}; ${remedy}, or draw the floor with "."`);
  const doubtEnd = (row: DrawnRow): never => doubt(row, 'those that end this line may be cells', 'remove them');
  const lines = withoutEmptyEnds(rows);
  const trimmed = mapped(lines, (text) => text.trimEnd());
  if (isRectangle(lines) && has(lines, / $/)) {
    // The same blanks after every row of a drawing that starts at the left edge may well be padding.
    return isRectangle(trimmed) && has(lines, /^\S/) ? doubtEnd(lines[0]) : lines;
  }

  const marks = withoutEmptyEnds(trimmed);
  const width = marks.reduce((widest, { text }) => Math.max(widest, widthOf(text)), 0);
  const indent = marks.reduce((least, row) => (row.text === '' ? least : Math.min(least, indentOf(row))), width);
  const spansAll = (row: DrawnRow): boolean => indentOf(row) === indent && widthOf(row.text) === width;
  const hasCorners = spansAll(marks[0]) && spansAll(marks[marks.length - 1]) && has(marks, /\S +\S/);
  if (hasCorners) return marks;

  if (marks.length < rows.length) {
    const empty = rows[0].place === marks[0].place ? rows[rows.length - 1] : rows[0];
    doubt(empty, 'this empty line may be a row', 'remove it, make all rows equally long');
  }
  const longer = rows.find(({ text }) => widthOf(text) > width);
  return longer ? doubtEnd(longer) : marks;
}

/** Digits are cells too, so a line such as `20 10` above a drawing would pass for its first row. */
function refuseSizeLine([{ text, place }, ...rest]: DrawnRow[]): void {
  if (rest.length === 0 || !/^[\s,;]*\d[\d\s,;x\u00d7]*$/i.test(text)) return;
  const numbers = text.match(/\d+/g)?.map(Number) ?? [];
  const isShort = rest.some((row) => widthOf(withoutPadding(row.text)) > withoutPadding(text).length);
  const countsRows = numbers.length === 2 && numbers.includes(rest.length) && numbers.every((number) => number > 1);
  const hasOwnSeparator = numbers.length > 1 && !has(rest, /[^\s,;][\s,;]+[^\s,;]/);
  if (numbers.length <= 3 && (isShort || countsRows || hasOwnSeparator)) {
    fail(place, `${quote(text)} seems to give the size; remove it, since digits are cells`);
  }
}

function withoutEmptyEnds(rows: DrawnRow[]): DrawnRow[] {
  const filled = rows.map(({ text }) => text !== '');
  return rows.slice(filled.indexOf(true), filled.lastIndexOf(true) + 1);
}

function isRectangle(rows: DrawnRow[]): boolean {
  return new Set(rows.map(({ text }) => widthOf(text))).size === 1;
}

function indentOf({ text }: DrawnRow): number {
  return text.length - text.trimStart().length;
}

function mapped(rows: DrawnRow[], change: (text: string) => string): DrawnRow[] {
  return rows.map(({ text, place }) => ({ text: change(text), place }));
}

function has(rows: DrawnRow[], pattern: RegExp): boolean {
  return rows.some(({ text }) => pattern.test(text));
}

import Papa from 'papaparse';
import { lineAt } from '../input/file-input';
import { fail } from '../input/format-error';
import { checkGridSize, checkLimit, LIMITS } from '../input/limits';
import { type Line, linesOf } from '../input/lines';
import type { GridFile } from '../map-file';
import type { TerrainOptions } from '../options';
import { gridOfRows, tileNumber, type TileRow, tileRow } from './tile-rows';

const DELIMITERS = ['\t', ';', '|', ','];
const ONLY_NUMBERS = /^[\d\s,;|".e+-]+$/i;
const LONGEST_LINE = 32 * LIMITS.gridSide;
/** The blank tells a comment from a spreadsheet's error, such as `#REF!`, and its words from a row of a drawing. */
export const COMMENT = /^\s*(#( .*\p{L}|\s*$)|\/\/)/u;
const HAS_TILE = /\d|true|false/i;

/** Reads rows of numbers set apart by commas, semicolons, tabs, bars or blanks, perhaps under a title. */
export function parseCsvMatrix(text: string, options: TerrainOptions): GridFile {
  checkLimit(undefined, text.length, LIMITS.parsedCharacters, 'characters of CSV');
  const lines: Line[] = [];
  for (const line of linesOf(text)) {
    checkLimit(line.number, line.text.length, LONGEST_LINE, 'characters in a line');
    checkLimit(line.number, lines.push(line), 2 * LIMITS.gridSide, 'lines');
  }
  while (lines.length > 0 && isFooter(lines[lines.length - 1])) lines.pop();
  const last = lines.filter((line) => HAS_TILE.test(line.text)).at(-1) ?? fail(1, 'found no row of numbers');
  const delimiter = delimiterOf([last, ...lines.filter((line) => ONLY_NUMBERS.test(line.text))]);
  const lastCells = cellsOf(last, delimiter);
  // A table may start some columns from the left edge of its sheet.
  const margin = lastCells.findIndex((cell) => cell !== '');

  const rows: TileRow[] = [];
  for (const line of lines) {
    const cells = cellsOf(line, delimiter);
    if (cells.length === 0) continue;
    if (rows.length === 0 && (COMMENT.test(line.text) || isTitle(cells, lastCells.length - margin))) continue;
    checkGridSize(line.number, cells.length, rows.length + 1);
    if (cells.length === 1 && /^0\d|^\d{6}/.test(cells[0])) {
      fail(line.number, 'the digits run together; set the cells apart, or read the file as a drawing (.txt)');
    }
    const skipped = cells.slice(0, margin).every((cell) => cell === '') ? margin : 0;
    const place = `line ${line.number}`;
    rows.push(tileRow(cells.slice(skipped), place, (x) => `${place}, cell ${skipped + x + 1}`));
  }
  if (rows.length === 0) fail(last.number, 'found no row of numbers');
  if (isColumnNumbers(rows))
    fail(rows[0].place, 'this row seems to number the columns; save the matrix without a header');
  refuseEmptyFloor(text, rows, delimiter, options);
  return gridOfRows(rows, options);
}

/** A comma comes last, since among other delimiters it is a decimal one. With none of them, blanks delimit. */
function delimiterOf(rows: readonly Line[]): string | undefined {
  const texts = rows.map(({ text }) => text.trim());
  // A tab after each comma or semicolon only aligns the columns.
  return DELIMITERS.find((delimiter) => texts.some((text) => text.replace(/([,;|])\t+/g, '$1').includes(delimiter)));
}

function cellsOf(line: Line, delimiter: string | undefined): string[] {
  const text = delimiter ? line.text : line.text.trim().replace(/\s+/g, ' ');
  const [row = []] = Papa.parse<string[]>(text, { delimiter: delimiter ?? ' ', newline: '\n' }).data;
  const cells = row.map((cell) => cell.trim());
  while (cells.at(-1) === '') cells.pop();
  return cells;
}

function isFooter(line: Line): boolean {
  return COMMENT.test(line.text) || !/[^\s,;|"]/.test(line.text);
}

/** Any line as wide as the matrix could be a row, so a title has a word and another width, or it counts the columns. */
function isTitle(cells: readonly string[], width: number): boolean {
  const spanned = cells.slice(cells.findIndex((cell) => cell !== ''));
  if (spanned.length === width) return width > 1 && isColumnNames(spanned);
  const words = spanned.filter((cell) => cell !== '' && Number.isNaN(tileNumber(cell)));
  const isMostlyWords = words[0] === spanned[0] || 2 * words.length > spanned.length;
  return isMostlyWords && words.some((word) => /\p{L}{2}/u.test(word));
}

/** Whether cells run as A, B, C or as col1, col2, col3. */
function isColumnNames(cells: readonly string[]): boolean {
  const [, stem, first] = /^(\p{L}\D*)([01])$/u.exec(cells[0]) ?? [];
  if (stem) return cells.every((cell, x) => cell === stem + (Number(first) + x));
  return cells.every((cell, x) => cell.toUpperCase() === columnLetters(x));
}

/** A spreadsheet's name for a column: A to Z, then AA. */
function columnLetters(x: number): string {
  return (x < 26 ? '' : columnLetters(Math.floor(x / 26) - 1)) + (10 + (x % 26)).toString(36).toUpperCase();
}

/** Empty cells around a table are its margin only if the table shows its floor in some other way. */
function refuseEmptyFloor(text: string, rows: TileRow[], delimiter: string | undefined, options: TerrainOptions): void {
  if (rows.some(({ tiles }) => tiles.some((tile) => tile <= 0))) return;
  const separator = `[${delimiter ?? DELIMITERS.join('')}]`;
  const leading = `^[ "]*${separator}`;
  // A separator after each row is usual, and with a choice the user has said that the floor is among the numbers.
  const edge = (options.passable ?? options.blocked) ? leading : `${leading}|${separator}[ "]*$`;
  const at = text.search(new RegExp(edge, 'm'));
  if (at >= 0) fail(lineAt(text, at), 'empty cells may be the floor or a margin; write 0 in them, or remove them');
}

/** Data frames write 0, 1, 2... above their columns. Such a row counts well past every tile below it. */
function isColumnNumbers([{ tiles: first }, ...others]: readonly TileRow[]): boolean {
  const counts = first.length >= 4 && first[0] <= 1 && first.every((tile, x) => tile === first[0] + x);
  const highest = first[first.length - 1];
  return counts && others.length > 0 && others.every(({ tiles }) => tiles.every((tile) => tile < highest - 1));
}

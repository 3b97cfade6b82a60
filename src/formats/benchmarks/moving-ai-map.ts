import { type FileInput, textOf } from '../input/file-input';
import { fail } from '../input/format-error';
import { checkGridSize } from '../input/limits';
import { integerOf, type Line, linesOf } from '../input/lines';
import { counted, quote } from '../input/printable';
import type { GridFile } from '../map-file';
import { runReader, TERRAIN_OPTIONS, type TerrainOptions } from '../options';
import { toGridFile } from '../symbol-grid';

interface Header {
  width: number;
  height: number;
  /** Its last line. */
  line: number;
}

/** Ground, swamp and a warehouse's stations are open. Walls, trees, water and the outside block. */
export const MOVING_AI_TERRAINS: Partial<Record<string, number>> = {
  '.': 0,
  G: 0,
  S: 0,
  E: 0,
  '@': 1,
  T: 2,
  W: 3,
  O: 4,
};

/**
 * Reads a Moving AI benchmark grid (.map). `.`, `G`, `S` and `E` are terrain 0; `@` is 1, `T` 2, `W` 3 and `O` 4.
 * @throws FormatError if the file is broken or beyond a limit.
 */
export function readMovingAiMap(input: FileInput, options: TerrainOptions = {}): GridFile {
  return runReader(options, TERRAIN_OPTIONS, () => {
    const lines = linesOf(textOf(input));
    const header = readHeader(lines);
    if (!header) fail(1, 'expected a Moving AI header: the lines "type octile", "height H", "width W" and "map"');
    const { width, height } = header;
    const rows = readRows(lines, header);
    const extra = lines.next().value;
    if (extra) fail(extra.number, `the header gives a height of ${height}, but there are more rows`);
    const cells = new Int32Array(width * height);
    rows.forEach(({ text }, y) => {
      for (let x = 0; x < width; x++) cells[y * width + x] = text.charCodeAt(x);
    });
    const name = (code: number): string => String.fromCharCode(code);
    return toGridFile(
      { format: 'moving-ai', width, height, cells, placeOf: (x, y) => `line ${rows[y].number}, column ${x + 1}` },
      () => ({ name, meaning: (code) => MOVING_AI_TERRAINS[name(code)] }),
      options,
    );
  });
}

/** Reads up to the line `map`. Other lines than the three known ones, such as a title, are passed over. */
export function readHeader(lines: Iterator<Line, undefined>): Header | undefined {
  const size: { width?: number; height?: number } = {};
  for (let line = lines.next().value; line; line = lines.next().value) {
    const [, word = '', value] = /^\s*(type|width|height|map)\b[\s:=,;]*(.*)$/i.exec(line.text) ?? [];
    const key = word.toLowerCase();
    if (key === 'width' || key === 'height') {
      if (key in size) fail(line.number, `the header gives the ${key} twice`);
      size[key] = integerOf(line.number, value, `the ${key}`, 1);
    } else if (key === 'type' && value.toLowerCase() !== 'octile') {
      fail(line.number, `the map's type is ${quote(value)}; only "octile" maps are square grids`);
    } else if (key === 'map' && value === '' && (size.width ?? size.height)) {
      const { width, height } = size;
      if (!width || !height) fail(line.number, `the header lacks the ${width ? 'height' : 'width'}`);
      checkGridSize(line.number, width, height);
      return { width, height, line: line.number };
    }
  }
  return undefined;
}

/** Reads as many rows as a header gives, and no further. */
export function readRows(lines: Iterator<Line, undefined>, { width, height, line }: Header): Line[] {
  const rows: Line[] = [];
  while (rows.length < height) {
    const row = lines.next().value;
    if (!row) fail(rows.at(-1)?.number ?? line, `the file ends after ${rows.length} of ${height} rows`);
    const text = row.text.trimStart();
    if (text.length !== width)
      fail(row.number, `the row has ${counted(text.length, 'cell')}, but the header gives a width of ${width}`);
    rows.push({ number: row.number, text });
  }
  return rows;
}

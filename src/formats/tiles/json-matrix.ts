import { fail } from '../input/format-error';
import { isObject, type JsonObject, listAt, scalarText } from '../input/json';
import { checkGridSize } from '../input/limits';
import { integerOf } from '../input/lines';
import { quote, quoteAll } from '../input/printable';
import type { GridFile } from '../map-file';
import type { TerrainOptions } from '../options';
import { gridOfDrawing } from './drawing';
import { gridOfRows, tileRow } from './tile-rows';

const FORMS = 'a list of rows, an object that holds one, { width, height, data }, or a Tiled map';

/** Reads a list of rows, each a list of numbers or a drawn string; an object with one such; or flat data. */
export function parseJsonMatrix(json: unknown, options: TerrainOptions): GridFile {
  if (Array.isArray(json)) return readRows('', json, options);
  if (!isObject(json)) fail(1, `expected ${FORMS}, but found ${quote(json)}`);
  const matrices = Object.keys(json).filter((key) => holdsRows(json[key]));
  if (matrices.length > 1) fail(1, `the object holds several matrices: ${quoteAll(matrices)}; keep one`);
  if (matrices.length === 1) return readRows(matrices[0], listAt(matrices[0], json[matrices[0]]), options);
  return readFlat(Object.fromEntries(Object.entries(json).map(([key, value]) => [key.toLowerCase(), value])), options);
}

/** A list of strings could be anything, so it counts only if it draws with dots or hashes. */
function holdsRows(value: unknown): boolean {
  if (!Array.isArray(value)) return false;
  return (
    Array.isArray(value[0]) || (typeof value[0] === 'string' && /^[.#\d ]{2,}$/.test(value[0]) && /[.#]/.test(value[0]))
  );
}

function readRows(path: string, rows: readonly unknown[], options: TerrainOptions): GridFile {
  if (rows.length === 0) fail(path || 1, 'the list has no rows');
  checkGridSize(path || 1, Array.isArray(rows[0]) ? rows[0].length : 1, rows.length);
  if (rows.every((row) => typeof row === 'string')) {
    return gridOfDrawing(
      rows.map((text, y) => ({ text, place: `${path}[${y}]` })),
      options,
    );
  }
  const tileRows = rows.map((row, y) => {
    const place = `${path}[${y}]`;
    return tileRow(listAt(place, row), place, (x) => `${place}[${x}]`);
  });
  return gridOfRows(tileRows, options);
}

function readFlat(json: JsonObject, options: TerrainOptions): GridFile {
  if (json.data === undefined) fail(1, `expected ${FORMS}`);
  const data = listAt('data', json.data);
  const width = integerOf('width', scalarText(json.width), 'the width', 1);
  const height = integerOf('height', scalarText(json.height), 'the height', 1);
  checkGridSize('width', width, height);
  if (data.length !== width * height)
    fail('data', `${width}×${height} needs ${width * height} cells, not ${data.length}`);
  const rows = Array.from({ length: height }, (_, y) =>
    tileRow(data.slice(y * width, (y + 1) * width), 'data', (x) => `data[${y * width + x}]`),
  );
  return gridOfRows(rows, options);
}

import { fail } from '../input/format-error';
import { checkGridSize } from '../input/limits';
import { isNumber } from '../input/lines';
import { counted, quote } from '../input/printable';
import { tileMeaning } from '../legend';
import type { GridFile } from '../map-file';
import type { TerrainOptions } from '../options';
import { toGridFile } from '../symbol-grid';

/** A row of a matrix, and where in its file each cell is. */
export interface TileRow {
  tiles: Int32Array;
  place: string;
  placeOf(x: number): string;
}

const TRUTHS = new Map([
  ['false', 0],
  ['true', 1],
]);

/** Checks that a row's cells are whole numbers. Text that spells one counts, and `true` is 1. */
export function tileRow(cells: readonly unknown[], place: string, placeOf: (x: number) => string): TileRow {
  const tiles = new Int32Array(cells.length);
  cells.forEach((cell, x) => {
    const value = typeof cell === 'string' || typeof cell === 'boolean' ? tileNumber(String(cell)) : cell;
    if (typeof value !== 'number' || !Number.isInteger(value) || Math.abs(value) >= 2 ** 31) {
      fail(placeOf(x), `expected a tile's whole number, but found ${cell === '' ? 'an empty cell' : quote(cell)}`);
    }
    tiles[x] = value;
  });
  return { tiles, place, placeOf };
}

/** The number that a cell spells, with a decimal point or comma or as `true` or `false`, or else NaN. */
export function tileNumber(cell: string): number {
  const spelled = cell.replace(',', '.').replace(/\u2212/, '-');
  // 1,000 and 1.000 are one to some and a thousand to others. Since any tile but 0 blocks, either reading will do.
  return isNumber(spelled) ? Number(spelled) : (TRUTHS.get(cell.toLowerCase()) ?? NaN);
}

/** Makes a grid of rows that must be equally long. */
export function gridOfRows(rows: readonly TileRow[], options: TerrainOptions): GridFile {
  const width = rows[0].tiles.length;
  const height = rows.length;
  const ragged = rows.find(({ tiles }) => tiles.length !== width);
  if (ragged)
    fail(ragged.place, `the row has ${counted(ragged.tiles.length, 'cell')}, but ${rows[0].place} has ${width}`);
  checkGridSize(rows[0].place, width, height);
  const cells = new Int32Array(width * height);
  rows.forEach(({ tiles }, y) => cells.set(tiles, y * width));
  return toGridFile(
    { format: 'matrix', width, height, cells, placeOf: (x, y) => rows[y].placeOf(x) },
    // Tiled writes -1 for no tile and 0 for its first tile. Others write -1 for a wall and 0 for the floor.
    ([lowest]) => ({ meaning: (id) => (lowest < 0 && id <= 0 ? undefined : tileMeaning(id)) }),
    options,
  );
}

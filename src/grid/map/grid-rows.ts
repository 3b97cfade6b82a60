import { checkList, describeValue } from '../../core/input/checks';
import { readTerrains, type TerrainOptions } from '../../cells/map/terrain-data';

const DOT = 46;
const HASH = 35;
const DIGIT_ZERO = 48;

/** The number of cells in the first row of a grid. */
export function widthOfRow(row: unknown): number {
  if (typeof row === 'string') return Array.from(row).length;
  checkList(row, 'rows[0]');
  return row.length;
}

/** Turns one row given to `Grid.from` into exactly `width` terrain ids. The result may be `row` itself. */
export function readRow<T>(
  row: ArrayLike<T> | string,
  width: number,
  terrainOf: TerrainOptions<T>['terrain'],
  name: string,
): Uint8Array {
  if (typeof row !== 'string') return readTerrains(row, width, terrainOf, name);
  // Splitting by code point lets a map be drawn in emoji.
  if (terrainOf) return readTerrains(Array.from(row) as T[], width, terrainOf, name);

  const terrains = new Uint8Array(row.length);
  for (let x = 0; x < row.length; x++) {
    const code = row.charCodeAt(x);
    if (code === HASH) terrains[x] = 1;
    else if (code >= DIGIT_ZERO && code <= DIGIT_ZERO + 9) terrains[x] = code - DIGIT_ZERO;
    else if (code !== DOT) {
      const character = describeValue(Array.from(row)[x]);
      throw new RangeError(
        `${name}[${x}] is ${character}; expected ".", "#" or a digit, or a terrain option to read it`,
      );
    }
  }
  checkList(terrains, name, width);
  return terrains;
}

import { type FileInput, textOf } from '../input/file-input';
import { looksLikeJson, parseJson } from '../input/json';
import type { GridFile } from '../map-file';
import { runReader, TERRAIN_OPTIONS, type TerrainOptions } from '../options';
import { parseCsvMatrix } from './csv-matrix';
import { parseJsonMatrix } from './json-matrix';

/**
 * Reads a matrix of tile numbers from CSV or JSON. Tile 0 is open, and tiles 1 to 255 block as the terrain of their
 * number. A matrix with negative numbers needs `passable` or `blocked`.
 * @throws FormatError if the file is broken, ambiguous or beyond a limit.
 */
export function readTileMatrix(input: FileInput, options: TerrainOptions = {}): GridFile {
  return runReader(options, TERRAIN_OPTIONS, () => {
    const text = textOf(input);
    return looksLikeJson(text) ? parseJsonMatrix(parseJson(text), options) : parseCsvMatrix(text, options);
  });
}

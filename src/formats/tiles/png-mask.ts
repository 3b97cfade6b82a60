import { colourName, packColour } from '../colour-name';
import { bytesOf, type FileInput } from '../input/file-input';
import { fail } from '../input/format-error';
import { type Convention, OPEN } from '../legend';
import type { GridFile } from '../map-file';
import { runReader, TERRAIN_OPTIONS, type TerrainOptions } from '../options';
import { toGridFile } from '../symbol-grid';
import { decodePng } from './png-image';

/** Negative, since every other symbol is a packed colour. */
const BLACK = -3;
const WHITE = -2;
const TRANSPARENT = -1;
const NAMES: Partial<Record<number, string>> = { [BLACK]: 'black', [WHITE]: 'white', [TRANSPARENT]: 'transparent' };

/** A pixel whose channels differ by more than this is a colour, and not a grey with a tint. */
const GREY_SPREAD = 48;
const HALF = 128;
const MOST_COLOURS = 255;

/**
 * Reads a PNG mask, a pixel a cell. Greys go to the nearer of `black`, which is terrain 1, and `white`, which is open,
 * as is `transparent`. Colours, named as in `#ff0000`, need `passable` or `blocked`.
 * @throws FormatError if the file is broken, ambiguous or beyond a limit.
 */
export function readPngMask(input: Exclude<FileInput, string>, options: TerrainOptions = {}): GridFile {
  return runReader(options, TERRAIN_OPTIONS, () => {
    const { width, height, pixel } = decodePng(bytesOf(input));
    const cells = new Int32Array(width * height);
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) cells[y * width + x] = symbolOf(pixel(x, y));
    }
    const placeOf = (x: number, y: number): string => `pixel ${x}, ${y}`;
    return toGridFile({ format: 'png', width, height, cells, placeOf }, conventionFor, options);
  });
}

function symbolOf(rgba: readonly number[]): number {
  const red = rgba[0];
  const green = rgba[1];
  const blue = rgba[2];
  if (rgba[3] < HALF) return TRANSPARENT;
  if (Math.max(red, green, blue) - Math.min(red, green, blue) > GREY_SPREAD) return packColour(red, green, blue);
  return red + green + blue < 3 * HALF ? BLACK : WHITE;
}

function conventionFor(symbols: number[]): Convention<number> {
  if (symbols.length > MOST_COLOURS) fail(undefined, `a picture of ${symbols.length} colours is not a mask`);
  // White on a see-through ground could be the walls or the floor.
  const lightOnly = !symbols.includes(BLACK) && symbols.includes(WHITE) && symbols.includes(TRANSPARENT);
  const meaning = (symbol: number): number | undefined => {
    if (symbol >= 0 || lightOnly) return undefined;
    return symbol === BLACK ? 1 : OPEN;
  };
  return { meaning, name: (symbol) => NAMES[symbol] ?? colourName(symbol) };
}

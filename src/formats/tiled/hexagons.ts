import { fail } from '../input/format-error';
import { integerOf } from '../input/lines';
import { quote } from '../input/printable';
import type { Bounds } from '../flatten-layers';
import type { GridFile } from '../map-file';
import type { TiledDocument } from './document';

/** The layout and measures of a hexagonal map whose cell `[0, 0]` is at `origin` in the file. */
export function hexagonsOf(
  { place, attribute }: TiledDocument,
  origin: Bounds,
): Pick<GridFile, 'layout' | 'tileSize' | 'hexSideLength'> {
  const oneOf = (name: string, [usual, other]: string[]): string => {
    const value = attribute(name)?.toLowerCase() || usual;
    if (value === usual || value === other) return value;
    fail(place, `expected "${usual}" or "${other}" for the ${name}, but found ${quote(value)}`);
  };
  const pixels = (name: string, least: number): number => integerOf(place, attribute(name), `the ${name}`, least);
  const inRows = oneOf('staggeraxis', ['y', 'x']) === 'y';
  const oddInFile = oneOf('staggerindex', ['odd', 'even']) === 'odd';
  // Counted from an odd origin, the file's odd rows or columns are the grid's even ones.
  const swapped = (inRows ? origin.y : origin.x) % 2 !== 0;
  return {
    layout: `${oddInFile === swapped ? 'even' : 'odd'}-${inRows ? 'r' : 'q'}`,
    tileSize: [pixels('tilewidth', 1), pixels('tileheight', 1)],
    hexSideLength: attribute('hexsidelength') === undefined ? 0 : pixels('hexsidelength', 0),
  };
}

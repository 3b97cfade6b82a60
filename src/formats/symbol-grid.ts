import { Grid } from '../grid/map/grid';
import { checkLimit, LIMITS } from './input/limits';
import { assignTerrains, type Convention } from './legend';
import type { GridFile } from './map-file';
import type { TerrainOptions } from './options';

/** A grid as its file has it: a number for each cell's tile, character or colour, row after row. */
export interface SymbolGrid {
  format: GridFile['format'];
  width: number;
  height: number;
  cells: Int32Array;
  /** Where in the file a cell is. */
  placeOf(x: number, y: number): string | number;
}

/** Adds the symbols that occur in `cells` to a set. */
export function collectSymbols(cells: ArrayLike<number>, symbols = new Set<number>()): Set<number> {
  for (let index = 0; index < cells.length; index++) {
    if (index > 0 && cells[index] === cells[index - 1]) continue;
    symbols.add(cells[index]);
    checkLimit(undefined, symbols.size, LIMITS.symbols, 'different tiles, characters or colours');
  }
  return symbols;
}

/** Turns symbols into terrains, and those into a grid. `conventionFor` sees the symbols that occur, ascending. */
export function toGridFile(
  { format, width, height, cells, placeOf }: SymbolGrid,
  conventionFor: (symbols: number[]) => Convention<number>,
  options: TerrainOptions,
): GridFile {
  const symbols = [...collectSymbols(cells)].sort((a, b) => a - b);
  const place = (symbol: number): string | number => {
    const index = cells.indexOf(symbol);
    return placeOf(index % width, Math.floor(index / width));
  };
  const { terrains, legend } = assignTerrains(symbols, { ...conventionFor(symbols), place }, options);
  const data = new Uint8Array(cells.length);
  for (let index = 0; index < cells.length; index++) {
    data[index] = index > 0 && cells[index] === cells[index - 1] ? data[index - 1] : (terrains.get(cells[index]) ?? 0);
  }
  const map = Grid.from({ width, height, data });
  return { kind: 'grid', format, map, legend, size: [width, height], origin: [0, 0] };
}

import { readCorners, readExtent, volumeOf } from '../../core/map/boxes';
import { checkBoolean, checkList, checkTerrain, checkWhole, isList, wrongType } from '../../core/input/checks';
import { directionOf } from '../../cells/map/directions';
import { readRow, widthOfRow } from './grid-rows';
import { GridStore } from './grid-store';
import { linkCells, type LinkOptions } from '../../cells/map/link-cells';
import { describePoint, readCell, wrongCoordinates, type PointLike2 } from '../../core/input/points';
import { STORE } from '../../core/map/store';
import { readTerrainOption, readTerrains, type TerrainOptions } from '../../cells/map/terrain-data';

export const MAX_SIDE = 32_768;
export const MAX_CELLS = 67_108_864;

/** A whole grid in one flat array. */
export interface GridData<T = number> {
  readonly width: number;
  readonly height: number;
  /** `width` × `height` values, row after row. */
  readonly data: ArrayLike<T>;
}

/** A 2D map that holds a terrain id, 0 to 255, in each cell. Points are `[x, y]`, where y is the row. */
export class Grid {
  /** @internal */
  declare readonly [STORE]: GridStore;

  /** Makes a grid of terrain 0, of at most 32,768 cells a side and 2^26 in all. */
  constructor(width: number, height: number) {
    checkSize(width, height);
    this[STORE] = new GridStore(width, height);
  }

  /**
   * Copies a grid from rows indexed `[y][x]`, or from flat data. In a row that is a string, `.` is terrain 0, `#` is 1
   * and a digit is itself, unless `terrain` reads the characters.
   *
   * @example
   * Grid.from(['....', '.##.', '....']);
   * Grid.from(tiles, { terrain: (tile) => (tile.collides ? 1 : 0) });
   */
  static from<T = number>(source: readonly ArrayLike<T>[] | GridData<T>, options?: TerrainOptions<T>): Grid {
    const terrainOf = readTerrainOption(options, 'Grid.from');
    return isList(source)
      ? copyRows(source as readonly ArrayLike<T>[], terrainOf)
      : copyData(source as GridData<T>, terrainOf);
  }

  /** The number of columns. */
  get width(): number {
    return this[STORE].width;
  }

  /** The number of rows. */
  get height(): number {
    return this[STORE].height;
  }

  /** Whether a cell is on the grid. */
  contains(point: PointLike2): boolean {
    const cell = readCell(point, 2, 'point');
    return this[STORE].contains(cell[0], cell[1]);
  }

  /** The terrain of a cell. */
  get(point: PointLike2): number {
    const store = this[STORE];
    const cell = store.cell(point, 'point');
    return store.cells[cell[1] * store.width + cell[0]];
  }

  /** Changes the terrain of a cell. */
  set(point: PointLike2, terrain: number): void {
    const cell = this[STORE].cell(point, 'point');
    this[STORE].set(cell[0], cell[1], checkTerrain(terrain, 'terrain'));
  }

  /** Gives one terrain to every cell from `min` to `max`, both included. */
  fill(min: PointLike2, max: PointLike2, terrain: number): void {
    this[STORE].write(readCorners(this[STORE], min, max, 2), checkTerrain(terrain, 'terrain'));
  }

  /** Copies out the terrains of the `size` cells that start at `min`, row after row. */
  read(min: PointLike2, size: PointLike2): Uint8Array {
    return this[STORE].read(readExtent(this[STORE], min, size, 2));
  }

  /** Copies `data`, row after row, into the `size` cells that start at `min`. */
  write<T = number>(min: PointLike2, size: PointLike2, data: ArrayLike<T>, options?: TerrainOptions<T>): void {
    const box = readExtent(this[STORE], min, size, 2);
    this[STORE].write(box, readTerrains(data, volumeOf(box), readTerrainOption(options, 'write'), 'data'));
  }

  /** Forbids, or allows again, the step from a cell to an adjacent one. Forbid both directions to make a thin wall. */
  setMove(from: PointLike2, to: PointLike2, allowed: boolean): void {
    this[STORE].setMove(...readStep(this[STORE], from, to), checkBoolean(allowed, 'allowed'));
  }

  /** `false` if `setMove` has forbidden the step from a cell to an adjacent one. Terrain plays no part. */
  getMove(from: PointLike2, to: PointLike2): boolean {
    return this[STORE].getMove(...readStep(this[STORE], from, to));
  }

  /**
   * Joins two cells, as a portal or a lift does, for any agent that can stand at both ends. Linking again adds a
   * parallel link.
   */
  link(a: PointLike2, b: PointLike2, options: LinkOptions): void {
    linkCells(this[STORE], 2, a, b, options);
  }

  /** Removes all links between two cells, both ways. */
  unlink(a: PointLike2, b: PointLike2): void {
    const store = this[STORE];
    store.links.unlink(store.cell(a, 'link start'), store.cell(b, 'link end'));
  }
}

function readStep(store: GridStore, from: unknown, to: unknown): [x: number, y: number, direction: number] {
  const start = store.cell(from, 'from');
  const end = store.cell(to, 'to');
  const direction = directionOf(end[0] - start[0], end[1] - start[1]);
  if (direction < 0) throw wrongCoordinates(end, 2, `a cell adjacent to ${describePoint(start, 2)}`, 'to');
  return [start[0], start[1], direction];
}

function checkSize(width: number, height: number): void {
  const cells = checkWhole(width, 1, MAX_SIDE, 'width') * checkWhole(height, 1, MAX_SIDE, 'height');
  if (cells > MAX_CELLS) {
    throw new RangeError(`a ${width}×${height} grid has ${cells} cells; expected at most ${MAX_CELLS} (2^26)`);
  }
}

// These two are outside the class, since the bundler renames a class that mentions itself.

function copyRows<T>(rows: readonly ArrayLike<T>[], terrainOf: TerrainOptions<T>['terrain']): Grid {
  if (rows.length === 0) throw new RangeError('rows is []; expected at least one row');
  const grid = new Grid(widthOfRow(rows[0]), rows.length);
  const { cells, width, height } = grid[STORE];
  for (let y = 0; y < height; y++) cells.set(readRow(rows[y], width, terrainOf, `rows[${y}]`), y * width);
  return grid;
}

function copyData<T>(source: GridData<T>, terrainOf: TerrainOptions<T>['terrain']): Grid {
  if (typeof source !== 'object' || source === null) {
    throw wrongType(source, 'an array of rows, or { width, height, data }', 'the source of a grid');
  }
  const { width, height, data } = source;
  checkSize(width, height);
  checkList(data, 'data', width * height);
  const grid = new Grid(width, height);
  grid[STORE].cells.set(readTerrains(data, width * height, terrainOf, 'data'));
  return grid;
}

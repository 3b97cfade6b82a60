import type { Point3 } from '../../core/input/points';
import type { Box } from '../../core/map/boxes';
import { ChunkTable } from '../../core/map/chunk-table';
import type { Moves, Place } from '../../core/moves/moves';
import { NOWHERE, TILE_BITS, TILE_CELLS, type Kernel } from '../generated/bindings';
import { forEachPoint } from './reach';

/** The kernel's number for a cell or a waypoint. */
export type Cell = number;

/** Numbers the parts of a map that agents come to, in tiles of cells that lie close together. */
export interface Tiling {
  /** Numbers a place if need be. @param moves tell which waypoints are close */
  cellOf(x: number, y: number, z: number, moves: Moves): Cell;
  /** `NOWHERE` for a place that has no number yet. */
  find(place: Place): Cell;
  /** `undefined` for a slot of a tile that is not full. */
  placeOf(cell: Cell): Place | undefined;
  /** Visits the numbered places in a box, a tile at a time. */
  forEachIn(box: Box, visit: (cell: Cell) => void): void;
}

/** Squares of 8 by 8 cells, or cubes of 4 by 4 by 4 voxels. */
export class CellTiling implements Tiling {
  readonly #bits: number;
  readonly #tiles = new ChunkTable<number>();
  /** Each tile's position, counted in tiles. */
  readonly #origins: Point3[] = [[NaN, NaN, NaN]];
  #lastTile = 0;

  constructor(
    private readonly kernel: Kernel,
    dimensions: 2 | 3,
  ) {
    kernel.setCrowdTileSide((this.#bits = TILE_BITS / dimensions));
  }

  cellOf(x: number, y: number, z: number): Cell {
    const bits = this.#bits;
    const last = this.#origins[this.#lastTile];
    if (last[0] !== x >> bits || last[1] !== y >> bits || last[2] !== z >> bits) {
      this.#lastTile = this.#tileAt(x >> bits, y >> bits, z >> bits);
    }
    return this.#cellIn(this.#lastTile, x, y, z);
  }

  find([x, y, z]: Place): Cell {
    const tile = this.#tiles.get(x >> this.#bits, y >> this.#bits, z >> this.#bits);
    return tile ? this.#cellIn(tile, x, y, z) : NOWHERE;
  }

  placeOf(cell: Cell): Place {
    const bits = this.#bits;
    const last = (1 << bits) - 1;
    const origin = this.#origins[cell >> TILE_BITS];
    const slot = cell & (TILE_CELLS - 1);
    return [
      (origin[0] << bits) | (slot & last),
      (origin[1] << bits) | ((slot >> bits) & last),
      (origin[2] << bits) | (slot >> (2 * bits)),
    ];
  }

  tileAfter(tile: number, axis: number): number {
    const origin: Point3 = [...this.#origins[tile]];
    origin[axis]++;
    return this.#tileAt(...origin);
  }

  forEachIn({ min, max }: Box, visit: (cell: Cell) => void): void {
    const side = 1 << this.#bits;
    const [low, high] = [min, max].map((corner) => corner.map((value) => Math.floor(value / side)));
    const visitTile = (tile: number | undefined): void => {
      if (!tile) return;
      const origin = this.#origins[tile];
      const first = origin.map((value, axis) => Math.max(value * side, min[axis]));
      const last = origin.map((value, axis) => Math.min(value * side + side - 1, max[axis]));
      forEachPoint(first, last, (x, y, z) => visit(this.#cellIn(tile, x, y, z)));
    };
    const count = high.reduce((product, end, axis) => product * (end - low[axis] + 1), 1);
    if (count < this.#origins.length) forEachPoint(low, high, (x, y, z) => visitTile(this.#tiles.get(x, y, z)));
    else this.#origins.forEach((_, tile) => visitTile(tile));
  }

  #cellIn(tile: number, x: number, y: number, z: number): Cell {
    const bits = this.#bits;
    const last = (1 << bits) - 1;
    return (tile << TILE_BITS) | (x & last) | ((y & last) << bits) | ((z & last) << (2 * bits));
  }

  #tileAt(x: number, y: number, z: number): number {
    let tile = this.#tiles.get(x, y, z);
    if (!tile) {
      this.#tiles.set(x, y, z, (tile = this.#origins.push([x, y, z]) - 1));
      this.kernel.reserveCrowdTiles(tile + 1);
    }
    return tile;
  }
}

/** Ids say nothing of what is near, so a waypoint that needs a number takes those around it into its tile. */
export class GraphTiling implements Tiling {
  readonly #cells = new Map<number, Cell>();
  /** The waypoints of each tile. */
  readonly #ids: number[][] = [[]];

  constructor(private readonly kernel: Kernel) {}

  cellOf(id: number, _y: number, _z: number, moves: Moves): Cell {
    const known = this.#cells.get(id);
    if (known) return known;
    const ids: number[] = [];
    const first = (this.#ids.push(ids) - 1) << TILE_BITS;
    this.kernel.reserveCrowdTiles(this.#ids.length);
    const add = (near: number): void => {
      if (ids.length < TILE_CELLS && !this.#cells.has(near)) this.#cells.set(near, first + ids.push(near) - 1);
    };
    add(id);
    for (let slot = 0; slot < ids.length && ids.length < TILE_CELLS; slot++) {
      if (moves.contains([ids[slot], 0, 0])) moves.forEachMove([ids[slot], 0, 0], false, undefined, add);
    }
    return first;
  }

  find([id]: Place): Cell {
    return this.#cells.get(id) ?? NOWHERE;
  }

  placeOf(cell: Cell): Place | undefined {
    const id = this.#ids[cell >> TILE_BITS][cell & (TILE_CELLS - 1)];
    return id === undefined ? undefined : [id, 0, 0];
  }

  forEachIn({ min, max }: Box, visit: (cell: Cell) => void): void {
    const visitIfInside = (cell: Cell | undefined, id: number): void => {
      if (cell && id >= min[0] && id <= max[0]) visit(cell);
    };
    if (min[0] === max[0]) visitIfInside(this.#cells.get(min[0]), min[0]);
    else this.#cells.forEach(visitIfInside);
  }
}

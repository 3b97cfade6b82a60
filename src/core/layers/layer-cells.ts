import type { Point3 } from '../input/points';
import { forEachCell, volumeOf, type Box } from '../map/boxes';
import { ChunkTable } from '../map/chunk-table';
import { Journal } from '../map/journal';
import { isBlank, setBit, TILE_CELLS, Tiling, type TileMask } from './tiles';
import { Zone } from './zone';

/** A tile that holds something other than 0. */
export interface Tile {
  readonly at: Point3;
  readonly values: Float32Array;
  /** Its cells with a finite extra above 0, and those with `Infinity`. */
  readonly costly: TileMask;
  readonly blocked: TileMask;
  /** The version at which it last went into the journal. */
  recorded: number;
}

export type TileVisitor = (tileX: number, tileY: number, tileZ: number) => void;

/** What a `CostLayer` holds. It checks no input. Readers keep the `version` that they have seen, and ask what changed. */
export class LayerCells {
  readonly tiling: Tiling;
  readonly tiles = new ChunkTable<Tile>();
  /** Each entry is one tile. A tile is recorded once, however often it is edited, until `version` is next read. */
  readonly #journal = new Journal();
  #lastRead = 0;
  readonly #blocking = new Set<Tile>();
  #zone: Zone | undefined;

  /** @param owner the journal of its map, which finders also hold */
  constructor(
    axes: 1 | 2 | 3,
    readonly owner?: Journal,
  ) {
    this.tiling = new Tiling(axes);
  }

  get version(): number {
    return (this.#lastRead = this.#journal.version);
  }

  /** The cells that are `Infinity` now, if any are. */
  get zone(): Zone | undefined {
    return this.#blocking.size > 0 ? (this.#zone ??= new Zone(this.tiling, this.#blocking)) : undefined;
  }

  /** Visits the tiles that changed after a version, some more than once. Returns false, visiting none, if it is too old. */
  changesSince(version: number, visit: TileVisitor): boolean {
    return version >= 0 && this.#journal.replay(version, visit);
  }

  get(x: number, y: number, z: number): number {
    const { tiling } = this;
    const tile = this.tiles.get(x >> tiling.bitsX, y >> tiling.bitsY, z >> tiling.bitsZ);
    return tile ? tile.values[tiling.indexOf(x, y, z)] : 0;
  }

  /** The highest finite extra under a body. */
  highest(x: number, y: number, z: number, body: Point3): number {
    let highest = 0;
    for (let cellZ = z; cellZ < z + body[2]; cellZ++) {
      for (let cellY = y; cellY < y + body[1]; cellY++) {
        for (let cellX = x; cellX < x + body[0]; cellX++) {
          const value = this.get(cellX, cellY, cellZ);
          if (value > highest && value < Infinity) highest = value;
        }
      }
    }
    return highest;
  }

  set(x: number, y: number, z: number, extra: number): void {
    const { tiling } = this;
    const value = Math.fround(extra);
    const [tileX, tileY, tileZ] = [x >> tiling.bitsX, y >> tiling.bitsY, z >> tiling.bitsZ];
    const index = tiling.indexOf(x, y, z);
    let tile = this.tiles.get(tileX, tileY, tileZ);
    if (value === (tile ? tile.values[index] : 0)) return;
    tile ??= this.#addTile([tileX, tileY, tileZ]);
    tile.values[index] = value;
    setBit(tile.costly, index, value > 0 && value < Infinity);
    if (setBit(tile.blocked, index, value === Infinity)) {
      this.#zone = undefined;
      if (isBlank(tile.blocked)) this.#blocking.delete(tile);
      else this.#blocking.add(tile);
    }
    if (value === 0 && isBlank(tile.costly) && isBlank(tile.blocked)) this.#remove(tile);
    else this.#record(tile);
  }

  /** Gives a box one extra, or one for each cell, x fastest. */
  write(box: Box, source: number | ArrayLike<number>): void {
    let next = 0;
    forEachCell(box, (x, y, z) => this.set(x, y, z, typeof source === 'number' ? source : source[next++]));
  }

  /** Sets a box to 0, at the cost of the box or of the layer, whichever is less. */
  erase(box: Box): void {
    if (volumeOf(box) <= this.tiles.size * TILE_CELLS) return this.write(box, 0);
    this.tiles.forEach(({ at }) => {
      const { min, max } = this.tiling.cellsOf(...at);
      for (const axis of [0, 1, 2]) {
        min[axis] = Math.max(min[axis], box.min[axis]);
        max[axis] = Math.min(max[axis], box.max[axis]);
      }
      this.write({ min, max }, 0);
    });
  }

  clear(): void {
    this.tiles.forEach((tile) => this.#remove(tile));
    this.#blocking.clear();
    this.#zone = undefined;
  }

  #addTile(at: Point3): Tile {
    const tile: Tile = { at, values: new Float32Array(TILE_CELLS), costly: [0, 0], blocked: [0, 0], recorded: -1 };
    this.tiles.set(...at, tile);
    return tile;
  }

  #remove(tile: Tile): void {
    this.tiles.delete(...tile.at);
    this.#record(tile);
  }

  #record(tile: Tile): void {
    if (tile.recorded >= this.#lastRead) return;
    tile.recorded = this.#journal.version;
    this.#journal.record(...tile.at, ...tile.at);
  }
}

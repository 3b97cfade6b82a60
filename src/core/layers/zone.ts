import type { Point3 } from '../input/points';
import { boxAt, forEachCell } from '../map/boxes';
import { ChunkTable } from '../map/chunk-table';
import type { Obstacles } from '../moves/point-set';
import { countBits, hasBit, setBit, type TileMask, type Tiling } from './tiles';

/** The cells that a layer blocked at one moment. It never changes, so both engines see the same in a paused search. */
export class Zone {
  readonly masks = new ChunkTable<TileMask>();
  #points: Point3[] | undefined;
  #size: number | undefined;

  constructor(
    private readonly tiling: Tiling,
    tiles: Iterable<{ readonly at: Point3; readonly blocked: TileMask }>,
  ) {
    for (const { at, blocked } of tiles) this.masks.set(...at, [...blocked]);
  }

  /** The same zone but for the cells under a body. */
  without(position: Point3, body: Point3): Zone {
    if (!this.touches(...position, body)) return this;
    const { tiling } = this;
    const zone = new Zone(tiling, []);
    this.masks.forEach((mask, x, y, z) => zone.masks.set(x, y, z, mask));
    forEachCell(boxAt(position, body), (x, y, z) => {
      const tile: Point3 = [x >> tiling.bitsX, y >> tiling.bitsY, z >> tiling.bitsZ];
      const mask: TileMask = [...(zone.masks.get(...tile) ?? [0, 0])];
      if (setBit(mask, tiling.indexOf(x, y, z), false)) zone.masks.set(...tile, mask);
    });
    return zone;
  }

  /** The number of its cells. */
  get size(): number {
    if (this.#size !== undefined) return this.#size;
    let size = 0;
    this.masks.forEach((mask) => (size += countBits(mask)));
    return (this.#size = size);
  }

  get points(): Point3[] {
    if (this.#points) return this.#points;
    const points: Point3[] = [];
    this.masks.forEach((mask, ...tile) => {
      let index = 0;
      forEachCell(this.tiling.cellsOf(...tile), (x, y, z) => hasBit(mask, index++) && points.push([x, y, z]));
    });
    return (this.#points = points);
  }

  /** Whether a body at this position covers a cell of the zone. */
  touches(x: number, y: number, z: number, body: Point3): boolean {
    const { tiling, masks } = this;
    for (let cellZ = z; cellZ < z + body[2]; cellZ++) {
      for (let cellY = y; cellY < y + body[1]; cellY++) {
        for (let cellX = x; cellX < x + body[0]; cellX++) {
          const mask = masks.get(cellX >> tiling.bitsX, cellY >> tiling.bitsY, cellZ >> tiling.bitsZ);
          if (mask && hasBit(mask, tiling.indexOf(cellX, cellY, cellZ))) return true;
        }
      }
    }
    return false;
  }
}

/** The zones of several layers, as one agent runs into them. */
export class Zones implements Obstacles {
  constructor(
    readonly all: readonly Zone[],
    private readonly body: Point3,
    private readonly isOnMap: (point: Point3) => boolean,
  ) {}

  /** A waypoint may have been removed since it was blocked. */
  get points(): Point3[] {
    return this.all.flatMap(({ points }) => points.filter(this.isOnMap));
  }

  touches(x: number, y: number, z: number): boolean {
    return this.all.some((zone) => zone.touches(x, y, z, this.body));
  }
}

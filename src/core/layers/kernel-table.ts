import { PAGE_BITS } from '../generated/bindings';
import type { Point3 } from '../input/points';
import { forEachCell } from '../map/boxes';
import { ChunkTable } from '../map/chunk-table';
import type { LayerHost } from './layer-host';
import type { Address, PlaceNumber } from '../wasm/kernel';
import { highestInTile } from './highest';
import type { LayerCells, TileVisitor } from './layer-cells';

const PAGE_PLACES = 1 << PAGE_BITS;

/** One layer in the kernel: what the body pays at each place, in a search's units. It has pages only where that is not 0. */
export class KernelTable {
  directory: Address = 0;
  pageCount = 0;
  /** For each page of places that has memory, how many of them have an extra. */
  readonly #counts = new Map<number, number>();
  /** The tiles of positions that are still to be copied. */
  readonly #stale: Point3[] = [];
  #isStale = new ChunkTable<true>();
  #layer: LayerCells | undefined;
  #version = -1;
  #floats = new Float32Array(0);

  /** @param sparePages pages of zeros, which the tables of an encoding share */
  constructor(
    private readonly encoding: LayerHost,
    private readonly sparePages: Address[],
  ) {}

  /** Notes which tiles keep this from being a copy of a layer as it is now. */
  follow(layer: LayerCells): void {
    const since = layer === this.#layer ? this.#version : -1;
    [this.#layer, this.#version] = [layer, layer.version];
    if (since === this.#version) return;
    const { bitsX, bitsY, bitsZ } = layer.tiling;
    const [width, height, depth] = this.encoding.moves.body;
    // A cell bears on every position at which the body covers it.
    const note: TileVisitor = (tileX, tileY, tileZ) => {
      for (let z = tileZ + ((1 - depth) >> bitsZ); z <= tileZ; z++) {
        for (let y = tileY + ((1 - height) >> bitsY); y <= tileY; y++) {
          for (let x = tileX + ((1 - width) >> bitsX); x <= tileX; x++) {
            if (this.#isStale.get(x, y, z)) continue;
            this.#isStale.set(x, y, z, true);
            this.#stale.push([x, y, z]);
          }
        }
      }
    };
    if (layer.changesSince(since, note)) return;
    for (const page of this.#counts.keys()) this.#release(page);
    this.#stale.length = 0;
    this.#isStale = new ChunkTable();
    layer.tiles.forEach((_, x, y, z) => note(x, y, z));
  }

  /** Copies up to this many of those tiles, and returns whether none is left. */
  copy(tiles: number): boolean {
    for (const tile of this.#stale.splice(-tiles)) {
      this.#isStale.delete(...tile);
      this.#copyTile(this.#layer as LayerCells, tile);
    }
    return this.#stale.length === 0;
  }

  #copyTile(layer: LayerCells, tile: Point3): void {
    const { encoding } = this;
    const { moves } = encoding;
    const { body, unit } = moves;
    const box = layer.tiling.cellsOf(...tile);
    const extras = highestInTile(layer, tile, body);
    const isPoint = body[0] * body[1] * body[2] === 1;
    const corner: Point3 = [0, 0, 0];
    const isOnMap = (x: number, y: number, z: number): boolean => {
      corner[0] = x;
      corner[1] = y;
      corner[2] = z;
      return moves.contains(corner);
    };
    let index = 0;
    forEachCell(box, (x, y, z) => {
      const extra = extras[index++];
      if (isOnMap(x, y, z) && (isPoint || isOnMap(x + body[0] - 1, y + body[1] - 1, z + body[2] - 1)))
        this.#write(encoding.placeAt(x, y, z), extra < Infinity ? Math.fround(extra * unit) : 0);
    });
  }

  get #memory(): Float32Array {
    if (this.#floats.length === 0) this.#floats = new Float32Array(this.encoding.kernel.memory.buffer);
    return this.#floats;
  }

  #write(place: PlaceNumber, units: number): void {
    const page = place >>> PAGE_BITS;
    const index = place & (PAGE_PLACES - 1);
    const address = page < this.pageCount ? this.encoding.integers[(this.directory >> 2) + page] : 0;
    const before = address && this.#memory[(address >> 2) + index];
    if (before === units) return;
    const at = ((address || this.#add(page)) >> 2) + index;
    this.#memory[at] = units;
    if (before > 0 && units > 0) return;
    const count = (this.#counts.get(page) ?? 0) + (units > 0 ? 1 : -1);
    if (count > 0) this.#counts.set(page, count);
    else this.#release(page);
  }

  #add(page: number): Address {
    const { encoding } = this;
    if (page >= this.pageCount) {
      const pageCount = Math.max(page + 1, 2 * this.pageCount);
      const directory = encoding.kernel.take(4 * pageCount);
      encoding.bytes.copyWithin(directory, this.directory, this.directory + 4 * this.pageCount);
      [this.directory, this.pageCount] = [directory, pageCount];
    }
    const address = this.sparePages.pop() ?? encoding.kernel.take(4 * PAGE_PLACES);
    return (encoding.integers[(this.directory >> 2) + page] = address);
  }

  #release(page: number): void {
    const { integers } = this.encoding;
    const address = integers[(this.directory >> 2) + page];
    integers[(this.directory >> 2) + page] = 0;
    integers.fill(0, address >> 2, (address >> 2) + PAGE_PLACES);
    this.sparePages.push(address);
    this.#counts.delete(page);
  }
}

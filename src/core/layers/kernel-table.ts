import { PAGE_BITS } from '../generated/bindings';
import { forEachPosition } from '../moves/positions';
import { ChunkTable } from '../map/chunk-table';
import type { Encoding } from '../wasm/encoding';
import type { Address, PlaceNumber } from '../wasm/kernel';
import type { LayerStore } from './layer-store';

const PAGE_PLACES = 1 << PAGE_BITS;

/** One layer in the kernel: what the body pays at each place, in a search's units. It has pages only where that is not 0. */
export class KernelTable {
  directory: Address = 0;
  pageCount = 0;
  /** For each page of places that has memory, how many of them have an extra. */
  readonly #counts = new Map<number, number>();
  #layer: LayerStore | undefined;
  #version = -1;
  #floats = new Float32Array(0);

  /** @param sparePages pages of zeros, which the tables of an encoding share */
  constructor(
    private readonly encoding: Encoding,
    private readonly sparePages: Address[],
  ) {}

  /** Makes this a copy of a layer as it is now. */
  follow(layer: LayerStore): void {
    const since = layer === this.#layer ? this.#version : -1;
    [this.#layer, this.#version] = [layer, layer.version];
    if (since === this.#version) return;
    let changed = new ChunkTable<unknown>();
    if (!layer.changesSince(since, (x, y, z) => changed.set(x, y, z, true))) {
      for (const page of this.#counts.keys()) this.#release(page);
      changed = layer.tiles;
    }
    const { encoding } = this;
    const { moves } = encoding;
    changed.forEach((_, tileX, tileY, tileZ) =>
      forEachPosition(moves, layer.tiling.cellsOf(tileX, tileY, tileZ), (x, y, z) =>
        this.#write(encoding.placeAt(x, y, z), Math.fround(layer.highest(x, y, z, moves.body) * moves.unit)),
      ),
    );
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

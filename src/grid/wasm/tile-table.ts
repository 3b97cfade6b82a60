import { directionOf, DX, DY } from '../../cells/map/directions';
import { FieldTable } from '../../core/fields/table';
import { Move, PAGE_BITS } from '../../core/generated/bindings';
import { lengthened } from '../../core/map/growth';
import type { Place } from '../../core/moves/moves';
import type { Occupant } from '../../core/wasm/encoding';
import { BY_LINK, FloodList, FROM_SOURCE, type Kernel } from '../generated/bindings';

const TILE_PLACES = 1 << PAGE_BITS;
/** Hosts swap in optimised code only between calls. */
const EXPANSIONS_PER_CALL = 16_384;

/**
 * A field as the kernel's flood of a grid leaves it: 9 bytes a cell, in tiles of 8×8. A slot is the index of its tile,
 * then three bits of x and three of y.
 */
export class TileTable extends FieldTable {
  size: number;
  readonly slotsPerRepair = 128;
  #costs: Float64Array;
  #arrivals: Uint8Array;
  /** The kernel numbers places in strips of 8 rows, each of this many. */
  readonly #stripPlaces: number;
  /** The number of each tile's first place, and the way back from that to its first slot. */
  readonly #tiles: number[];
  readonly #firstSlots = new Map<number, number>();
  /** The parents of the slots that were reached by a link. */
  readonly #linked = new Map<number, number>();

  /** Floods the map for a search that has been set up and is in focus. */
  constructor(kernel: Kernel, { handle, task }: Occupant, leastStep: number) {
    super();
    const { sources } = task;
    kernel.beginFlood(handle, leastStep);
    for (let at = 0; at < sources.length; at += 3)
      kernel.addFloodSource(handle, kernel.placeAt(sources[at], sources[at + 1]));
    while (!kernel.runFlood(handle, EXPANSIONS_PER_CALL));

    const copyOf = (list: FloodList): ArrayBufferLike =>
      new Uint8Array(kernel.memory.buffer, kernel.floodListStart(list), kernel.floodListBytes(list)).slice().buffer;
    this.#costs = new Float64Array(copyOf(FloodList.Costs));
    this.#arrivals = new Uint8Array(copyOf(FloodList.Arrivals));
    this.size = this.#costs.length;
    this.#stripPlaces = kernel.placeAt(0, 8);
    this.#tiles = Array.from(new Int32Array(copyOf(FloodList.Tiles)));
    this.#tiles.forEach((first, tile) => this.#firstSlots.set(first, tile << PAGE_BITS));
    const links = new Int32Array(copyOf(FloodList.Links));
    for (let at = 0; at < links.length; at += 2) this.#linked.set(this.#slotOf(links[at]), this.#slotOf(links[at + 1]));
  }

  find(x: number, y: number): number {
    const isNumbered = x >= 0 && y >= 0 && 8 * x < this.#stripPlaces && y * this.#stripPlaces < 2 ** 33;
    return isNumbered ? this.#slotOf(this.#numberOf(x, y)) : -1;
  }

  /** A place that has no slot lies in no tile yet. */
  add(x: number, y: number): number {
    const { size } = this;
    if (size === this.#costs.length) {
      const capacity = size + (((size >> 9) + 1) << PAGE_BITS);
      this.#costs = lengthened(this.#costs, capacity).fill(Infinity, size);
      this.#arrivals = lengthened(this.#arrivals, capacity);
    }
    const first = this.#numberOf(x, y) & -TILE_PLACES;
    this.#tiles.push(first);
    this.#firstSlots.set(first, size);
    this.size += TILE_PLACES;
    return this.find(x, y);
  }

  placeOf(slot: number): Place {
    const first = this.#tiles[slot >> PAGE_BITS];
    const strip = (first / this.#stripPlaces) | 0;
    return [((first & (this.#stripPlaces - 1)) >> 3) | ((slot >> 3) & 7), (strip << 3) | (slot & 7), 0];
  }

  costOf(slot: number): number {
    return this.#costs[slot];
  }

  parentOf(slot: number): number {
    const arrival = this.#arrivals[slot];
    if (arrival === FROM_SOURCE) return slot;
    if (arrival === BY_LINK) return this.#linked.get(slot) as number;
    const place = this.placeOf(slot);
    return this.#slotOf(this.#numberOf(place[0] - DX[arrival], place[1] - DY[arrival]));
  }

  moveOf(slot: number): Move {
    return this.#arrivals[slot] === BY_LINK ? Move.Link : Move.Step;
  }

  set(slot: number, cost: number, parent: number, move: Move): void {
    const [to, from] = [this.placeOf(slot), this.placeOf(parent)];
    this.#costs[slot] = cost;
    if (move === Move.Link) this.#linked.set(slot, parent);
    this.#arrivals[slot] =
      move === Move.Link ? BY_LINK : slot === parent ? FROM_SOURCE : directionOf(to[0] - from[0], to[1] - from[1]);
    this.order = undefined;
  }

  #numberOf(x: number, y: number): number {
    return ((y >> 3) * this.#stripPlaces) | (x << 3) | (y & 7);
  }

  #slotOf(number: number): number {
    // -1 has every bit set already.
    return (this.#firstSlots.get(number & -TILE_PLACES) ?? -1) | (number & (TILE_PLACES - 1));
  }
}

import { MOVE_BITS, type Move } from '../generated/bindings';
import { ChunkTable } from '../map/chunk-table';
import { lengthened } from '../map/growth';
import type { Place } from '../moves/moves';
import { FloodEntry, type Flood } from '../search/engine';
import { FloodIndex } from './flood-index';
import { FieldTable } from './table';

/** A field as A* leaves it on any map: a list of entries, cheapest first until it is edited. */
export class EntryTable extends FieldTable {
  size: number;
  readonly slotsPerRepair = 16;
  #doubles: Float64Array;
  #entries: Int32Array;
  #index: FloodIndex | undefined;
  /** The places that were given a slot after the flood, with the latest. */
  #added: ChunkTable<number> | undefined;
  /** For each slot, 1 more than the next of its place. Only `turnCost` needs it. */
  #siblings: Int32Array | undefined;
  #isEdited = false;

  constructor(flood: Flood, hasHeadings: boolean) {
    super();
    this.#doubles = new Float64Array(flood);
    this.#entries = new Int32Array(flood);
    this.size = flood.byteLength / FloodEntry.bytes;
    if (hasHeadings) this.#siblings = new Int32Array(this.size);
  }

  find(x: number, y: number, z: number): number {
    return this.#added?.get(x, y, z) ?? (this.#index ??= new FloodIndex(this.#entries, this.#siblings)).find(x, y, z);
  }

  override after(slot: number): number {
    return this.#siblings ? this.#siblings[slot] - 1 : -1;
  }

  add(x: number, y: number, z: number): number {
    const next = this.find(x, y, z);
    const slot = this.size;
    if (slot * FloodEntry.integers === this.#entries.length) {
      const capacity = slot + (slot >> 3) + 8;
      this.#entries = (this.#index as FloodIndex).entries = lengthened(this.#entries, capacity * FloodEntry.integers);
      this.#doubles = new Float64Array(this.#entries.buffer);
      this.#siblings &&= lengthened(this.#siblings, capacity);
    }
    if (this.#siblings) this.#siblings[slot] = next + 1;
    this.#entries.set([x, y, z], slot * FloodEntry.integers + FloodEntry.x);
    this.#doubles[slot * FloodEntry.doubles] = Infinity;
    (this.#added ??= new ChunkTable()).set(x, y, z, slot);
    return this.size++;
  }

  placeOf(slot: number): Place {
    const entries = this.#entries;
    const at = slot * FloodEntry.integers;
    return [entries[at + FloodEntry.x], entries[at + FloodEntry.y], entries[at + FloodEntry.z]];
  }

  costOf(slot: number): number {
    return this.#doubles[slot * FloodEntry.doubles];
  }

  parentOf(slot: number): number {
    return this.#entries[slot * FloodEntry.integers + FloodEntry.move] >>> MOVE_BITS;
  }

  moveOf(slot: number): Move {
    return this.#entries[slot * FloodEntry.integers + FloodEntry.move] & ((1 << MOVE_BITS) - 1);
  }

  set(slot: number, cost: number, parent: number, move: Move): void {
    this.#doubles[slot * FloodEntry.doubles] = cost;
    this.#entries[slot * FloodEntry.integers + FloodEntry.move] = (parent << MOVE_BITS) | move;
    this.#isEdited = true;
    this.order = undefined;
  }

  override cheapestFirst(): readonly number[] | undefined {
    return this.#isEdited ? super.cheapestFirst() : undefined;
  }
}

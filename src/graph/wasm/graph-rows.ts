import { MEMORY_LIMIT, MemoryLimitError } from '../../core/search/engine';
import type { Encoding } from '../../core/wasm/encoding';
import type { Address, PlaceNumber } from '../../core/wasm/kernel';
import type { Moves } from '../../core/moves/moves';
import { Arc as ArcRecord, Waypoint as WaypointRecord, type Kernel } from '../generated/bindings';

// The kernel's records, in 32-bit words.
const enum Waypoint {
  firstArc = WaypointRecord.firstArc / 4,
  arcCount = WaypointRecord.arcCount / 4,
  position = WaypointRecord.x / 4,
}
const enum Arc {
  costBits = ArcRecord.costBits / 4,
  far = ArcRecord.far / 4,
  words = ArcRecord.bytes / 4,
}
const ARC_BYTES = ArcRecord.bytes;
const MIN_SLAB_BYTES = 4096;

/** Takes a double apart, and puts it together again. */
const double = /* @__PURE__ */ new DataView(/* @__PURE__ */ new ArrayBuffer(8));

/** The waypoints in the kernel's memory, each with a row of arcs. A row can be written again, at any length. */
export class GraphRows {
  readonly #waypointWords: number;
  readonly #waypoints: number;
  #slab = { next: 0, end: 0 };
  /** The arcs that a row has room for, where that is more than it holds. */
  readonly #room = new Map<PlaceNumber, number>();

  constructor(
    private readonly encoding: Encoding<Moves, Kernel>,
    private readonly dimensions: number,
    capacity: number,
    arcCount: number,
  ) {
    this.#waypointWords = Waypoint.position + 2 * dimensions;
    this.#waypoints = encoding.kernel.allocateWaypoints(capacity, 4 * this.#waypointWords) >> 2;
    this.#addSlab(arcCount * ARC_BYTES);
  }

  /** @param arcs for each arc its rounded cost, and then 4 times its far end plus its directions */
  write(place: PlaceNumber, position: readonly number[], arcs: readonly number[]): void {
    const record = this.#waypoints + place * this.#waypointWords;
    const row = this.#rowFor(record, place, arcs.length / 2);
    const words = this.encoding.integers;
    words[record + Waypoint.firstArc] = row;
    words[record + Waypoint.arcCount] = arcs.length / 2;
    for (let axis = 0; axis < this.dimensions; axis++) {
      double.setFloat64(0, position[axis], true);
      words[record + Waypoint.position + 2 * axis] = double.getInt32(0, true);
      words[record + Waypoint.position + 2 * axis + 1] = double.getInt32(4, true);
    }
    for (let at = 0, word = row >> 2; at < arcs.length; at += 2, word += Arc.words) {
      double.setFloat64(0, arcs[at], true);
      words[word + Arc.costBits] = (double.getInt32(4, true) << 1) | (double.getInt32(0, true) >>> 31);
      words[word + Arc.far] = arcs[at + 1];
    }
  }

  arcCount(place: PlaceNumber): number {
    return this.encoding.integers[this.#waypoints + place * this.#waypointWords + Waypoint.arcCount];
  }

  /** Visits a place's arcs. Those to one neighbour come together. */
  forEachArc(place: PlaceNumber, visit: (far: PlaceNumber, directions: number, cost: number) => void): void {
    const words = this.encoding.integers;
    const record = this.#waypoints + place * this.#waypointWords;
    const first = words[record + Waypoint.firstArc] >> 2;
    for (let word = first; word < first + words[record + Waypoint.arcCount] * Arc.words; word += Arc.words) {
      double.setInt32(0, words[word + Arc.costBits] << 31, true);
      double.setInt32(4, words[word + Arc.costBits] >>> 1, true);
      visit(words[word + Arc.far] >> 2, words[word + Arc.far] & 3, double.getFloat64(0, true));
    }
  }

  /** Where a row of this many arcs goes. One that outgrows its room moves, to twice the room, which bounds the waste. */
  #rowFor(record: number, place: PlaceNumber, count: number): Address {
    const row = this.encoding.integers[record + Waypoint.firstArc];
    let room = count;
    if (row !== 0) {
      const oldRoom = this.#room.get(place) ?? this.encoding.integers[record + Waypoint.arcCount];
      room = count <= oldRoom ? oldRoom : 2 * count;
      if (room > count) this.#room.set(place, room);
      if (count <= oldRoom) return row;
    }
    const bytes = room * ARC_BYTES;
    if (this.#slab.next + bytes > this.#slab.end) this.#addSlab(Math.max(bytes, MIN_SLAB_BYTES));
    return (this.#slab.next += bytes) - bytes;
  }

  #addSlab(bytes: number): void {
    if (bytes >= MEMORY_LIMIT) throw new MemoryLimitError();
    const next = this.encoding.kernel.take(bytes);
    this.#slab = { next, end: next + bytes };
  }
}

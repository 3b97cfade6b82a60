import type { GraphMoves } from '../../moves/graph-moves';
import type { Place } from '../../moves/moves';
import { MEMORY_LIMIT, MemoryLimitError, type Task } from '../engine';
import { Encoding, type Occupant, type Plan } from './encoding';
import { inPieces, orderByPosition } from './graph-order';
import { Islands } from './islands';
import { Space, type Address, type PlaceNumber } from './kernel';
import { survey } from './survey';

// The records of assembly/graph/rows.ts.
const Waypoint = { firstArc: 0, arcCount: 4, position: 8 } as const;
const Arc = { cost: 0, far: 8, bytes: 12 } as const;
const LEAVES = 1;
const ENTERS = 2;

const ROWS_PER_PIECE = 512;
const MIN_SLAB_BYTES = 4096;
/** Graph costs are not rounded, so landmarks take grains as fine as a double allows. */
const MAX_GRAINS = 2 ** 900;

/** A graph in the kernel: each waypoint with a row of arcs. An edit writes only the rows that it changes. */
export class GraphEncoding extends Encoding<GraphMoves> {
  readonly #waypointBytes = Waypoint.position + this.moves.store.dimensions * Float64Array.BYTES_PER_ELEMENT;
  /** The waypoints that there is room for; more need a new encoding. */
  #capacity = Infinity;
  #waypoints: Address = 0;
  /** The numbers of the waypoints that there were at first, and the reverse. Later ones are numbered by their ids. */
  #places: Int32Array = new Int32Array(0);
  #ids = new Int32Array(0);
  #islands = new Islands(0);
  #slab = { next: 0, end: 0 };
  /** The arcs that a row has room for, where that is more than it holds. */
  readonly #room = new Map<PlaceNumber, number>();
  /** The cost and the `far` of each arc of the row that is being written. */
  readonly #arcs: number[] = [];
  #view = new DataView(this.kernel.memory.buffer);
  #firstVersion = -1;
  #hasLandmarks = false;
  #isSymmetric = true;

  /** Landmarks are always chosen on a fresh numbering, so that they depend on the graph and not on its history. */
  override isWornOut(preparing: boolean): boolean {
    const { store, journal } = this.moves;
    if (preparing && this.version >= 0 && this.#firstVersion !== journal.version) return true;
    return super.isWornOut(preparing) || store.idCount > this.#capacity;
  }

  protected *takeIn(since: number): Iterator<void> {
    const { store, journal } = this.moves;
    if (since < 0) yield* this.#layOut();
    const edited = new Set<number>();
    if (since < 0 || !journal.replay(since, (id) => edited.add(id))) {
      return yield* inPieces(store.idCount, (place) => this.#write(this.#idOf(place)), ROWS_PER_PIECE);
    }
    // A waypoint may have moved, which changes what its links cost in its neighbours' rows too.
    for (const id of [...edited]) {
      for (let end = store.firstEnd(id); end >= 0; end = store.nextEnd(end)) edited.add(store.farId(end));
    }
    const ids = [...edited];
    yield* inPieces(ids.length, (index) => this.#write(ids[index]), ROWS_PER_PIECE);
  }

  *#layOut(): Generator<void, void> {
    const { store } = this.moves;
    const count = store.idCount;
    this.#firstVersion = this.version;
    this.#capacity = count + (count >> 4) + 256;
    this.#waypoints = this.kernel.allocateWaypoints(this.#capacity, this.#waypointBytes);
    this.#addSlab(2 * store.linkCount * Arc.bytes);
    this.reserveNodes(this.#capacity);
    this.#islands = new Islands(this.#capacity);
    const places = yield* orderByPosition(store, count);
    const ids = new Int32Array(count);
    yield* inPieces(count, (id) => (ids[places[id]] = id));
    [this.#places, this.#ids] = [places, ids];
  }

  get #memory(): DataView {
    const { buffer } = this.bytes;
    return this.#view.buffer === buffer ? this.#view : (this.#view = new DataView(buffer as ArrayBuffer));
  }

  #recordOf(id: number): Address {
    return this.#waypoints + this.placeAt(id) * this.#waypointBytes;
  }

  #write(id: number): void {
    const { positions, dimensions } = this.moves.store;
    const arcs = this.#arcs;
    const count = this.#gatherArcs(id);
    const record = this.#recordOf(id);
    const row = this.#rowFor(record, this.placeAt(id), count);
    const memory = this.#memory;
    memory.setUint32(record + Waypoint.firstArc, row, true);
    memory.setUint32(record + Waypoint.arcCount, count, true);
    for (let axis = 0; axis < dimensions; axis++) {
      memory.setFloat64(record + Waypoint.position + 8 * axis, positions[id * dimensions + axis], true);
    }
    for (let arc = 0; arc < count; arc++) {
      memory.setFloat64(row + arc * Arc.bytes + Arc.cost, arcs[2 * arc], true);
      memory.setUint32(row + arc * Arc.bytes + Arc.far, arcs[2 * arc + 1], true);
    }
    if (this.#hasLandmarks) this.kernel.inspectWaypoint(this.placeAt(id));
  }

  /** Keeps the cheapest link to and from each neighbour, as one arc where the two cost the same. Returns the count. */
  #gatherArcs(id: number): number {
    const { moves } = this;
    const { store } = moves;
    const ends = moves.endsInOrder(id);
    let count = 0;
    const add = (cost: number, far: number): void => {
      this.#arcs[2 * count] = cost;
      this.#arcs[2 * count++ + 1] = far;
    };
    for (let index = 0; index < ends.length;) {
      const farId = store.farId(ends[index]);
      let leaving = Infinity;
      let entering = Infinity;
      for (; index < ends.length && store.farId(ends[index]) === farId; index++) {
        const cost = moves.linkCost(ends[index]);
        if (store.canLeave(ends[index])) leaving = Math.min(leaving, cost);
        if (store.canEnter(ends[index])) entering = Math.min(entering, cost);
      }
      const far = 4 * this.placeAt(farId);
      if (leaving < Infinity) add(leaving, far + LEAVES + (entering === leaving ? ENTERS : 0));
      if (entering < Infinity && entering !== leaving) add(entering, far + ENTERS);
      if (entering !== leaving) this.#isSymmetric = false;
      if (leaving < Infinity) this.#islands.join(this.placeAt(id), this.placeAt(farId));
    }
    return count;
  }

  /** Where a row of this many arcs goes. One that outgrows its room moves, to twice the room, which bounds the waste. */
  #rowFor(record: Address, place: PlaceNumber, count: number): Address {
    const row = this.#memory.getUint32(record + Waypoint.firstArc, true);
    let room = count;
    if (row !== 0) {
      const oldRoom = this.#room.get(place) ?? this.#memory.getUint32(record + Waypoint.arcCount, true);
      room = count <= oldRoom ? oldRoom : 2 * count;
      if (room > count) this.#room.set(place, room);
      if (count <= oldRoom) return row;
    }
    const bytes = room * Arc.bytes;
    if (this.#slab.next + bytes > this.#slab.end) this.#addSlab(Math.max(bytes, MIN_SLAB_BYTES));
    return (this.#slab.next += bytes) - bytes;
  }

  #addSlab(bytes: number): void {
    if (bytes >= MEMORY_LIMIT) throw new MemoryLimitError();
    const next = this.kernel.take(bytes);
    this.#slab = { next, end: next + bytes };
  }

  placeAt(id: number): PlaceNumber {
    return id < this.#places.length ? this.#places[id] : id;
  }

  #idOf(place: PlaceNumber): number {
    return place < this.#ids.length ? this.#ids[place] : place;
  }

  override translate(records: Int32Array, first: number, stride: number): void {
    for (let at = first; at < records.length; at += stride) records[at] = this.#idOf(records[at]);
  }

  plan({ shortcuts, keep, balls, weight }: Task): Plan {
    return {
      space: Space.graph,
      canonical: shortcuts && keep === 'path' && balls.length === 0,
      weight,
      leastWeight: 1,
    };
  }

  override setUp({ handle, task }: Occupant): void {
    for (const [id] of task.avoided?.points ?? []) this.kernel.exclude(handle, this.placeAt(id));
  }

  override connects([start]: Place, places: readonly Place[]): boolean | undefined {
    const home = this.#islands.of(this.placeAt(start));
    if (!places.some(([id]) => this.#islands.of(this.placeAt(id)) === home)) return false;
    // A one-way link, or an edit, may have split an island.
    return this.#isSymmetric && this.version === this.#firstVersion ? true : undefined;
  }

  prepare(): void {
    this.#hasLandmarks ||= survey(this, {
      space: Space.graph,
      placeCount: this.moves.store.idCount,
      capacity: this.#capacity,
      symmetric: this.#isSymmetric,
      maxGrains: MAX_GRAINS,
      countIn: () => ({ space: Space.graph, canonical: true }),
    });
  }
}

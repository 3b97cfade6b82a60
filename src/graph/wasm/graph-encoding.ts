import { roundedCost, type GraphMoves } from '../graph-moves';
import type { Place } from '../../core/moves/moves';
import { aimsAtPlaces, isPlain, type Task } from '../../core/search/engine';
import { Encoding, type Occupant, type Plan } from '../../core/wasm/encoding';
import { IdRanks } from '../map/id-ranks';
import { orderByPosition } from './graph-order';
import { GraphRows } from './graph-rows';
import { CHECKS_PER_PIECE, GraphHierarchy } from './graph-hierarchy';
import { Chains } from './chains';
import { inPieces } from '../../core/wasm/in-pieces';
import { Islands } from './islands';
import { ENTERS, LEAVES, type Kernel } from '../generated/bindings';
import type { PlaceNumber } from '../../core/wasm/kernel';
import { PIECE_EXPANSIONS, type Effort, type Pass } from '../../core/prepare/preparing';
import { Landmarks } from '../../core/prepare/landmarks';

const ROWS_PER_PIECE = 512;
/** Room for later waypoints, beside a share of those that there are. */
const SPARE_PLACES = 256;
/** Graph costs are not whole, so landmarks take a scale as fine as a double allows. */
const MAX_SCALE = 2 ** 900;

/** A graph in the kernel: each waypoint with a row of arcs. An edit rewrites its rows and their neighbours'. */
export class GraphEncoding extends Encoding<GraphMoves, Kernel> {
  /** The places that there is room for. The last stands for every waypoint that was gone before it was made. */
  #capacity = Infinity;
  #rows!: GraphRows;
  #ranks = new IdRanks(0);
  /** The places of the waypoints that there were at first, by rank, and their ids. A later one's place is its rank. */
  #places: Int32Array = new Int32Array(0);
  #ids = new Int32Array(0);
  #islands = new Islands(0);
  #chains: Chains | undefined;
  #firstVersion = -1;
  #isSymmetric = true;
  protected override readonly landmarks: Landmarks = new Landmarks(this, {
    terms: () => ({
      driver: this.kernel.graphLinks,
      nextUnreached: this.kernel.nextUnreached,
      placeCount: this.#placeCount,
      capacity: this.#capacity,
      symmetric: this.#isSymmetric,
      hasTolls: false,
      maxScale: MAX_SCALE,
      planFor: () => ({ driver: this.kernel.graphLinks, canonical: true, piece: PIECE_EXPANSIONS / 2 }),
    }),
    inspectAll: () => inPieces(this.#capacity, this.kernel.inspectWaypoint),
    repair: this.kernel.repairWaypoints,
  });

  override readonly hierarchy: GraphHierarchy = new GraphHierarchy(this, this.moves, {
    idsInOrder: () => Int32Array.from({ length: this.#placeCount }, (_, place) => this.#idOf(place)),
    isSymmetric: () => this.#isSymmetric,
  });

  /** Landmarks are always chosen on a fresh numbering, so that they depend on the graph and not on its history. */
  override isWornOut(preparing: boolean): boolean {
    const { store, journal } = this.moves;
    if (preparing && this.version >= 0 && this.#firstVersion !== journal.version) return true;
    const isMostlyGone = this.version >= 0 && this.#placeCount > 4 * (store.waypointCount + SPARE_PLACES);
    return super.isWornOut(preparing) || this.#placeCount >= this.#capacity || isMostlyGone;
  }

  get #placeCount(): number {
    return this.#ranks.rankOf(this.moves.store.idCount);
  }

  protected *takeIn(since: number): Iterator<void> {
    const { store, journal } = this.moves;
    if (since < 0) yield* this.#layOut();
    const edited = new Set<number>();
    if (since < 0 || !journal.replay(since, (id) => edited.add(id))) {
      return yield* inPieces(this.#placeCount, (place) => this.#write(this.#idOf(place)), ROWS_PER_PIECE);
    }
    // A waypoint may have moved, which changes what its links cost in its neighbours' rows too.
    for (const id of [...edited]) {
      for (let end = store.firstEnd(id); end >= 0; end = store.nextEnd(end)) edited.add(store.farId(end));
    }
    const ids = [...edited];
    yield* inPieces(
      ids.length,
      (index) => this.#write(ids[index]),
      this.hierarchy.exists ? CHECKS_PER_PIECE : ROWS_PER_PIECE,
    );
  }

  *#layOut(): Generator<void, void> {
    const { store } = this.moves;
    const count = store.waypointCount;
    const ranks = (this.#ranks = store.rankIds());
    this.#firstVersion = this.version;
    this.#capacity = count + (count >> 6) + SPARE_PLACES;
    this.#rows = new GraphRows(this, store.dimensions, this.#capacity, 2 * store.linkCount);
    this.reserveNodes(this.#capacity);
    this.#islands = new Islands(this.#capacity);
    const places = yield* orderByPosition(store, ranks, count);
    const ids = new Int32Array(count);
    yield* inPieces(count, (rank) => (ids[places[rank]] = ranks.idOf(rank)));
    [this.#places, this.#ids] = [places, ids];
  }

  #write(id: number): void {
    const place = this.placeAt(id);
    this.#rows.write(place, this.moves.positionOf([id, 0, 0]), this.#arcsOf(id));
    this.landmarks.noteEdit(1);
    if (this.landmarks.exist) this.kernel.inspectWaypoint(place);
    this.hierarchy.noteEdit(id);
    this.#chains?.closeAround(place);
  }

  /** Keeps the cheapest link to and from each neighbour, as one arc where the two cost the same. */
  #arcsOf(id: number): number[] {
    const { moves } = this;
    const { store } = moves;
    const ends = moves.endsInOrder(id);
    const arcs: number[] = [];
    for (let index = 0; index < ends.length;) {
      const farId = store.farId(ends[index]);
      let leaving = Infinity;
      let entering = Infinity;
      for (; index < ends.length && store.farId(ends[index]) === farId; index++) {
        const cost = moves.linkCost(ends[index]);
        if (store.canLeave(ends[index])) leaving = Math.min(leaving, cost);
        if (store.canEnter(ends[index])) entering = Math.min(entering, cost);
      }
      if (entering !== leaving) this.#isSymmetric = false;
      [leaving, entering] = [roundedCost(leaving), roundedCost(entering)];
      const far = 4 * this.placeAt(farId);
      if (leaving < Infinity) arcs.push(leaving, far + LEAVES + (entering === leaving ? ENTERS : 0));
      if (entering < Infinity && entering !== leaving) arcs.push(entering, far + ENTERS);
      if (leaving < Infinity) this.#islands.join(this.placeAt(id), this.placeAt(farId));
    }
    return arcs;
  }

  placeAt(id: number): PlaceNumber {
    const rank = this.#ranks.rankOf(id);
    return rank < 0 ? this.#capacity - 1 : rank < this.#places.length ? this.#places[rank] : rank;
  }

  #idOf(place: PlaceNumber): number {
    if (place < this.#ids.length) return this.#ids[place];
    return place < this.#capacity - 1 ? this.#ranks.idOf(place) : -1;
  }

  override translate(records: Int32Array | Place, first: number, stride: number): void {
    for (let at = first; at < records.length; at += stride) records[at] = this.#idOf(records[at]);
  }

  plan(task: Task): Plan {
    const canonical = aimsAtPlaces(task) && !task.filter;
    return { driver: this.kernel.graphLinks, canonical, weight: task.weight, leastWeight: 1 };
  }

  override setUp({ handle, task }: Occupant): void {
    for (const [id] of task.avoided?.points ?? []) this.kernel.exclude(handle, this.placeAt(id));
    if (!isPlain(task) || !aimsAtPlaces(task)) return;
    this.#chains?.admit(
      handle,
      task.places.map(([id]) => this.placeAt(id)),
    );
  }

  override connects([start]: Place, places: readonly Place[]): boolean | undefined {
    const home = this.#islands.of(this.placeAt(start));
    if (!places.some(([id]) => this.#islands.of(this.placeAt(id)) === home)) return false;
    // A one-way link, or an edit, may have split an island.
    return this.#isSymmetric && this.version === this.#firstVersion ? true : undefined;
  }

  /** Landmarks go by the numbering, which another encoding shares only if no edit has come since it was made. */
  protected override get sharesLandmarks(): boolean {
    return this.version === this.#firstVersion;
  }

  protected override *prepare(effort: Effort): Pass {
    yield* super.prepare(effort);
    if (this.#chains || !effort.isBlocking) return;
    this.#chains = new Chains(this, this.#rows, this.#placeCount, this.#capacity);
    yield 1;
  }
}

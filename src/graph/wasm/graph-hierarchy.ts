import { Header } from '../../core/generated/bindings';
import type { Place } from '../../core/moves/moves';
import { STOP_SIZE, type Route } from '../../core/moves/route';
import { Hierarchy } from '../../core/prepare/hierarchy';
import type { KernelHost } from '../../core/prepare/preparing';
import { noRoute, type Answer } from '../../core/query/path';
import { inPieces } from '../../core/wasm/in-pieces';
import type { Address } from '../../core/wasm/kernel';
import type { Kernel } from '../generated/bindings';
import type { GraphMoves } from '../graph-moves';

/** A waypoint is allowed what this many cells of a grid are. */
const CELLS_PER_WAYPOINT = 4;
const ROWS_PER_PIECE = 256;
/** Each waypoint that is edited costs a look-up for each link. Past this many, the hierarchy is given up. */
const MAX_EDITED = 4096;
export const CHECKS_PER_PIECE = 8;
/** Sums of dearer links could overflow. */
const MAX_LINK_COST = 1e290;
/** Labels drop the last bits of a cost, so what differs by less than this share may count as equal. */
const PRECISION = 2 ** -30;

/** What follows a block's header: the cheapest link's cost, the count of ids, and for each id its node plus 1. */
const enum Own {
  leastCost = Header.bytes,
  idCount = Header.bytes + 8,
  nodes = Header.bytes + 12,
}

/** What the hierarchy needs of the graph's encoding. */
export interface GraphLayout {
  /** Every id that may be in use, near ones together. */
  idsInOrder(): ArrayLike<number>;
  isSymmetric(): boolean;
}

/**
 * A hierarchy of a graph's waypoints. While no link is cheaper than the way that it knows between the link's ends, its
 * costs are lower bounds, so a path that still costs what it says is still the cheapest.
 */
export class GraphHierarchy extends Hierarchy<Kernel> {
  protected readonly canUseCore = false;
  /** The waypoints that were edited since the block in use was begun, and since the next one was. */
  #edited = new Set<number>();
  #editedSinceNext: Set<number> | undefined;
  /** The waypoints with a link that is, or may be, a shortcut. */
  #faults = new Set<number>();
  #leastCost = 0;

  constructor(
    host: KernelHost<Kernel>,
    private readonly moves: GraphMoves,
    private readonly layout: GraphLayout,
  ) {
    super(host);
  }

  get exists(): boolean {
    return this.block !== 0;
  }

  protected get isFresh(): boolean {
    return this.#edited.size === 0;
  }

  protected size(): number {
    return CELLS_PER_WAYPOINT * this.moves.store.waypointCount;
  }

  /** To be called for each waypoint whose links may have changed. */
  noteEdit(id: number): void {
    this.noteChange();
    if (this.#editedSinceNext && this.#editedSinceNext.size <= MAX_EDITED) this.#editedSinceNext.add(id);
    if (!this.block) return;
    if (this.#edited.add(id).size > MAX_EDITED) this.block = 0;
    else this.#inspect(id);
  }

  #inspect(id: number): void {
    const { store } = this.moves;
    const from = this.#nodeOf(id);
    this.#faults.delete(id);
    for (let end = store.firstEnd(id); end >= 0; end = store.nextEnd(end)) {
      const cost = store.canLeave(end) ? this.moves.linkCost(end) : Infinity;
      if (cost === Infinity) continue;
      const to = this.#nodeOf(store.farId(end));
      if (from >= 0 && to >= 0 && this.host.kernel.lookUpWaypoints(from, to) <= cost * (1 + PRECISION)) continue;
      this.#faults.add(id);
      return;
    }
  }

  /** -1 for a waypoint that came later. */
  #nodeOf(id: number): number {
    const { integers } = this.host;
    return id < integers[(this.block + Own.idCount) >> 2] ? integers[((this.block + Own.nodes) >> 2) + id] - 1 : -1;
  }

  /** Edits may come between its pieces. They make the block one of some other graph, which `install` allows for. */
  protected *describe(workspace: Kernel, bytes: number): Generator<void, Address, void> {
    const { moves } = this;
    const { store } = moves;
    this.#editedSinceNext = new Set();
    const order = this.layout.idsInOrder();
    const nodes = new Int32Array(store.idCount);
    const ids: number[] = [];
    yield* inPieces(order.length, (index) => store.has(order[index]) && (nodes[order[index]] = ids.push(order[index])));
    const ownBytes = Own.nodes - Header.bytes + nodes.byteLength;
    const block = workspace.reserveBlock(bytes + ownBytes, ownBytes);
    if (!workspace.beginHierarchy(ids.length, !this.layout.isSymmetric())) return 0;
    yield* inPieces(ids.length, (node) => workspace.addNode(node, ids[node]));
    let [least, most] = [Infinity, 0];
    const addArcs = (node: number): void => {
      for (const end of moves.endsInOrder(ids[node])) {
        const cost = store.canLeave(end) ? moves.linkCost(end) : Infinity;
        const far = nodes[store.farId(end)] - 1;
        if (cost === Infinity || !(far >= 0) || far === node) continue;
        workspace.addArc(node, far, cost, 0);
        least = Math.min(least, cost);
        most = Math.max(most, cost);
      }
    };
    yield* inPieces(ids.length, addArcs, ROWS_PER_PIECE);
    const { buffer } = workspace.memory;
    new Float64Array(buffer, block + Own.leastCost)[0] = least;
    new Int32Array(buffer, block + Own.idCount)[0] = nodes.length;
    new Int32Array(buffer, block + Own.nodes).set(nodes);
    return most <= MAX_LINK_COST ? block : 0;
  }

  protected *install(isAdopted: boolean): Iterable<void> {
    this.#leastCost = new Float64Array(this.host.bytes.buffer, this.block + Own.leastCost)[0];
    this.#edited = (!isAdopted && this.#editedSinceNext) || new Set();
    this.#editedSinceNext = undefined;
    this.#faults = new Set(this.#edited);
    if (this.#edited.size > MAX_EDITED) this.block = 0;
    const ids = [...this.#edited];
    yield* inPieces(ids.length, (index) => this.block && this.#inspect(ids[index]), CHECKS_PER_PIECE);
  }

  lookUp(start: Place, goal: Place): Answer | undefined {
    if (!this.block || this.#faults.size > 0) return undefined;
    const { kernel } = this.host;
    const from = this.#nodeOf(start[0]);
    const to = this.#nodeOf(goal[0]);
    if (from < 0 || to < 0 || !this.moves.contains(start)) return undefined;
    const least = kernel.lookUpWaypoints(from, to);
    const expanded = kernel.nodesVisited();
    if (least === Infinity) return noRoute('unreachable', expanded);
    const route = this.#leastCost > least * PRECISION ? this.route() : withoutLoops(this.route());
    const cost = this.isFresh ? least : this.moves.price(route, false);
    return cost <= least * (1 + PRECISION) ? { status: 'found', cost, expanded, route } : undefined;
  }
}

/** Where links are free, the two halves of a path may cross. */
function withoutLoops(route: Route): Route {
  const lastVisits = new Map<number, number>();
  for (let at = 0; at < route.length; at += STOP_SIZE) lastVisits.set(route[at], at);
  let length = 0;
  for (let at = 0; at < route.length; at += STOP_SIZE, length += STOP_SIZE) {
    at = lastVisits.get(route[at]) as number;
    route[length] = route[at];
  }
  return route.subarray(0, length);
}

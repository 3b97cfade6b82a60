import { Growth } from './growth';
import { NodeStore } from './node-store';
import { OpenHeap } from './open-heap';
import { Outcome } from '../generated/bindings';

/** What A* searches. Nodes are whole numbers from 0 up, and those that lie together should be numbered together. */
export interface Space {
  /** Offers the search each move out of a node: `if (search.improves(next, cost)) search.push(cost, bound)`. */
  expand(node: number, cost: number, search: AStar): void;
  /** Asked only where the bound is 0. */
  isGoal(node: number): boolean;
  /** Hears of each node as its cost becomes final. A space that listens is shown every node within `maxCost`. */
  settle?: (slot: number, cost: number) => void;
  readonly filter?: NodeFilter;
}

/** What a query adds to the nodes of any space. */
export interface NodeFilter {
  readonly backward: boolean;
  extraAt(node: number): number;
  /** Whether a search leaves this node only if it began there. */
  stopsAt(node: number): boolean;
}

/** Stands in for a closed node's cost of 0, which has no negative. */
const CLOSED_AT_ZERO = -Number.MIN_VALUE;

/**
 * The js engine's one search. It expands the lowest cost plus bound first and, of equals, the node that was queued or
 * improved last. It never reopens a node, so its path is the cheapest only if the bound falls by no more than a move costs.
 *
 * Every way into a node pays the same extra, so it is closed at its cost without that and then queued once more, with
 * it, under the complement of its slot. A backward search pays as it leaves.
 */
export class AStar {
  readonly growth = new Growth();
  readonly nodes = new NodeStore(this.growth);
  outcome: Outcome = Outcome.Exhausted;
  expanded = 0;
  /** The cost plus bound of the current node. */
  estimate = 0;
  /** The slot of the node that is closed and next to be expanded, or of the goal. */
  current = -1;
  readonly #open = new OpenHeap(this.growth);
  #space: Space | undefined;
  #maxCost = Infinity;
  /** What the space multiplies its bound by. */
  #weight = 1;
  #currentCost = 0;
  #offered = 0;
  #passedOver = false;

  /** Forgets the last search. Offer the sources next, as moves, and then call `run`. */
  begin(space: Space | undefined, maxCost = Infinity, weight = 1): void {
    this.nodes.clear();
    this.#open.clear();
    this.#space = space;
    this.#maxCost = maxCost;
    this.#weight = weight;
    this.#passedOver = false;
    this.outcome = Outcome.Running;
    this.expanded = 0;
    this.current = -1;
  }

  /** Whether this is the cheapest way yet to a node that is not closed. */
  improves(node: number, cost: number): boolean {
    this.#offered = this.nodes.slotOf(node);
    return cost < this.nodes.costs[this.#offered];
  }

  /** Queues the node that `improves` last asked about. */
  push(cost: number, bound: number, arrival = 0): void {
    const { nodes } = this;
    const slot = this.#offered;
    nodes.costs[slot] = cost;
    nodes.parents[slot] = this.current;
    nodes.arrivals[slot] = arrival;
    this.#open.push(cost + bound, slot);
  }

  /** Goes on for at most this many expansions. */
  run(expansions: number): void {
    const space = this.#space as Space;
    if (this.current < 0 && this.outcome === Outcome.Running) this.outcome = this.#advance(space);
    for (let left = expansions; left > 0 && this.outcome === Outcome.Running; left--) {
      space.expand(this.nodes.nodeAt(this.current), this.#currentCost, this);
      this.expanded++;
      this.outcome = this.#advance(space);
    }
  }

  /** A closed node's cost, without its own extra. */
  closedCost(slot: number): number {
    const negated = this.nodes.costs[slot];
    return negated === CLOSED_AT_ZERO ? 0 : -negated;
  }

  /** The slots from this one back to a source. */
  chainFrom(slot: number): number[] {
    const chain = [];
    for (let at = slot; at >= 0; at = this.nodes.parents[at]) chain.push(at);
    return chain;
  }

  /** Closes the best open node and makes it the current one. */
  #advance(space: Space): Outcome {
    const open = this.#open;
    const { costs } = this.nodes;
    const { filter } = space;
    while (!open.isEmpty) {
      const entry = open.pop();
      const slot = entry < 0 ? ~entry : entry;
      const estimate = open.key;
      const cost = filter && !filter.backward ? this.#withExtra(entry, slot, filter) : costs[slot];
      // An improved node is queued again rather than moved, so its older entries come up after it is closed.
      if (cost < 0) continue;
      if (estimate > this.#maxCost) {
        if (!space.settle && this.#weight === 1) return Outcome.Limit;
        // A weighted estimate may overstate what a path costs, but the plain one does not.
        if (cost + (space.settle ? 0 : (estimate - cost) / this.#weight) > this.#maxCost) {
          this.#passedOver = true;
          continue;
        }
      }
      this.#close(slot);
      this.current = slot;
      this.#currentCost = cost;
      this.estimate = estimate;
      space.settle?.(slot, cost);
      if ((estimate === cost || entry < 0) && space.isGoal(this.nodes.nodeAt(slot))) return Outcome.Found;
      if (filter?.backward) this.#currentCost += filter.extraAt(this.nodes.nodeAt(slot));
      if (!filter?.stopsAt(this.nodes.nodeAt(slot)) || this.nodes.parents[slot] < 0) return Outcome.Running;
    }
    return this.#passedOver ? Outcome.Limit : Outcome.Exhausted;
  }

  #close(slot: number): void {
    this.nodes.costs[slot] = -Math.abs(this.nodes.costs[slot]) || CLOSED_AT_ZERO;
  }

  /** The cost of the node of an entry that was just popped. It is negative if this is not the node's turn. */
  #withExtra(entry: number, slot: number, filter: NodeFilter): number {
    const { nodes } = this;
    const cost = nodes.costs[slot];
    if (nodes.parents[slot] < 0 || (cost < 0 && entry >= 0)) return cost;
    const extra = filter.extraAt(nodes.nodeAt(slot));
    if (entry < 0) return this.closedCost(slot) + extra;
    if (extra === 0) return cost;
    this.#open.push(this.#open.key + extra, ~slot);
    this.#close(slot);
    return -1;
  }
}

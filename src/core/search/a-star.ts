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
}

/** Stands in for a closed node's cost of 0, which has no negative. */
const CLOSED_AT_ZERO = -Number.MIN_VALUE;

/**
 * The js engine's one search. It expands the lowest cost plus bound first and, of equals, the node that was queued or
 * improved last. It never reopens a node, so its path is the cheapest only if the bound falls by no more than a move costs.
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
  #currentCost = 0;
  #offered = 0;
  #passedOver = false;

  /** Forgets the last search. Offer the sources next, as moves, and then call `run`. */
  begin(space: Space | undefined, maxCost = Infinity): void {
    this.nodes.clear();
    this.#open.clear();
    this.#space = space;
    this.#maxCost = maxCost;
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
    while (!open.isEmpty) {
      const slot = open.pop();
      const estimate = open.key;
      const cost = costs[slot];
      // An improved node is queued again rather than moved, so its older entries come up after it is closed.
      if (cost < 0) continue;
      if (estimate > this.#maxCost) {
        if (!space.settle) return Outcome.Limit;
        if (cost > this.#maxCost) {
          this.#passedOver = true;
          continue;
        }
      }
      costs[slot] = -cost || CLOSED_AT_ZERO;
      this.current = slot;
      this.#currentCost = cost;
      this.estimate = estimate;
      space.settle?.(slot, cost);
      return estimate === cost && space.isGoal(this.nodes.nodeAt(slot)) ? Outcome.Found : Outcome.Running;
    }
    return this.#passedOver ? Outcome.Limit : Outcome.Exhausted;
  }
}

import type { Growth } from './growth';

const PAGE_BITS = 6;
const PAGE_SIZE = 1 << PAGE_BITS;

/**
 * What a search knows of each node, by slot. Nodes get their slots a page of consecutive ids at a time, so memory and
 * the cost of clearing follow the work done and not the size of the map.
 */
export class NodeStore {
  /** `Infinity` until the node is reached. Negated once it is closed, so that no new cost can undercut it. */
  costs = new Float64Array(0);
  /** The slot that it was reached from. */
  parents = new Int32Array(0);
  /** How it was reached, in its space's own terms. */
  arrivals = new Uint8Array(0);
  /** For each page of ids, 1 more than the index of its page of slots, or 0. */
  #directory = new Int32Array(0);
  /** The reverse: which page of ids each page of slots holds. */
  readonly #pages: number[] = [];

  constructor(private readonly growth: Growth) {}

  clear(): void {
    for (const page of this.#pages) this.#directory[page] = 0;
    this.#pages.length = 0;
  }

  slotOf(node: number): number {
    const page = node >> PAGE_BITS;
    const entry = (page < this.#directory.length && this.#directory[page]) || this.#addPage(page);
    return ((entry - 1) << PAGE_BITS) | (node & (PAGE_SIZE - 1));
  }

  nodeAt(slot: number): number {
    return (this.#pages[slot >> PAGE_BITS] << PAGE_BITS) | (slot & (PAGE_SIZE - 1));
  }

  #addPage(page: number): number {
    const { growth } = this;
    const end = (this.#pages.length + 1) * PAGE_SIZE;
    if (page >= this.#directory.length) this.#directory = growth.grow(this.#directory, page + 64);
    if (end > this.arrivals.length) {
      this.costs = growth.grow(this.costs, 4 * PAGE_SIZE);
      this.parents = growth.grow(this.parents, 4 * PAGE_SIZE);
      this.arrivals = growth.grow(this.arrivals, 4 * PAGE_SIZE);
    }
    this.costs.fill(Infinity, end - PAGE_SIZE, end);
    return (this.#directory[page] = this.#pages.push(page));
  }
}

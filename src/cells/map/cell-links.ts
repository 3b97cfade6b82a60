import { ChunkTable } from '../../core/map/chunk-table';
import type { Journal } from '../../core/map/journal';
import { comparePoints, type Point3 } from '../../core/input/points';

/** A link in one direction. A two-way link is two of these. */
export interface CellLink {
  from: Point3;
  to: Point3;
  cost: number;
}

type LinksByCell = ChunkTable<CellLink[]>;

const NO_LINKS: readonly CellLink[] = [];

/**
 * The links of a grid or voxel world. Every list is sorted by `from`, then `to`, then cost, so the order in which links
 * were made never shows in a path.
 */
export class CellLinks {
  /** Changes whenever the links do. */
  version = 0;
  /** The number of directed links. */
  size = 0;

  readonly #journal: Journal;
  readonly #leaving: LinksByCell = new ChunkTable();
  readonly #entering: LinksByCell = new ChunkTable();
  #all: readonly CellLink[] | undefined;

  /** Both ends of every edit are recorded in `journal`. */
  constructor(journal: Journal) {
    this.#journal = journal;
  }

  all(): readonly CellLink[] {
    if (!this.#all) {
      const lists: CellLink[][] = [];
      this.#leaving.forEach((links) => lists.push(links));
      this.#all = lists.flat().sort(compareLinks);
    }
    return this.#all;
  }

  leaving(x: number, y: number, z: number): readonly CellLink[] {
    return this.size === 0 ? NO_LINKS : (this.#leaving.get(x, y, z) ?? NO_LINKS);
  }

  entering(x: number, y: number, z: number): readonly CellLink[] {
    return this.size === 0 ? NO_LINKS : (this.#entering.get(x, y, z) ?? NO_LINKS);
  }

  /** The cost of the cheapest link from one cell to another; `Infinity` for none. */
  leastCost(from: Point3, to: Point3): number {
    const links = this.leaving(...from);
    const first: CellLink | undefined = links[rankOf(links, { from, to, cost: 0 })];
    return first && comparePoints(first.to, to) === 0 ? first.cost : Infinity;
  }

  /** Adds a link between two different cells. The points are kept, not copied. */
  link(a: Point3, b: Point3, cost: number, oneWay: boolean): void {
    this.#add({ from: a, to: b, cost });
    if (!oneWay) this.#add({ from: b, to: a, cost });
    this.#changed(a, b);
  }

  /** Removes all links between two cells, both ways. */
  unlink(a: Point3, b: Point3): void {
    const before = this.size;
    this.#removeAll(a, b);
    this.#removeAll(b, a);
    if (this.size < before) this.#changed(a, b);
  }

  #add(link: CellLink): void {
    insert(this.#leaving, link.from, link);
    insert(this.#entering, link.to, link);
    this.size++;
  }

  #removeAll(from: Point3, to: Point3): void {
    this.size -= removeAll(this.#leaving, from, from, to);
    removeAll(this.#entering, to, from, to);
  }

  #changed(a: Point3, b: Point3): void {
    this.version++;
    this.#all = undefined;
    this.#journal.record(...a, ...a);
    this.#journal.record(...b, ...b);
  }
}

function compareLinks(a: CellLink, b: CellLink): number {
  return comparePoints(a.from, b.from) || comparePoints(a.to, b.to) || a.cost - b.cost;
}

/** How many of the sorted `links` come before `link`. */
function rankOf(links: readonly CellLink[], link: CellLink): number {
  let low = 0;
  let high = links.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (compareLinks(links[middle], link) < 0) low = middle + 1;
    else high = middle;
  }
  return low;
}

function insert(table: LinksByCell, cell: Point3, link: CellLink): void {
  const links = table.get(...cell);
  if (links) links.splice(rankOf(links, link), 0, link);
  else table.set(...cell, [link]);
}

/** Removes a cell's links from `from` to `to`, and returns how many there were. */
function removeAll(table: LinksByCell, cell: Point3, from: Point3, to: Point3): number {
  const links = table.get(...cell) ?? [];
  const first = rankOf(links, { from, to, cost: 0 });
  const count = rankOf(links, { from, to, cost: Infinity }) - first;
  links.splice(first, count);
  if (links.length === 0) table.delete(...cell);
  return count;
}

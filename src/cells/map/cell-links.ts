import { ChunkTable } from '../../core/map/chunk-table';
import type { Journal } from '../../core/map/journal';
import { comparePoints, type Point3 } from '../../core/input/points';

/** A link in one direction. A two-way link is two of these. */
export interface CellLink {
  from: Point3;
  to: Point3;
  cost: number;
  /** Without one, the link serves every agent at its plain cost. */
  terrain?: number;
}

type LinksByCell = ChunkTable<CellLink[]>;

const NO_LINKS: readonly CellLink[] = [];
/** At least this many of the latest changes are remembered. */
const MIN_CHANGES = 4096;

/**
 * The links of a grid or voxel world. Every list is sorted by `from`, then `to`, cost and terrain, so the order in which links
 * were made never shows in a path.
 */
export class CellLinks {
  /** The number of directed links that were ever made or removed. */
  version = 0;
  /** The number of directed links. */
  size = 0;

  readonly #journal: Journal;
  readonly #leaving: LinksByCell = new ChunkTable();
  readonly #entering: LinksByCell = new ChunkTable();
  readonly #all = new Set<CellLink>();
  readonly #changes: CellLink[] = [];

  /** Both ends of every edit are recorded in `journal`. */
  constructor(journal: Journal) {
    this.#journal = journal;
  }

  /** In no useful order. */
  [Symbol.iterator](): Iterator<CellLink> {
    return this.#all.values();
  }

  all(): readonly CellLink[] {
    return [...this].sort(compareLinks);
  }

  has(link: CellLink): boolean {
    return this.#all.has(link);
  }

  /** The links that were made or removed after a version; `undefined` if those are no longer known. */
  changedSince(version: number): readonly CellLink[] | undefined {
    const first = this.#changes.length - (this.version - version);
    return first < 0 ? undefined : this.#changes.slice(first);
  }

  leaving(x: number, y: number, z: number): readonly CellLink[] {
    return this.size === 0 ? NO_LINKS : (this.#leaving.get(x, y, z) ?? NO_LINKS);
  }

  entering(x: number, y: number, z: number): readonly CellLink[] {
    return this.size === 0 ? NO_LINKS : (this.#entering.get(x, y, z) ?? NO_LINKS);
  }

  /** The parallel links from one cell to another. */
  between(from: Point3, to: Point3): readonly CellLink[] {
    const links = this.leaving(...from);
    return links.length === 0 ? links : links.slice(...rangeOf(links, from, to));
  }

  /** Adds a link between two different cells. The points are kept, not copied. */
  link(a: Point3, b: Point3, cost: number, oneWay: boolean, terrain?: number): void {
    this.#add({ from: a, to: b, cost, terrain });
    if (!oneWay) this.#add({ from: b, to: a, cost, terrain });
    this.#record(a, b);
  }

  /** Removes all links between two cells, both ways. */
  unlink(a: Point3, b: Point3): void {
    const before = this.size;
    this.#removeAll(a, b);
    this.#removeAll(b, a);
    if (this.size < before) this.#record(a, b);
  }

  #add(link: CellLink): void {
    insert(this.#leaving, link.from, link);
    insert(this.#entering, link.to, link);
    this.#all.add(link);
    this.#changed(link);
  }

  #removeAll(from: Point3, to: Point3): void {
    removeAll(this.#entering, to, from, to);
    for (const link of removeAll(this.#leaving, from, from, to)) {
      this.#all.delete(link);
      this.#changed(link);
    }
  }

  #changed(link: CellLink): void {
    this.version++;
    this.size = this.#all.size;
    if (this.#changes.push(link) > 2 * MIN_CHANGES) this.#changes.splice(0, MIN_CHANGES);
  }

  #record(a: Point3, b: Point3): void {
    this.#journal.record(...a, ...a);
    this.#journal.record(...b, ...b);
  }
}

export function compareLinks(a: CellLink, b: CellLink): number {
  return (
    comparePoints(a.from, b.from) ||
    comparePoints(a.to, b.to) ||
    a.cost - b.cost ||
    (a.terrain ?? -1) - (b.terrain ?? -1)
  );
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

/** Where the links from one cell to another begin and end among the sorted `links`. */
function rangeOf(links: readonly CellLink[], from: Point3, to: Point3): [first: number, end: number] {
  return [rankOf(links, { from, to, cost: 0 }), rankOf(links, { from, to, cost: Infinity })];
}

function insert(table: LinksByCell, cell: Point3, link: CellLink): void {
  const links = table.get(...cell);
  if (links) links.splice(rankOf(links, link), 0, link);
  else table.set(...cell, [link]);
}

/** Removes a cell's links from `from` to `to`, and returns them. */
function removeAll(table: LinksByCell, cell: Point3, from: Point3, to: Point3): CellLink[] {
  const links = table.get(...cell) ?? [];
  const [first, end] = rangeOf(links, from, to);
  const removed = links.splice(first, end - first);
  if (links.length === 0) table.delete(...cell);
  return removed;
}

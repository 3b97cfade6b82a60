import { CACHE_LINE, List, take } from '../memory';

/** A page holds the nodes of 64 consecutive places, so each space numbers neighbouring places together. */
export const PAGE_BITS: u32 = 6;
export const PAGE_PLACES: u32 = 1 << PAGE_BITS;

/** Arrivals from 0 up are a space's own move numbers. These two come by no move, and so may leave by any. */
export const FROM_SOURCE: u8 = 30;
export const BY_LINK: u8 = 31;

export const enum Role {
  Goal = 1,
  /** A place from which a space's shortcuts would pass a goal by. */
  Gate = 2,
  /** A place that a search leaves only if it began there. */
  StopAt = 4,
  /** A place where a search does not end. */
  NoStop = 8,
}

/** A node's record. Records of earlier searches count as unseen, so only a wrap of the counter clears them. */
@unmanaged
export class Node {
  /** Negated once the node is closed, so that one comparison turns away every later offer. */
  cost: f64;
  parent: u32;
  search: u16;
  arrival: u8;
  /** Set and cleared by the goal, whatever `search` says. */
  role: u8;

  @inline reach(search: u16, parent: u32, cost: f64, arrival: u8): void {
    this.cost = cost;
    this.parent = parent;
    this.search = search;
    this.arrival = arrival;
  }

  @inline get isGoal(): bool {
    return (this.role & Role.Goal) != 0;
  }

  @inline get isClosed(): bool {
    return reinterpret<i64>(this.cost) < 0;
  }
}

@unmanaged
export class Page {
  nodes: usize;
  /** Which page of places it holds now. */
  number: u32;
}

const PAGE_BYTES: usize = PAGE_PLACES * offsetof<Node>();

/** The nodes of one search. Pages are lent to the places that it touches, so memory follows the work, not the map. */
@unmanaged
export class Nodes {
  /** For each page of places, the address of its nodes, or 0. */
  directory: usize;
  search: u16;
  directoryList: List;
  /** Every page that was ever needed. The first `lentBytes` of the list are in use. */
  pages: List;
  lentBytes: usize;

  init(): void {
    this.directoryList = List.create();
    this.pages = List.create();
  }

  /** Makes room for places up to this count. */
  reserve(places: u32): void {
    const bytes = ((places >> PAGE_BITS) + 1) * sizeof<usize>();
    if (bytes > this.directoryList.bytes) this.directoryList.resize(bytes);
    this.directory = this.directoryList.start;
  }

  /** Forgets every node. Returns whether the counter wrapped. */
  clear(): bool {
    const pages = this.pages;
    for (let at = pages.start, end = at + this.lentBytes; at < end; at += offsetof<Page>()) {
      store<usize>(this.directory + changetype<Page>(at).number * sizeof<usize>(), 0);
    }
    this.lentBytes = 0;
    this.search++;
    if (this.search != 0) return false;
    for (let at = pages.start; at < pages.end; at += offsetof<Page>()) {
      memory.fill(changetype<Page>(at).nodes, 0, PAGE_BYTES);
    }
    this.search = 1;
    return true;
  }

  /**
   * A node to read only, found without a branch. A page that is not lent has the address 0, and the first kilobyte of
   * memory is never written, so its nodes read as unseen.
   */
  @inline peek(place: u32): Node {
    const nodes = load<usize>(this.directory + (place >> PAGE_BITS) * sizeof<usize>());
    return changetype<Node>(nodes + (place & (PAGE_PLACES - 1)) * offsetof<Node>());
  }

  @inline hasPageOf(place: u32): bool {
    return load<usize>(this.directory + (place >> PAGE_BITS) * sizeof<usize>()) != 0;
  }

  @inline at(place: u32): Node {
    let nodes = load<usize>(this.directory + (place >> PAGE_BITS) * sizeof<usize>());
    if (nodes == 0) nodes = this.lend(place >> PAGE_BITS);
    return changetype<Node>(nodes + (place & (PAGE_PLACES - 1)) * offsetof<Node>());
  }

  private lend(number: u32): usize {
    const pages = this.pages;
    if (this.lentBytes == pages.bytes) {
      const nodes = take(PAGE_BYTES);
      pages.add<Page>().nodes = nodes;
    }
    const page = changetype<Page>(pages.start + this.lentBytes);
    this.lentBytes += offsetof<Page>();
    page.number = number;
    store<usize>(this.directory + number * sizeof<usize>(), page.nodes);
    // A search is about to miss the cache on each line of the page in turn. These stores, which change nothing that
    // counts, have the lines fetched together and in the background.
    for (let at = page.nodes, end = at + PAGE_BYTES; at < end; at += 4 * CACHE_LINE) {
      changetype<Node>(at).search = 0;
      changetype<Node>(at + CACHE_LINE).search = 0;
      changetype<Node>(at + 2 * CACHE_LINE).search = 0;
      changetype<Node>(at + 3 * CACHE_LINE).search = 0;
    }
    return page.nodes;
  }
}

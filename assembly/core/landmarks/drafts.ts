// Fills the landmarks' columns from floods. Writing one column of the table touches a cache line for every place, so four
// columns are first drafted apart, each as a compact array, and then copied in together.

import { take } from '../memory';
import { NEAREST, placeCount, rowBytes, rows } from './table';
import { Node, Nodes, Page, PAGE_BITS, PAGE_PLACES } from '../search/nodes';

export const DRAFTS: i32 = 4;
let drafts: usize = 0;

function draftOf(place: u32, column: i32): usize {
  return drafts + ((column & (DRAFTS - 1)) * placeCount + place) * sizeof<i32>();
}

export function beginColumn(): void {
  if (drafts == 0) drafts = take(DRAFTS * placeCount * sizeof<i32>());
}

/** Gives a place this cost, in fixed point, unless the column has a lower one. Returns whether it has this one now. */
export function lowerCost(place: u32, column: i32, cost: f64): bool {
  if (cost >= NEAREST) return false;
  const nearness = NEAREST - <i32>cost;
  if (nearness < load<i32>(draftOf(place, column))) return false;
  store<i32>(draftOf(place, column), nearness);
  return true;
}

/** Adds the costs of a finished flood's nodes to its column, for a range of its pages. Returns whether there are more. */
export function draftPages(nodes: Nodes, column: i32, firstPage: u32, endPage: u32): bool {
  const end = min(endPage * offsetof<Page>(), nodes.lentBytes);
  for (let at = firstPage * offsetof<Page>(); at < end; at += offsetof<Page>()) {
    const page = changetype<Page>(nodes.pages.start + at);
    for (let slot: u32 = 0; slot < PAGE_PLACES; slot++) {
      const node = changetype<Node>(page.nodes + slot * offsetof<Node>());
      if (node.search == nodes.search) lowerCost((page.number << PAGE_BITS) | slot, column, abs(node.cost));
    }
  }
  return end < nodes.lentBytes;
}

/** Moves the drafts of a range of places into the table, from this column on. */
export function fileDrafts(firstColumn: i32, first: u32, end: u32): void {
  for (let place = first; place < end; place++) {
    const columns = draftsOf(place);
    const at = rows + place * rowBytes + firstColumn * sizeof<i32>();
    // The rows of walls are never written, and so take no memory.
    if (v128.any_true(v128.xor(columns, v128.load(at)))) v128.store(at, columns);
  }
  for (let column = 0; column < DRAFTS; column++) memory.fill(draftOf(first, column), 0, (end - first) * sizeof<i32>());
}

function draftsOf(place: u32): v128 {
  const first = draftOf(place, 0);
  const bytes = placeCount * sizeof<i32>();
  return i32x4(load<i32>(first), load<i32>(first + bytes), load<i32>(first + 2 * bytes), load<i32>(first + 3 * bytes));
}

/** A place's cost in a column that is drafted; -1 for no way. */
export function columnCost(place: u32, column: i32): i32 {
  const nearness = load<i32>(draftOf(place, column));
  return nearness == 0 ? -1 : NEAREST - nearness;
}

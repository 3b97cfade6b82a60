// Fills the landmarks' columns from floods. Writing one column of the table touches a cache line for every place, so four
// columns are first drafted apart, each as a compact array, and then copied in together.

import { take } from '../memory';
import { NEAREST, placeCount, rowBytes, rows } from './table';
import { Node, Nodes, Page, PAGE_BITS, PAGE_PLACES } from '../search/nodes';

const DRAFTS: i32 = 4;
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

/** Adds the costs of a finished flood's nodes to its column. */
export function endColumn(nodes: Nodes, column: i32): void {
  for (let at = nodes.pages.start, end = at + nodes.lentBytes; at < end; at += offsetof<Page>()) {
    const page = changetype<Page>(at);
    for (let slot: u32 = 0; slot < PAGE_PLACES; slot++) {
      const node = changetype<Node>(page.nodes + slot * offsetof<Node>());
      if (node.search == nodes.search) lowerCost((page.number << PAGE_BITS) | slot, column, abs(node.cost));
    }
  }
  if ((column + 1) % DRAFTS != 0) return;
  for (let place: u32 = 0; place < placeCount; place++) {
    // The rows of walls are left untouched, and so take no memory.
    const columns = draftsOf(place);
    if (v128.any_true(columns)) v128.store(rows + place * rowBytes + (column + 1 - DRAFTS) * sizeof<i32>(), columns);
  }
  memory.fill(drafts, 0, DRAFTS * placeCount * sizeof<i32>());
}

function draftsOf(place: u32): v128 {
  const first = draftOf(place, 0);
  const bytes = placeCount * sizeof<i32>();
  return i32x4(load<i32>(first), load<i32>(first + bytes), load<i32>(first + 2 * bytes), load<i32>(first + 3 * bytes));
}

/** A place's cost in the column that was ended last, which is either still a draft or in the table; -1 for no way. */
export function columnCost(place: u32, column: i32): i32 {
  const nearness = load<i32>(draftOf(place, column)) | load<i32>(rows + place * rowBytes + column * sizeof<i32>());
  return nearness == 0 ? -1 : NEAREST - nearness;
}

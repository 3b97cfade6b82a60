// Taking a node out of the graph needs a shortcut for each way through it, unless a witness, another way that is no
// dearer, is found. A witness that is missed only costs a shortcut too many, so the search for them is kept short.

import { List, take } from '../memory';
import { Heap } from '../search/heap';
import { Arc, header } from './block';
import { addName } from './passages';
import { Row, rowOf, spend } from './remaining';

/** A way through the node that is being contracted, by the addresses of its two arcs in that node's rows. */
@unmanaged
export class Shortcut {
  entering: Arc;
  leaving: Arc;
  /** Whether a dearer arc already joins its ends. */
  replaces: u32;

  @inline get cost(): f64 {
    return this.entering.cost + this.leaving.cost;
  }
}

/** How many arcs a search looks at beyond those of its source. */
const MAX_ARCS: u32 = 256;

/** The least cost found from the source to each node; infinite between searches. */
let costs: usize = 0;
let reached = changetype<List>(0);
let open = changetype<Heap>(0);

export function allocateWitnesses(nodeCount: u32): void {
  costs = take(nodeCount * sizeof<f64>());
  reached = List.create();
  open = Heap.create();
}

export function forget(node: u32): void {
  store<f64>(costs + node * sizeof<f64>(), Infinity);
}

function costTo(node: u32): f64 {
  return load<f64>(costs + node * sizeof<f64>());
}

function reach(node: u32, cost: f64): void {
  store<f64>(costs + node * sizeof<f64>(), cost);
  addName(reached, node);
}

/** Adds the shortcuts that start with one arc into a node. */
export function findShortcuts(node: u32, entering: Arc, shortcuts: List): void {
  const source = entering.far;
  const row = rowOf(source, 0);
  for (let at = row.start; at < row.end; at += offsetof<Arc>()) {
    store<f64>(costs + changetype<Arc>(at).far * sizeof<f64>(), changetype<Arc>(at).cost);
  }
  reach(source, 0);
  // No comparison with NaN holds, so no way leads through the node itself.
  reach(node, NaN);

  const first = shortcuts.bytes;
  const onward = rowOf(node, 0);
  let dearest: f64 = 0;
  // Where arcs serve both ways, the earlier ones have been paired with this one already.
  const start = header().directed ? onward.start : changetype<usize>(entering) + offsetof<Arc>();
  for (let at = start; at < onward.end; at += offsetof<Arc>()) {
    const leaving = changetype<Arc>(at);
    const cost = entering.cost + leaving.cost;
    if (costTo(leaving.far) <= cost || hasWitness(leaving.far, cost)) continue;
    const shortcut = shortcuts.add<Shortcut>();
    shortcut.entering = entering;
    shortcut.leaving = leaving;
    shortcut.replaces = u32(costTo(leaving.far) < Infinity);
    dearest = max(dearest, cost);
  }

  if (shortcuts.bytes > first && row.count < MAX_ARCS >> 2) {
    explore(row, dearest);
    let kept = shortcuts.start + first;
    for (let at = kept; at < shortcuts.end; at += offsetof<Shortcut>()) {
      const shortcut = changetype<Shortcut>(at);
      if (hasWitness(shortcut.leaving.far, shortcut.cost)) continue;
      memory.copy(kept, at, offsetof<Shortcut>());
      kept += offsetof<Shortcut>();
    }
    shortcuts.bytes = kept - shortcuts.start;
  }

  for (let at = row.start; at < row.end; at += offsetof<Arc>()) forget(changetype<Arc>(at).far);
  for (let at = reached.start; at < reached.end; at += sizeof<u32>()) forget(load<u32>(at));
  spend(2 * row.count + onward.count + reached.bytes + 16);
  reached.bytes = 0;
}

/** Whether one more arc leads from what is reached to a node, within a cost. */
function hasWitness(node: u32, limit: f64): bool {
  const row = rowOf(node, 1);
  const end = row.end;
  let at = row.start;
  while (at < end && !(costTo(changetype<Arc>(at).far) + changetype<Arc>(at).cost <= limit)) at += offsetof<Arc>();
  spend((at - row.start) / offsetof<Arc>() + 4);
  return at < end;
}

/** Dijkstra's search from the source's neighbours, up to a cost. */
function explore(first: Row, limit: f64): void {
  open.clear();
  for (let at = first.start; at < first.end; at += offsetof<Arc>()) {
    const far = changetype<Arc>(at).far;
    if (costTo(far) < limit) open.push(costTo(far), far);
  }
  let looked: u32 = 0;
  while (!open.isEmpty && looked < MAX_ARCS) {
    const cost = open.lowestKey;
    const node = open.pop();
    if (cost > costTo(node)) continue;
    const row = rowOf(node, 0);
    looked += row.count + 8;
    for (let at = row.start; at < row.end; at += offsetof<Arc>()) {
      const arc = changetype<Arc>(at);
      const total = cost + arc.cost;
      if (!(total < limit && total < costTo(arc.far))) continue;
      reach(arc.far, total);
      open.push(total, arc.far);
    }
  }
  spend(3 * looked);
}

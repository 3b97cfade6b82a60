// Finds the cheapest path between two sets of a hierarchy's nodes: `beginLookUp`, `addEnd` for each, `meet`, and
// `spellPath`. Both sides climb by Dijkstra's search as far as the nodes with labels, and those do the rest.
// Where the top is a core instead, the forward side crosses it by A*.

import { List } from '../memory';
import { Heap } from '../search/heap';
import { arcOf, header, labelOf, MAX_HUBS, rankAddress, recordOf, Tagged, useBlock } from './block';
import { addToCoreGoal, clearCoreGoal, coreBound } from './core-landmarks';
import { addName, spellOut } from './passages';

export const FORWARD: u32 = 0;
export const BACKWARD: u32 = 1;

/** A node that one side has reached. */
@unmanaged
class Visit {
  cost: f64;
  /** In a core, a lower bound on the rest of the way; negative until it is known. */
  bound: f64;
  /** Twice its rank, plus its side. */
  key: u32;
  /** The offset of the visit that it was reached from, or its own; and what lies between the two. */
  parent: u32;
  passage: u32;
  /** Whether its arcs have been followed at this cost. */
  isClosed: u32;

  @inline get rank(): u32 {
    return this.key >> 1;
  }
}

const storage = changetype<List>(memory.data(offsetof<List>()));
const visits = changetype<List>(memory.data(offsetof<List>()));
/** The offsets of the backward side's visits to nodes with labels, and then of the forward side's. */
const tops = changetype<List>(memory.data(offsetof<List>()));
/** The names of the nodes of the path, and of what its arcs pass. */
export const names = changetype<List>(memory.data(offsetof<List>()));
let open = changetype<Heap>(0);
/** For each key, the offset of its visit. One that is left over from earlier leads to no visit with that key. */
let offsets: usize = 0;
/** For each hub, the backward side's least cost to it, tagged with the index of the top that gives it. */
let hubCosts: usize = 0;
const NO_WAY: u64 = 0x7ff0000000000000;

/** The cheapest path so far: its cost, the last visit of each side, and the hub between them unless they are one node. */
let best: f64 = 0;
let lastForward: u32 = 0;
let lastBackward: u32 = 0;
let hub: u32 = 0;
/** The sum of the arcs that `spellPath` has taken, which unlike a label's cost has all its bits. */
let pathCost: f64 = 0;

/** Makes room for a block of this size and number of nodes, in place of the last. Returns where it is to be written. */
export function placeHierarchy(bytes: u32, nodeCount: u32): usize {
  const hubBytes = min(nodeCount, MAX_HUBS) * sizeof<u64>();
  if (changetype<usize>(open) == 0) open = Heap.create();
  storage.bytes = 0;
  storage.resize(bytes + hubBytes + 2 * nodeCount * sizeof<u32>());
  hubCosts = storage.start + bytes;
  offsets = hubCosts + hubBytes;
  for (let at = hubCosts; at < offsets; at += sizeof<u64>()) store<u64>(at, NO_WAY);
  useBlock(storage.start);
  return storage.start;
}

export function beginLookUp(): void {
  visits.bytes = tops.bytes = names.bytes = 0;
  best = Infinity;
  open.clear();
  if (header().coreCount > 0) clearCoreGoal();
}

function visitAt(offset: u32): Visit {
  return changetype<Visit>(visits.start + offset);
}

/** The offset of a key's visit, or the end of the visits. */
function find(key: u32): u32 {
  const offset = load<u32>(offsets + key * sizeof<u32>());
  return offset < visits.bytes && offset % offsetof<Visit>() == 0 && visitAt(offset).key == key ? offset : visits.bytes;
}

/** @param parent the offset of a visit, or -1 for an end */
function reach(rank: u32, side: u32, cost: f64, parent: u32, passage: u32): void {
  const key = 2 * rank + side;
  const offset = find(key);
  const isLabelled = rank < header().labelledCount;
  if (offset == visits.bytes) {
    visits.add<Visit>().key = key;
    visitAt(offset).bound = -1;
    store<u32>(offsets + key * sizeof<u32>(), offset);
    if (isLabelled) addName(tops, offset);
  } else if (cost >= visitAt(offset).cost) {
    return;
  }
  const visit = visitAt(offset);
  visit.cost = cost;
  visit.isClosed = 0;
  visit.parent = parent == u32.MAX_VALUE ? offset : parent;
  visit.passage = passage;
  if (isLabelled) return;
  if (rank >= header().coreCount) open.push(cost, offset);
  else reachCore(offset);
}

/** The forward side crosses the core for both. */
function reachCore(offset: u32): void {
  const visit = visitAt(offset);
  if (visit.key & BACKWARD) return addToCoreGoal(visit.rank, visit.cost);
  if (visit.bound < 0) visit.bound = coreBound(visit.rank);
  open.push(visit.cost + visit.bound, offset);
}

/** The backward side's ends come first, then `climb`, and then the forward side's. */
export function addEnd(node: u32, side: u32, cost: f64): void {
  reach(load<u32>(rankAddress(node)), side, cost, u32.MAX_VALUE, 0);
}

/** Takes one side as far up as it goes, or as can beat the best path. */
export function climb(side: u32): void {
  while (!open.isEmpty && open.lowestKey < best) {
    const offset = open.pop();
    if (visitAt(offset).isClosed) continue;
    visitAt(offset).isClosed = 1;
    const cost = visitAt(offset).cost;
    const rank = visitAt(offset).rank;
    const other = side == FORWARD ? find(2 * rank + BACKWARD) : visits.bytes;
    if (other < visits.bytes) offer(cost + visitAt(other).cost, offset, other, rank);
    const record = recordOf(rank, side);
    for (let index: u32 = 0; index < record.arcCount; index++) {
      const arc = arcOf(record, index);
      reach(arc.far, side, cost + arc.cost, offset, arc.passage);
    }
  }
  open.clear();
}

function offer(cost: f64, forward: u32, backward: u32, rank: u32): void {
  if (cost >= best) return;
  best = cost;
  lastForward = forward;
  lastBackward = backward;
  hub = rank;
}

/** Ends the look-up, once the forward side's ends are in. Returns the least cost; infinite if there is no path. */
export function meet(): f64 {
  climb(FORWARD);
  const count = tops.bytes / sizeof<u32>();
  let backwardCount: u32 = 0;
  for (; backwardCount < count && topAt(backwardCount).key & BACKWARD; backwardCount++) spread(backwardCount);
  for (let index = backwardCount; index < count; index++) gather(index);
  for (let index: u32 = 0; index < backwardCount; index++) {
    const label = labelOf(topAt(index).rank, BACKWARD);
    for (let at = label.entries, end = label.end; at < end; at += sizeof<u64>()) store<u64>(hubCostOf(at), NO_WAY);
  }
  return best;
}

function topOffset(index: u32): u32 {
  return load<u32>(tops.start + index * sizeof<u32>());
}

function topAt(index: u32): Visit {
  return visitAt(topOffset(index));
}

function hubCostOf(entry: usize): usize {
  return hubCosts + <usize>load<u16>(entry) * sizeof<u64>();
}

/** Lowers the hubs' costs by one of the backward side's labels. */
function spread(index: u32): void {
  const top = topAt(index);
  const cost = top.cost;
  // An earlier label that reaches this node as cheaply reaches all its hubs too.
  if (Tagged.cost(load<u64>(hubCosts + top.rank * sizeof<u64>())) <= cost) return;
  const label = labelOf(top.rank, BACKWARD);
  for (let at = label.entries, end = label.end; at < end; at += sizeof<u64>()) {
    const tagged = Tagged.of(cost + Tagged.cost(load<u64>(at)), index);
    store<u64>(hubCostOf(at), min(tagged, load<u64>(hubCostOf(at))));
  }
}

/** Meets one of the forward side's labels with the hubs' costs. */
function gather(index: u32): void {
  const top = topAt(index);
  const cost = top.cost;
  const label = labelOf(top.rank, FORWARD);
  let left = best - cost;
  let found: usize = 0;
  for (let at = label.entries, end = label.end; at < end; at += sizeof<u64>()) {
    const onward = Tagged.cost(load<u64>(at)) + Tagged.cost(load<u64>(hubCostOf(at)));
    if (onward < left) {
      left = onward;
      found = at;
    }
  }
  if (found == 0) return;
  offer(cost + left, topOffset(index), topOffset(Tagged.tag(load<u64>(hubCostOf(found)))), load<u16>(found));
}

/** The nodes that both sides have reached. */
export function nodesVisited(): u32 {
  return visits.bytes / offsetof<Visit>();
}

/** Writes the path that `meet` found to `names`, from its forward end to its backward one. Returns its cost. */
export function spellPath(): f64 {
  pathCost = visitAt(lastForward).cost + visitAt(lastBackward).cost;
  descend(lastForward);
  reverseFrom(0);
  ascend(visitAt(lastForward).rank, FORWARD);
  addName(names, recordOf(hub, FORWARD).name);
  const middle = names.bytes;
  ascend(visitAt(lastBackward).rank, BACKWARD);
  reverseFrom(middle);
  descend(lastBackward);
  return pathCost;
}

/** Spells out the way from a visit, which is left out, down to its side's end. */
function descend(offset: u32): void {
  for (let visit = visitAt(offset); visit.parent != offset; visit = visitAt(offset)) {
    spellOut(names, visit.passage ^ 1);
    offset = visit.parent;
    addName(names, recordOf(visitAt(offset).rank, FORWARD).name);
  }
}

/** Spells out the way from a node up to the hub, which is left out. */
function ascend(rank: u32, side: u32): void {
  if (rank == hub) return;
  let index: u32 = 0;
  for (const entries = labelOf(rank, side).entries; <u32>load<u16>(entries + index * sizeof<u64>()) != hub;) index++;
  while (rank != hub) {
    const hop = labelOf(rank, side).hop(index);
    const arc = arcOf(recordOf(rank, side), hop.arc);
    addName(names, recordOf(rank, side).name);
    spellOut(names, arc.passage);
    pathCost += arc.cost;
    rank = arc.far;
    index = hop.entry;
  }
}

function reverseFrom(offset: u32): void {
  for (let low = names.start + offset, high = names.end; low + sizeof<u32>() < high; low += sizeof<u32>()) {
    high -= sizeof<u32>();
    const name = load<u32>(low);
    store<u32>(low, load<u32>(high));
    store<u32>(high, name);
  }
}

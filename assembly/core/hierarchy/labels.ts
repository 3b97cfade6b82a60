// Builds hub labels from the top down: a node's label is those of the nodes that its arcs lead to, merged and pruned.

import { List, take } from '../memory';
import { append, arcOf, block, header, Hop, Label, labelOf, MAX_HUBS, recordOf, Tagged } from './block';
import { addName } from './passages';
import { spend } from './remaining';

/** The cheapest way yet to one hub. */
@unmanaged
class Way {
  cost: f64;
  arc: u16;
  entry: u16;
  isKept: u32;
}

let ways: usize = 0;
let hubs = changetype<List>(0);

export function allocateLabels(): void {
  ways = take(min(header().nodeCount, MAX_HUBS) * offsetof<Way>());
  hubs = List.create();
}

function wayTo(hub: u32): Way {
  return changetype<Way>(ways + hub * offsetof<Way>());
}

/** Labels the most important node that has no label yet. Returns false if there is none, or no room. */
export function addLabels(capacity: u32): bool {
  const rank = header().labelledCount;
  // A label has at most an entry for each node above it, and one for its own.
  const mostBytes = 2 * (offsetof<Label>() + (rank + 2) * (sizeof<u64>() + offsetof<Hop>()));
  if (rank == min(header().nodeCount, MAX_HUBS) || header().length + mostBytes > capacity) return false;
  for (let backward: u32 = 0; backward <= header().directed; backward++) {
    merge(rank, backward);
    write(rank, backward, prune(rank, backward));
  }
  header().labelledCount++;
  return true;
}

function merge(rank: u32, backward: u32): void {
  const record = recordOf(rank, backward);
  hubs.bytes = 0;
  addName(hubs, rank);
  wayTo(rank).cost = 0;
  for (let index: u32 = 0; index < record.arcCount; index++) {
    const arc = arcOf(record, index);
    const label = labelOf(arc.far, backward);
    const toFar = arc.cost;
    for (let first = label.entries, at = first, end = label.end; at < end; at += sizeof<u64>()) {
      const hub = Tagged.tag(load<u64>(at));
      const cost = toFar + Tagged.cost(load<u64>(at));
      const way = wayTo(hub);
      if (cost >= way.cost) continue;
      if (way.cost == Infinity) addName(hubs, hub);
      way.cost = cost;
      way.arc = <u16>index;
      way.entry = <u16>((at - first) / sizeof<u64>());
    }
    spend(label.count + 16);
  }
}

/** A hub is not needed if a more important one lies on a way to it that is as cheap. Returns how many are. */
function prune(rank: u32, backward: u32): u32 {
  let kept: u32 = 1;
  wayTo(rank).isKept = 1;
  for (let at = hubs.start + sizeof<u32>(); at < hubs.end; at += sizeof<u32>()) {
    const way = wayTo(load<u32>(at));
    const label = labelOf(load<u32>(at), backward ^ 1);
    const cost = way.cost;
    const end = label.end;
    // A label's first entry is its own node.
    let entry = label.entries + sizeof<u64>();
    while (entry < end && wayTo(Tagged.tag(load<u64>(entry))).cost + Tagged.cost(load<u64>(entry)) > cost) {
      entry += sizeof<u64>();
    }
    kept += way.isKept = u32(entry == end);
    spend((entry - label.entries) / sizeof<u64>() + 16);
  }
  return kept;
}

function write(rank: u32, backward: u32, count: u32): void {
  recordOf(rank, backward).label = append(offsetof<Label>() + count * (sizeof<u64>() + offsetof<Hop>()));
  const label = changetype<Label>(block + recordOf(rank, backward).label);
  label.count = count;
  for (let at = hubs.start, index: u32 = 0; at < hubs.end; at += sizeof<u32>()) {
    const way = wayTo(load<u32>(at));
    if (way.isKept) {
      store<u64>(label.entries + index * sizeof<u64>(), Tagged.of(way.cost, load<u32>(at)));
      label.hop(index).arc = way.arc;
      label.hop(index++).entry = way.entry;
    }
    way.cost = Infinity;
  }
}

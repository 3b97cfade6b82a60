// A contraction hierarchy (Geisberger et al.) is one block of bytes with no address in it, only offsets from its start.
// So it can be built in another instance, stored, or sent to a worker.
//
// Nodes are numbered by rank, the most important first. Each keeps only its arcs to more important nodes, and a cheapest
// path climbs such arcs from both its ends. The top nodes also have hub labels (Abraham et al.): all that they can climb
// to, in one list. If contraction was cut short there are no labels, and the top nodes are a core that keeps all its arcs.

@unmanaged
export class Header {
  /** How much of the block is in use. */
  length: u32;
  nodeCount: u32;
  coreCount: u32;
  labelledCount: u32;
  /** 1 if nodes have a record for each direction, and 0 if every arc costs the same both ways. */
  directed: u32;
  records: u32;
  /** The rank of each node, by the number that it was built under. */
  ranks: u32;
  coreLandmarks: u32;
}

/** A node, as a search in one direction sees it. */
@unmanaged
export class Record {
  arcs: u32;
  arcCount: u32;
  label: u32;
  /** What its kind of map calls it, in 30 bits. */
  name: u32;
}

@unmanaged
export class Arc {
  cost: f64;
  far: u32;
  /** What it passes, on the way from its own node to the far one. */
  passage: u32;
}

/**
 * A label's entries follow its count. Each is a cost as a double, whose low 16 bits have made way for the hub: whole
 * costs stay exact up to 2^37. After the entries comes a `Hop` for each.
 */
@unmanaged
export class Label {
  count: u32;
  padding: u32;

  @inline get entries(): usize {
    return changetype<usize>(this) + offsetof<Label>();
  }

  @inline get end(): usize {
    return this.entries + this.count * sizeof<u64>();
  }

  @inline hop(index: u32): Hop {
    return changetype<Hop>(this.end + index * offsetof<Hop>());
  }
}

/** The way to a hub: the first arc, and the hub's index in the label at that arc's far end. */
@unmanaged
export class Hop {
  arc: u16;
  entry: u16;
}

export const MAX_HUBS: u32 = 1 << 16;

/** A cost with a number below `MAX_HUBS` in its low bits. Costs are not negative, so these order as their costs do. */
@unmanaged
export class Tagged {
  @inline static of(cost: f64, tag: u32): u64 {
    return (reinterpret<u64>(cost) & ~(<u64>MAX_HUBS - 1)) | tag;
  }

  @inline static cost(tagged: u64): f64 {
    return reinterpret<f64>(tagged & ~(<u64>MAX_HUBS - 1));
  }

  @inline static tag(tagged: u64): u32 {
    return (<u32>tagged) & (MAX_HUBS - 1);
  }
}

export let block: usize = 0;

export function useBlock(address: usize): void {
  block = address;
}

export function header(): Header {
  return changetype<Header>(block);
}

/** Adds to the block, and returns the offset. The caller has made sure that there is room. */
export function append(bytes: u32): u32 {
  const offset = header().length;
  header().length += (bytes + 7) & ~7;
  return offset;
}

/** The index of what a node has for one direction. */
export function sideOf(node: u32, backward: u32): u32 {
  const directed = header().directed;
  return (node << directed) | (backward & directed);
}

export function recordOf(rank: u32, backward: u32): Record {
  return changetype<Record>(block + header().records + sideOf(rank, backward) * offsetof<Record>());
}

export function arcOf(record: Record, index: u32): Arc {
  return changetype<Arc>(block + record.arcs + index * offsetof<Arc>());
}

export function labelOf(rank: u32, backward: u32): Label {
  return changetype<Label>(block + recordOf(rank, backward).label);
}

export function rankAddress(node: u32): usize {
  return block + header().ranks + node * sizeof<u32>();
}

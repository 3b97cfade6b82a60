// The graph of the nodes that are not contracted yet. Each has a row of the arcs out of it and, unless they are the
// same, one of the arcs into it.

import { take } from '../memory';
import { Arc, sideOf } from './block';

@unmanaged
export class Row {
  start: usize;
  end: usize;
  /** Its room is 2 to the power of this, in bytes. */
  sizeClass: u32;

  @inline get count(): u32 {
    return (this.end - this.start) / offsetof<Arc>();
  }

  /** The address of its arc to a node, or its end. */
  find(far: u32): usize {
    let at = this.start;
    while (at < this.end && changetype<Arc>(at).far != far) at += offsetof<Arc>();
    spend((at - this.start) / offsetof<Arc>());
    return at;
  }

  put(at: usize, far: u32, cost: f64, passage: u32): void {
    if (at == this.end) {
      if (this.start == 0 || at - this.start == <usize>(1 << this.sizeClass)) this.grow();
      at = this.end;
      this.end += offsetof<Arc>();
    }
    const arc = changetype<Arc>(at);
    arc.cost = cost;
    arc.far = far;
    arc.passage = passage;
  }

  remove(far: u32): void {
    const at = this.find(far);
    v128.store(at, v128.load((this.end -= offsetof<Arc>())));
  }

  /** Hands its memory on to other rows. */
  release(): void {
    if (this.start == 0) return;
    store<usize>(this.start, load<usize>(spareOf(this.sizeClass)));
    store<usize>(spareOf(this.sizeClass), this.start);
  }

  private grow(): void {
    const sizeClass = max(this.sizeClass + 1, MIN_SIZE_CLASS);
    const bytes = this.end - this.start;
    let start = load<usize>(spareOf(sizeClass));
    if (start == 0) start = take(1 << sizeClass);
    else store<usize>(spareOf(sizeClass), load<usize>(start));
    memory.copy(start, this.start, bytes);
    this.release();
    this.start = start;
    this.end = start + bytes;
    this.sizeClass = sizeClass;
  }
}

const MIN_SIZE_CLASS: u32 = 6;

let rows: usize = 0;
/** For each size class, the first of a chain of spare rows. */
let spares: usize = 0;
/** The work so far, in arcs looked at. */
export let work: u64 = 0;

export function spend(arcs: u32): void {
  work += arcs;
}

function spareOf(sizeClass: u32): usize {
  return spares + sizeClass * sizeof<usize>();
}

export function allocateRows(nodeCount: u32): void {
  rows = take(sideOf(nodeCount, 0) * offsetof<Row>());
  spares = take(32 * sizeof<usize>());
  work = 0;
}

export function rowOf(node: u32, backward: u32): Row {
  return changetype<Row>(rows + sideOf(node, backward) * offsetof<Row>());
}

/** Adds an arc, unless there is one that is as cheap. Where arcs cost the same both ways, it serves both. */
export function addArc(from: u32, to: u32, cost: f64, passage: u32): void {
  const leaving = rowOf(from, 0);
  const entering = rowOf(to, 1);
  // Most arcs are new, which the shorter row is the quicker to show.
  if (leaving.count < entering.count ? leaving.find(to) == leaving.end : entering.find(from) == entering.end) {
    addNewArc(from, to, cost, passage);
  } else if (cost < changetype<Arc>(leaving.find(to)).cost) {
    leaving.put(leaving.find(to), to, cost, passage);
    entering.put(entering.find(from), from, cost, passage ^ 1);
  }
}

export function addNewArc(from: u32, to: u32, cost: f64, passage: u32): void {
  rowOf(from, 0).put(rowOf(from, 0).end, to, cost, passage);
  rowOf(to, 1).put(rowOf(to, 1).end, from, cost, passage ^ 1);
}

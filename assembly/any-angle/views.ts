// The visibility graph, built as searches need it. A turn's view is scanned once and kept until an edit touches its
// extent. Whether a view is kept depends on the map alone, so earlier queries change no answer.
import { bytesTaken, take } from '../core/memory';
import { CORNER_BYTES, Edge, lengthOf, passingCorners, Turn } from './corners';
import { avoidedTiles, clock } from './obstacles';
import { addRays, beginScan, followAxes, seen, steps, storeExtent, sweep } from './scan';

export const EDGE: usize = offsetof<Edge>();
/** A view that takes more steps than this is not kept: a search scans only the part of it that leads its way. */
export const MAX_VIEW_STEPS = 1 << 14;
/** About as many of a scan's steps, or of a flood's edges, take as long as an expansion. */
export const STEPS_PER_EXPANSION = 16;
const BLOCK_BYTES: usize = 1 << 16;
const SPARE_BYTES: f64 = 32 * 1024 * 1024;
const MAX_BYTES: f64 = 1536 * 1024 * 1024;

let free: usize = 0;
let freeEnd: usize = 0;
/** The bytes of edges that edits have outdated. */
let outdatedBytes: f64 = 0;
/** The steps of all the scans of views. Callers read how it grows. */
export let viewSteps: i32 = 0;

/** Whether a new instance had better take this one's place: it is nearly full, or much of it is outdated. */
export function areViewsWornOut(): bool {
  const taken = bytesTaken();
  const outdated = outdatedBytes + <f64>passingCorners * CORNER_BYTES;
  return taken > MAX_BYTES || clock > <u32>i32.MAX_VALUE || outdated > max(SPARE_BYTES, taken / 4);
}

/** Whether the turn's view holds its edges on the map as it is now. It is scanned first if need be. */
export function hasEdges(turn: Turn): bool {
  const view = turn.view;
  if (view.checkedAt == clock && avoidedTiles == 0) return view.edges != 0;
  if (view.checkedAt != 0) {
    const tiles = view.summary();
    if (tiles.editedAt <= view.checkedAt) {
      view.checkedAt = clock;
      return view.edges != 0 && tiles.avoided == 0;
    }
  }
  return scanView(turn, MAX_VIEW_STEPS);
}

/** Returns whether the view was kept. One that avoided cells may have changed is not. */
export function scanView(turn: Turn, maxSteps: i32): bool {
  beginScan(turn.corner.x, turn.corner.y, turn.quadrant);
  addRays(0, Infinity);
  const complete = sweep(i32.MAX_VALUE, maxSteps);
  followAxes();
  viewSteps += steps;
  const view = turn.view;
  outdatedBytes += <f64>(view.end - view.edges);
  view.edges = view.end = view.checkedAt = 0;
  storeExtent(view);
  if (avoidedTiles != 0 && view.summary().avoided != 0) return false;
  view.checkedAt = clock;
  if (complete) storeEdges(turn);
  return complete;
}

function storeEdges(turn: Turn): void {
  const bytes = (seen.bytes >> 2) * EDGE;
  if (free + bytes >= freeEnd) {
    free = take(max(bytes, BLOCK_BYTES));
    freeEnd = free + max(bytes, BLOCK_BYTES);
  }
  const view = turn.view;
  const corner = turn.corner;
  view.edges = free;
  for (let at = seen.start; at < seen.end; at += 4, free += EDGE) {
    const edge = changetype<Edge>(free);
    const to = Turn.of(load<u32>(at));
    const dx = to.corner.x - corner.x;
    const dy = to.corner.y - corner.y;
    edge.length = lengthOf(dx, dy);
    edge.lean = <f32>turn.lean(dx, dy);
    edge.to = to.number;
  }
  view.end = free;
  sortByLean(view.edges, view.end);
}

/** Shell's sort, which needs no memory. */
export function sortByLean(start: usize, end: usize): void {
  let gap: usize = EDGE;
  while (gap * 9 < end - start) gap = 3 * gap + EDGE;
  for (; gap > 0; gap = (gap - EDGE) / 3) {
    for (let next = start + gap; next < end; next += EDGE) {
      const edge = v128.load(next);
      const lean = changetype<Edge>(next).lean;
      let at = next;
      for (; at >= start + gap && changetype<Edge>(at - gap).lean > lean; at -= gap)
        v128.store(at, v128.load(at - gap));
      v128.store(at, edge);
    }
  }
}

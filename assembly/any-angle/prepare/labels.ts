// Hub labels (Abraham et al. 2012). A turn's label lists hubs, which are corners, each with the length of a taut way
// there. Every shortest path has a hub that is in the labels of both its first and its last turn.
import { List, take } from '../../core/memory';
import { Edge } from '../corners';
import { EDGE, sortByLean } from '../views';

/** Both numbers of an entry have to fit in 16 bits. */
export const MAX_LABELLED_CORNERS: u32 = 1 << 15;

/** It is laid out as an `Edge` is, and its lean is that of its first edge. */
@unmanaged
export class Entry {
  length: f64;
  lean: f32;
  hub: u16;
  /** The next turn on the way. */
  next: u16;
}

/** Labels all grow at once, so each is a chain of chunks. Entries follow this header. */
@unmanaged
export class Chunk {
  next: Chunk;
  /** Where its entries end. */
  end: usize;
  /** In a label's first chunk, its last. */
  last: Chunk;
  /** The chunk that was taken after this one, in this preparation or an earlier one. */
  following: Chunk;

  @inline get start(): usize {
    return changetype<usize>(this) + offsetof<Chunk>();
  }

  @inline get exists(): bool {
    return changetype<usize>(this) != 0;
  }
}

const CHUNK_BYTES: usize = 256;

/** Each turn's first chunk. */
let heads: List = changetype<List>(0);
let leastLeans: List = changetype<List>(0);
let scratch: List = changetype<List>(0);
/** All chunks are chained behind this one, so that the next preparation can use them again. */
let firstChunk: Chunk = changetype<Chunk>(0);
let lastChunk: Chunk = changetype<Chunk>(0);
export let labelBytes: usize = 0;
/** Corners that a query with `avoid` meets later have higher numbers than this, and no labels. */
export let labelledCorners: u32 = 0;

export function setUpLabels(): void {
  heads = List.create();
  leastLeans = List.create();
  scratch = List.create();
  firstChunk = changetype<Chunk>(take(offsetof<Chunk>()));
}

export function clearLabels(corners: u32): void {
  labelledCorners = corners;
  heads.resize(2 * corners * CHUNK_BYTES);
  leastLeans.resize(2 * corners * 4);
  for (let turn: u32 = 0; turn < 2 * corners; turn++) empty(labelOf(turn));
  lastChunk = firstChunk;
  labelBytes = heads.bytes;
}

function empty(chunk: Chunk): void {
  chunk.next = changetype<Chunk>(0);
  chunk.end = chunk.start;
  chunk.last = chunk;
}

export function labelOf(turn: u32): Chunk {
  return changetype<Chunk>(heads.start + turn * CHUNK_BYTES);
}

export function addEntry(turn: u32): Entry {
  const head = labelOf(turn);
  if (head.last.end == changetype<usize>(head.last) + CHUNK_BYTES) {
    if (!lastChunk.following.exists) lastChunk.following = changetype<Chunk>(take(CHUNK_BYTES));
    lastChunk = lastChunk.following;
    labelBytes += CHUNK_BYTES;
    empty(lastChunk);
    head.last.next = lastChunk;
    head.last = lastChunk;
  }
  head.last.end += EDGE;
  return changetype<Entry>(head.last.end - EDGE);
}

/** Copies a turn's entries to the end of a list. */
export function appendLabel(turn: u32, list: List): void {
  for (let chunk = labelOf(turn); chunk.exists; chunk = chunk.next) {
    for (let at = chunk.start; at < chunk.end; at += EDGE)
      v128.store(changetype<usize>(list.add<Edge>()), v128.load(at));
  }
}

/** Puts first the entries that even a path which barely bends here can use. Returns how many there are in all. */
export function sortLabel(turn: u32): i32 {
  scratch.bytes = 0;
  appendLabel(turn, scratch);
  sortByLean(scratch.start, scratch.end);
  store<f32>(leastLeans.start + 4 * turn, scratch.bytes > 0 ? changetype<Entry>(scratch.start).lean : Infinity);
  for (let chunk = labelOf(turn), from = scratch.start; chunk.exists; chunk = chunk.next) {
    for (let at = chunk.start; at < chunk.end; at += EDGE, from += EDGE) v128.store(at, v128.load(from));
  }
  return <i32>(scratch.bytes / EDGE);
}

/** The lean of the first entry of a sorted label. */
export function leastLeanOf(turn: u32): f32 {
  return load<f32>(leastLeans.start + 4 * turn);
}

/** The next turn on the way to a hub that this turn's label holds. */
export function nextToward(turn: u32, hub: u32): u32 {
  for (let chunk = labelOf(turn); chunk.exists; chunk = chunk.next) {
    for (let at = chunk.start; at < chunk.end; at += EDGE) {
      if (changetype<Entry>(at).hub == hub) return changetype<Entry>(at).next;
    }
  }
  return unreachable();
}

// A flood over much of a grid: Dijkstra's search without the exact order, which a field does not need.
//
// Places wait in buckets as wide as the cheapest step (Dinitz). No step can improve a place of its own bucket, so a
// bucket is a plain list. A cheap link can, and then the place is simply queued again. Costs are kept in tiles of 8×8,
// which are made as the flood reaches them and are the field as the host keeps it.
//
// The caller sets up a search for the task, whose limit, direction, extras and roles are read. One flood runs at a time.

import { hasLinks, Link, nextLink } from '../../cells/links';
import { extraAt } from '../../core/layers/extras';
import { List, take } from '../../core/memory';
import { BY_LINK, FROM_SOURCE, PAGE_BITS, PAGE_PLACES, Role } from '../../core/search/nodes';
import { State } from '../../core/search/state';
import { cellAt, evenPrices, isOpen, placeAt, placeCount, pricesOf, xOf, yOf } from '../map/cells';
import { Direction, rule, Rule, STRAIGHTS, View } from '../map/directions';
import { Stops } from '../map/stops';
import { SteppingSpace } from './steps';
import { Pruning, Step, Successors } from './successors';

/** The lists that the host reads. */
export const enum FloodList {
  /** For each tile, the number of its first place. */
  Tiles,
  /** For each place of each tile, a double; infinite if it was not reached. */
  Costs,
  /** The same, a byte: the direction of the step that led there, `FROM_SOURCE` or `BY_LINK`. */
  Arrivals,
  /** Pairs of places: one that a link led to, and where from. Of several pairs for a place, the last counts. */
  Links,
  Count,
}

/** The buckets that are lists. Places that are further ahead wait in the search's heap. */
const RING: u32 = 64;
/** This bucket takes all that is dearer. There a step may vanish in the rounding of a sum, so no step is pruned. */
const LAST_BUCKET: f64 = 1e12;
/** A jump runs ahead of its turn, so a cheaper way may write over it. This keeps that waste small. */
const MAX_RUN: i32 = 32;
/** An entry of a bucket is a place, above the bits of its arrival. */
const ARRIVAL_BITS: u32 = 5;

const LISTS = memory.data((FloodList.Count + RING) * offsetof<List>());
/** For each tile of the map, the index of its last place in the lists, or 0. */
let directory: usize = 0;
let bucketsPerCost: f64 = 0;
let bucket: f64 = 0;
/** Where in the ring that bucket is, and how many entries the ring has. */
let turn: u32 = 0;
let queued: u32 = 0;

function listOf(index: u32): List {
  return changetype<List>(LISTS + index * offsetof<List>());
}

function append(list: List, word: u32): void {
  list.resize(list.bytes + sizeof<u32>());
  store<u32>(list.end - sizeof<u32>(), word);
}

function bucketAhead(buckets: u32): List {
  return listOf(FloodList.Count + ((turn + buckets) & (RING - 1)));
}

function bucketOf(cost: f64): f64 {
  return f64x2.extract_lane(f64x2.pmin(f64x2.splat(floor(cost * bucketsPerCost)), f64x2.splat(LAST_BUCKET)), 0);
}

export function floodListStart(index: FloodList): usize {
  return listOf(index).start;
}

export function floodListBytes(index: FloodList): usize {
  return listOf(index).bytes;
}

export function beginFlood(state: State, leastStep: f64): void {
  state.open.clear();
  if (directory == 0) directory = take((placeCount() >> PAGE_BITS) * sizeof<u32>());
  const tiles = listOf(FloodList.Tiles);
  for (let at = tiles.start; at < tiles.end; at += sizeof<u32>()) store<u32>(entryOf(load<u32>(at)), 0);
  for (let index = 0; index < FloodList.Count; index++) listOf(index).bytes = 0;
  bucketsPerCost = 1 / leastStep;
  bucket = 0;
}

export function addFloodSource(state: State, place: u32): void {
  offer(state, place, 0, FROM_SOURCE);
}

/** Empties whole buckets until it has made this many expansions. Returns whether the flood is complete. */
export function runFlood(state: State, expansions: i32): bool {
  const heap = state.open.heap;
  while (expansions > 0) {
    if (queued == 0) {
      if (heap.isEmpty) return true;
      bucket = heap.lowestKey;
    }
    while (!heap.isEmpty && heap.lowestKey <= bucket) {
      append(bucketAhead(0), heap.pop());
      queued++;
    }
    const entries = bucketAhead(0);
    for (let at: usize = 0; at < entries.bytes; at += sizeof<u32>()) {
      const entry = load<u32>(entries.start + at);
      expand(state, entry >> ARRIVAL_BITS, <u8>(entry & ((1 << ARRIVAL_BITS) - 1)));
      queued--;
      expansions--;
    }
    entries.bytes = 0;
    bucket++;
    turn++;
  }
  return false;
}

function expand(state: State, place: u32, arrival: u8): void {
  let cost = load<f64>(costOf(Tiles.indexOf(place)));
  // An improved place is queued again rather than moved.
  if (bucketOf(cost) < bucket) return;
  const isFiltered = state.isFiltered;
  if (isFiltered) {
    if (arrival != FROM_SOURCE && state.nodes.peek(place).role & Role.StopAt) return;
    if (state.backward) cost += extraAt(state.extras, state.extrasEnd, place);
  }
  const x = xOf(place);
  const y = yOf(place);
  const space = changetype<SteppingSpace>(0);
  const isAmidEquals = !isFiltered && bucket != LAST_BUCKET && !space.isAtBorder(state, x, y);
  let successors = isAmidEquals
    ? Successors.worthTaking(View.at(x, y), Pruning.Canonical, arrival)
    : space.stepsAtBorder(state, x, y, arrival);
  const jumps = !isAmidEquals ? 0 : rule == Rule.Never ? (1 << Direction.East) | (1 << Direction.West) : STRAIGHTS;
  const steps = Successors.stepsOf(place);
  const cell = cellAt(x, y);
  // A step pays for the place that it enters, which for a backward flood is the one that it stands on.
  const prices = evenPrices != 0 ? evenPrices : state.backward ? pricesOf(cell) : 0;
  for (; successors != 0; successors &= successors - 1) {
    const step = Successors.step(steps, ctz(successors));
    const price = load<f64>((prices != 0 ? prices : pricesOf(cell + step.toCell)) + step.price);
    if ((jumps >> ctz(successors)) & 1) runOn(state, x, y, step, cost, price, <u8>ctz(successors));
    else offer(state, place + step.toPlace, cost + price, <u8>ctz(successors));
  }
  if (hasLinks()) followLinks(state, place, cost);
}

/** Gives the cells of a straight jump their costs at once, since each leads only to the next. Just the last is queued. */
function runOn(state: State, x: i32, y: i32, step: Step, cost: f64, price: f64, direction: u8): void {
  const dx: i32 = step.dx;
  const dy: i32 = step.dy;
  const bit = dx != 0 ? Stops.inRow(x, y) : Stops.inColumn(x, y);
  const offset = Stops.offset(dx + dy);
  const length = min(Stops.distance(bit, Stops.from(bit, offset, dx + dy), offset, dx + dy), MAX_RUN);
  for (let left = length; left > 1; left--) {
    if (!Tiles.lower(state, placeAt((x += dx), (y += dy)), (cost += price), direction)) return;
  }
  if (Stops.isOpen(bit + length * (dx + dy))) offer(state, placeAt(x + dx, y + dy), cost + price, direction);
}

function followLinks(state: State, place: u32, cost: f64): void {
  for (let at: usize = 0; (at = nextLink(at, xOf(place), yOf(place), 0, state.backward)) != 0;) {
    const link = changetype<Link>(at);
    const next = placeAt(link.x, link.y);
    if (!isOpen(link.x, link.y) || !offer(state, next, cost + link.cost, BY_LINK)) continue;
    append(listOf(FloodList.Links), next);
    append(listOf(FloodList.Links), place);
  }
}

/** Takes in a way to a place, and queues it. Returns whether it is the cheapest yet. */
function offer(state: State, place: u32, cost: f64, arrival: u8): bool {
  if (state.isFiltered && !state.backward && arrival != FROM_SOURCE)
    cost += extraAt(state.extras, state.extrasEnd, place);
  if (!Tiles.lower(state, place, cost, arrival)) return false;
  const entry = (place << ARRIVAL_BITS) | arrival;
  const ahead = bucketOf(cost) - bucket;
  if (ahead < RING) {
    append(bucketAhead(<u32>ahead), entry);
    queued++;
  } else {
    state.open.heap.push(bucket + ahead, entry);
  }
  return true;
}

@unmanaged
class Tiles {
  @inline static indexOf(place: u32): u32 {
    let last = load<u32>(entryOf(place));
    if (last == 0) last = addTile(place);
    return last & (place | ~(PAGE_PLACES - 1));
  }

  /** Records a way to a place. Returns whether it is the cheapest yet. */
  @inline static lower(state: State, place: u32, cost: f64, arrival: u8): bool {
    if (cost > state.maxCost) return false;
    const index = Tiles.indexOf(place);
    if (cost >= load<f64>(costOf(index))) return false;
    store<f64>(costOf(index), cost);
    store<u8>(listOf(FloodList.Arrivals).start + index, arrival);
    return true;
  }
}

function entryOf(place: u32): usize {
  return directory + (place >> PAGE_BITS) * sizeof<u32>();
}

function costOf(index: u32): usize {
  return listOf(FloodList.Costs).start + index * sizeof<f64>();
}

function addTile(place: u32): u32 {
  const arrivals = listOf(FloodList.Arrivals);
  const first = <u32>arrivals.bytes;
  const end = first + PAGE_PLACES;
  arrivals.resize(end);
  listOf(FloodList.Costs).resize(end * sizeof<f64>());
  append(listOf(FloodList.Tiles), place & ~(PAGE_PLACES - 1));
  for (let at = costOf(first); at < costOf(end); at += sizeof<v128>()) v128.store(at, f64x2.splat(Infinity));
  store<u32>(entryOf(place), end - 1);
  return end - 1;
}

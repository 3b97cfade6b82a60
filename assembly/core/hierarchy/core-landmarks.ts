// Landmarks for the core of a hierarchy, so that A* can cross it (core-ALT; Bauer et al. 2010). Each core node has a row
// with its cost from each landmark. Separate parts of the core share a column, each with a landmark of its own.

import { take } from '../memory';
import { Heap } from '../search/heap';
import { append, arcOf, block, header, recordOf } from './block';
import { spend } from './remaining';

const COLUMNS: u32 = 28;
/** After those, a kind of map may fill this many with any measure that no arc changes by more than its cost. */
const OWN_COLUMNS: u32 = 4;
export const CORE_ROW_BYTES: u32 = (COLUMNS + OWN_COLUMNS) * sizeof<f64>();

function rowOf(rank: u32): usize {
  return block + header().coreLandmarks + rank * CORE_ROW_BYTES;
}

export function setOwnColumn(rank: u32, column: u32, value: f64): void {
  store<f64>(rowOf(rank) + (COLUMNS + column) * sizeof<f64>(), value);
}

/** A core node, while the landmarks are chosen. */
@unmanaged
class Site {
  /** From the source of the flood under way, and from the nearest and the farthest of all the earlier ones. */
  cost: f64;
  nearest: f64;
  farthest: f64;
  /** The first node of its part. Only that one names the part's next landmark. */
  root: u32;
  choice: u32;

  /** Landmarks serve best far from each other and on the rim, where some other one is farthest away. */
  @inline get merit(): f64 {
    const square = this.farthest * this.farthest;
    return this.nearest * square * square;
  }
}

let sites: usize = 0;
let open = changetype<Heap>(0);
/** Flood 0 finds the parts, and each later one fills a column. */
let flood: u32 = 0;
/** The next node to look at as a source and, once it is past the last, to write down. */
let cursor: u32 = 0;

function siteOf(rank: u32): Site {
  return changetype<Site>(sites + rank * offsetof<Site>());
}

export function allocateCoreLandmarks(): void {
  const count = header().coreCount;
  header().coreLandmarks = append(count * CORE_ROW_BYTES);
  sites = take(count * offsetof<Site>());
  open = Heap.create();
  flood = cursor = 0;
  for (let rank: u32 = 0; rank < count; rank++) siteOf(rank).cost = siteOf(rank).nearest = Infinity;
}

/** Does one node's worth of the floods. Returns whether there is more. */
export function floodCore(): bool {
  const count = header().coreCount;
  if (!open.isEmpty) expandNext();
  else if (cursor < count) seed(cursor++);
  else writeDown(cursor++ - count);
  if (cursor == 2 * count) {
    cursor = 0;
    flood++;
  }
  return flood <= COLUMNS;
}

function seed(rank: u32): void {
  const site = siteOf(rank);
  if (flood == 0 && site.cost == Infinity) site.root = site.choice = rank;
  else if (flood == 0 || site.root != rank) return;
  siteOf(site.choice).cost = 0;
  open.push(0, site.choice);
}

function expandNext(): void {
  const cost = open.lowestKey;
  const rank = open.pop();
  if (cost > siteOf(rank).cost) return;
  const record = recordOf(rank, 0);
  for (let index: u32 = 0; index < record.arcCount; index++) {
    const arc = arcOf(record, index);
    const far = siteOf(arc.far);
    if (cost + arc.cost >= far.cost) continue;
    if (flood == 0 && far.cost == Infinity) far.root = siteOf(rank).root;
    open.push((far.cost = cost + arc.cost), arc.far);
  }
  spend(4 * record.arcCount);
}

function writeDown(rank: u32): void {
  const site = siteOf(rank);
  if (flood == 0) memory.fill(rowOf(rank), 0, CORE_ROW_BYTES);
  else store<f64>(rowOf(rank) + (flood - 1) * sizeof<f64>(), site.cost);
  // The first node of a part is no landmark, so the costs from it are forgotten.
  site.nearest = flood == 1 ? site.cost : min(site.nearest, site.cost);
  site.farthest = max(site.farthest, site.cost);
  site.cost = Infinity;
  // A root comes before the rest of its part.
  const root = siteOf(site.root);
  if (site.root == rank || site.merit > siteOf(root.choice).merit) root.choice = rank;
}

/** Over the core nodes that lead to the goal: the least cost from each landmark plus that on to the goal. */
const lowest = memory.data(CORE_ROW_BYTES, 16);
/** And the highest less that on to the goal, which says something only where arcs cost the same both ways. */
const highest = memory.data(CORE_ROW_BYTES, 16);

export function clearCoreGoal(): void {
  for (let at: usize = 0; at < CORE_ROW_BYTES; at += 16) {
    v128.store(lowest + at, f64x2.splat(Infinity));
    v128.store(highest + at, f64x2.splat(header().directed ? Infinity : -Infinity));
  }
}

/** @param cost from this core node to the goal */
export function addToCoreGoal(rank: u32, cost: f64): void {
  for (let at: usize = 0, row = rowOf(rank); at < CORE_ROW_BYTES; at += 16) {
    const costs = v128.load(row + at);
    v128.store(lowest + at, f64x2.pmin(v128.load(lowest + at), f64x2.add(costs, f64x2.splat(cost))));
    v128.store(highest + at, f64x2.pmax(v128.load(highest + at), f64x2.sub(costs, f64x2.splat(cost))));
  }
}

/** A lower bound on the cost from a core node to the goal. */
export function coreBound(rank: u32): f64 {
  let most = f64x2.splat(0);
  for (let at: usize = 0, row = rowOf(rank); at < CORE_ROW_BYTES; at += 16) {
    const costs = v128.load(row + at);
    // A landmark that reaches neither gives NaN, and `pmax` then keeps its first operand.
    most = f64x2.pmax(most, f64x2.sub(v128.load(lowest + at), costs));
    most = f64x2.pmax(most, f64x2.sub(costs, v128.load(highest + at)));
  }
  return max(f64x2.extract_lane(most, 0), f64x2.extract_lane(most, 1));
}

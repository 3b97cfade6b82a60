// Preparing scans every view, and measures every corner's distance along edges from 16 far-apart ones (Goldberg and
// Harrelson 2005). Lengths are rounded down to whole units, so no edge changes a distance by more than its length.
import { bytesTaken, List } from '../core/memory';
import { Heap } from '../core/search/heap';
import { cornerAt, cornerCount, cornerOf, Edge, Turn } from './corners';
import { clock, LEFTWARD, rowAt, rowBytes, rowCount, UPWARD } from './obstacles';
import { EDGE, hasEdges, MAX_VIEW_STEPS, scanView, viewSteps } from './views';

const LANDMARKS = 16;
export const DISTANCES: usize = 4 * LANDMARKS;
export const UNITS_PER_CELL: f64 = 1024;
const MAX_DISTANCE = 1 << 30;
const UNREACHED: u8 = 0x7f;
/** Preparing gives up past this memory, and on ground so open that views average more steps than a search allows one. */
const MAX_BYTES: f64 = 512 * 1024 * 1024;
const SPARE_STEPS: f64 = 1024 * MAX_VIEW_STEPS;
/** A scan's steps and a flood's edges that take about as long as an expansion. */
export const STEPS_PER_EXPANSION = 16;

const enum Stage {
  Listing,
  Scanning,
  Flooding,
  Ready,
  GivenUp,
}

let stage = Stage.Listing;
/** The edit clock when this preparation began. Any edit outdates it. */
let beganAt: u32 = 0;
/** The numbers of the corners that the map has. */
let listed: List = changetype<List>(0);
let table: List = changetype<List>(0);
let open: Heap = changetype<Heap>(0);
/** The next row, turn or listed corner, by the stage. */
let cursor: u32 = 0;
let stepsLeft: f64 = 0;
let settled: f64 = 0;
let component: u32 = 0;
let landmark: i32 = 0;
/** The corner that is farthest from this component's landmarks so far, and how far. */
let farthest: u32 = 0;
let farthestBy: i32 = 0;

export function setUpLandmarks(): void {
  listed = List.create();
  table = List.create();
  open = changetype<Heap>(memory.data(offsetof<Heap>()));
  open.init();
}

export function hasLandmarks(): bool {
  return stage == Stage.Ready && beganAt == clock;
}

/** A corner's distances from the landmarks of its component, side by side. */
export function distancesOf(corner: u32): usize {
  return table.start + corner * DISTANCES;
}

export function toUnits(length: f64): i32 {
  return <i32>(length * UNITS_PER_CELL);
}

/** Does about this many expansions' worth of preparing. Returns the part that is done, which is 1 only at the end. */
export function prepareCorners(work: i32): f64 {
  if (beganAt != clock) {
    beganAt = clock;
    stage = Stage.Listing;
    listed.bytes = 0;
    cursor = 1;
  }
  while (work > 0 && stage < Stage.Ready) {
    work -= 1 + (stage == Stage.Listing ? listRow() : stage == Stage.Scanning ? scanNext() : settleNext());
    if (stage < Stage.Flooding && bytesTaken() + <f64>cornerCount * DISTANCES > MAX_BYTES) stage = Stage.GivenUp;
  }
  const count = <f64>(listed.bytes >> 2);
  if (stage == Stage.Listing) return (0.05 * cursor) / rowCount;
  if (stage == Stage.Scanning) return 0.05 + (0.45 * cursor) / (2 * count + 1);
  return stage == Stage.Flooding ? 0.5 + (0.5 * settled) / (LANDMARKS * count + 1) : 1;
}

/** Lists the vertices between two rows that have one blocked cell among the four around them. */
function listRow(): i32 {
  const y = i32(cursor++);
  const before = listed.bytes;
  for (let x = 0; x < 8 * rowBytes; x += 32) {
    const above = rowAt(y - 1).cellsFrom(x);
    const below = rowAt(y).cellsFrom(x);
    const one = above ^ below;
    const any = above | below;
    // Bit i stands for the vertex after cell x + i. The last cell of a row is rim, in both rows.
    for (let found = <u32>((one & ~(any >> 1)) | (~any & (one >> 1))); found != 0; found &= found - 1) {
      const bit = ctz(found);
      const obstacle = ((any >> bit) & 1 ? LEFTWARD : 0) | ((above >> bit) & 3 ? UPWARD : 0);
      const corner = cornerOf(x + bit + 1, y, obstacle);
      cornerAt(corner).component = 0;
      listed.resize(listed.bytes + 4);
      store<u32>(listed.end - 4, corner);
    }
  }
  if (<i32>cursor == rowCount) {
    stage = Stage.Scanning;
    cursor = 0;
    stepsLeft = SPARE_STEPS;
    table.bytes = 0;
    table.resize(cornerCount * DISTANCES);
  }
  return (rowBytes >> 6) + <i32>((listed.bytes - before) >> 2);
}

function scanNext(): i32 {
  if (2 * cursor == listed.bytes) {
    stage = Stage.Flooding;
    open.clear();
    settled = cursor = 0;
    landmark = LANDMARKS - 1;
    return 0;
  }
  const corner = load<u32>(listed.start + 4 * (cursor >> 1));
  const turn = Turn.of(2 * corner + (cursor++ & 1));
  memory.fill(distancesOf(corner), UNREACHED, DISTANCES);
  const before = viewSteps;
  if (!hasEdges(turn) && !scanView(turn, <i32>min(stepsLeft, 16 * MAX_VIEW_STEPS))) stage = Stage.GivenUp;
  stepsLeft += MAX_VIEW_STEPS - (viewSteps - before);
  return (viewSteps - before) / STEPS_PER_EXPANSION;
}

/** One step of Dijkstra's search. Each component has landmarks of its own: its first corner, then the farthest ones. */
function settleNext(): i32 {
  if (open.isEmpty) {
    beginFlood();
    return 0;
  }
  const distance = <i32>open.lowestKey;
  const corner = open.pop();
  const distances = distancesOf(corner);
  if (load<i32>(distances + 4 * landmark) != distance) return 0;
  settled++;
  cornerAt(corner).component = component;
  let nearest = distance;
  for (let other = 0; other < landmark; other++) nearest = min(nearest, load<i32>(distances + 4 * other));
  if (nearest > farthestBy) {
    farthest = corner;
    farthestBy = nearest;
  }
  let bytes: usize = 0;
  for (let turn = 2 * corner; turn <= 2 * corner + 1; turn++) {
    const view = Turn.of(turn).view;
    for (let at = view.edges; at < view.end; at += EDGE) {
      const edge = changetype<Edge>(at);
      reach(edge.to >> 1, min(distance + toUnits(edge.length), MAX_DISTANCE));
    }
    bytes += view.end - view.edges;
  }
  return <i32>(bytes / EDGE) / STEPS_PER_EXPANSION;
}

function beginFlood(): void {
  if (landmark == LANDMARKS - 1) {
    if (4 * cursor == listed.bytes) {
      stage = Stage.Ready;
      return;
    }
    farthest = load<u32>(listed.start + 4 * cursor++);
    if (cornerAt(farthest).component != 0) return;
    component = cursor;
    landmark = -1;
  }
  landmark++;
  farthestBy = -1;
  open.clear();
  reach(farthest, 0);
}

function reach(corner: u32, distance: i32): void {
  const at = distancesOf(corner) + 4 * landmark;
  if (distance >= load<i32>(at)) return;
  store<i32>(at, distance);
  open.push(distance, corner);
}

// Every corner's distance along edges from 16 far-apart ones (Goldberg and Harrelson 2005). Lengths are rounded down to
// whole units, so no edge changes a distance by more than its length.
import { List } from '../../core/memory';
import { Heap } from '../../core/search/heap';
import { cornerAt, Edge, Turn } from '../corners';
import { EDGE, STEPS_PER_EXPANSION } from '../views';
import { listedAt, listedCount } from './listing';

const LANDMARKS = 16;
export const DISTANCES: usize = 4 * LANDMARKS;
export const UNITS_PER_CELL: f64 = 1024;
const MAX_DISTANCE = 1 << 30;
/** Four of this byte make a number above any distance. */
export const UNREACHED: u8 = 0x7f;

let table: List = changetype<List>(0);
let open: Heap = changetype<Heap>(0);
/** The next listed corner. */
let cursor: u32 = 0;
let settled: f64 = 0;
let component: u32 = 0;
let landmark: i32 = 0;
/** The corner that is farthest from this component's landmarks so far, and how far. */
let farthest: u32 = 0;
let farthestBy: i32 = 0;

export function setUpLandmarks(): void {
  table = List.create();
  open = changetype<Heap>(memory.data(offsetof<Heap>()));
  open.init();
}

/** A corner's distances from the landmarks of its component, side by side. */
export function distancesOf(corner: u32): usize {
  return table.start + corner * DISTANCES;
}

export function toUnits(length: f64): i32 {
  return <i32>(length * UNITS_PER_CELL);
}

export function beginFloods(corners: u32): void {
  table.bytes = 0;
  table.resize(corners * DISTANCES);
  memory.fill(table.start, UNREACHED, table.bytes);
  open.clear();
  settled = cursor = 0;
  landmark = LANDMARKS - 1;
}

export function floodedShare(): f64 {
  return settled / (<f64>listedCount() * LANDMARKS + 1);
}

/** One step of Dijkstra's search. Returns about how many expansions it was worth, or -1 once all floods are done. */
export function floodNext(): i32 {
  if (open.isEmpty) return beginFlood() ? 0 : -1;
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

/** Each component has landmarks of its own: its first corner, and then the farthest ones. False if none is left. */
function beginFlood(): bool {
  if (landmark == LANDMARKS - 1) {
    if (cursor == listedCount()) return false;
    farthest = listedAt(cursor++);
    if (cornerAt(farthest).component != 0) return true;
    component = cursor;
    landmark = -1;
  }
  landmark++;
  farthestBy = -1;
  open.clear();
  reach(farthest, 0);
  return true;
}

function reach(corner: u32, distance: i32): void {
  const at = distancesOf(corner) + 4 * landmark;
  if (distance >= load<i32>(at)) return;
  store<i32>(at, distance);
  open.push(distance, corner);
}

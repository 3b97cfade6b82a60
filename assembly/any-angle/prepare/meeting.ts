// A query by hub labels: both ends scan for the turns that they see, and the cheapest hub that those share is the way.
// They look toward each other first. The way that this mostly finds leaves little to scan behind them.
import { List } from '../../core/memory';
import { cornerCount, LEAN_TOLERANCE, lengthOf, Turn } from '../corners';
import { LEFTWARD, Quadrant, UPWARD } from '../obstacles';
import { addRays, beginScan, followAxes, resumeCones, seen, steps, sweep } from '../scan';
import { EDGE, MAX_VIEW_STEPS } from '../views';
import { Entry, labelOf, leastLeanOf, nextToward } from './labels';

/** Once there is a way, a scan goes on for this many rows, and then twice as many, before it drops what leads too far. */
const FIRST_STRETCH = 8;

/** The cheapest way from one end to a hub. A hub's two lie side by side. */
@unmanaged
class Way {
  length: f64;
  /** Its first turn. */
  turn: u32;
  query: u32;
}

const enum End {
  Start,
  Goal,
}

let ways: List = changetype<List>(0);
let query: u32 = 0;
let bestHub: u32 = 0;
let stepsLeft: i32 = 0;
/** The length of the path that was found, or infinity if there is none. */
export let bestLength: f64 = 0;
/** How many labels the query read. */
export let labelsRead: i32 = 0;

export function setUpMeetings(): void {
  ways = List.create();
}

function wayTo(hub: u32, end: End): Way {
  return changetype<Way>(ways.start + (2 * hub + end) * offsetof<Way>());
}

/** For ends that do not see each other. False if they see too much, which leaves the query to a search. */
export function meet(startX: f64, startY: f64, goalX: f64, goalY: f64): bool {
  ways.resize(2 * cornerCount * offsetof<Way>());
  if (++query == 0) {
    memory.fill(ways.start, 0, ways.bytes);
    query = 1;
  }
  bestLength = Infinity;
  labelsRead = 0;
  stepsLeft = 4 * MAX_VIEW_STEPS;
  const facing = Quadrant.toward(goalX - startX, goalY - startY).number;
  const isLevel = abs(goalX - startX) > abs(goalY - startY);
  // The quadrant that faces the other end, then its neighbour across the nearer axis, and then the two behind.
  for (let rank: u32 = 0; rank < 4; rank++) {
    const quadrant = facing ^ (isLevel ? (rank & 1) * UPWARD + (rank >> 1) * LEFTWARD : rank);
    if (!look(End.Start, startX, startY, Quadrant.of(quadrant), goalX, goalY)) return false;
    if (!look(End.Goal, goalX, goalY, Quadrant.of(quadrant ^ LEFTWARD ^ UPWARD), startX, startY)) return false;
  }
  return true;
}

function look(end: End, x: f64, y: f64, quadrant: Quadrant, otherX: f64, otherY: f64): bool {
  beginScan(x, y, quadrant);
  addRays(0, Infinity);
  followAxes();
  let stretch = bestLength < Infinity ? FIRST_STRETCH : 1 << 20;
  do if (!sweep(<i32>quadrant.y(y) + stretch, stepsLeft)) return false;
  while (resumeCones(otherX, otherY, bestLength) && (stretch *= 2));
  stepsLeft -= steps;
  for (let next = seen.start; next < seen.end; next += 4) {
    const turn = Turn.of(load<u32>(next));
    const corner = turn.corner;
    const length = lengthOf(corner.x - x, corner.y - y);
    if (length + lengthOf(corner.x - otherX, corner.y - otherY) >= bestLength) continue;
    readLabel(end, turn.number, length, turn.lean(corner.x - x, corner.y - y) * LEAN_TOLERANCE);
  }
  return true;
}

function readLabel(end: End, turn: u32, length: f64, lean: f64): void {
  labelsRead++;
  Hubs.reach(turn >> 1, end, turn, length);
  // Most turns lead only into a notch of their wall, and this keeps their labels out of the cache.
  if (lean < leastLeanOf(turn)) return;
  for (let chunk = labelOf(turn); chunk.exists; chunk = chunk.next) {
    let at = chunk.start;
    for (; at < chunk.end && changetype<Entry>(at).lean <= lean; at += EDGE) {
      Hubs.reach(changetype<Entry>(at).hub, end, turn, length + changetype<Entry>(at).length);
    }
    if (at < chunk.end) break;
  }
}

@unmanaged
class Hubs {
  @inline static reach(hub: u32, end: End, turn: u32, length: f64): void {
    const way = wayTo(hub, end);
    if (way.query == query && length >= way.length) return;
    way.length = length;
    way.turn = turn;
    way.query = query;
    const rest = wayTo(hub, end ^ 1);
    if (rest.query != query || length + rest.length >= bestLength) return;
    bestLength = length + rest.length;
    bestHub = hub;
  }
}

/** Lists the bends of the path that was found, from the last to the first. */
export function traceMeeting(route: List): void {
  for (let turn = wayTo(bestHub, End.Goal).turn; turn >> 1 != bestHub; turn = nextToward(turn, bestHub))
    Turn.of(turn).addTo(route);
  let first = route.bytes;
  for (let turn = wayTo(bestHub, End.Start).turn; turn >> 1 != bestHub; turn = nextToward(turn, bestHub))
    Turn.of(turn).addTo(route);
  Turn.of(2 * bestHub).addTo(route);
  for (let last = route.bytes - 16; first < last; first += 16, last -= 16) {
    const point = v128.load(route.start + first);
    v128.store(route.start + first, v128.load(route.start + last));
    v128.store(route.start + last, point);
  }
}

// A query by hub labels: both ends scan for the turns that they see, and the cheapest hub that those share is the way.
import { List } from '../../core/memory';
import { cornerCount, LEAN_TOLERANCE, lengthOf, Turn } from '../corners';
import { scanAround, seen } from '../scan';
import { EDGE, MAX_VIEW_STEPS } from '../views';
import { Entry, labelOf, leastLeanOf, nextToward } from './labels';

/** The cheapest way from the start to a hub. */
@unmanaged
class Way {
  length: f64;
  /** Its first turn. */
  turn: u32;
  query: u32;
}

let ways: List = changetype<List>(0);
let query: u32 = 0;
let bestHub: u32 = 0;
let lastTurn: u32 = 0;
/** The length of the path that was found, or infinity if there is none. */
export let bestLength: f64 = 0;
/** How many labels the query read. */
export let labelsRead: i32 = 0;

export function setUpMeetings(): void {
  ways = List.create();
}

function wayTo(hub: u32): Way {
  return changetype<Way>(ways.start + hub * offsetof<Way>());
}

/** For ends that do not see each other. False if either sees too much, which leaves the query to a search. */
export function meet(startX: f64, startY: f64, goalX: f64, goalY: f64): bool {
  ways.resize(cornerCount * offsetof<Way>());
  if (++query == 0) {
    memory.fill(ways.start, 0, ways.bytes);
    query = 1;
  }
  bestLength = Infinity;
  labelsRead = 0;
  return readLabels(startX, startY, false) && readLabels(goalX, goalY, true);
}

function readLabels(x: f64, y: f64, isGoal: bool): bool {
  if (!scanAround(x, y, 2 * MAX_VIEW_STEPS)) return false;
  labelsRead += <i32>(seen.bytes >> 2);
  for (let next = seen.start; next < seen.end; next += 4) {
    const turn = Turn.of(load<u32>(next));
    const dx = turn.corner.x - x;
    const dy = turn.corner.y - y;
    const length = lengthOf(dx, dy);
    const lean = turn.lean(dx, dy) * LEAN_TOLERANCE;
    reach(turn.number >> 1, turn.number, length, isGoal);
    // Most turns lead only into a notch of their wall, and this keeps their labels out of the cache.
    if (lean < leastLeanOf(turn.number)) continue;
    for (let chunk = labelOf(turn.number); chunk.exists; chunk = chunk.next) {
      let at = chunk.start;
      for (; at < chunk.end && changetype<Entry>(at).lean <= lean; at += EDGE) {
        reach(changetype<Entry>(at).hub, turn.number, length + changetype<Entry>(at).length, isGoal);
      }
      if (at < chunk.end) break;
    }
  }
  return true;
}

function reach(hub: u32, turn: u32, length: f64, isGoal: bool): void {
  const way = wayTo(hub);
  if (isGoal) {
    if (way.query != query || way.length + length >= bestLength) return;
    bestLength = way.length + length;
    bestHub = hub;
    lastTurn = turn;
  } else if (way.query != query || length < way.length) {
    way.length = length;
    way.turn = turn;
    way.query = query;
  }
}

/** Lists the bends of the path that was found, from the last to the first. */
export function traceMeeting(route: List): void {
  for (let turn = lastTurn; turn >> 1 != bestHub; turn = nextToward(turn, bestHub)) Turn.of(turn).addTo(route);
  let first = route.bytes;
  for (let turn = wayTo(bestHub).turn; turn >> 1 != bestHub; turn = nextToward(turn, bestHub)) Turn.of(turn).addTo(route);
  Turn.of(2 * bestHub).addTo(route);
  for (let last = route.bytes - 16; first < last; first += 16, last -= 16) {
    const point = v128.load(route.start + first);
    v128.store(route.start + first, v128.load(route.start + last));
    v128.store(route.start + last, point);
  }
}

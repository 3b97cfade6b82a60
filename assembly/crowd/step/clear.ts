// A push gives the pushed agent one move to get out of the way. Where bodies cover several cells that may not be enough,
// as for one with its back to a wall. So an agent that is held up has those before it walk off its route, a move a step.
import { Stack } from '../blocks';
import { bodyCell } from '../ground/cells';
import { rowAt } from '../ground/rows';
import { across } from '../guides/flood';
import { knownDistance } from '../guides/pages';
import { Agent, Gait, NOWHERE, ONE_WAY } from '../records';
import { now } from './clock';
import { noteSetback } from './livelock';
import { stay, tryMove } from './push';
import { addVisit, beginVisits, isVisited, MAX_VISITS, open, visitAt, visitCount } from './visits';

/** How many places of its route an agent has cleared. */
const ROUTE = 24;
/** How many agents one turn may send away. */
const MAX_SENT = 12;
/** A way through another agent counts as this many moves more. */
const THROUGH_AGENT: f32 = 2;

/** Bits of `Cell.crossings`, set only within a turn: a cell that is to be left, and one that cannot be passed. */
const WANTED: u32 = 1 << 8;
const HELD: u32 = 1 << 9;

/** The bodies that are marked so. */
const markedGaits = changetype<Stack<Gait>>(memory.data(offsetof<Stack<Gait>>()));
const markedPlaces = changetype<Stack<i32>>(memory.data(offsetof<Stack<i32>>()));

let leader = changetype<Agent>(0);
let sent = 0;

/** For an agent that has had its turn, and stays. */
export function clearWay(agent: Agent): void {
  // Most hold-ups end by themselves.
  if (now - agent.movedAt <= agent.stepsPerMove) return;
  leader = agent;
  sent = 0;
  const leg = agent.detour;
  const wanted = leg ? leg.place : onwardFrom(agent.place);
  if (wanted == NOWHERE || !isBlocked(wanted)) return;
  for (let place = wanted, length = 0; place != NOWHERE && length < ROUTE; length++) {
    mark(agent.gait, place, WANTED);
    place = onwardFrom(place);
  }
  const isClearing = clearPlace(agent, wanted);
  while (markedPlaces.length > 0) unmark(markedGaits.pop(), markedPlaces.pop());
  // If they have nowhere to go, or keep coming back, it must give way itself.
  if (!isClearing || now % 4 == 0) noteSetback(agent);
}

/** The next place of the leader's route. */
function onwardFrom(place: i32): i32 {
  const guide = leader.guide!;
  const row = rowAt(leader.gait, place);
  for (let index = 0; row && index < row.leavingCount; index++) {
    const arc = row.leaving(index);
    if (across(arc.cost, knownDistance(guide, arc.far)) <= knownDistance(guide, place)) return arc.far;
  }
  return NOWHERE;
}

/** Whether it has not had its own turn, and is free to move. The leader's party gathers by rules of its own. */
function maySend(agent: Agent): bool {
  return agent.party != leader.party && (agent.next == NOWHERE || (agent.stays && agent.heldBy == leader));
}

function isBlocked(place: i32): bool {
  for (let part = 0; part < leader.gait.volume; part++) {
    const other = bodyCell(leader.gait, place, part).occupant;
    if (other && maySend(other)) return true;
  }
  return false;
}

/** Sends away those who stand where an agent wants to go. Returns whether anyone moves. */
function clearPlace(agent: Agent, place: i32): bool {
  mark(agent.gait, agent.place, HELD);
  let moves = false;
  for (let part = 0; part < agent.gait.volume && sent < MAX_SENT; part++) {
    const cell = bodyCell(agent.gait, place, part);
    const other = cell.occupant;
    if (other && !(cell.crossings & HELD) && maySend(other) && sendAway(other)) moves = true;
  }
  return moves;
}

function sendAway(agent: Agent): bool {
  sent++;
  let first = findRefuge(agent);
  if (first == 0) return false;
  for (; ; first = visitAt(first).from) {
    mark(agent.gait, visitAt(first).place, WANTED);
    if (visitAt(first).from == 0) break;
  }
  const to = visitAt(first).place;
  const row = rowAt(agent.gait, agent.place)!;
  let index = 0;
  while (row.leaving(index).far != to) index++;
  agent.next = NOWHERE;
  if (tryMove(agent, to, row.leaving(index).shape, 0, 1)) return true;
  stay(agent);
  return clearPlace(agent, to);
}

/** Dijkstra's search for the nearest place off all wanted cells. Returns its visit, or 0. */
function findRefuge(agent: Agent): i32 {
  beginVisits(agent.place);
  while (!open.isEmpty && visitCount() < MAX_VISITS) {
    const from = open.pop();
    if (!isMarked(agent.gait, visitAt(from).place, WANTED)) return from;
    const row = rowAt(agent.gait, visitAt(from).place);
    for (let index = 0; row && index < row.leavingCount; index++) {
      const arc = row.leaving(index);
      const cost = visitAt(from).cost + tollAt(agent, arc.far);
      if (arc.shape & ONE_WAY || cost == Infinity || isVisited(arc.far, cost)) continue;
      open.push(cost, addVisit(arc.far, cost, from));
    }
  }
  return 0;
}

function tollAt(agent: Agent, place: i32): f32 {
  let toll: f32 = 1;
  for (let part = 0; part < agent.gait.volume; part++) {
    const cell = bodyCell(agent.gait, place, part);
    const other = cell.occupant;
    if (!other || other == agent) continue;
    if (other.isFixed || cell.crossings & HELD) return Infinity;
    toll = 1 + THROUGH_AGENT;
  }
  return toll;
}

function mark(gait: Gait, place: i32, bit: u32): void {
  for (let part = 0; part < gait.volume; part++) bodyCell(gait, place, part).crossings |= bit;
  markedGaits.push(gait);
  markedPlaces.push(place);
}

function unmark(gait: Gait, place: i32): void {
  for (let part = 0; part < gait.volume; part++) bodyCell(gait, place, part).crossings &= ~(WANTED | HELD);
}

function isMarked(gait: Gait, place: i32, bit: u32): bool {
  for (let part = 0; part < gait.volume; part++) if (bodyCell(gait, place, part).crossings & bit) return true;
  return false;
}

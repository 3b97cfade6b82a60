// Guides know nothing of who is where. But to meet another agent in a corridor drives one of the two out of its whole
// length, and to push one at rest sends it on a trip. So an agent looks ahead, and takes a short way round them.
import { create, destroy } from '../blocks';
import { cellAt } from '../ground/cells';
import { isCorridor, knownRow, rowAt } from '../ground/rows';
import { across, coverPlace } from '../guides/flood';
import { knownDistance } from '../guides/pages';
import { Agent, Guide, Leg, NOWHERE, ONE_WAY, Stage } from '../records';
import { shuffled } from './clock';
import { addVisit, beginVisits, isVisited, MAX_VISITS, open, visitAt, visitCount } from './visits';

/** How many places down a corridor an agent sees. */
const SIGHT = 32;
/** How many moves longer a way may be, to spare an agent at rest, and to miss one that is coming. */
const ROUND_RESTING: f32 = 24;
const ROUND_ONCOMING: f32 = 6;

/** Gives a traveller a detour, if it sees someone in its way, and another way is nearly as good. */
export function considerDetour(agent: Agent): void {
  const row = knownRow(agent.gait, agent.place);
  if (agent.detour || !row) return;
  const guide = agent.guide!;
  for (let index = 0; index < row.leavingCount; index++) {
    const arc = row.leaving(index);
    if (across(arc.cost, knownDistance(guide, arc.far)) > agent.distance) continue;
    const place = obstructionFrom(agent, guide, arc.far);
    if (place == NOWHERE) continue;
    const moves = cellAt(place).occupant!.stage == Stage.Travelling ? ROUND_ONCOMING : ROUND_RESTING;
    findDetour(agent, guide, knownDistance(guide, place), agent.distance + moves * arc.cost);
    return;
  }
}

/** Gives an agent a detour that goes on from its next place at random, but never back or to where there is no return. */
export function wander(agent: Agent, moves: i32): void {
  dropDetour(agent);
  beginVisits(agent.place);
  let last = agent.stays ? 0 : addVisit(agent.next, 0, 0);
  for (; moves > 0; moves--) {
    const row = knownRow(agent.gait, visitAt(last).place);
    let onward = NOWHERE;
    for (let index = 0; row && index < row.leavingCount; index++) {
      const arc = row.leaving(index);
      if (arc.shape & ONE_WAY || isVisited(arc.far, 0)) continue;
      if (onward == NOWHERE || shuffled(agent, arc.far) < shuffled(agent, onward)) onward = arc.far;
    }
    if (onward == NOWHERE) break;
    last = addVisit(onward, 0, last);
  }
  layDetour(agent, last);
}

/** After a move: an agent that has left its detour goes by its guide again. */
export function advanceDetour(agent: Agent): void {
  const leg = agent.detour;
  if (leg && leg.place == agent.place) dropLeg(agent, leg);
  else dropDetour(agent);
}

export function dropDetour(agent: Agent): void {
  for (let leg = agent.detour; leg; leg = agent.detour) dropLeg(agent, leg);
}

function dropLeg(agent: Agent, leg: Leg): void {
  agent.detour = leg.next;
  destroy(leg);
}

/** The first place from `front` to the end of its corridor, short of the agent's goal, where someone is in its way. */
function obstructionFrom(agent: Agent, guide: Guide, front: i32): i32 {
  for (let back = agent.place, length = 0; length < SIGHT; length++) {
    if (knownDistance(guide, front) == 0) break;
    if (isInTheWay(agent, back, front)) return front;
    const row = knownRow(agent.gait, front);
    if (!isCorridor(row)) break;
    const onward = row!.leaving(i32(row!.leaving(0).far == back)).far;
    back = front;
    front = onward;
  }
  return NOWHERE;
}

/** Whether a stranger at `front` means to stay there, or to come down a corridor to `back` and need not give way. */
function isInTheWay(agent: Agent, back: i32, front: i32): bool {
  const other = cellAt(front).occupant;
  if (!other || other.party == agent.party) return false;
  if (other.stage != Stage.Travelling) return true;
  if (!isCorridor(knownRow(agent.gait, front))) return false;
  const leg = other.detour;
  const isComing = leg ? leg.place == back : knownDistance(other.guide!, back) < other.distance;
  return isComing && other.priority >= agent.priority;
}

/** A* with the guide as its estimate, to the first place whose distance is below `past`, by a way within `limit`. */
function findDetour(agent: Agent, guide: Guide, past: f32, limit: f32): void {
  beginVisits(agent.place);
  while (!open.isEmpty && visitCount() < MAX_VISITS) {
    const from = open.pop();
    const place = visitAt(from).place;
    if (from > 0 && knownDistance(guide, place) < past) return layDetour(agent, from);
    const row = rowAt(agent.gait, place)!;
    for (let index = 0; index < row.leavingCount; index++) {
      const arc = row.leaving(index);
      const cost = visitAt(from).cost + arc.cost;
      if (isVisited(arc.far, cost)) continue;
      const distance = coverPlace(guide, arc.far);
      const isBarred = distance > 0 && isInTheWay(agent, place, arc.far);
      if (!isBarred && cost + distance <= limit) open.push(cost + distance, addVisit(arc.far, cost, from));
    }
  }
}

function layDetour(agent: Agent, last: i32): void {
  for (let index = last; index > 0; index = visitAt(index).from) {
    const leg = create<Leg>();
    leg.place = visitAt(index).place;
    leg.next = agent.detour;
    agent.detour = leg;
  }
}

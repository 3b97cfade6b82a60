// Agents that share a goal come to rest round it. One that rests gives way to its own party only by a shift: a move to
// a place that is nearer to the goal than the newcomer is. So the farthest always gain, and the shuffling ends.
import { bodyCell, cellAt } from '../ground/cells';
import { across, coverPlace } from '../guides/flood';
import { knownDistance } from '../guides/pages';
import { Agent, Row, Stage } from '../records';
import { add } from './choices';
import { now } from './clock';

/** A party stays gathered for this many steps while none of it is on the goal, so that one who passes does not wake it. */
const GRACE = 16;

export function isGoalTaken(agent: Agent): bool {
  return now - agent.party.reachedAt <= GRACE;
}

export function isRestingMate(agent: Agent, other: Agent): bool {
  return other.party == agent.party && other.isResting && other != agent;
}

/** Whether a traveller has come up to its resting party. From then on it pushes no one else who rests. */
export function hasJoined(agent: Agent, row: Row): bool {
  if (!isGoalTaken(agent)) return false;
  if (agent.distance <= agent.gatheredAt) return true;
  for (let index = 0; index < row.leavingCount; index++) {
    for (let part = 0; part < agent.gait.volume; part++) {
      const occupant = bodyCell(agent.gait, row.leaving(index).far, part).occupant;
      if (occupant && isRestingMate(agent, occupant)) return true;
    }
  }
  return false;
}

/** Lists the moves that end below a distance: to free places first, and then outward, where the free ones are. */
export function listShifts(agent: Agent, row: Row, ceiling: f32): void {
  for (let index = 0; index < row.leavingCount; index++) {
    const arc = row.leaving(index);
    const distance = coverPlace(agent.guide!, arc.far);
    const occupant = cellAt(arc.far).occupant;
    if (distance < ceiling) add(arc.far, arc.shape, occupant && occupant != agent ? ceiling - distance : -1, 0);
  }
}

export function noteShift(agent: Agent): void {
  agent.isShifting = true;
  agent.party.stirredUntil = max(agent.party.stirredUntil, now + agent.stepsPerMove);
}

/** Lets a traveller that has joined its party, and could get no nearer, come to rest. */
export function settle(agent: Agent, row: Row): void {
  const party = agent.party;
  if (party.stirredUntil > now || !isHemmedIn(agent, row)) return;
  // Those who fail to shift stay for the rest of the step, so only the first attempt proves anything.
  if (party.packedAt != now) {
    party.packedAt = now;
    party.packedBelow = agent.distance;
  }
  if (agent.distance > party.packedBelow) return;
  agent.stage = Stage.Gathered;
  agent.gatheredAt = agent.distance;
}

/** Whether every move that it likes better than waiting is barred by an agent at rest. */
function isHemmedIn(agent: Agent, row: Row): bool {
  let cheapest: f32 = Infinity;
  for (let index = 0; index < row.leavingCount; index++) cheapest = min(cheapest, row.leaving(index).cost);
  for (let index = 0; index < row.leavingCount; index++) {
    const arc = row.leaving(index);
    const isBetter = across(arc.cost, knownDistance(agent.guide!, arc.far)) < across(cheapest, agent.distance);
    if (isBetter && !isBarred(agent, arc.far)) return false;
  }
  return true;
}

function isBarred(agent: Agent, place: i32): bool {
  for (let part = 0; part < agent.gait.volume; part++) {
    const occupant = bodyCell(agent.gait, place, part).occupant;
    if (occupant && occupant.stage != Stage.Travelling) return true;
  }
  return false;
}

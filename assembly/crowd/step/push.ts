// Priority inheritance with backtracking (PIBT, Okumura et al. 2022). An agent claims the move that it likes best, and
// whoever stands there must choose at once. One that finds no move stays, and the first tries its next choice.
//
// A large body may push several agents, of which only some get away. Their moves are then taken back, but one that has
// failed stays for the whole step, which keeps the work from growing exponentially.
import { bodyCell } from '../ground/cells';
import { rowAt } from '../ground/rows';
import { knownDistance } from '../guides/pages';
import { Agent, NOWHERE, Stage } from '../records';
import { moveAlone } from './alone';
import { bestChoice, choices, listChoices, reverseChoices, RISKY, spend } from './choices';
import { claim, mayClaim, movers, withdrawTo } from './claims';
import { now } from './clock';
import { considerDetour, dropDetour } from './detour';
import { hasJoined, isRestingMate, listShifts, noteShift, settle } from './gather';
import { noteFeud } from './livelock';
import { swapPartner } from './swap';

/** The longest line of agents that one can push. The call stack sets the limit. */
const MAX_DEPTH = 500;
/** Only one that has been held up for this many moves may push another to where there may be no way back. */
const PATIENCE = 12;

/** The agent whose turn it is. All pushing is on its behalf. */
let leader = changetype<Agent>(0);
/** Whether a body of several cells has had to stay in this turn. */
let isBulkHeld = false;
/** Whether a stranger at rest was pushed in this turn, where the swap rule does not know the shape of the bodies. */
let hasEvicted = false;

/** Returns whether it is held up, and a body of several cells has a part in that. */
export function takeTurn(agent: Agent): bool {
  leader = agent;
  isBulkHeld = hasEvicted = false;
  updateDistance(agent);
  if (moveAlone(agent)) return false;
  // One that has long made no headway takes no more detours, so they cannot keep it from its goal.
  if (!isDesperate()) considerDetour(agent);
  if (!choose(agent, null, 0)) return isBulkHeld;
  if (hasEvicted && agent.isReturning) noteFeud(agent);
  return false;
}

/** Moves a gathered agent up, if a place nearer to the goal has come free. */
export function closeUp(agent: Agent): void {
  const row = rowAt(agent.gait, agent.place);
  if (!row) return;
  const first = choices.bytes;
  listShifts(agent, row, agent.distance);
  for (let choice = bestChoice(first); choice; choice = bestChoice(first)) {
    spend(choice);
    if (!isVacated(agent, choice.to) || !mayClaim(agent, choice.to, choice.shape)) continue;
    claim(agent, choice.to, choice.shape);
    noteShift(agent);
    break;
  }
  choices.bytes = first;
}

/** Settles an agent's move for this step, and returns whether it leaves its place. */
function choose(agent: Agent, pusher: Agent | null, depth: i32): bool {
  const row = rowAt(agent.gait, agent.place);
  if (!row || depth > MAX_DEPTH) return stay(agent);
  const first = choices.bytes;
  listChoices(agent, row, pusher);
  const isTravelling = agent.stage == Stage.Travelling;
  const joins = isTravelling && agent.party == leader.party && hasJoined(agent, row);
  const best = bestChoice(first);
  const partner = best && agent.stage != Stage.Unguided && !joins ? swapPartner(agent, row, best.to) : null;
  if (partner && agent.detour) {
    // Backing away goes by the guide. From a detour that leads against it, the best way back would be to wait, for ever.
    dropDetour(agent);
    choices.bytes = first;
    return choose(agent, pusher, depth);
  }
  // A slow partner could not follow yet.
  const waits = partner != null && !pusher && partner.stays && partner.stepsPerMove > 1;
  if (partner) reverseChoices(first);

  let moves = false;
  for (let choice = bestChoice(first), tries = 0; choice && !waits; choice = bestChoice(first), tries++) {
    if (choice.to == agent.place || (choice.key == RISKY && !isDesperate())) break;
    spend(choice);
    moves = tryMove(agent, choice.to, choice.shape, joins ? agent.distance : 0, depth);
    if (moves && partner && tries == 0) pull(partner, agent.place);
    if (moves) break;
  }
  choices.bytes = first;
  if (moves) return true;
  if (joins) settle(agent, row);
  return stay(agent);
}

/** Has a resting agent make room for its own party, by a move that ends below the ceiling. */
function shift(agent: Agent, ceiling: f32, depth: i32): bool {
  const row = rowAt(agent.gait, agent.place);
  if (!row || depth > MAX_DEPTH) return stay(agent);
  const first = choices.bytes;
  listShifts(agent, row, ceiling);
  let moves = false;
  for (let choice = bestChoice(first); choice && !moves; choice = bestChoice(first)) {
    spend(choice);
    moves = tryMove(agent, choice.to, choice.shape, ceiling, depth);
  }
  choices.bytes = first;
  if (moves) noteShift(agent);
  return moves || stay(agent);
}

/**
 * Claims a move, if all who stand in its way get out of it.
 *
 * @param ceiling for an agent among its resting party, the distance below which they may shift; otherwise 0
 */
export function tryMove(agent: Agent, to: i32, shape: u32, ceiling: f32, depth: i32): bool {
  if (!mayClaim(agent, to, shape)) return false;
  const earlier = movers.length;
  claim(agent, to, shape);
  for (let part = 0; part < agent.gait.volume; part++) {
    const other = bodyCell(agent.gait, to, part).occupant;
    if (!other || (other.next != NOWHERE ? !other.stays : push(other, agent, ceiling, depth + 1))) continue;
    withdrawTo(earlier);
    return false;
  }
  return true;
}

function push(agent: Agent, pusher: Agent, ceiling: f32, depth: i32): bool {
  if (agent.stage == Stage.Travelling) updateDistance(agent);
  if (agent.isResting && agent.party != leader.party && max(agent.gait.volume, pusher.gait.volume) > 1)
    hasEvicted = true;
  if (ceiling == 0) return choose(agent, pusher, depth);
  if (isRestingMate(pusher, agent)) return shift(agent, ceiling, depth);
  return !agent.isResting && !pusher.isResting && choose(agent, pusher, depth);
}

/** Draws a partner into the place that was left, if it has a move that leads there. */
function pull(partner: Agent, place: i32): void {
  const row = partner.next == NOWHERE ? rowAt(partner.gait, partner.place) : null;
  if (!row) return;
  for (let index = 0; index < row.leavingCount; index++) {
    const arc = row.leaving(index);
    if (arc.far == place && isVacated(partner, place) && mayClaim(partner, place, arc.shape)) {
      claim(partner, place, arc.shape);
      return;
    }
  }
}

function isVacated(agent: Agent, place: i32): bool {
  for (let part = 0; part < agent.gait.volume; part++) {
    const occupant = bodyCell(agent.gait, place, part).occupant;
    if (occupant && occupant != agent && occupant.next == NOWHERE) return false;
  }
  return true;
}

/** A guide's distances fall as it grows. */
function updateDistance(agent: Agent): void {
  agent.distance = knownDistance(agent.guide!, agent.place);
}

function isDesperate(): bool {
  return now - leader.recordAt > PATIENCE * leader.stepsPerMove;
}

export function stay(agent: Agent): bool {
  agent.next = agent.place;
  agent.heldBy = leader;
  if (agent.gait.volume > 1) isBulkHeld = true;
  return false;
}

// The swap rule of LaCAM* (Okumura 2023). Where pushing would only drive another agent down a corridor that it must
// come back through, the pusher backs out to a junction instead, and draws the other after it.
import { cellAt } from '../ground/cells';
import { rowAt } from '../ground/rows';
import { coverPlace } from '../guides/flood';
import { Agent, Gait, NOWHERE, ONE_WAY, Row, Stage } from '../records';

/** How far along a corridor the rule looks. */
const MAX_CORRIDOR = 1024;

const DEAD_END = NOWHERE;
const JUNCTION = -1;

/** The agent that this one must change places with, if it cannot simply go on to the place that it wants. */
export function swapPartner(agent: Agent, row: Row, wanted: i32): Agent | null {
  const here = agent.place;
  const ahead = cellAt(wanted).occupant;
  let partner: Agent | null = null;
  if (ahead && ahead != agent && mayMove(ahead) && mustSwap(agent, ahead, here, wanted)) partner = ahead;
  // One who follows it into the corridor may have to go deeper, and so should enter first.
  for (let index = 0; !partner && index < row.leavingCount; index++) {
    const behind = cellAt(row.leaving(index).far).occupant;
    if (!behind || behind == agent || behind == ahead || behind.stage != Stage.Travelling) continue;
    if (mustSwap(behind, agent, here, wanted)) partner = behind;
  }
  return partner && leadsToJunction(agent.gait, wanted, here) ? partner : null;
}

/** Whether it has not chosen yet, or only waits out a slow move. */
function mayMove(agent: Agent): bool {
  return agent.next == NOWHERE || (agent.stays && !agent.isFixed && agent.stepsPerMove > 1);
}

/** Plays out the pushing from `back` through `front`, and tells whether it ends with the two in each other's way. */
function mustSwap(pusher: Agent, pushed: Agent, back: i32, front: i32): bool {
  if (pusher.party == pushed.party) return false;
  let length = 0;
  for (; length < MAX_CORRIDOR; length++) {
    const onward = onwardFrom(pusher.gait, back, front);
    if (onward == JUNCTION && length == 0) return false;
    if (distanceOf(pusher, front) >= distanceOf(pusher, back)) break;
    if (onward == JUNCTION) return false;
    if (onward == DEAD_END) break;
    distanceOf(pushed, front);
    back = front;
    front = onward;
  }
  const pusherGoesOn = distanceOf(pusher, back) == 0 || distanceOf(pusher, front) < distanceOf(pusher, back);
  return pusherGoesOn && (pushed.stage == Stage.Unguided || distanceOf(pushed, back) < distanceOf(pushed, front));
}

function leadsToJunction(gait: Gait, back: i32, front: i32): bool {
  for (let length = 0, first = back; length < MAX_CORRIDOR && front != first; length++) {
    const onward = onwardFrom(gait, back, front);
    if (onward == JUNCTION || onward == DEAD_END) return onward == JUNCTION;
    back = front;
    front = onward;
  }
  return false;
}

/** The one place to which a corridor goes on. */
function onwardFrom(gait: Gait, back: i32, front: i32): i32 {
  const row = rowAt(gait, front);
  if (!row) return DEAD_END;
  let onward = DEAD_END;
  for (let index = 0; index < row.leavingCount; index++) {
    const arc = row.leaving(index);
    if (arc.far == back || arc.far == onward || arc.shape & ONE_WAY || isFilled(gait, arc.far)) continue;
    if (onward != DEAD_END) return JUNCTION;
    onward = arc.far;
  }
  return onward;
}

/** Whether a place is no use for passing: its occupant cannot be pushed, or has come to rest in a bay. */
function isFilled(gait: Gait, place: i32): bool {
  const occupant = cellAt(place).occupant;
  if (!occupant || occupant.isFixed) return occupant != null;
  if (occupant.stage == Stage.Travelling) return false;
  const row = rowAt(gait, place);
  return !row || row.leavingCount == 1;
}

function distanceOf(agent: Agent, place: i32): f32 {
  const guide = agent.guide;
  return guide ? coverPlace(guide, place) : Infinity;
}

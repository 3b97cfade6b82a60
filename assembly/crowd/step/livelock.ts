// The swap rule sorts out two agents. Where more meet at a junction, one swap can undo another, and they all go to and
// fro for ever. So an agent that keeps turning back does something else: it gives up its place in the order of turns,
// or it wanders off a few places, which leaves the others room.
import { Agent, Stage } from '../records';
import { now, shuffled } from './clock';
import { wander } from './detour';
import { reconsiderTurn } from './turns';

/** To back out of a corridor takes two reversals, however long it is. This many are going nowhere. */
const MAX_SETBACKS = 6;
const MAX_FEUDS = 3;

/** Call it before the agent makes the move that it has claimed. */
export function watchForLivelock(agent: Agent): void {
  if (agent.stage == Stage.Travelling && agent.next == agent.previous) noteSetback(agent);
}

export function noteSetback(agent: Agent): void {
  if (++agent.setbacks < MAX_SETBACKS) return;
  // By chance, or all who are caught together would give way together, and keep their order.
  const bits = shuffled(agent, agent.place);
  if (bits & 3) return;
  agent.setbacks = 0;
  if (bits & 8) return wander(agent, 1 + ((bits >> 4) & 3));
  agent.setOutAt = now;
  // Only half of the time, since it must also get by those who are not caught.
  agent.isHumble = (bits & 4) != 0;
  reconsiderTurn(agent);
}

/**
 * For an agent that, on its way back to its goal, pushes another off theirs. Two can do that to each other for ever. So now
 * and then one goes on past its goal, which in a corridor drives both out to where they can change places.
 */
export function noteFeud(agent: Agent): void {
  if (++agent.feuds < MAX_FEUDS) return;
  agent.feuds = 0;
  wander(agent, 4 + (shuffled(agent, agent.place) & 31));
}

export function noteHeadway(agent: Agent): void {
  agent.record = agent.distance;
  agent.recordAt = now;
  agent.setbacks = 0;
  if (agent.isHumble) reconsiderTurn(agent);
  agent.isHumble = false;
}

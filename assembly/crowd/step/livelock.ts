// The swap rule sorts out two agents. Where more meet at a junction, one swap can undo another, and they all go to and
// fro for ever. So an agent that keeps turning back does something else: it gives up its place in the order of turns,
// or it wanders off a few places, which leaves the others room.
import { Agent, Stage } from '../records';
import { now, shuffled } from './clock';
import { wander } from './detour';
import { reconsiderTurn } from './turns';

/** To back out of a corridor takes two reversals, however long it is. This many are going nowhere. */
const MAX_REVERSALS = 6;

/** Call it before the agent makes the move that it has claimed. */
export function watchForLivelock(agent: Agent): void {
  if (agent.stage != Stage.Travelling || agent.next != agent.previous || ++agent.reversals < MAX_REVERSALS) return;
  // By chance, or all who are caught together would give way together, and keep their order.
  const bits = shuffled(agent, agent.place);
  if (bits & 3) return;
  agent.reversals = 0;
  if (bits & 8) return wander(agent, 1 + ((bits >> 4) & 3));
  agent.setOutAt = now;
  // Only half of the time, since it must also get by those who are not caught.
  agent.isHumble = (bits & 4) != 0;
  reconsiderTurn(agent);
}

export function noteHeadway(agent: Agent): void {
  agent.record = agent.distance;
  agent.recordAt = now;
  agent.reversals = 0;
  if (agent.isHumble) reconsiderTurn(agent);
  agent.isHumble = false;
}

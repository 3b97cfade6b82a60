import { setOut, takeBearings } from '../agents';
import { occupy } from '../ground/cells';
import { knownDistance } from '../guides/pages';
import { noteStray } from '../host';
import { Agent, NOWHERE, Stage } from '../records';
import { movers, unmark } from './claims';
import { now, tick } from './clock';
import { advanceDetour } from './detour';
import { isGoalTaken } from './gather';
import { closeUp, takeTurn } from './push';
import { orderTurns, turns } from './turns';

/** Has every agent wait or make one move, and returns the number of the step. */
export function stepCrowd(): i32 {
  tick();
  orderTurns();
  for (let index = 0; index < turns.length; index++) getReady(turns.at(index));
  for (let index = 0; index < turns.length; index++) {
    const agent = turns.at(index);
    if (agent.next == NOWHERE && agent.stage == Stage.Travelling) takeTurn(agent);
  }
  for (let index = 0; index < turns.length; index++) {
    const agent = turns.at(index);
    if (agent.next == NOWHERE && agent.stage == Stage.Gathered) closeUp(agent);
  }
  // All leave before any arrives, since one may enter the place that another leaves.
  for (let index = 0; index < movers.length; index++) leave(movers.at(index));
  for (let index = 0; index < movers.length; index++) arrive(movers.at(index));
  movers.length = 0;
  return now;
}

function getReady(agent: Agent): void {
  const isBusy = now - agent.movedAt < agent.stepsPerMove && agent.movedAt != 0;
  agent.next = isBusy || agent.isFixed ? agent.place : NOWHERE;
  // A guide's distances fall as it grows.
  if (agent.stage == Stage.Travelling) agent.distance = knownDistance(agent.guide!, agent.place);
  else if (agent.stage == Stage.AtGoal) agent.party.reachedAt = now;
  else if (agent.stage == Stage.Gathered && !agent.isFixed && !isGoalTaken(agent)) setOut(agent);
}

function leave(agent: Agent): void {
  unmark(agent);
  occupy(agent.gait, agent.place, null);
  agent.previous = agent.place;
  agent.place = agent.next;
  agent.movedAt = now;
}

function arrive(agent: Agent): void {
  occupy(agent.gait, agent.place, agent);
  advanceDetour(agent);
  const guide = agent.guide;
  if (guide) {
    if (agent.isResting) agent.stage = agent.isShifting ? Stage.Gathered : Stage.AtGoal;
    takeBearings(agent, guide);
  }
  if (agent.stage == Stage.Unguided) noteStray(changetype<usize>(agent));
}

import { setOut, takeBearings } from '../agents';
import { occupy } from '../ground/cells';
import { coverPlace } from '../guides/flood';
import { noteStray } from '../host';
import { Agent, NOWHERE, Stage } from '../records';
import { movers, unmark } from './claims';
import { clearWay } from './clear';
import { now, tick } from './clock';
import { advanceDetour, dropDetour } from './detour';
import { isGoalTaken } from './gather';
import { watchForLivelock } from './livelock';
import { BATCH, prefetchTurns } from './prefetch';
import { closeUp, takeTurn } from './push';
import { orderTurns, turns } from './turns';

/** Has every agent wait or make one move, and returns the number of the step. */
export function stepCrowd(): i32 {
  tick();
  orderTurns();
  for (let index = 0; index < turns.length; index++) getReady(turns.at(index));
  for (let index = 0; index < turns.length; index++) {
    if (index % BATCH == 0) prefetchTurns(index);
    const agent = turns.at(index);
    if (agent.next == NOWHERE && agent.stage == Stage.Travelling && takeTurn(agent)) clearWay(agent);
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
  agent.heldBy = null;
  if (agent.stage == Stage.Travelling && agent.distance == 0 && now - agent.movedAt > agent.stepsPerMove) {
    // It meant to wander past its goal, but cannot.
    dropDetour(agent);
    takeBearings(agent, 0);
  }
  if (agent.stage == Stage.AtGoal) agent.party.reachedAt = now;
  else if (agent.stage == Stage.Gathered && !agent.isFixed && !isGoalTaken(agent)) setOut(agent);
}

function leave(agent: Agent): void {
  watchForLivelock(agent);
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
    takeBearings(agent, agent.nextDistance < Infinity ? agent.nextDistance : coverPlace(guide, agent.place));
  }
  if (agent.stage == Stage.Unguided) noteStray(changetype<usize>(agent));
}

// An agent's life: adding it, giving it a guide, and keeping its stage true to its distance.
import { create, destroy } from './blocks';
import { occupantUnder, occupy } from './ground/cells';
import { countFixed, coverPlace } from './guides/flood';
import { noteStray } from './host';
import { Agent, Gait, Guide, Party, Stage } from './records';
import { now } from './step/clock';
import { dropDetour } from './step/detour';
import { noteHeadway } from './step/livelock';
import { reconsiderTurn, turns } from './step/turns';

/** The agent that a new body at this place would overlap. */
export function crowdAgentUnder(gait: Gait, place: i32): Agent | null {
  return occupantUnder(gait, place);
}

/** The place must be free. */
export function addAgent(id: i32, gait: Gait, place: i32, party: Party): Agent {
  const agent = create<Agent>();
  agent.id = id;
  agent.gait = gait;
  agent.place = agent.previous = place;
  agent.party = party;
  occupy(gait, place, agent);
  turns.push(agent);
  reconsiderTurn(agent);
  return agent;
}

/** Its record is freed at the next step. */
export function removeAgent(agent: Agent): void {
  fixAgent(agent, false);
  occupy(agent.gait, agent.place, null);
  guideAgent(agent, null);
  agent.isRemoved = true;
  reconsiderTurn(agent);
}

export function setAgentPace(agent: Agent, priority: f64, stepsPerMove: i32): void {
  // A move that is over must not begin again for being judged by a slower pace.
  if (now - agent.movedAt >= agent.stepsPerMove) agent.movedAt = 0;
  agent.priority = priority;
  agent.stepsPerMove = stepsPerMove;
  reconsiderTurn(agent);
}

export function fixAgent(agent: Agent, isFixed: bool): void {
  countFixed(i32(isFixed) - i32(agent.isFixed));
  agent.isFixed = isFixed;
}

export function createParty(): Party {
  return create<Party>();
}

export function destroyParty(party: Party): void {
  destroy(party);
}

/** Gives an agent a new goal, for which it has no guide yet. */
export function joinParty(agent: Agent, party: Party, isReturning: bool): void {
  agent.party = party;
  agent.isReturning = isReturning;
  agent.gatheredAt = 0;
  agent.feuds = 0;
  guideAgent(agent, null);
}

export function guideAgent(agent: Agent, guide: Guide | null): void {
  agent.guide = guide;
  dropDetour(agent);
  if (!guide) agent.stage = Stage.Unguided;
  else takeBearings(agent, coverPlace(guide, agent.place));
  agent.record = agent.distance;
}

/** After guides were repaired, tells the host of each agent whose way has become longer. */
export function reviewAgents(): void {
  for (let index = 0; index < turns.length; index++) {
    const agent = turns.at(index);
    const guide = agent.guide;
    if (!guide || agent.isFixed) continue;
    const distance = agent.distance;
    takeBearings(agent, coverPlace(guide, agent.place));
    if (agent.distance <= distance) continue;
    agent.record = agent.distance;
    noteStray(changetype<usize>(agent));
  }
}

/** Notes an agent's distance, and begins or ends its trip by it. */
export function takeBearings(agent: Agent, distance: f32): void {
  agent.distance = distance;
  if (distance == Infinity) {
    agent.stage = Stage.Unguided;
  } else if (distance == 0 && !agent.detour) {
    agent.stage = Stage.AtGoal;
    agent.party.reachedAt = now;
  } else if (agent.stage != Stage.Travelling && agent.stage != Stage.Gathered) {
    setOut(agent);
  } else if (distance < agent.record) {
    noteHeadway(agent);
  }
}

export function setOut(agent: Agent): void {
  if (agent.isResting) agent.isReturning = true;
  agent.stage = Stage.Travelling;
  agent.setOutAt = now;
  agent.tripLength = agent.distance;
  noteHeadway(agent);
  reconsiderTurn(agent);
}

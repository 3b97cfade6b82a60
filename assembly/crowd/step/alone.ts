import { cellAt } from '../ground/cells';
import { isCorridor, knownRow } from '../ground/rows';
import { across } from '../guides/flood';
import { knownDistance } from '../guides/pages';
import { Agent, Arc } from '../records';
import { claim, mayClaim } from './claims';
import { shuffled } from './clock';

/**
 * The common turn: with no one beside it and no corridor ahead, an agent has no one to push, swap with or go round.
 * Claims the move that a full turn would, or returns false.
 */
export function moveAlone(agent: Agent): bool {
  const row = knownRow(agent.gait, agent.place);
  if (!row || agent.detour || agent.gait.volume > 1) return false;
  const guide = agent.guide!;
  let best: Arc | null = null;
  let bestTie = u32.MAX_VALUE;
  for (let index = 0; index < row.leavingCount; index++) {
    const arc = row.leaving(index);
    if (cellAt(arc.far).occupant) return false;
    if (across(arc.cost, knownDistance(guide, arc.far)) > agent.distance) continue;
    if (isCorridor(knownRow(agent.gait, arc.far))) return false;
    const tie = shuffled(agent, arc.far);
    if (tie < bestTie) best = arc;
    bestTie = min(tie, bestTie);
  }
  if (!best || !mayClaim(agent, best.far, best.shape)) return false;
  claim(agent, best.far, best.shape);
  return true;
}

// The moves that are planned for this step. Whatever is claimed here can be made together without a collision, once
// every agent that stands on a claimed cell has a claim of its own.
import { Stack } from '../blocks';
import { bodyCell } from '../ground/cells';
import { knownDistance } from '../guides/pages';
import { Agent, AXES_SHIFT, CORNER_SHIFT, NOWHERE } from '../records';

/** The agents that have claimed a move, in that order. */
export const movers = changetype<Stack<Agent>>(memory.data(offsetof<Stack<Agent>>()));

/** Whether a move is clear of all other claims and of the agents that stay. */
export function mayClaim(agent: Agent, to: i32, shape: u32): bool {
  const gait = agent.gait;
  for (let part = 0; part < gait.volume; part++) {
    const cell = bodyCell(gait, to, part);
    if (cell.claimant) return false;
    const occupant = cell.occupant;
    if (occupant && occupant != agent && occupant.next != NOWHERE) {
      if (occupant.stays || claimsCellOf(occupant, agent)) return false;
    }
    if (isDiagonal(shape) && bodyCell(gait, shape >> CORNER_SHIFT, part).crossings & crossingOf(shape)) return false;
  }
  return true;
}

export function claim(agent: Agent, to: i32, shape: u32): void {
  agent.next = to;
  agent.nextDistance = agent.guide ? knownDistance(agent.guide!, to) : Infinity;
  agent.shape = shape;
  agent.isShifting = false;
  mark(agent, agent);
  movers.push(agent);
}

/** Takes back all claims but the first `count`. */
export function withdrawTo(count: i32): void {
  while (movers.length > count) {
    const agent = movers.pop();
    unmark(agent);
    agent.next = NOWHERE;
  }
}

export function unmark(agent: Agent): void {
  mark(agent, null);
}

function mark(agent: Agent, claimant: Agent | null): void {
  const gait = agent.gait;
  const shape = agent.shape;
  for (let part = 0; part < gait.volume; part++) {
    bodyCell(gait, agent.next, part).claimant = claimant;
    if (isDiagonal(shape)) bodyCell(gait, shape >> CORNER_SHIFT, part).crossings ^= crossingOf(shape);
  }
}

/** Two agents that each enter a cell of the other would pass through one another. */
function claimsCellOf(claimant: Agent, agent: Agent): bool {
  for (let part = 0; part < agent.gait.volume; part++) {
    if (bodyCell(agent.gait, agent.place, part).claimant == claimant) return true;
  }
  return false;
}

function isDiagonal(shape: u32): bool {
  return shape >> CORNER_SHIFT != 0;
}

/** Two diagonals cross if they run along the same axes past the same corner. */
function crossingOf(shape: u32): u32 {
  return 1 << ((shape >> AXES_SHIFT) & 7);
}

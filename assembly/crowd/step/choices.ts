// What an agent could do in this step, and which it likes best. Choices lie on a stack, since one agent's turn pauses
// for the turns of those that it pushes.
import { List } from '../../core/memory';
import { cellAt } from '../ground/cells';
import { across } from '../guides/flood';
import { knownDistance } from '../guides/pages';
import { Agent, ONE_WAY, Row, Stage } from '../records';
import { shuffled } from './clock';

/** The key of a move from which there may be no way back. It comes after every other. */
export const RISKY: f32 = f32.MAX_VALUE;
/** The key of a choice that has been tried. */
const SPENT: f32 = Infinity;

const HINDERS: u32 = 1 << 30;
const OCCUPIED: u32 = 1 << 29;

@unmanaged
export class Choice {
  to: i32;
  shape: u32;
  /** The cost of the whole way, by this choice. The lowest is taken first, and of equals the lowest `tie`. */
  key: f32;
  tie: u32;
}

export const choices = changetype<List>(memory.data(offsetof<List>()));

export function choiceAt(offset: usize): Choice {
  return changetype<Choice>(choices.start + offset);
}

/** Adds an agent's moves to the stack and, unless it is pushed, waiting. */
export function listChoices(agent: Agent, row: Row, pusher: Agent | null): void {
  const guide = agent.stage != Stage.Unguided ? agent.guide : null;
  const here = guide ? agent.distance : 0;
  const leg = agent.detour;
  let cheapest: f32 = Infinity;
  for (let index = 0; index < row.leavingCount; index++) {
    const arc = row.leaving(index);
    let distance = guide ? knownDistance(guide, arc.far) : <f32>Infinity;
    // Off the guide, the way that is known is the one back through here.
    if (distance == Infinity && !(arc.shape & ONE_WAY)) distance = across(arc.cost, here);
    const occupant = cellAt(arc.far).occupant;
    let tie = shuffled(agent, arc.far) | (occupant && occupant != agent ? OCCUPIED : 0);
    if (pusher && isAhead(pusher, arc.far)) tie |= HINDERS;
    const isDetour = leg != null && leg.place == arc.far && distance < Infinity;
    add(arc.far, arc.shape, isDetour ? 0 : min(across(arc.cost, distance), RISKY), tie);
    cheapest = min(cheapest, arc.cost);
  }
  // Waiting wastes as much as the cheapest move, so any move that is liked better leads nearer to the goal.
  if (!pusher) add(agent.place, 0, min(across(cheapest, here), RISKY / 2), shuffled(agent, agent.place));
}

/** Turns the choices from this offset upside down, for an agent that backs away. */
export function reverseChoices(first: usize): void {
  for (let at = first; at < choices.bytes; at += offsetof<Choice>()) {
    if (choiceAt(at).key < RISKY) choiceAt(at).key = -choiceAt(at).key;
  }
}

/** The best choice from this offset on that has not been tried. It is valid until more are listed. */
export function bestChoice(first: usize): Choice | null {
  let best: Choice | null = null;
  let key = SPENT;
  let tie: u32 = 0;
  for (let at = first; at < choices.bytes; at += offsetof<Choice>()) {
    const choice = choiceAt(at);
    if (choice.key > key || (choice.key == key && choice.tie >= tie)) continue;
    best = choice;
    key = choice.key;
    tie = choice.tie;
  }
  return best;
}

export function spend(choice: Choice): void {
  choice.key = SPENT;
}

export function add(to: i32, shape: u32, key: f32, tie: u32): void {
  const choice = choices.add<Choice>();
  choice.to = to;
  choice.shape = shape;
  choice.key = key;
  choice.tie = tie;
}

/** Whether the pusher will want this place next. To step aside is better than to be pushed again. */
function isAhead(pusher: Agent, place: i32): bool {
  const guide = pusher.guide;
  return guide != null && knownDistance(guide, place) < knownDistance(guide, pusher.next);
}

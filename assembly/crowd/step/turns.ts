// The order in which agents choose. It changes seldom, so it is kept from step to step.
import { destroy, Stack } from '../blocks';
import { Agent } from '../records';

/** Every agent, first turn first. */
export const turns = changetype<Stack<Agent>>(memory.data(offsetof<Stack<Agent>>()));
const spare = changetype<Stack<Agent>>(memory.data(offsetof<Stack<Agent>>()));

let isInOrder = true;

export function reconsiderTurn(agent: Agent): void {
  agent.isOutOfTurn = true;
  isInOrder = false;
}

/** Sorts the agents whose turn has changed, merges them with the rest, and frees those that were removed. */
export function orderTurns(): void {
  if (isInOrder) return;
  isInOrder = true;
  let kept = 0;
  spare.length = 0;
  for (let index = 0; index < turns.length; index++) {
    const agent = turns.at(index);
    if (agent.isRemoved) destroy(agent);
    else if (agent.isOutOfTurn) spare.push(agent);
    else turns.put(kept++, agent);
  }
  turns.length = kept;
  for (let index = 0; index < spare.length; index++) {
    spare.at(index).isOutOfTurn = false;
    turns.push(spare.at(index));
  }
  sort(kept, turns.length);
  merge(0, kept, turns.length);
}

/** An agent that has arrived makes way for anyone, so its priority does not help it back. */
function rankOf(agent: Agent): f64 {
  if (agent.isHumble) return 0;
  return agent.isReturning ? min(agent.priority, 0) : agent.priority;
}

/** Of equal priorities the oldest trip goes first, so that each in time has the right of way until it ends. */
function precedes(a: Agent, b: Agent): bool {
  if (rankOf(a) != rankOf(b)) return rankOf(a) > rankOf(b);
  if (a.setOutAt != b.setOutAt) return a.setOutAt < b.setOutAt;
  return a.tripLength != b.tripLength ? a.tripLength < b.tripLength : a.id < b.id;
}

function sort(from: i32, to: i32): void {
  if (to - from < 2) return;
  const middle = (from + to) >> 1;
  sort(from, middle);
  sort(middle, to);
  merge(from, middle, to);
}

function merge(from: i32, middle: i32, to: i32): void {
  spare.length = 0;
  for (let index = middle; index < to; index++) spare.push(turns.at(index));
  for (let left = middle - 1, at = to - 1; spare.length > 0; at--) {
    const takesLeft = left >= from && precedes(spare.at(spare.length - 1), turns.at(left));
    turns.put(at, takesLeft ? turns.at(left--) : spare.pop());
  }
}

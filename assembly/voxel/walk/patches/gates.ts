// Joins a patch to its neighbours.

import { memberIn } from './build';
import { Border, Gate, Patch } from './patch';

/** A port may go on a gate that is at most this many back: one for each neighbour that meets at a corner. */
const GATES_TRIED: usize = 4;

/** Lists a patch's gates, and builds the neighbours that they lead to. */
export function openGates(patch: Patch): void {
  for (let at = patch.borders; at < patch.bordersEnd; at += offsetof<Border>()) {
    const port = <u32>changetype<Border>(at).port;
    const twin = memberIn(patch.member(patch.memberAt(port)).place, changetype<Border>(at).plot);
    addToGate(patch, twin.patch, port * sizeof<i32>(), twin.port * sizeof<i32>());
  }
}

function addToGate(patch: Patch, other: Patch, lane: usize, otherLane: usize): void {
  const first = max(patch.gates, patch.gatesEnd - GATES_TRIED * offsetof<Gate>());
  for (let at = first; at < patch.gatesEnd; at += offsetof<Gate>()) {
    const gate = changetype<Gate>(at);
    const bytes = <usize>gate.count * sizeof<i32>();
    if (gate.other != other || gate.count == 4 || gate.lane + bytes != lane || gate.otherLane + bytes != otherLane)
      continue;
    gate.count++;
    return;
  }
  const gate = changetype<Gate>(patch.gatesEnd);
  patch.gatesEnd += offsetof<Gate>();
  gate.other = other;
  gate.lane = lane;
  gate.otherLane = otherLane;
  gate.count = 1;
}

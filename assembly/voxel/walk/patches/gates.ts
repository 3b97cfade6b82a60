// Joins a patch to its neighbours.

import { memberIn } from './build';
import { Border, Gate, Member, Patch } from './patch';

/** A port may go on a gate that is at most this many back: one for each neighbour that meets at a corner. */
const GATES_TRIED: usize = 4;

/** Lists a patch's gates, and builds the neighbours that they lead to. */
export function openGates(patch: Patch): void {
  // Building one takes apart what it replaces, which would close the gates that are listed by then.
  for (let at = patch.borders; at < patch.bordersEnd; at += offsetof<Border>())
    memberAcross(patch, changetype<Border>(at));
  for (let at = patch.borders; at < patch.bordersEnd; at += offsetof<Border>()) {
    const border = changetype<Border>(at);
    const twin = memberAcross(patch, border);
    addToGate(patch, twin.patch, <u32>border.port * sizeof<i32>(), twin.port * sizeof<i32>());
  }
}

function memberAcross(patch: Patch, border: Border): Member {
  return memberIn(patch.member(patch.memberAt(<u32>border.port)).place, border.plot);
}

/** Closes a patch's gates if any leads to one that was dropped. */
export function checkGates(patch: Patch): void {
  let isStale: u32 = 0;
  for (let at = patch.gates; at < patch.gatesEnd; at += offsetof<Gate>())
    isStale |= u32(changetype<Gate>(at).other.isDropped);
  if (isStale) patch.gatesEnd = patch.gates;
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

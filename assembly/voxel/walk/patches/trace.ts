// Spells out the way that a crossing has found, from its end back to the start.

import { WalkMove } from '../rules';
import { addStop, reverseStops } from '../stops';
import { Crossing } from './crossing';
import { Arc, findMember, Member, NO_PORT } from './patch';
import { Visit } from './visit';

/** Writes the route to the output of the crossing's meeting. */
export function traceCrossing(crossing: Crossing): void {
  const output = crossing.meeting.output;
  const start = crossing.meeting.current;
  crossing.resume();
  output.bytes = 0;
  // The port by which the way entered the patch, once that is known.
  let entry = NO_PORT;
  for (let member = crossing.end; member.place != start;) {
    const patch = member.patch;
    const visit = changetype<Visit>(patch.visit);
    const index = patch.indexOf(member);
    const hasEntered =
      entry != NO_PORT ? member.port == entry : member.port != NO_PORT && giverOf(visit, member.port) != 0;
    if (hasEntered) {
      member = changetype<Member>(findMember(member.place, changetype<Visit>(giverOf(visit, member.port)).patch.plot));
      entry = NO_PORT;
      continue;
    }
    if (visit.costs == 0 && entry == NO_PORT) entry = entryFor(visit, member.port);
    const arc =
      visit.costs == 0
        ? changetype<Arc>(patch.arcsInto(index) + <usize>load<u8>(patch.way(entry, index)) * offsetof<Arc>())
        : tightArcInto(visit, index);
    addStop(output, member.place, arc.move);
    member = patch.member(arc.from);
  }
  addStop(output, start, WalkMove.Walk);
  reverseStops(output);
}

function knownAt(visit: Visit, port: u32): i32 {
  return load<i32>(visit.known + port * sizeof<i32>());
}

function giverOf(visit: Visit, port: u32): usize {
  return load<usize>(visit.givers + port * sizeof<usize>());
}

/** A port that was reached from outside, and whose row gave this one its cost. */
function entryFor(visit: Visit, exit: u32): i32 {
  const cost = knownAt(visit, exit);
  let port = 0;
  for (; ; port++) {
    if (knownAt(visit, port) > cost || giverOf(visit, port) == 0) continue;
    if (knownAt(visit, port) + load<i32>(visit.patch.row(port) + exit * sizeof<i32>()) == cost) break;
  }
  return port;
}

function tightArcInto(visit: Visit, index: u32): Arc {
  const cost = load<i32>(visit.costAt(index));
  let arc = changetype<Arc>(visit.patch.arcsInto(index));
  while (load<i32>(visit.costAt(arc.from)) + arc.cost != cost)
    arc = changetype<Arc>(changetype<usize>(arc) + offsetof<Arc>());
  return arc;
}

// Spells out the way that a crossing has found, from its end back to the start.

import { List } from '../../../core/memory';
import { WalkMove } from '../rules';
import { addStop, locateStops, reverseStops } from '../stops';
import { Crossing, fetchAll } from './crossing';
import { Arc, findMember, Member, NO_PORT } from './patch';
import { Visit } from './visit';

/** Writes the route to the output of the crossing's meeting. */
export function traceCrossing(crossing: Crossing): void {
  const output = crossing.meeting.output;
  const start = crossing.meeting.current;
  crossing.resume();
  output.bytes = 0;
  for (let member = crossing.end; member.place != start;) {
    const visit = changetype<Visit>(member.patch.visit);
    const giver = member.port == NO_PORT ? 0 : giverOf(visit, member.port);
    if (giver != 0) member = changetype<Member>(findMember(member.place, changetype<Visit>(giver).patch.plot));
    else member = visit.costs == 0 ? crossBack(visit, member.port, output) : stepBack(visit, member, output);
  }
  addStop(output, start, WalkMove.Walk);
  reverseStops(output);
  locateStops(output);
}

/** Adds the way to a port from the one by which it entered the patch, and returns that. */
function crossBack(visit: Visit, exit: u32, output: List): Member {
  const patch = visit.patch;
  const entry = entryFor(visit, exit);
  fetchAll(patch.firstArcs, patch.arcs);
  fetchAll(patch.way(entry, 0), patch.way(entry, patch.memberCount));
  const first = patch.memberAt(entry);
  for (let index = patch.memberAt(exit); index != first;) {
    const arc = changetype<Arc>(patch.arcsInto(index) + <usize>load<u8>(patch.way(entry, index)) * offsetof<Arc>());
    addStop(output, patch.member(index).place, arc.move);
    index = arc.from;
  }
  return patch.member(first);
}

/** Adds one move in a patch that has a cost for each member, and returns the member that it leaves. */
function stepBack(visit: Visit, member: Member, output: List): Member {
  const index = visit.patch.indexOf(member);
  const cost = load<i32>(visit.costAt(index));
  let arc = changetype<Arc>(visit.patch.arcsInto(index));
  while (load<i32>(visit.costAt(arc.from)) + arc.cost != cost)
    arc = changetype<Arc>(changetype<usize>(arc) + offsetof<Arc>());
  addStop(output, member.place, arc.move);
  return visit.patch.member(arc.from);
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

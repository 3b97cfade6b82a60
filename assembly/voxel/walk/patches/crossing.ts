// A* over patches, a whole patch at a time (as in Block A*, Yap et al. 2011).
//
// A patch's turn comes when one of its waiting ports has the lowest cost plus bound of all. It then carries the costs of
// its waiting ports to all its others, a row of its table each, and hands those that fell to its neighbours. A patch may
// have several turns. The search ends once no key is below the cheapest way found.

import { CACHE_LINE, fetch, List, take } from '../../../core/memory';
import { Heap } from '../../../core/search/heap';
import { Outcome, State } from '../../../core/search/state';
import { endsOf } from '../meeting/meeting';
import { writeBounds } from './bounds';
import { membersBuilt, nthMember, patchScale } from './build';
import { carry } from './carry';
import { checkGates, openGates } from './gates';
import { drops, FAR, Gate, Member, NO_WAY, Patch } from './patch';
import { settle } from './table';
import { Visit } from './visit';

/** A turn counts as this many expansions, and one more for each row or each 4 members that it sweeps. */
const TURN_EXPANSIONS: u32 = 4;

/** The number by which patches know the search that is running. Each run takes a new one. */
let running: u32 = 0;

@unmanaged
export class Crossing {
  maxCost: f64;
  /** The visits that wait, by their keys. */
  queue: Heap;
  /** The members at which the trip may end. */
  goals: List;
  /** The forward side of a meeting for the same trip, whose ends it shares. */
  meeting: State;
  lastVisit: usize;
  number: u32;
  drops: u32;
  expanded: u32;
  /** The part of that in patches without a table, where it gains nothing on the meeting. */
  waded: u32;
  /** The cheapest way found, and the member where it ends. */
  cost: i32;
  end: Member;
  /** Whether it cannot tell the answer, which the meeting must then find. */
  hasGivenUp: bool;

  visitOf(patch: Patch): Visit {
    if (patch.search != this.number) {
      patch.search = this.number;
      patch.visit = this.lastVisit = changetype<usize>(Visit.create(patch, this.lastVisit));
      if (patch.isUnfit) this.hasGivenUp = true;
    }
    return changetype<Visit>(patch.visit);
  }

  /** Has the patches lead to this search's visits again, after others have run. */
  resume(): void {
    if (this.number == running) return;
    this.number = ++running;
    for (let at = this.lastVisit; at != 0; at = changetype<Visit>(at).earlier) {
      changetype<Visit>(at).patch.search = running;
      changetype<Visit>(at).patch.visit = at;
    }
  }

  enqueue(visit: Visit, key: i32): void {
    visit.key = key;
    this.queue.push(key, changetype<u32>(visit));
  }

  takeTurn(visit: Visit): void {
    visit.key = NO_WAY;
    if (!visit.hasBounds) {
      fetchAround(visit);
      checkGates(visit.patch);
      writeBounds(visit, endsOf(this.meeting));
    }
    if (visit.costs != 0) this.sweep(visit);
    else this.expanded += carry(visit, this.cost);
    this.handOn(visit);
    this.expanded += TURN_EXPANSIONS;
  }

  private sweep(visit: Visit): void {
    const patch = visit.patch;
    for (let port: u32 = 0; port < patch.portCount; port++)
      visit.lower(patch.memberAt(port), load<i32>(visit.known + port * sizeof<i32>()));
    if (!settle(patch, visit.costs, visit.firstLowered, visit.lastLowered)) this.hasGivenUp = true;
    visit.firstLowered = i32.MAX_VALUE;
    visit.lastLowered = -1;
    for (let port: u32 = 0; port < patch.portCount; port++)
      store<i32>(visit.inner + port * sizeof<i32>(), load<i32>(visit.costAt(patch.memberAt(port))));
    for (let at = this.goals.start; visit.hasGoal && at < this.goals.end; at += sizeof<usize>()) {
      const goal = load<Member>(at);
      if (goal.patch != patch || load<i32>(visit.costAt(patch.indexOf(goal))) >= this.cost) continue;
      this.cost = load<i32>(visit.costAt(patch.indexOf(goal)));
      this.end = goal;
    }
    this.expanded += patch.memberCount >> 2;
    if (patch.table == 0) this.waded += patch.memberCount >> 2;
  }

  /** Hands the costs that fell to the neighbours, and then makes them the known ones. */
  private handOn(visit: Visit): void {
    const patch = visit.patch;
    const laneBytes = visit.laneBytes;
    const best = i32x4.splat(this.cost);
    let keys = i32x4.splat(NO_WAY);
    if (patch.gatesEnd == patch.gates) openGates(patch);
    for (let at = patch.gates, end = patch.gatesEnd; at < end; at += offsetof<Gate>()) {
      const gate = changetype<Gate>(at);
      const lane = visit.known + gate.lane;
      const costs = v128.load(lane + laneBytes);
      const estimates = i32x4.add(costs, v128.load(lane + 2 * laneBytes));
      const fell = v128.and(i32x4.lt_s(costs, v128.load(lane)), i32x4.lt_s(estimates, best));
      const handed = v128.and(fell, i32x4.lt_s(i32x4(0, 1, 2, 3), i32x4.splat(gate.count)));
      if (v128.any_true(handed))
        keys = i32x4.min_s(keys, v128.bitselect(estimates, keys, this.offer(gate, handed, costs, visit)));
      // A neighbour's gates mostly come together, and it is queued after the last.
      if (at + offsetof<Gate>() < end && changetype<Gate>(at + offsetof<Gate>()).other == gate.other) continue;
      const pairs = i32x4.min_s(keys, v128.shuffle<i32>(keys, keys, 2, 3, 0, 1));
      const key = min(i32x4.extract_lane(pairs, 0), i32x4.extract_lane(pairs, 1));
      const other = changetype<Visit>(gate.other.visit);
      if (key < NO_WAY && key < other.key) this.enqueue(other, key);
      keys = i32x4.splat(NO_WAY);
    }
    let all = i32x4.splat(0);
    for (let at = visit.known, end = visit.inner; at < end; at += 16) {
      const costs = v128.load(at + laneBytes);
      const fell = i32x4.lt_s(costs, v128.load(at));
      all = v128.or(all, v128.and(costs, fell));
      v128.store(at, i32x4.min_s(costs, v128.load(at)));
      v128.store(at + 3 * laneBytes, v128.andnot(v128.load(at + 3 * laneBytes), fell));
    }
    if (v128.any_true(v128.and(all, i32x4.splat(FAR)))) this.hasGivenUp = true;
  }

  /** Returns the lanes that the neighbour takes. */
  @inline private offer(gate: Gate, handed: v128, costs: v128, giver: Visit): v128 {
    const visit = gate.other.search == this.number ? changetype<Visit>(gate.other.visit) : this.visitOf(gate.other);
    const known = visit.known + gate.otherLane;
    const givers = visit.givers + gate.otherLane;
    const taken = v128.and(handed, i32x4.lt_s(costs, v128.load(known)));
    v128.store(known, v128.bitselect(costs, v128.load(known), taken));
    v128.store(givers, v128.bitselect(i32x4.splat(changetype<i32>(giver)), v128.load(givers), taken));
    return taken;
  }
}

/** A first turn is mostly waiting for memory, so what it will read is sent for together. */
function fetchAround(visit: Visit): void {
  const patch = visit.patch;
  fetchAll(patch.sideways, patch.gatesEnd);
  if (visit.costs != 0) fetchAll(patch.firstArcs, patch.arcsInto(patch.memberCount));
}

export function fetchAll(start: usize, end: usize): void {
  for (let at = start; at < end; at += CACHE_LINE) fetch(at);
}

export function createCrossing(): Crossing {
  const crossing = changetype<Crossing>(take(offsetof<Crossing>()));
  crossing.queue = Heap.create();
  crossing.goals = List.create();
  return crossing;
}

/** Begins a search for the trip of a meeting that has its goals. */
export function beginCrossing(crossing: Crossing, meeting: State): void {
  while (crossing.lastVisit != 0) {
    const visit = changetype<Visit>(crossing.lastVisit);
    crossing.lastVisit = visit.earlier;
    visit.free();
  }
  crossing.queue.clear();
  crossing.goals.bytes = 0;
  crossing.meeting = meeting;
  crossing.maxCost = meeting.maxCost * patchScale;
  crossing.number = ++running;
  crossing.drops = drops;
  crossing.expanded = crossing.waded = 0;
  crossing.cost = NO_WAY;
  crossing.hasGivenUp = false;
  for (let index: u32 = 0, at: usize; (at = nthMember(meeting.current, index)) != 0; index++) {
    const start = changetype<Member>(at);
    const visit = crossing.visitOf(start.patch);
    visit.openUp();
    visit.lower(start.patch.indexOf(start), 0);
    crossing.enqueue(visit, 0);
  }
  for (let goal = meeting.output.start; goal < meeting.output.end; goal += sizeof<u32>()) {
    for (let index: u32 = 0, at: usize; (at = nthMember(load<u32>(goal), index)) != 0; index++) {
      const visit = crossing.visitOf(changetype<Member>(at).patch);
      visit.openUp();
      visit.hasGoal = true;
      crossing.goals.resize(crossing.goals.bytes + sizeof<usize>());
      store<usize>(crossing.goals.end - sizeof<usize>(), at);
    }
  }
}

/**
 * Takes turns until it has made this many expansions, built a patch or waded.
 * Returns -1 if it gives up, or else the outcome.
 */
export function cross(crossing: Crossing, expansions: u32): i32 {
  if (crossing.drops != drops) return -1;
  crossing.resume();
  const queue = crossing.queue;
  const built = membersBuilt;
  for (const first = crossing.expanded; !crossing.hasGivenUp;) {
    const key = queue.isEmpty ? Infinity : queue.lowestKey;
    if (crossing.cost < FAR && key >= crossing.cost)
      return crossing.cost <= crossing.maxCost ? Outcome.Found : Outcome.Limit;
    if (queue.isEmpty) return Outcome.Exhausted;
    if (key > crossing.maxCost) return Outcome.Limit;
    if (crossing.expanded - first >= expansions || built != membersBuilt) return Outcome.Running;
    const visit = changetype<Visit>(queue.pop());
    if (visit.key != key) continue;
    crossing.takeTurn(visit);
    if (visit.patch.table == 0) return Outcome.Running;
  }
  return -1;
}

export function crossedBy(crossing: Crossing): u32 {
  return crossing.expanded;
}

export function wadedBy(crossing: Crossing): u32 {
  return crossing.waded;
}

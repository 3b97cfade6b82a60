// Jump search for the commonest query: one cell to another, where all open cells cost the same and nothing is linked,
// forbidden or avoided. It has an A* of its own, in whole lengths, which leaves out all that other queries need.

import { take } from '../../core/memory';
import { FROM_SOURCE } from '../../core/search/nodes';
import { Action } from '../../core/search/search';
import { Move, Outcome, RolePlace, State, Stop } from '../../core/search/state';
import { placeAt, xOf, yOf } from '../map/cells';
import { rule, Rule } from '../map/directions';
import { wholeStraight } from '../../cells/metric';
import { Buckets, BUCKETS_BYTES } from './buckets';
import { Arc, Fan, MAX_ARCS } from './fan';
import { Fans, generation, openFans } from './fans';
import { ROW, span, STRAIGHT, xOfCell, yOfCell } from './metric';
import { OUTDONE, VISIT, Visits } from './visits';

@unmanaged
class PlainJumps {
  /** The highest estimate that is still worth expanding. */
  limit: u64;
  /** From a cost, as the host counts it, to a length. */
  lengthPerCost: f64;
  goal: u32;
  /** The offset of the best visit to the goal so far, or 0. */
  best: u32;
  /** That of the fans which its visits point to. */
  generation: u32;

  @inline get visits(): Visits {
    return changetype<Visits>(changetype<usize>(this) + VISITS_AT);
  }

  @inline get open(): Buckets {
    return changetype<Buckets>(changetype<usize>(this) + OPEN_AT);
  }

  begin(state: State, source: u32): void {
    openFans();
    this.goal = cellOf(changetype<RolePlace>(state.rolePlaces.start).place);
    this.lengthPerCost = <f64>STRAIGHT / (state.bound.leastWeight * wholeStraight);
    this.limit = <u64>min<f64>(state.maxCost * this.lengthPerCost, <f64>(OUTDONE >> 1));
    this.best = 0;
    this.visits.clear();
    this.visits.makeRoom(MAX_ARCS);
    this.open.clear(state.usesLandmarks ? this.sharpBound(state, source) : span(source, this.goal));
    this.generation = generation;
    const first = this.visits.at((state.current = this.visits.add(this.visits.slotOf(source))));
    first.length = 0;
    first.cell = source;
    first.origin = FROM_SOURCE;
    first.fan = changetype<Fan>(0);
    if (source == this.goal) this.best = state.current;
    state.outcome =
      this.best != 0 ? Outcome.Found : span(source, this.goal) > this.limit ? Outcome.Limit : Outcome.Running;
  }

  run(state: State, expansions: u32): void {
    const visits = this.visits;
    const goal = Fan.probe(this.goal);
    let left = expansions;
    for (; left > 0 && state.outcome == Outcome.Running; left--) {
      if (visits.list.bytes >= visits.roomUntil) visits.makeRoom(MAX_ARCS);
      if (this.generation != generation) this.forgetFans();
      const parent = state.current;
      const visit = visits.at(parent);
      const fan = Fans.of(visit, goal);
      for (let at = fan.arcs, end = fan.end; at < end; at += offsetof<Arc>()) {
        this.offer(state, parent, changetype<Arc>(at), visit.length + changetype<Arc>(at).length);
      }
      state.outcome = this.advance(state);
    }
    state.expanded += expansions - left;
  }

  private forgetFans(): void {
    for (let offset: u32 = 0; offset < this.visits.list.bytes; offset += VISIT)
      this.visits.at(offset).fan = changetype<Fan>(0);
    this.generation = generation;
  }

  @inline private offer(state: State, parent: u32, arc: Arc, length: u64): void {
    const cell = arc.cell;
    const visits = this.visits;
    const slot = visits.slotOf(cell);
    const earlier = visits.at(visits.offsetIn(slot));
    if (length >= earlier.length) return;
    earlier.estimate = OUTDONE;
    const offset = visits.add(slot);
    const visit = visits.at(offset);
    const estimate = length + (state.usesLandmarks ? this.sharpBound(state, cell) : span(cell, this.goal));
    visit.estimate = estimate;
    visit.length = length;
    visit.cell = cell;
    visit.origin = parent + arc.arrival;
    visit.fan = Fans.beyond(arc);
    this.open.push(visit, offset, estimate);
  }

  private sharpBound(state: State, cell: u32): u64 {
    const bound = state.goalDistances.bound(placeAt(xOfCell(cell), yOfCell(cell))) * this.lengthPerCost;
    // Lengths are whole, so rounding to the nearest cannot overstate one.
    return max<u64>(span(cell, this.goal), <u64>(bound + 0.5));
  }

  /** Makes the next visit that is worth expanding the current one. */
  @inline private advance(state: State): Outcome {
    const open = this.open;
    while (!open.isEmpty) {
      const visit = this.visits.at((state.current = open.pop(this.visits)));
      if (visit.estimate <= this.limit) {
        if (visit.cell != this.goal) return Outcome.Running;
        this.best = state.current;
        this.limit = max<u64>(visit.length, 1) - 1;
      } else if (visit.estimate != OUTDONE) {
        state.passedOver = true;
        if (open.hasPassed(this.limit)) break;
      }
    }
    return this.best != 0 ? Outcome.Found : state.passedOver ? Outcome.Limit : Outcome.Exhausted;
  }

  /** Writes the chain of parents from the goal, with the cells where a way leaves its spine. */
  trace(state: State): void {
    state.output.bytes = 0;
    for (let visit = this.visits.at(this.best); ; visit = this.visits.at(visit.parent)) {
      addStop(state, visit.cell);
      if (visit.parent == 0) return;
      const from = this.visits.at(visit.parent).cell;
      const dx = xOfCell(visit.cell) - xOfCell(from);
      const dy = yOfCell(visit.cell) - yOfCell(from);
      const steps = min(abs(dx), abs(dy));
      const bend = from + (rule == Rule.Never ? dy * ROW : (dx < 0 ? -steps : steps) + (dy < 0 ? -steps : steps) * ROW);
      if (bend != from && bend != visit.cell) addStop(state, bend);
    }
  }
}

const VISITS_AT: usize = (offsetof<PlainJumps>() + 7) & ~7;
const OPEN_AT: usize = (VISITS_AT + offsetof<Visits>() + 7) & ~7;

function cellOf(place: u32): u32 {
  return yOf(place) * ROW + xOf(place);
}

function addStop(state: State, cell: u32): void {
  const stop = state.output.add<Stop>();
  stop.x = xOfCell(cell);
  stop.y = yOfCell(cell);
  stop.z = 0;
  stop.move = Move.Step;
}

/** Drives a search from one source to one goal. */
export function plainJumps(state: State, action: Action, argument: u32): u32 {
  if (state.ownSearch == 0) changetype<PlainJumps>((state.ownSearch = take(OPEN_AT + BUCKETS_BYTES))).visits.init();
  const search = changetype<PlainJumps>(state.ownSearch);
  if (action == Action.Run) search.run(state, argument);
  else if (action == Action.AddSource) search.begin(state, cellOf(argument));
  else search.trace(state);
  return state.outcome;
}

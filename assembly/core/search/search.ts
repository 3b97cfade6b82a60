// The kernel's one A*. It is compiled once for each space, a class without fields that has these methods:
//
//   expand(search, place, cost, arrival)    offers each move out of the place, as by search.relax(...)
//   bound(bound, place)                     the geometric bound at the place
//   gap(areas, place)                       the distance left to the nearest area, in its own metric
//   locate(place, stop)                     writes the place's public coordinates
//
// and, where it needs them, these:
//
//   begin(state)                                sets up what is its own, before the sources
//   moveOf(arrival)                             the kind of move that an arrival other than by link stands for
//   addBetween(route, parent, child, arrival)   adds the stops that a long move passes
//
// It expands the lowest cost plus bound first and, of equals, the node that was queued or improved last. It never
// reopens a node, so a path is the cheapest only if the bound falls by no more than a move costs.
//
// No space knows of extras. Every way into a place pays the same, so a node is closed at its cost without the extra and
// then queued once more, with it. A backward search pays as it leaves.

import { extraAt } from '../layers/extras';
import { gapToGoal, isInGoal } from './areas';
import { BY_LINK, FROM_SOURCE, Node, Role } from './nodes';
import { FloodEntry, Keep, Move, MOVE_BITS, Outcome, State, Stop } from './state';

/** Marks the second entry of a place that has an extra. */
const PAYS: u32 = 1 << 31;

/** The place that the host is asked about. */
const ASKED = changetype<Stop>(memory.data(offsetof<Stop>()));

/** What the host may ask of a space's driver. */
export const enum Action {
  /** Takes the place. */
  AddSource,
  /** Takes the most expansions to make. */
  Run,
  /** Writes the route to the output. */
  Trace,
}

/** Each space exports a driver, which is this compiled for it. Returns the outcome so far. */
export function drive<Space>(state: State, action: Action, argument: u32): Outcome {
  const search = changetype<Search<Space>>(state);
  if (action == Action.Run) search.run(argument);
  else if (action == Action.AddSource) search.addSource(argument);
  else search.trace();
  return state.outcome;
}

@unmanaged
export class Search<Space> extends State {
  @inline private get moves(): Space {
    return changetype<Space>(0);
  }

  /** May also be called once a flood is exhausted, to carry it on from somewhere else. */
  addSource(place: u32): void {
    if (isDefined(this.moves.begin)) this.moves.begin(this);
    this.bound.seal();
    this.hasGoal = this.keep != Keep.Flood && this.rolePlaces.bytes + this.goalAreas.bytes > 0;
    this.hasBegun = false;
    this.outcome = Outcome.Running;
    this.offer(place, place, 0, FROM_SOURCE);
  }

  /** Goes on for at most this many expansions. */
  run(expansions: u32): void {
    let left = expansions;
    let outcome = this.outcome;
    // The first turn of the first run has nothing to expand yet, and only picks a source.
    for (let expands = this.hasBegun; outcome == Outcome.Running && (left > 0 || !expands); expands = true) {
      if (expands) {
        const place = this.current;
        this.moves.expand(this, place, this.cost, this.arrival);
        left--;
      }
      outcome = this.advance();
    }
    this.hasBegun = true;
    this.outcome = outcome;
    this.expanded += expansions - left;
  }

  /** 1 if this would be the cheapest way yet to a place that is not closed, and otherwise 0. It has no branch. */
  @inline improves(place: u32, cost: f64): u32 {
    const node = this.nodes.peek(place);
    return u32(node.search != this.nodes.search) | u32(cost < node.cost);
  }

  /** Records a way that `improves`. */
  @inline record(from: u32, place: u32, cost: f64, arrival: u8): Node {
    const node = this.nodes.at(place);
    node.reach(this.nodes.search, from, cost, arrival);
    return node;
  }

  /** `improves` and `record` with one look for the node, for ways that mostly do improve. */
  @inline recordIfBetter(from: u32, place: u32, cost: f64, arrival: u8): bool {
    const node = this.nodes.at(place);
    const search = this.nodes.search;
    if (node.search == search && cost >= node.cost) return false;
    node.reach(search, from, cost, arrival);
    return true;
  }

  @inline queue(place: u32, cost: f64, geometricBound: f64): void {
    this.open.push(cost + this.sharpen(geometricBound, place) * this.weight, place);
  }

  /** Takes in a way to a place. Grids spell these steps out, to have `queue` in line. */
  @inline relax(from: u32, place: u32, cost: f64, arrival: u8): void {
    if (!this.improves(place, cost)) return;
    this.record(from, place, cost, arrival);
    this.queueByCall(place, cost, this.moves.bound(this.bound, place));
  }

  /** `relax` as a call, for moves that are rare. */
  offer(from: u32, place: u32, cost: f64, arrival: u8): void {
    this.relax(from, place, cost, arrival);
  }

  /** This is the same for every space, so the compiler keeps one copy. */
  queueByCall(place: u32, cost: f64, geometricBound: f64): void {
    this.queue(place, cost, geometricBound);
  }

  /** A link's cost as this search counts it. */
  @inline inFixedPoint(cost: f64): f64 {
    return this.scale == 0 ? cost : floor(cost * this.scale);
  }

  /** The greater of the geometric bound and that of the landmarks. */
  @inline sharpen(geometric: f64, place: u32): f64 {
    if (!this.usesLandmarks) return geometric;
    // Unlike `max`, this has no branch.
    const greater = f64x2.pmax(f64x2.splat(geometric), f64x2.splat(this.goalDistances.bound(place & this.placeMask)));
    return f64x2.extract_lane(greater, 0);
  }

  /** Closes the best open node and makes it the current one. */
  @inline private advance(): Outcome {
    const open = this.open;
    while (!open.isEmpty) {
      const entry = open.pop();
      const place = entry & ~PAYS;
      const node = this.nodes.peek(place);
      const estimate = open.key;
      const cost = this.isFiltered ? this.withExtra(entry, node) : node.cost;
      // An improved node is queued again rather than moved, so its older entries come up after it is closed.
      if (reinterpret<i64>(cost) < 0) continue;
      if (estimate > this.maxCost) {
        if (this.keep == Keep.Path && this.weight == 1) return Outcome.Limit;
        // A weighted estimate may overstate what a path costs, but the plain one does not.
        if (cost + (this.keep == Keep.Path ? (estimate - cost) / this.weight : 0) > this.maxCost) {
          this.passedOver = true;
          continue;
        }
      }
      node.cost = -abs(node.cost);
      this.current = place;
      this.cost = cost;
      this.arrival = node.arrival;
      this.estimate = estimate;
      if (this.keep == Keep.Flood) this.addToFlood(place, node);
      else if (this.keep == Keep.Closest && this.mayEndAt(place)) this.keepIfCloser(place, cost);
      // The bound is 0 at a goal, which rules out nearly every node at once.
      if ((estimate == cost || entry != place) && this.hasGoal && this.isGoal(place)) return Outcome.Found;
      if (!this.isFiltered || this.leaves(place)) return Outcome.Running;
    }
    return this.passedOver ? Outcome.Limit : Outcome.Exhausted;
  }

  /** The cost of the node of an entry that was just popped. It is negative if this is not the node's turn. */
  private withExtra(entry: u32, node: Node): f64 {
    const cost = node.cost;
    if (this.backward || node.arrival == FROM_SOURCE || (node.isClosed && entry < PAYS)) return cost;
    const extra = extraAt(this.extras, this.extrasEnd, entry & ~PAYS & this.placeMask);
    if (extra == 0 || entry >= PAYS) return abs(cost) + extra;
    this.open.pushByCall(this.open.key + extra, entry | PAYS);
    return (node.cost = -cost);
  }

  /** Whether the search may go on from the current node. If so, its cost is made that of leaving. */
  private leaves(place: u32): bool {
    if (this.backward) this.cost += extraAt(this.extras, this.extrasEnd, place & this.placeMask);
    return this.arrival == FROM_SOURCE || !(this.nodes.peek(place & this.placeMask).role & Role.StopAt);
  }

  @inline private mayEndAt(place: u32): bool {
    return !(this.nodes.peek(place & this.placeMask).role & Role.NoStop);
  }

  private isGoal(place: u32): bool {
    if (this.nodes.peek(place & this.placeMask).isGoal) return true;
    if (this.goalAreas.bytes == 0 || !this.mayEndAt(place)) return false;
    if (!this.isJudged) return this.moves.gap(this.goalAreas, place) == 0;
    this.moves.locate(place, ASKED);
    return isInGoal(ASKED.x, ASKED.y, ASKED.z);
  }

  private keepIfCloser(place: u32, cost: f64): void {
    if (this.isJudged) this.moves.locate(place, ASKED);
    const gap = this.isJudged
      ? gapToGoal(ASKED.x, ASKED.y, ASKED.z, this.closestGap)
      : this.moves.gap(this.closestTo, place);
    if (gap < this.closestGap || (gap == this.closestGap && cost < this.closestCost)) {
      this.closest = place;
      this.closestGap = gap;
      this.closestCost = cost;
    }
  }

  /** A flood needs no chain of parents, so each closed node keeps its own index there for its children to find. */
  private addToFlood(place: u32, node: Node): void {
    const output = this.output;
    const index = <u32>(output.bytes / offsetof<FloodEntry>());
    const parent = node.arrival == FROM_SOURCE ? index : this.nodes.peek(node.parent).parent;
    node.parent = index;
    output.add<FloodEntry>().cost = this.cost;
    const stop = changetype<Stop>(output.end - offsetof<Stop>());
    this.moves.locate(place, stop);
    stop.move = (parent << MOVE_BITS) | this.moveOf(node.arrival);
  }

  @inline private moveOf(arrival: u8): Move {
    if (arrival == BY_LINK) return Move.Link;
    if (isDefined(this.moves.moveOf)) return this.moves.moveOf(arrival);
    return Move.Step;
  }

  /** Writes the chain of parents from the goal, or else from the closest place, to the output. */
  trace(): void {
    this.output.bytes = 0;
    for (let place = this.outcome == Outcome.Found ? this.current : this.closest; ;) {
      const node = this.nodes.at(place);
      const stop = this.output.add<Stop>();
      this.moves.locate(place, stop);
      stop.move = this.moveOf(node.arrival);
      if (node.arrival == FROM_SOURCE) return;
      if (isDefined(this.moves.addBetween) && node.arrival != BY_LINK)
        this.moves.addBetween(this.output, node.parent, place, node.arrival);
      place = node.parent;
    }
  }
}

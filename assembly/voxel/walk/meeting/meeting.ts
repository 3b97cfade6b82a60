// A search from both ends that meets in the middle, with the average of the two bounds (Ikeda et al. 1994).
//
// A side's key for a place is twice its cost, plus the bound to the far end, less the bound to its own. No move lowers
// a key, and the two keys of a place add up to twice the cost of the way through it. So once the lowest open keys add
// up to twice the cheapest way found, there is none cheaper. Either side may go next. The one with the narrower front
// does, which takes a walker out of a house or a dead end before the streets are searched.
//
// Each side is the state of an ordinary search. The forward one also holds the ends, the cheapest way and the route.

import { hasLinks } from '../../../cells/links';
import { fetch } from '../../../core/memory';
import { FROM_SOURCE, Node, PAGE_BITS, PAGE_PLACES } from '../../../core/search/nodes';
import { Outcome, State } from '../../../core/search/state';
import { Shape } from '../expansion';
import { forEachLink, forEachListed } from '../moves';
import { Places, Row, RowFlag, walkPlaceAt } from '../places';
import { SHAPE_BYTES, shapeOf } from '../rows';
import { SIXTEENTHS, WalkMove } from '../rules';
import { addStop, locateStops, reverseStops } from '../stops';
import { Ends } from './ends';

/** Set in a node's arrival. Keys are rounded down to whole numbers, so now and then a closed node is opened again. */
const CLOSED: u8 = 128;
/** The sides' fronts are compared after this many expansions. */
const TURN: u32 = 32;
/**
 * Halving each side's bound pays only once the fronts are wide. On a trip of at most this many steps the forward side has
 * its whole bound, which makes it A*, and most of the turns. The other is there to find a goal that is sealed in.
 */
const SHORT_STEPS = 24;
const HEAD_START: u32 = 6 * TURN;

/** Those of the meeting that is being worked on. */
let ends = changetype<Ends>(0);

/** Tests the slots of a row. What they all need comes as arguments, since the host would load it anew for each. */
@unmanaged
class Slots {
  @inline static improvePair(row: Row, slot: u32, cost: f64, shapes: usize, directory: usize, search: u16): u32 {
    const first = Slots.improve(row, slot, cost, shapes, directory, search);
    return first | Slots.improve(row, slot + 1, cost, shapes, directory, search);
  }

  @inline static improve(row: Row, slot: u32, cost: f64, shapes: usize, directory: usize, search: u16): u32 {
    const far = load<u32>(row.far(slot));
    const page = load<usize>(directory + (far >> PAGE_BITS) * sizeof<usize>());
    const node = changetype<Node>(page + (far & (PAGE_PLACES - 1)) * offsetof<Node>());
    const total = cost + changetype<Shape>(shapes + <usize>load<u16>(row.shape(slot)) * SHAPE_BYTES).cost;
    return (u32(node.search != search) | u32(total < node.cost)) << slot;
  }
}

@unmanaged
class Side extends State {
  /** About how many places it has reached and not closed. */
  @inline get front(): u32 {
    return this.open.ringCount + this.open.tieCount + this.open.heap.last / 16;
  }

  @inline private improves(place: u32, cost: f64): u32 {
    const node = this.nodes.peek(place);
    return u32(node.search != this.nodes.search) | u32(cost < node.cost);
  }

  /** `weight` is the sign of the lead. A key is negative only if the world was edited during a pause. */
  @inline private reach(from: u32, place: u32, cost: f64, arrival: u8, lead: f64): void {
    this.nodes.at(place).reach(this.nodes.search, from, cost, arrival);
    this.open.push(floor(abs(cost + cost + lead * this.weight)), place);
  }

  addSource(place: u32): void {
    this.cost = 0;
    this.visit(place, place, 0, FROM_SOURCE);
  }

  visit(place: u32, far: u32, cost: f64, move: WalkMove): void {
    const total = this.cost + cost;
    if (this.improves(far, total)) this.reach(place, far, total, <u8>move, ends.leadOf(far));
  }

  @inline private expand(place: u32, cost: f64): void {
    const first = Places.row(place, this.backward);
    this.cost = cost;
    if (first.next & RowFlag.Fresh) this.followRows(place, cost, first);
    else if (forEachListed<Side>(this, place, this.backward)) this.undecided = true;
    if (hasLinks() && forEachLink<Side>(this, place, this.backward)) this.undecided = true;
  }

  @inline private followRows(place: u32, cost: f64, first: Row): void {
    if (first.next & RowFlag.Undecided) this.undecided = true;
    let row = first;
    do {
      // Which moves improve is hard to predict, so all are tested without a branch.
      const directory = this.nodes.directory;
      const search = this.nodes.search;
      const shapes = changetype<usize>(shapeOf(0));
      let better =
        Slots.improvePair(row, 0, cost, shapes, directory, search) |
        Slots.improvePair(row, 2, cost, shapes, directory, search);
      better |=
        Slots.improvePair(row, 4, cost, shapes, directory, search) |
        Slots.improvePair(row, 6, cost, shapes, directory, search);
      for (; better != 0; better &= better - 1) {
        const far = load<u32>(row.far(ctz(better)));
        const shape = shapeOf(load<u16>(row.shape(ctz(better))));
        const feet = (first.y + shape.dy) * SIXTEENTHS + shape.lift;
        const lead = ends.lead(first.x + shape.dx, feet, first.z + shape.dz);
        fetch(changetype<usize>(Places.row(far, this.backward)));
        this.reach(place, far, cost + shape.cost, <u8>shape.move, lead);
      }
      row = changetype<Row>(row.next & ~RowFlag.All);
    } while (changetype<usize>(row) != 0);
  }

  /** Makes this many expansions, unless the search ends first. */
  run(other: Side, forward: Side, expansions: u32): Outcome {
    const open = this.open;
    for (const end = this.expanded + expansions; this.expanded != end;) {
      if (open.isEmpty) return Outcome.Exhausted;
      const place = open.pop();
      const node = this.nodes.peek(place);
      if (node.arrival & CLOSED) continue;
      const cost = node.cost;
      const across = other.nodes.peek(place);
      if (across.search == other.nodes.search && cost + across.cost < forward.closestCost) {
        forward.closestCost = cost + across.cost;
        forward.closest = place;
      }
      const least = 0.5 * ((this.estimate = open.key) + other.estimate);
      if (least >= forward.closestCost || least > forward.maxCost) return Outcome.Limit;
      node.arrival |= CLOSED;
      this.expanded++;
      this.expand(place, cost);
    }
    return Outcome.Running;
  }
}

/** Begins a meeting. Its goals follow, and then `launchMeeting`. See `Ends` for the weights. */
export function beginMeeting(
  forward: State,
  backward: State,
  x: i32,
  y: i32,
  z: i32,
  maxCost: f64,
  weightAcross: f64,
  weightUp: f64,
): void {
  beginSide(forward, false);
  beginSide(backward, true);
  forward.maxCost = maxCost;
  forward.current = walkPlaceAt(x, y, z);
  forward.notes.resize(offsetof<Ends>());
  endsOf(forward).begin(forward.current, weightAcross, weightUp);
}

function beginSide(side: State, backward: bool): void {
  side.clear();
  side.backward = backward;
  side.weight = backward ? -1 : 1;
  side.outcome = Outcome.Running;
}

export function endsOf(forward: State): Ends {
  return changetype<Ends>(forward.notes.start);
}

export function addMeetingGoal(forward: State, x: i32, y: i32, z: i32): void {
  const place = walkPlaceAt(x, y, z);
  endsOf(forward).addGoal(place);
  forward.output.resize(forward.output.bytes + sizeof<u32>());
  store<u32>(forward.output.end - sizeof<u32>(), place);
}

/** Returns how many steps apart the ends are, if nothing is in the way. */
export function launchMeeting(forward: State, backward: State): i32 {
  ends = endsOf(forward);
  const isShort = ends.steps <= SHORT_STEPS;
  ends.share(isShort ? 2 : 1);
  changetype<Side>(forward).addSource(forward.current);
  for (let at = forward.output.start; at < forward.output.end; at += sizeof<u32>())
    changetype<Side>(backward).addSource(load<u32>(at));
  forward.closest = forward.current;
  if (backward.nodes.peek(forward.current).search == backward.nodes.search) forward.closestCost = 0;
  forward.estimate = ends.leadOf(forward.current);
  backward.estimate = isShort ? 0 : forward.estimate;
  return ends.steps;
}

/** Whether all that a meeting has found so far agrees with there being nothing in the way. */
export function looksClear(forward: State, backward: State): bool {
  return max(forward.estimate, backward.estimate) <= endsOf(forward).leadOf(forward.current);
}

/** How many expansions both sides have made. */
export function metAfter(forward: State, backward: State): u32 {
  return forward.expanded + backward.expanded;
}

/**
 * Goes on for at most this many expansions. Turns do not depend on where it is paused: the backward side's `hasBegun` says
 * that this one is its own.
 *
 * @param needsBlame whether a failure must tell if the start's side needed a chunk that is not loaded
 */
export function meet(forwardState: State, backwardState: State, expansions: u32, needsBlame: bool): Outcome {
  const forward = changetype<Side>(forwardState);
  const backward = changetype<Side>(backwardState);
  ends = endsOf(forward);
  if (forward.closestCost == 0) return Outcome.Found;
  const isShort = ends.steps <= SHORT_STEPS;
  for (let left = expansions; left > 0;) {
    const made = metAfter(forward, backward);
    const isSealed = backward.outcome == Outcome.Exhausted;
    if (made % TURN == 0) {
      if (isSealed && forward.undecided && forward.maxCost == Infinity) return Outcome.Exhausted;
      const isDue = !isShort || forward.expanded >= HEAD_START + 4 * backward.expanded;
      backward.hasBegun = isDue && backward.front < forward.front;
    }
    const side = backward.hasBegun && !isSealed ? backward : forward;
    side.outcome = side.run(side == forward ? backward : forward, forward, min(left, TURN - (made % TURN)));
    left -= metAfter(forward, backward) - made;
    if (side.outcome == Outcome.Running) continue;
    if (forward.closestCost < Infinity) return forward.closestCost <= forward.maxCost ? Outcome.Found : Outcome.Limit;
    if (side == forward || side.outcome == Outcome.Limit || !needsBlame) return side.outcome;
  }
  return Outcome.Running;
}

/** Writes the route that was found to the forward side's output, in the order of travel. */
export function traceMeeting(forward: State, backward: State): void {
  const output = forward.output;
  output.bytes = 0;
  let place = forward.closest;
  for (let node: Node; !isSource((node = forward.nodes.peek(place))); place = node.parent)
    addStop(output, place, node.arrival & ~CLOSED);
  addStop(output, place, WalkMove.Walk);
  reverseStops(output);
  for (let node = backward.nodes.peek(forward.closest); !isSource(node); node = backward.nodes.peek(node.parent))
    addStop(output, node.parent, node.arrival & ~CLOSED);
  locateStops(output);
}

function isSource(node: Node): bool {
  return (node.arrival & ~CLOSED) == FROM_SOURCE;
}

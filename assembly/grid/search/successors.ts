// Tables of which ways out of a place are legal, which are worth taking, and where they lead.

import { BY_LINK, FROM_SOURCE } from '../../core/search/nodes';
import { placeAt, stride } from '../map/cells';
import { allowed, directionsIn, rule, Rule, stepX, stepY, turn, viewBit, VIEWS } from '../map/directions';

/** Which steps a search leaves out, given how it arrived. None of these holds where steps are forbidden. */
export const enum Pruning {
  /** Those to places that the parent has reached by one straight step, which is cheaper whatever the terrain. */
  Behind,
  /** Where all costs are equal, also those that it has reached by a diagonal step. Neither changes what A* finds. */
  Beside,
  /**
   * Where the costs around are equal, all that the parent can reach by another way for less, or for the same by taking
   * the diagonal step first; without diagonals, the vertical step. Each place keeps one cheapest path.
   */
  Canonical,
}

/** The steps worth taking after one arrival: some always, and some on each side only past a closed cell there. */
@unmanaged
class Guide {
  leftCell: u16;
  rightCell: u16;
  always: u8;
  pastLeft: u8;
  pastRight: u8;
}

/** One step from a place in one row of a strip. */
@unmanaged
export class Step {
  toPlace: i32;
  toCell: i32;
  dx: i16;
  dy: i16;
  /** Where its price is in a terrain's row. */
  price: u32;
}

const GUIDE_BYTES: usize = 8;
const ARRIVALS: u32 = 32;
const LEGAL = memory.data(VIEWS);
const GUIDES = memory.data(3 * ARRIVALS * GUIDE_BYTES);
const STEPS = memory.data(8 * 8 * offsetof<Step>());

@unmanaged
export class Successors {
  /** The legal steps where none is forbidden. They are the same both ways. */
  @inline static legal(view: u32): u32 {
    return load<u8>(view, LEGAL);
  }

  @inline static worthTaking(view: u32, pruning: Pruning, arrival: u8): u32 {
    const guide = guideOf(pruning, arrival);
    const left = select<u32>(0, guide.pastLeft, view & guide.leftCell);
    const right = select<u32>(0, guide.pastRight, view & guide.rightCell);
    return Successors.legal(view) & (left | right | guide.always);
  }

  /** The address of a place's eight steps. */
  @inline static stepsOf(place: u32): usize {
    return STEPS + (place & 7) * 8 * offsetof<Step>();
  }

  @inline static step(steps: usize, direction: u32): Step {
    return changetype<Step>(steps + direction * offsetof<Step>());
  }
}

function guideOf(pruning: Pruning, arrival: u32): Guide {
  return changetype<Guide>(GUIDES + (pruning * ARRIVALS + arrival) * GUIDE_BYTES);
}

export function setUpSuccessors(): void {
  for (let view: u32 = 0; view < VIEWS; view++) {
    const around = directionsIn(view);
    store<u8>(LEGAL + view, allowed(around, turn(around, 1), turn(around, 7)));
  }
  for (let index = 0; index < 64; index++) {
    const row = index >> 3;
    const direction = index & 7;
    const step = Successors.step(Successors.stepsOf(row), direction);
    step.dx = <i16>stepX(direction);
    step.dy = <i16>stepY(direction);
    step.toPlace = placeAt(0, 8 + row + step.dy) - placeAt(0, 8 + row) + 8 * <i32>step.dx;
    step.toCell = stride * step.dy + step.dx;
    step.price = (direction & 1) * sizeof<f64>();
  }
  for (let pruning = Pruning.Behind; pruning <= Pruning.Canonical; pruning++) {
    guideOf(pruning, FROM_SOURCE).always = 0xff;
    guideOf(pruning, BY_LINK).always = 0xff;
    for (let arrival: u32 = 0; arrival < 8; arrival++) setUpGuide(pruning, arrival);
  }
}

// Directions as they are seen on arrival, in eighths to the right.
const AHEAD: u32 = 0;
const AHEAD_SIDE: u32 = 1;
const SIDE: u32 = 2;
const BEHIND_SIDE: u32 = 3;

function setUpGuide(pruning: Pruning, arrival: u32): void {
  const isDiagonal = (arrival & 1) != 0;
  const cutsCorners = rule < Rule.NoCorners;
  // Each is given for the right side, and mirrored below.
  let always: u32 = 1 << AHEAD;
  let cell = BEHIND_SIDE;
  let past: u32 = 1 << SIDE;
  if (pruning != Pruning.Canonical) {
    always |= 1 << AHEAD_SIDE;
    if (pruning == Pruning.Behind || isDiagonal || rule == Rule.Never) always |= 1 << SIDE;
  } else if (rule == Rule.Never) {
    if (arrival & 2) always |= 1 << SIDE;
  } else if (isDiagonal) {
    always |= 1 << AHEAD_SIDE;
  } else if (cutsCorners) {
    cell = SIDE;
    past = 1 << AHEAD_SIDE;
  } else {
    past |= 1 << AHEAD_SIDE;
  }
  const guide = guideOf(pruning, arrival);
  guide.always = <u8>turn(always | mirror(always), arrival);
  guide.rightCell = <u16>viewBit((arrival + cell) & 7);
  guide.leftCell = <u16>viewBit((arrival - cell) & 7);
  guide.pastRight = <u8>turn(past, arrival);
  guide.pastLeft = <u8>turn(mirror(past), arrival);
}

function mirror(right: u32): u32 {
  return ((right & (1 << AHEAD_SIDE)) << 6) | ((right & (1 << SIDE)) << 4);
}

// Tables of which steps out of a hexagon are legal, which are worth taking, and where they lead.
// Directions run round the hexagon from 0 to 5, and a set of them has a bit for each.

import { BY_LINK, FROM_SOURCE } from '../core/search/nodes';
import { allocate, anyBarred, barredAt, hexPlaceAt, stride } from './cells';
import { setLayout } from './metric';

/** One step from the places of one pattern. */
@unmanaged
export class Step {
  toPlace: i32;
  toCell: i32;
  dx: i16;
  dy: i16;
  /** The grid's bits for forbidding this step, and the step back. */
  bar: u16;
  barBack: u16;
}

/** A place's low four bits are its pattern: its row in a strip, and whether its column is odd. */
const PATTERNS: u32 = 16;
const STEPS = memory.data(PATTERNS * 8 * offsetof<Step>());
/** A view is the 3×3 cells around a place as nine bits, column after column, set where they are open. */
const VIEWS: u32 = 1 << 9;
/** The open neighbours in each view, for a place in an even line and then for one in an odd line. */
const AROUND = memory.data(2 * VIEWS);
/** Which bit of a place's number tells an odd line: that of its row, or of its column. */
let lineBit: u32 = 0;

/** Makes room for a grid. `setHexStep` must follow, for each direction out of even lines and out of odd ones. */
export function setUpHexes(width: i32, height: i32, inColumns: bool, staggered: bool, evenPushed: bool): void {
  allocate(width, height);
  setLayout(inColumns, staggered, evenPushed);
  lineBit = inColumns ? 3 : 0;
}

export function setHexStep(parity: u32, direction: u32, dx: i32, dy: i32, bar: u32, barBack: u32): void {
  for (let pattern: u32 = 0; pattern < PATTERNS; pattern++) {
    if (((pattern >> lineBit) & 1) != parity) continue;
    const step = stepOf(pattern, direction);
    const row = 8 + (pattern & 7);
    step.toPlace = hexPlaceAt(dx, row + dy) - hexPlaceAt(0, row);
    step.toCell = dy * stride + dx;
    step.dx = <i16>dx;
    step.dy = <i16>dy;
    step.bar = <u16>bar;
    step.barBack = <u16>barBack;
  }
  for (let view: u32 = 0; view < VIEWS; view++) {
    const at = AROUND + parity * VIEWS + view;
    store<u8>(at, load<u8>(at) | (((view >> (4 + 3 * dx + dy)) & 1) << direction));
  }
}

export function stepOf(place: u32, direction: u32): Step {
  return changetype<Step>(STEPS + ((place & (PATTERNS - 1)) * 8 + direction) * offsetof<Step>());
}

@unmanaged
export class Directions {
  /** Those of a place's open neighbours. */
  @inline static open(place: u32, cell: usize): u32 {
    const columns = load<u32>(cell - 1 - stride) | (load<u32>(cell - 1) << 1) | (load<u32>(cell - 1 + stride) << 2);
    // Each of three bytes holds a column's three bits, which this packs together.
    const view = (columns & 7) | ((columns >> 5) & 0o70) | ((columns >> 10) & 0o700);
    return load<u8>(((place >> lineBit) & 1) * VIEWS + view, AROUND);
  }

  /** Those of the legal steps out of a place or, `backward`, of the places from which one leads into it. */
  @inline static legal(place: u32, cell: usize, backward: bool): u32 {
    const around = Directions.open(place, cell);
    return anyBarred ? withoutBarred(around, place, cell, backward) : around;
  }

  /** The other three lead to the parent and to its own neighbours, which it reaches for less whatever the terrain. */
  @inline static ahead(arrival: u32): u32 {
    return arrival == FROM_SOURCE || arrival == BY_LINK ? 0b111111 : turn(0b100011, arrival);
  }

  /**
   * Where all costs are equal, the cheapest ways to a place mix two directions, an even one and an odd one. The canonical
   * way takes its even steps first. So after an odd step it turns only if a closed cell kept it from turning earlier.
   */
  @inline static canonical(arrival: u32, around: u32): u32 {
    if (arrival >= 6 || !(arrival & 1)) return around & Directions.ahead(arrival);
    const seen = turn(around, 6 - arrival);
    return around & turn(1 | ((~seen >> 1) & 0b10) | ((~seen << 1) & 0b100000), arrival);
  }
}

/** Turns every direction of a set by this many sixths, from 0 to 6. */
function turn(directions: u32, sixths: u32): u32 {
  return (((directions * 0b1000001) << sixths) >> 6) & 0b111111;
}

function withoutBarred(around: u32, place: u32, cell: usize, backward: bool): u32 {
  for (let left = around; left != 0; left &= left - 1) {
    const step = stepOf(place, ctz(left));
    if (backward ? barredAt(cell + step.toCell) & step.barBack : barredAt(cell) & step.bar) around ^= 1 << ctz(left);
  }
  return around;
}

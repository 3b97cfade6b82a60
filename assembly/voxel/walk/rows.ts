// Keeps the moves that were listed for a place in its row, so that later searches only read them. A world has few
// different moves, so a row names each by its number in a table of shapes.

import { take } from '../../core/memory';
import { isUndecided, Listed, listed, Shape } from './expansion';
import { generateMoves } from './generators';
import { avoidances } from './ground';
import { Places, Row, ROW_BYTES, ROW_MOVES, RowFlag } from './places';

export const SHAPE_BYTES: usize = 32;
const MAX_SHAPES: u32 = 1 << 14;
const SHAPE_SLOTS: u32 = 2 * MAX_SHAPES;

let shapes: usize = 0;
/** A hash table of the shapes' numbers, which start at 1. */
let shapeSlots: usize = 0;
let shapeCount: u32 = 0;

export function shapeOf(number: u32): Shape {
  return changetype<Shape>(shapes + number * SHAPE_BYTES);
}

/** Lists the moves of a place whose row is stale. Returns whether they are now in the row too. */
export function listMoves(place: u32, backward: bool): bool {
  const home = Places.at(place);
  const before = avoidances;
  generateMoves(home.x, home.y, home.z, backward);
  // What one query avoids must not be kept for the next.
  return avoidances == before && fillRow(place, backward);
}

function fillRow(place: u32, backward: bool): bool {
  const first = Places.row(place, backward);
  let at = listed.start;
  for (let row = first; ; row = changetype<Row>(row.next)) {
    for (let slot: u32 = 0; slot < ROW_MOVES; slot++, at += offsetof<Listed>()) {
      const isUsed = at < listed.end;
      const number = isUsed ? numberOf(changetype<Shape>(at)) : 0;
      if (isUsed && number == 0) return false;
      store<u32>(row.far(slot), isUsed ? changetype<Listed>(at).far : place);
      store<u16>(row.shape(slot), number);
    }
    // A row that a place has once had stays its own, if only to be empty.
    if (row.next == 0 && at >= listed.end) break;
    if (row.next == 0) row.next = take(ROW_BYTES);
  }
  const home = Places.at(place);
  first.x = home.x;
  first.y = home.y;
  first.z = home.z;
  first.next |= isUndecided ? RowFlag.Fresh | RowFlag.Undecided : RowFlag.Fresh;
  return true;
}

/** The number of a shape, or 0 if it is new and the table is full. */
function numberOf(shape: Shape): u32 {
  if (shapes == 0) {
    shapes = take(MAX_SHAPES * SHAPE_BYTES);
    shapeSlots = take(SHAPE_SLOTS * sizeof<u16>());
  }
  const offset = v128.load(changetype<usize>(shape));
  const bits = reinterpret<u64>(shape.cost) + shape.dx + 32 * (shape.dz + 32 * (shape.lift + 32 * shape.dy));
  let hash = <u32>((bits * 0x9e3779b97f4a7c15) >> 48);
  while (true) {
    const slot = shapeSlots + (hash++ & (SHAPE_SLOTS - 1)) * sizeof<u16>();
    const number: u32 = load<u16>(slot);
    if (number == 0) return addShape(shape, slot);
    const known = shapeOf(number);
    const isElsewhere = v128.any_true(v128.xor(offset, v128.load(changetype<usize>(known))));
    if (!isElsewhere && known.cost == shape.cost && known.move == shape.move) return number;
  }
}

function addShape(shape: Shape, slot: usize): u32 {
  if (shapeCount + 1 == MAX_SHAPES) return 0;
  memory.copy(changetype<usize>(shapeOf(++shapeCount)), changetype<usize>(shape), offsetof<Shape>());
  store<u16>(slot, shapeCount);
  return shapeCount;
}

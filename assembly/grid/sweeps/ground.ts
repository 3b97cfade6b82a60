// Reads from the map what the sweeps of a block need: each cell's weight, and the steps that may enter it.

import { wholeStraight } from '../../cells/metric';
import { anyBarred, barred, bitsFrom, cellAt, height, Plane, planeBytes, PRICE_ROW, PRICES } from '../map/cells';
import { rowBytes, rows, stride } from '../map/cells';
import { Direction, rule, Rule, STRAIGHTS } from '../map/directions';
import { Block, ROW, SIDE } from './blocks';

/** A cell's word in a block's ground. */
@unmanaged
export class Ground {
  weight: u16;
  /** The directions in which no step from within the block may enter it. */
  barred: u16;
}

/** The low byte of each terrain's weight, and then the high ones. */
const WEIGHTS = memory.data(2 * 256, 16);
let lastPassable = 0;
export let greatestWeight = 0;

// Two planes of a byte for each cell, with zeros all round: the steps that may leave it as far as the cell itself can
// tell, and those that may enter it if corners are no matter.
const LINE: i32 = 2 * SIDE;
const PLANE: i32 = (SIDE + 2) * LINE;
const EXITS = memory.data(2 * PLANE + LINE, 16) + LINE + SIDE;
const FREE = EXITS + PLANE;

/** Takes in the prices that the host has written. Returns whether each is a whole number that a sweep can hold. */
export function weighTerrains(): bool {
  for (let terrain = 0; terrain < 256; terrain++) {
    const weight = load<f64>(PRICES + terrain * PRICE_ROW) / wholeStraight;
    if (weight == Infinity) continue;
    if (weight != <i16>weight) return false;
    store<u8>(terrain, <u32>weight, WEIGHTS);
    store<u8>(terrain, (<u32>weight) >> 8, WEIGHTS + 256);
    lastPassable = terrain;
    greatestWeight = max(greatestWeight, <i32>weight);
  }
  return true;
}

export function readGround(block: Block): void {
  const left = block.left;
  const ownBits = i64x2.splat(0x8040201008040201);
  let marks: u32 = 0;
  let row = 0;
  do {
    // The closed line below the map stands for all that lie past it.
    const y = min(block.top + row, height);
    const bits = i16x8.splat(<i16>bitsFrom(rows + y * rowBytes, left));
    const bytes = i8x16.shuffle(bits, bits, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1);
    const open = i8x16.eq(v128.and(bytes, ownBits), ownBits);
    marks |= bitsFrom(rows + Plane.Marks * planeBytes + y * rowBytes, left);
    v128.store(EXITS + row * LINE, anyBarred ? v128.andnot(open, v128.load(barred + y * stride + left)) : open);
    v128.store(FREE + row * LINE, open);
  } while (++row < SIDE);
  block.hasGoal = <u16>marks != 0;
  block.hasGround = true;
  do v128.store(FREE + --row * LINE, v128.and(v128.load(FREE + row * LINE), Steps.toward(EXITS + row * LINE)));
  while (row > 0);
  do {
    const terrains = v128.load(cellAt(left, min(block.top + row, height)));
    writeRow(block.ground + row * ROW, terrains, v128.not(Steps.entering(FREE + row * LINE)));
  } while (++row < SIDE);
}

function writeRow(at: usize, terrains: v128, barredSteps: v128): void {
  let low = i8x16.splat(0);
  let high = low;
  // A swizzle looks sixteen terrains up at once, and gives 0 for the others.
  for (let first = 0; first <= lastPassable; first += 16) {
    const indices = i8x16.sub(terrains, i8x16.splat(<i8>first));
    low = v128.or(low, i8x16.swizzle(v128.load(first, WEIGHTS), indices));
    high = v128.or(high, i8x16.swizzle(v128.load(first, WEIGHTS + 256), indices));
  }
  const leftWeights = i8x16.shuffle(low, high, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
  const rightWeights = i8x16.shuffle(low, high, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
  writeEight(at, leftWeights, i16x8.extend_low_i8x16_u(barredSteps));
  writeEight(at + ROW / 2, rightWeights, i16x8.extend_high_i8x16_u(barredSteps));
}

function writeEight(at: usize, weights: v128, barredSteps: v128): void {
  v128.store(at, v128.shuffle<u16>(weights, barredSteps, 0, 8, 1, 9, 2, 10, 3, 11), 0);
  v128.store(at, v128.shuffle<u16>(weights, barredSteps, 4, 12, 5, 13, 6, 14, 7, 15), 16);
}

/** `stepsFrom`, for the steps into a row of cells at once. A byte is a set of directions. */
@unmanaged
class Steps {
  /** The steps that the cells around may take toward each. */
  @inline static toward(exits: usize): v128 {
    const fromAbove = v128.or(
      v128.or(
        only(v128.load(exits - LINE - 1), Direction.SouthEast),
        only(v128.load(exits - LINE + 1), Direction.SouthWest),
      ),
      v128.or(only(v128.load(exits - LINE), Direction.South), only(v128.load(exits - 1), Direction.East)),
    );
    const fromBelow = v128.or(
      v128.or(
        only(v128.load(exits + LINE - 1), Direction.NorthEast),
        only(v128.load(exits + LINE + 1), Direction.NorthWest),
      ),
      v128.or(only(v128.load(exits + LINE), Direction.North), only(v128.load(exits + 1), Direction.West)),
    );
    return v128.or(fromAbove, fromBelow);
  }

  /** The free steps that the rule for corners allows. */
  @inline static entering(at: usize): v128 {
    const free = v128.load(at);
    const straights = i8x16.splat(<i8>STRAIGHTS);
    if (rule == Rule.Always) return free;
    if (rule == Rule.Never) return v128.and(free, straights);
    // A route beside a diagonal ends in a straight step into this cell, after one across it into that neighbour.
    const west = v128.load(at - 1);
    const north = v128.load(at - LINE);
    const east = v128.load(at + 1);
    const south = v128.load(at + LINE);
    const turningLeft = v128.or(
      v128.or(only(west, Direction.South), only(north, Direction.West)),
      v128.or(only(east, Direction.North), only(south, Direction.East)),
    );
    const turningRight = v128.or(
      v128.or(only(west, Direction.North), only(north, Direction.East)),
      v128.or(only(east, Direction.South), only(south, Direction.West)),
    );
    const lastLegs = v128.and(free, straights);
    const byBefore = v128.and(Steps.clockwise(lastLegs), Steps.anticlockwise(turningLeft));
    const byAfter = v128.and(Steps.anticlockwise(lastLegs), Steps.clockwise(turningRight));
    const routes = rule == Rule.NoCorners ? v128.and(byBefore, byAfter) : v128.or(byBefore, byAfter);
    return v128.and(free, v128.or(straights, routes));
  }

  /** These two turn sets of straight steps by an eighth. */
  @inline static clockwise(sets: v128): v128 {
    return i8x16.add(sets, sets);
  }

  @inline static anticlockwise(sets: v128): v128 {
    return v128.or(i16x8.shr_u(v128.andnot(sets, i8x16.splat(1)), 1), i16x8.shl(only(sets, Direction.East), 7));
  }
}

function only(sets: v128, direction: Direction): v128 {
  return v128.and(sets, i32x4.splat(0x01010101 << direction));
}

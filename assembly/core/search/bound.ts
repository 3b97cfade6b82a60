import { List } from '../memory';
import { leastGap } from './areas';

/** The rounded lengths of a move along one, two and three axes. */
const LENGTHS = memory.data(3 * sizeof<f64>());
/** The first two again, as integers. */
let wholeStraight = 0;
let wholeDiagonal = 0;
/** Whether y is climbed apart from moving along x and z, as a walker does. */
let climbsApart = false;

export function setLengths(straight: f64, acrossTwo: f64, acrossThree: f64, walks: bool): void {
  store<f64>(LENGTHS, straight, 0);
  store<f64>(LENGTHS, acrossTwo, 8);
  store<f64>(LENGTHS, acrossThree, 16);
  wholeStraight = <i32>straight;
  wholeDiagonal = <i32>acrossTwo;
  climbsApart = walks;
}

/** @param extraAxes 0 for a straight move, 1 or 2 for a diagonal one */
export function lengthOf(extraAxes: u32): f64 {
  return load<f64>(LENGTHS + extraAxes * sizeof<f64>());
}

/** A box of places, and the least cost from any of them to the goal. */
@unmanaged
export class Box {
  extra: f64;
  minX: i32;
  minY: i32;
  minZ: i32;
  maxX: i32;
  maxY: i32;
  maxZ: i32;

  @inline distanceX(x: i32): i32 {
    return max(max(this.minX - x, x - this.maxX), 0);
  }

  @inline distanceY(y: i32): i32 {
    return max(max(this.minY - y, y - this.maxY), 0);
  }

  @inline distanceZ(z: i32): i32 {
    return max(max(this.minZ - z, z - this.maxZ), 0);
  }
}

/**
 * A lower bound on the cost still to come: the least of each box's span plus its extra, and of each area's gap times
 * `perLength`; 0 with neither. The numbers are the js engine's to the last bit, so both expand in one order.
 */
@unmanaged
export class Bound {
  /** The only part, if it is a box: the usual case, which spaces compute in line. Otherwise 0. */
  onlyBox: usize;
  isZero: bool;
  /** The weight of the cheapest place. */
  leastWeight: f64;
  perLength: f64;
  boxes: List;
  areas: List;

  init(): void {
    this.boxes = List.create();
    this.areas = List.create();
  }

  clear(): void {
    this.boxes.bytes = 0;
    this.areas.bytes = 0;
  }

  /** To be called once the parts are in. */
  seal(): void {
    this.isZero = this.boxes.bytes + this.areas.bytes == 0;
    this.onlyBox = this.boxes.bytes == offsetof<Box>() && this.areas.bytes == 0 ? this.boxes.start : 0;
  }

  @inline in2d(x: i32, y: i32): f64 {
    const box = changetype<Box>(this.onlyBox);
    if (this.onlyBox == 0) return this.isZero ? 0 : this.in3d(x, y, 0);
    const dx = box.distanceX(x);
    const dy = box.distanceY(y);
    const diagonals = min(dx, dy);
    // A grid is too small for a span to overflow.
    const span = wholeStraight * (dx + dy - 2 * diagonals) + wholeDiagonal * diagonals;
    return <f64>span * this.leastWeight;
  }

  in3d(x: i32, y: i32, z: i32): f64 {
    if (this.isZero) return 0;
    let least = this.areas.bytes > 0 ? leastGap(this.areas, x, y, z) * this.perLength : Infinity;
    for (let at = this.boxes.start, end = this.boxes.end; at < end; at += offsetof<Box>()) {
      const box = changetype<Box>(at);
      const cost = span(box.distanceX(x), box.distanceY(y), box.distanceZ(z)) * this.leastWeight + box.extra;
      if (cost < least) least = cost;
    }
    return least;
  }
}

/** The rounded length of the shortest way across empty space. */
function span(dx: i32, dy: i32, dz: i32): f64 {
  const climb = climbsApart ? dy : 0;
  const most = max(max(dx, dz), dy - climb);
  const least = min(min(dx, dz), dy - climb);
  const middle = dx + dy - climb + dz - most - least;
  return lengthOf(0) * (most - middle + climb) + lengthOf(1) * (middle - least) + lengthOf(2) * least;
}

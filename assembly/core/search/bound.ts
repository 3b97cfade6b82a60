import { List } from '../memory';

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
  /** For a space that adds the climb to the goal itself: the range of the goal's heights. */
  lowestEnd: i32;
  highestEnd: i32;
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
}

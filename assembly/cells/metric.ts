// What the bounds of all agents on cells share. Each space brings its metric: how long the way across empty space is.

import { Bound, Box } from '../core/search/bound';

/** The rounded lengths of a move along one, two and three axes. */
const LENGTHS = memory.data(3 * sizeof<f64>());
/** The first two again, as integers. */
export let wholeStraight = 0;
export let wholeDiagonal = 0;

export function setLengths(straight: f64, acrossTwo: f64, acrossThree: f64): void {
  store<f64>(LENGTHS, straight, 0);
  store<f64>(LENGTHS, acrossTwo, 8);
  store<f64>(LENGTHS, acrossThree, 16);
  wholeStraight = <i32>straight;
  wholeDiagonal = <i32>acrossTwo;
}

/** @param extraAxes 0 for a straight move, 1 or 2 for a diagonal one */
export function lengthOf(extraAxes: u32): f64 {
  return load<f64>(LENGTHS + extraAxes * sizeof<f64>());
}

/**
 * The bound at a cell. `Metric` is a class without fields that has these methods:
 *
 *   span(dx, dy, dz)        the rounded length of the shortest way across empty space; no distance is negative
 *   gapAt(areas, x, y, z)   the distance left to the nearest area
 */
export function boundAt<Metric>(bound: Bound, x: i32, y: i32, z: i32): f64 {
  if (bound.isZero) return 0;
  const metric = changetype<Metric>(0);
  let least = bound.areas.bytes > 0 ? metric.gapAt(bound.areas, x, y, z) * bound.perLength : Infinity;
  for (let at = bound.boxes.start, end = bound.boxes.end; at < end; at += offsetof<Box>()) {
    const box = changetype<Box>(at);
    const cost = metric.span(box.distanceX(x), box.distanceY(y), box.distanceZ(z)) * bound.leastWeight + box.extra;
    if (cost < least) least = cost;
  }
  return least;
}

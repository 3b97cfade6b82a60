// Distances in steps, exactly as the js engine counts them: the greatest difference along the three axes of hexagons.
// Those are `r`, the number of a cell's row or column; `q`, which runs along that; and their sum.

import { wholeStraight } from '../cells/metric';
import { List } from '../core/memory';
import { Area } from '../core/search/areas';
import { Bound, Box } from '../core/search/bound';
import { State } from '../core/search/state';

export let inColumns = false;
/** All ones if every other line is pushed, and 0 if each is pushed further than the last. */
let stagger = 0;
let phase = 0;

export function setLayout(columns: bool, staggered: bool, evenPushed: bool): void {
  inColumns = columns;
  stagger = -i32(staggered);
  phase = i32(evenPushed);
}

export function rOf(x: i32, y: i32): i32 {
  return select(x, y, inColumns);
}

export function qOf(x: i32, y: i32): i32 {
  return select(y, x, inColumns) - shiftOf(rOf(x, y));
}

/** How far `q` lags behind the number of a cell in its line. */
export function shiftOf(line: i32): i32 {
  return ((line + phase) >> 1) & stagger;
}

/** Turns the boxes of a bound from cells into the ranges of `q`, `r` and their sum that hold them. */
export function turnHexBoxes(state: State): void {
  const bound = state.bound;
  for (let at = bound.boxes.start; at < bound.boxes.end; at += offsetof<Box>()) {
    const box = changetype<Box>(at);
    const minR = rOf(box.minX, box.minY);
    const maxR = rOf(box.maxX, box.maxY);
    const minQ = qOf(box.minX, box.minY);
    const maxQ = qOf(box.maxX, box.maxY);
    const slant = shiftOf(maxR) - shiftOf(minR);
    box.minX = minQ - slant;
    box.maxX = maxQ + slant;
    box.minY = minR;
    box.maxY = maxR;
    box.minZ = minQ + minR;
    box.maxZ = maxQ + maxR;
  }
}

@unmanaged
export class Steps {
  /** The boxes must have been turned. */
  @inline static bound(bound: Bound, x: i32, y: i32): f64 {
    if (bound.onlyBox == 0) return bound.isZero ? 0 : leastOfParts(bound, x, y);
    return Steps.span(changetype<Box>(bound.onlyBox), qOf(x, y), rOf(x, y)) * bound.leastWeight;
  }

  @inline static span(box: Box, q: i32, r: i32): f64 {
    return max(max(box.distanceX(q), box.distanceY(r)), box.distanceZ(q + r)) * wholeStraight;
  }
}

function leastOfParts(bound: Bound, x: i32, y: i32): f64 {
  let least = bound.areas.bytes > 0 ? stepsLeft(bound.areas, x, y) * bound.perLength : Infinity;
  for (let at = bound.boxes.start; at < bound.boxes.end; at += offsetof<Box>()) {
    const box = changetype<Box>(at);
    least = min(least, Steps.span(box, qOf(x, y), rOf(x, y)) * bound.leastWeight + box.extra);
  }
  return least;
}

/** The least number of steps left to any of the areas. A centre may lie too far off the map for an integer. */
export function stepsLeft(areas: List, x: i32, y: i32): f64 {
  let least = Infinity;
  for (let at = areas.start; at < areas.end; at += offsetof<Area>()) {
    const area = changetype<Area>(at);
    const line = inColumns ? area.x : area.y;
    const dq = (inColumns ? area.y : area.x) - (stagger ? floor((line + phase) / 2) : 0) - qOf(x, y);
    const dr = line - rOf(x, y);
    least = min(least, (max(max(abs(dq), abs(dr)), abs(dq + dr)) - area.radius) * area.sign);
  }
  return max(least, 0);
}

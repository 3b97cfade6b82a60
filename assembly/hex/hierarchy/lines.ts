// Draws a path from corner to corner in straight lines, as the host redraws the path of a search.

import { addStop } from '../../core/hierarchy/route';
import { Move } from '../../core/search/state';
import { Hexagon, Kind, qOfName, rOfName, stepQ, stepR, stepsBetween, xAt, yAt } from './snapshot';

/** A line along the sides of hexagons can be rounded either way, and beside a wall only one way may fit. */
export function isLineOpen(from: u32, to: u32): bool {
  return trace(from, to, 0, false) || trace(from, to, 1, false);
}

/** Adds a stop for each step of an open line. */
export function drawLine(from: u32, to: u32): void {
  trace(from, to, trace(from, to, 0, false) ? 0 : 1, true);
}

/** Bresenham's line, in the two directions that lie on either side of it. Returns whether it is open. */
function trace(from: u32, to: u32, leans: i32, draws: bool): bool {
  let q = qOfName(from);
  let r = rOfName(from);
  const dq = qOfName(to) - q;
  const dr = rOfName(to) - r;
  const first = dr >= 0 ? (dq >= 0 ? 0 : dq + dr >= 0 ? 1 : 2) : dq <= 0 ? 3 : dq + dr <= 0 ? 4 : 5;
  const second = (first + 1) % 6;
  const seconds = stepQ(first) * dr - stepR(first) * dq;
  const steps = stepsBetween(from, to);
  let hexagon = Hexagon.at(q, r);
  for (let left = steps, error = (steps - leans) >> 1; left > 0; left--) {
    error += seconds;
    const direction = select(second, first, error >= steps);
    error -= select(steps, 0, error >= steps);
    if (draws) {
      q += stepQ(direction);
      r += stepR(direction);
      addStop(xAt(q, r), yAt(q, r), Move.Step);
    } else if ((hexagon = hexagon.toward(direction)).kind == Kind.Closed) {
      return false;
    }
  }
  return true;
}

// Cell n covers n up to n + 1. Inside the package a position is counted from the middles of cells instead, so that the
// middle of cell n is at n and the distance to a place needs no correction.

import { readPosition, type Point3 } from '../core/input/points';
import type { Place } from '../core/moves/moves';

/** Reads a user's position, in which a whole coordinate names the middle of its cell. */
export function readCellPosition(value: unknown, dimensions: 2 | 3, name: string): Point3 {
  const position = readPosition(value, dimensions, name);
  for (let axis = 0; axis < 3; axis++) if (!Number.isInteger(position[axis])) position[axis] -= 0.5;
  return position;
}

export function cellHolding(position: Point3): Place {
  return position.map((value) => Math.floor(value + 0.5)) as Place;
}

/**
 * A point such that a line through it from anywhere in one cell enters a neighbour before any other cell. Across a side
 * that is the neighbour's middle, and otherwise where the two touch. `undefined` if they are the same cell.
 */
export function gateway(from: Place, to: Place): Point3 | undefined {
  const axes = Math.abs(to[0] - from[0]) + Math.abs(to[1] - from[1]) + Math.abs(to[2] - from[2]);
  return axes > 1 ? [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2, (from[2] + to[2]) / 2] : axes ? to : undefined;
}

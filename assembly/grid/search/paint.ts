// A flood by jumps queues few cells, but landmarks need the cost of all. So after each expansion the cells that its
// jumps have crossed are given their costs. Every cell is crossed at its least cost at some point, and keeps the least.

import { lowerCost } from '../../core/landmarks/drafts';
import { State } from '../../core/search/state';
import { placeAt } from '../map/cells';
import { rule, Rule, stepX, stepY } from '../map/directions';
import { Stops } from '../map/stops';

/** How many cells of its spine in each direction the last expansion jumped from. */
export const SPINE_LENGTHS = memory.data(8 * sizeof<i32>(), 4);

export function clearSpineLengths(): void {
  memory.fill(SPINE_LENGTHS, 0, 8 * sizeof<i32>());
}

/** @param prices those of the ground that the jumps ran over */
export function paintJumps(state: State, x: i32, y: i32, successors: u32, prices: usize): void {
  const straight = load<f64>(prices);
  for (; successors != 0; successors &= successors - 1) {
    const direction = ctz(successors);
    const dx = stepX(direction);
    const dy = stepY(direction);
    const isUpright = rule == Rule.Never && dy != 0;
    if (!isUpright && !(direction & 1)) {
      paintJump(state.column, x, y, dx, dy, state.cost, straight);
      continue;
    }
    const length = load<i32>(SPINE_LENGTHS + direction * sizeof<i32>());
    for (let step = 1; step <= length; step++) {
      const cost = state.cost + step * load<f64>(prices + (direction & 1) * sizeof<f64>());
      const spineX = x + step * dx;
      const spineY = y + step * dy;
      lowerCost(placeAt(spineX, spineY), state.column, cost);
      paintJump(state.column, spineX, spineY, isUpright ? 1 : dx, 0, cost, straight);
      paintJump(state.column, spineX, spineY, isUpright ? -1 : 0, isUpright ? 0 : dy, cost, straight);
    }
  }
  clearSpineLengths();
}

/** Paints up to the stop, which is a node or a wall. Past a cell that is cheaper already, this way is no cheapest one. */
function paintJump(column: i32, x: i32, y: i32, dx: i32, dy: i32, cost: f64, price: f64): void {
  const bit = dx != 0 ? Stops.inRow(x, y) : Stops.inColumn(x, y);
  const offset = Stops.offset(dx + dy);
  for (let left = Stops.distance(bit, Stops.from(bit, offset, dx + dy), offset, dx + dy) - 1; left > 0; left--) {
    if (!lowerCost(placeAt((x += dx), (y += dy)), column, (cost += price))) return;
  }
}

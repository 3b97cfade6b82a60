import type { CellMoves } from './cell-moves';
import { YES, type Place } from '../core/moves/moves';
import { straightLineCost } from './straight-line';

/** A line that costs the same as the steps beside it must not lose to the rounding of their sums. */
const TOLERANCE = 1 + 1e-9;

export function canMoveStraight(moves: CellMoves, from: Place, to: Place): boolean {
  return straightLineCost(moves, from, to) < Infinity;
}

/** Drops points wherever a straight line is legal and no dearer than the part of the path that it replaces. */
export function smooth(moves: CellMoves, places: readonly Place[]): Place[] {
  const canSkip = skipTest(moves, places);
  const kept = places.length > 0 ? [0] : [];
  for (let from = 0; from < places.length - 1;) {
    from = farSkip(from, places.length - 1, canSkip);
    // A point that is hidden from one anchor may be in sight of an earlier one.
    while (kept.length > 1 && canSkip(kept[kept.length - 2], from)) kept.pop();
    kept.push(from);
  }
  return kept.map((index) => places[index]);
}

type SkipTest = (from: number, to: number) => boolean;

/** A far point that a line reaches, found by doubling and halving so that a long path is not tried point by point. */
function farSkip(from: number, last: number, canSkip: SkipTest): number {
  let reached = from + 1;
  let missed = last + 1;
  for (let stride = 1; reached + 1 < missed; stride *= 2) {
    const next = missed > last ? Math.min(reached + stride, last) : (reached + missed) >> 1;
    if (canSkip(from, next)) reached = next;
    else missed = next;
  }
  return reached;
}

function skipTest(moves: CellMoves, places: readonly Place[]): SkipTest {
  /** For each point: the cost so far, and where the unbroken stretch, and the run of equal steps, that end there begin. */
  const costs = [0];
  const stretchStarts = [0];
  const runStarts = [0];
  for (let i = 1; i < places.length; i++) {
    const [from, to] = [places[i - 1], places[i]];
    const step = moves.stands(...from) === YES ? moves.stepCost(from, to) : Infinity;
    const direct = step < Infinity ? step : straightLineCost(moves, from, to);
    const cost = Math.min(direct, moves.leastLinkCost(from, to));
    const goesOn = i > 1 && to.every((value, axis) => value - from[axis] === from[axis] - places[i - 2][axis]);
    costs.push(costs[i - 1] + (cost < Infinity ? cost : 0));
    stretchStarts.push(cost < Infinity ? stretchStarts[i - 1] : i);
    runStarts.push(cost !== step ? i : goesOn ? runStarts[i - 1] : i - 1);
  }
  return (from, to) => {
    if (from < stretchStarts[to]) return false;
    const line = straightLineCost(moves, places[from], places[to]);
    // A line along a run of steps is those steps, though its price, taken at the dearest, may say more.
    return from >= runStarts[to] ? line < Infinity : line <= (costs[to] - costs[from]) * TOLERANCE;
  };
}

import { Rule } from '../generated/bindings';
import type { GridMoves } from '../grid-moves';
import type { Task } from '../../core/search/engine';
import { Keep } from '../../core/generated/bindings';

/** Whether a search takes only canonical steps on both engines, so that it may under `'astar'` too. */
export function isAlwaysCanonical(moves: GridMoves, { keep, weight, filter }: Task): boolean {
  if (filter) return false;
  return moves.isEven && moves.turnCost === 0 && moves.store.barredCount === 0 && keep === Keep.Path && weight === 1;
}

/**
 * The directions worth leaving a place in, where all places cost the same. The parent reaches any other neighbour for
 * less by another way, or for the same by taking the diagonal step first; without diagonals, the vertical step.
 *
 * @param around the directions in which the agent can stand
 */
export function canonicalSteps(routesNeeded: number, arrival: number, around: number): number {
  const isDiagonal = arrival % 2 === 1;
  let steps = 1 << arrival;
  for (const side of [1, -1]) {
    const toward = (eighths: number): number => 1 << ((arrival + side * eighths) & 7);
    const isClosedBehind = (around & toward(3)) === 0;
    if (routesNeeded === Rule.Never) {
      if (arrival % 4 === 2 || isClosedBehind) steps |= toward(2);
    } else if (isDiagonal) {
      steps |= toward(1) | (isClosedBehind ? toward(2) : 0);
    } else if (routesNeeded === Rule.NoCorners) {
      if (isClosedBehind) steps |= toward(1) | toward(2);
    } else if ((around & toward(2)) === 0) {
      steps |= toward(1);
    }
  }
  return steps;
}

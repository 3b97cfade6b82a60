import type { CellMoves } from './cell-moves';
import { YES, type Place, type QueryTerms } from '../core/moves/moves';

/** A line that costs the same as the steps beside it must not lose to the rounding of their sums. */
const TOLERANCE = 1 + 1e-9;

/** Drops points wherever a straight line is legal and no dearer than the part of the path that it replaces. */
export function smooth(moves: CellMoves, places: readonly Place[], terms: QueryTerms): Place[] {
  const { turns, canSkip } = surveyOf(moves, places, terms);
  const kept = places.slice(0, 1).map(() => 0);
  for (let from = 0, turn = 0; from < places.length - 1;) {
    const anchor = from;
    while (turns[turn] <= anchor) turn++;
    // Lines mostly end where the path turns, so those points are tried first, and then the run that follows.
    turn = farthest(turn - 1, turns.length - 1, (to) => canSkip(anchor, turns[to]));
    from = farthest(Math.max(turns[turn], anchor + 1), turns[turn + 1] - 1, (to) => canSkip(anchor, to));
    // A point that is hidden from one anchor may be in sight of an earlier one.
    while (kept.length > 1 && canSkip(kept[kept.length - 2], from)) kept.pop();
    kept.push(from);
  }
  return kept.map((index) => places[index]);
}

/** A high number up to `last` that passes a test, found by doubling and halving; `reached` if none after it does. */
export function farthest(reached: number, last: number, passes: (next: number) => boolean): number {
  let missed = last + 1;
  for (let stride = 1; reached + 1 < missed; stride *= 2) {
    const next = missed > last ? Math.min(reached + stride, last) : (reached + missed) >> 1;
    if (passes(next)) reached = next;
    else missed = next;
  }
  return reached;
}

interface Survey {
  /** The points at which one run of equal steps ends and the next begins, and the two ends. Any other hop is a run. */
  readonly turns: readonly number[];
  readonly canSkip: (from: number, to: number) => boolean;
}

/** The mean extra along a line; `Infinity` if it touches a point that is avoided, or before its end one to stop at. */
function extraAlong(moves: CellMoves, from: Place, to: Place, { avoided, stopAt, extras }: QueryTerms): number {
  return moves.meanAlong(from, to, (x, y, z) => {
    const stops = stopAt?.touches(x, y, z) && (x !== to[0] || y !== to[1] || z !== to[2]);
    return stops || avoided?.touches(x, y, z) ? Infinity : (extras?.costAt(x, y, z) ?? 0);
  });
}

function surveyOf(moves: CellMoves, places: readonly Place[], terms: QueryTerms): Survey {
  const { avoided, stopAt, extras } = terms;
  const { lengths } = moves.prices;
  const mostAxes = lengths[1] < 2 * lengths[0] ? 3 : 1;
  const hasLinks = moves.store.links.size > 0;
  const turns: number[] = [];
  /** For each point, the run that leads to it. */
  const runs = [-1];
  const isStep: boolean[] = [];
  for (let i = 1, heading = 0; i < places.length; i++) {
    const from = places[i - 1];
    const to = places[i];
    const dx = to[0] - from[0];
    const dy = to[1] - from[1];
    const dz = to[2] - from[2];
    const own =
      moves.headingBetween?.(from, to) ?? (dx * dx + dy * dy + dz * dz <= mostAxes ? dx + 3 * dy + 9 * dz : 0);
    const next = hasLinks && moves.leastLinkCost(from, to) < Infinity ? 0 : own;
    if (next !== heading || next === 0) {
      turns.push(i - 1);
      isStep.push(next !== 0);
    }
    heading = next;
    runs.push(turns.length - 1);
  }
  turns.push(places.length - 1);

  /** Extras are paid by the move, so a line pays its mean for each move that it replaces. */
  const lineCost = (from: number, to: number): number => {
    const cost = moves.lineCost(places[from], places[to]);
    if (cost === Infinity || !(avoided ?? stopAt ?? extras)) return cost;
    return cost + (to - from) * extraAlong(moves, places[from], places[to], terms);
  };
  /** Whether a line can follow each run, in which case its steps are legal too. Like the costs, found when needed. */
  const slides: boolean[] = [];
  const isClear = (run: number): boolean =>
    (slides[run] ??= isStep[run] && lineCost(turns[run], turns[run + 1]) < Infinity);
  const hopCosts = new Array<number>(places.length).fill(0);
  const hopCost = (i: number): number => {
    const from = places[i - 1];
    const to = places[i];
    const extra = extras?.costAt(...to) ?? 0;
    if (isClear(runs[i]))
      return (
        extra + moves.length(to[0] - from[0], to[1] - from[1], to[2] - from[2]) * moves.costAt(to[0], to[1], to[2])
      );
    const step = moves.stands(...from) === YES ? moves.stepCost(from, to, avoided) : Infinity;
    return Math.min(step < Infinity ? step + extra : lineCost(i - 1, i), moves.leastLinkCost(from, to) + extra);
  };
  const canSkip = (from: number, to: number): boolean => {
    // A line along a run of steps is those steps, though its price, taken at the dearest, may say more.
    if (runs[from + 1] === runs[to]) return isClear(runs[to]) || (isStep[runs[to]] && lineCost(from, to) < Infinity);
    const line = lineCost(from, to);
    let cost = 0;
    for (let i = to; i > from && line < Infinity; i--) cost += hopCosts[i] ||= hopCost(i);
    return cost < Infinity && line <= cost * TOLERANCE;
  };
  return { turns, canSkip };
}

import type { Point2 } from '../core/input/points';
import { COST_TOLERANCE } from '../core/query/query-run';
import { MAX_EFFORT, WHOLE_TRIES } from '../core/query/redo';
import type { Trip } from './engine';
import type { Outcome } from './query-run';
import { lengthAlong, pointsOf } from './route';

/** A path, and two of its points between which it is illegal. */
interface Broken {
  readonly status: Outcome['status'];
  readonly points: readonly Point2[];
  readonly from: number;
  readonly to: number;
}

/**
 * Brings an any-angle query to an end although the map was edited while it was paused. A path is checked, and a failure
 * is tried once more. A path that keeps being broken is mended by short detours, which leave edits less time to strike.
 */
export class Redo {
  /** What to search next, if not the query itself. */
  detour: Trip | undefined;
  #broken: Broken | undefined;
  #hasFailed = false;
  #breaks = 0;
  #spent = 0;
  #longest = 0;

  /** @param isLegal whether the agent can follow some points on the map as it is now */
  constructor(
    private readonly trip: Trip,
    private readonly isLegal: (points: readonly Point2[]) => boolean,
  ) {}

  /** Takes the outcome of the latest search. Returns the final one, or `undefined` if there is more to search. */
  take(outcome: Outcome, expanded: number, isOutdated: boolean): Outcome | undefined {
    const mended = this.detour && this.#broken;
    this.detour = undefined;
    if (!mended && !isOutdated) return outcome;
    this.#spent += expanded + 1;
    this.#longest = Math.max(this.#longest, expanded + 1);
    if (!outcome.line) return mended ? undefined : this.#unlessFirstFailure(outcome);

    const { status } = mended ?? outcome;
    const found = pointsOf(outcome.line);
    const points = mended
      ? [...mended.points.slice(0, mended.from), ...found, ...mended.points.slice(mended.to + 1)]
      : found;
    const line = points.flat();
    const isShort = lengthAlong(line) <= this.trip.maxCost * COST_TOLERANCE;
    if (isShort && this.isLegal(points))
      return status === 'found' ? { status, line } : this.#unlessFirstFailure({ status, line });
    if (++this.#breaks < WHOLE_TRIES) return undefined;
    if (this.#spent > MAX_EFFORT * this.#longest) return { status: 'limit' };
    if (isShort) this.#planDetour(status, points);
    return undefined;
  }

  /** The path that was broken last, if it is legal again. */
  healed(): Outcome | undefined {
    const { status, points = [], from, to = 0 } = this.#broken ?? {};
    const isWhole = status === 'found' && this.isLegal(points.slice(from, to + 1)) && this.isLegal(points);
    return isWhole ? { status, line: points.flat() } : undefined;
  }

  #unlessFirstFailure(outcome: Outcome): Outcome | undefined {
    if (this.#hasFailed) return outcome;
    this.#hasFailed = true;
    return undefined;
  }

  #planDetour(status: Outcome['status'], points: readonly Point2[]): void {
    // A bend can be illegal by itself, so each line is checked with the one before it.
    const end = points.findIndex((_, index) => !this.isLegal(points.slice(Math.max(index - 2, 0), index + 1)));
    const to = points.findIndex((point, index) => index >= end && this.isLegal([point]));
    if (end < 1 || to < 0) return;
    const from = Math.max(end - 2, 0);
    this.#broken = { status, points, from, to };
    this.detour = { ...this.trip, start: points[from], goal: points[to] };
  }
}

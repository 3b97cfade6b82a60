// Across open hexagons any order of the same steps costs the same, and a search is quickest if it takes all those of one
// direction first. This deals them out evenly instead, wherever that changes no step's cost.

import { farthest } from '../cells/smoothing';
import { Move } from '../core/generated/bindings';
import { MOVE, STOP_SIZE, type Route } from '../core/moves/route';
import type { QueryTerms } from '../core/moves/moves';
import type { GridStore } from '../grid/map/grid-store';
import { DQ, DR, type Lattice } from './geometry/lattice';

/** What lines need to know of an agent's moves. */
interface Ground {
  readonly store: GridStore;
  readonly lattice: Lattice;
  readonly costs: readonly number[];
  isBarred(x: number, y: number, direction: number): boolean;
}

const enum Line {
  Clear,
  Blocked,
  OffMap,
}

/** Redraws one route in place. Its stops are given by their number. */
export class Straightener {
  constructor(
    private readonly moves: Ground,
    private readonly route: Route,
    private readonly terms: QueryTerms,
  ) {}

  run(): void {
    const { route } = this;
    const count = route.length / STOP_SIZE;
    for (let first = 0, end = 1; end <= count; end++) {
      if (end < count && route[end * STOP_SIZE + MOVE] !== Move.Link) continue;
      if (end - first > 2) this.#pull(first, end - 1);
      first = end;
    }
  }

  /** A line toward the end overshoots each obstacle, and one back from the end then draws the bend tight. */
  #pull(first: number, last: number): void {
    if (this.#join(first, last, false)) return void this.#join(first, last, true);
    for (let from = first, to; from < last; from = to) {
      to = farthest(from + 1, last, (next) => this.#join(from, next, false));
      this.#join(from, to, true);
    }
    for (let to = last, from; to > first; to = from) {
      from = to - farthest(1, to - first, (back) => this.#join(to - back, to, false));
      this.#join(from, to, true);
    }
  }

  /** Whether a line may replace the way between two stops. With `draws`, it does. */
  #join(from: number, to: number, draws: boolean): boolean {
    // A line along the sides of hexagons can be rounded either way, and at the map's ragged rim only one way fits.
    let leans = 0;
    if (draws && to - from < 2) return true;
    const line = this.#trace(from, to, leans, false);
    const isClear = (line === Line.OffMap ? this.#trace(from, to, ++leans, false) : line) === Line.Clear;
    if (isClear && draws) this.#trace(from, to, leans, true);
    return isClear;
  }

  /** Bresenham's line, in the two directions that lie on either side of it. */
  #trace(from: number, to: number, leans: number, draws: boolean): Line {
    const { moves, route, terms } = this;
    const { lattice, costs, store } = moves;
    const { cells, width } = store;
    const isPlain = !(terms.avoided ?? terms.stopAt ?? terms.extras) && store.barredCount === 0;
    const end = to * STOP_SIZE;
    let at = from * STOP_SIZE;
    let x = route[at];
    let y = route[at + 1];
    const dq = lattice.q(route[end], route[end + 1]) - lattice.q(x, y);
    const dr = lattice.r(route[end], route[end + 1]) - lattice.r(x, y);
    const first = sextantOf(dq, dr);
    const second = (first + 1) % 6;
    const seconds = DQ[first] * dr - DR[first] * dq;
    const steps = seconds + dq * DR[second] - dr * DQ[second];
    if (steps !== to - from) return Line.Blocked;
    for (let error = (steps - leans) >> 1; (at += STOP_SIZE) <= end;) {
      error += seconds;
      const direction = error >= steps ? second : first;
      if (error >= steps) error -= steps;
      if (!isPlain && moves.isBarred(x, y, direction)) return Line.Blocked;
      const step = lattice.stepAt(x, y, direction);
      x += lattice.dx[step];
      y += lattice.dy[step];
      if (draws) {
        route[at] = x;
        route[at + 1] = y;
      } else if (!store.contains(x, y)) {
        return Line.OffMap;
      } else if (costs[cells[y * width + x]] !== costs[cells[route[at + 1] * width + route[at]]]) {
        return Line.Blocked;
      } else if (!isPlain && !this.#mayReplace(route[at], route[at + 1], x, y)) {
        return Line.Blocked;
      }
    }
    return Line.Clear;
  }

  #mayReplace(x: number, y: number, byX: number, byY: number): boolean {
    const { avoided, stopAt, extras } = this.terms;
    if (x === byX && y === byY) return true;
    if (avoided?.touches(byX, byY, 0) || stopAt?.touches(byX, byY, 0)) return false;
    return extras?.costAt(x, y, 0) === extras?.costAt(byX, byY, 0);
  }
}

/** The direction which, mixed with the next one round, leads this far along `q` and `r`. */
function sextantOf(dq: number, dr: number): number {
  if (dr >= 0) return dq >= 0 ? 0 : dq + dr >= 0 ? 1 : 2;
  return dq <= 0 ? 3 : dq + dr <= 0 ? 4 : 5;
}

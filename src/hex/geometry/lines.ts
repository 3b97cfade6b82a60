import type { Point2 } from '../../core/input/points';
import type { Place } from '../../core/moves/moves';
import { DQ, DR, type Lattice } from './lattice';

/** How a line gets from one hexagon that it enters to the next. */
export interface Crossing {
  /** The hexagons that it would pass a hair to each side, both ends included. Through the middle of a side, one list. */
  readonly ways: readonly (readonly Point2[])[];
  /** How far along the line that is, where neighbours lie 1 apart. */
  readonly length: number;
}

/** Follows the line between the middles of two hexagons. It is all in whole numbers, so it is the same both ways. */
export function* crossings(lattice: Lattice, from: Place, to: Place): Generator<Crossing, void> {
  const [startQ, startR] = [lattice.q(from[0], from[1]), lattice.r(from[0], from[1])];
  const [endQ, endR] = [lattice.q(to[0], to[1]) - startQ, lattice.r(to[0], to[1]) - startR];
  const whole = Math.sqrt(endQ * endQ + endQ * endR + endR * endR);
  const sideOf = (q: number, r: number): number => endQ * r - endR * q;
  /** The side of the line on which the way to each corner lies. Corner d is between directions d and d + 1. */
  const corners = DQ.map((dq, d) => sideOf(dq + DQ[(d + 1) % 6], DR[d] + DR[(d + 1) % 6]));
  for (let q = 0, r = 0; q !== endQ || r !== endR;) {
    const cellBy = (dq: number, dr: number): Point2 => lattice.cellAt(startQ + q + dq, startR + r + dr);
    // A corner lies a third of the way to the sum of its two neighbours.
    const sides = corners.map((corner) => 3 * sideOf(q, r) + corner);
    const exit = sides.findIndex((side, d) => side >= 0 && sides[(d + 5) % 6] < 0);
    const other = (exit + 1) % 6;
    const [here, left, right] = [cellBy(0, 0), cellBy(DQ[exit], DR[exit]), cellBy(DQ[other], DR[other])];
    let [dq, dr] = [DQ[exit], DR[exit]];
    let ways = [[here, left]];
    if (sides[exit] === 0 && corners[exit] === 0) {
      [dq, dr] = [dq + DQ[other], dr + DR[other]];
      ways = [left, right].map((beside) => [here, beside, cellBy(dq, dr)]);
    } else if (sides[exit] === 0 && corners[exit] > 0) {
      ways.push([here, right, left]);
    } else if (sides[exit] === 0) {
      [dq, dr] = [DQ[other], DR[other]];
      ways = [
        [here, right],
        [here, left, right],
      ];
    }
    yield { ways, length: (dq * endQ + dr * endR + (dq * endR + dr * endQ) / 2) / whole };
    q += dq;
    r += dr;
  }
}

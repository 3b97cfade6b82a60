import { boundAt, wholeDiagonal, wholeStraight } from '../../cells/metric';
import { List } from '../../core/memory';
import { leastGap } from '../../core/search/areas';
import { Bound, Box } from '../../core/search/bound';

/** A grid's metric. Without diagonals, one is as long as two straight steps. */
@unmanaged
export class Octile {
  @inline static bound(bound: Bound, x: i32, y: i32): f64 {
    const box = changetype<Box>(bound.onlyBox);
    if (bound.onlyBox == 0) return bound.isZero ? 0 : boundAt<Octile>(bound, x, y, 0);
    return changetype<Octile>(0).span(box.distanceX(x), box.distanceY(y), 0) * bound.leastWeight;
  }

  /** A grid is too small for a span to overflow. */
  @inline span(dx: i32, dy: i32, _dz: i32): f64 {
    const diagonals = min(dx, dy);
    return wholeStraight * (dx + dy - 2 * diagonals) + wholeDiagonal * diagonals;
  }

  @inline gapAt(areas: List, x: i32, y: i32, _z: i32): f64 {
    return leastGap(areas, x, y, 0);
  }
}

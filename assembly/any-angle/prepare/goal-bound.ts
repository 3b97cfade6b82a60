// The landmarks' bound on the way to a goal that is no corner. A path's last bend is at a corner that the goal sees, so
// each landmark's distance there lies in a range, and a corner is at least as far as its own distance is outside it.
import { cornerAt, lengthOf } from '../corners';
import { scanAround, seen } from '../scan';
import { MAX_VIEW_STEPS } from '../views';
import { DISTANCES, distancesOf, toUnits, UNITS_PER_CELL, UNREACHED } from './landmarks';

/** Two rows of distances follow it in memory: the least by way of those corners, and the greatest less the way. */
@unmanaged
export class GoalBound {
  /** The component whose corners it holds for; 0 for none. */
  component: u32;

  @inline get ahead(): usize {
    return changetype<usize>(this) + 16;
  }

  @inline get behind(): usize {
    return this.ahead + DISTANCES;
  }

  aimAt(x: f64, y: f64): void {
    this.component = 0;
    memory.fill(this.ahead, UNREACHED, DISTANCES);
    memory.fill(this.behind, ~UNREACHED, DISTANCES);
    if (!scanAround(x, y, 2 * MAX_VIEW_STEPS)) return;
    for (let at = seen.start; at < seen.end; at += 4) this.include(load<u32>(at) >> 1, x, y);
  }

  @inline private include(number: u32, x: f64, y: f64): void {
    const corner = cornerAt(number);
    if (this.component == 0) this.component = corner.component;
    if (this.component != corner.component) return;
    const way = i32x4.splat(toUnits(lengthOf(corner.x - x, corner.y - y)));
    for (let at: usize = 0; at < DISTANCES; at += 16) {
      const distances = v128.load(distancesOf(number) + at);
      v128.store(this.ahead + at, i32x4.min_s(v128.load(this.ahead + at), i32x4.add(distances, way)));
      v128.store(this.behind + at, i32x4.max_s(v128.load(this.behind + at), i32x4.sub(distances, way)));
    }
  }

  @inline from(corner: u32): f64 {
    const distances = distancesOf(corner);
    let most = i32x4.max_s(
      i32x4.max_s(this.gaps(distances, 0), this.gaps(distances, 16)),
      i32x4.max_s(this.gaps(distances, 32), this.gaps(distances, 48)),
    );
    most = i32x4.max_s(most, i32x4.shuffle(most, most, 2, 3, 0, 1));
    return <f64>max(i32x4.extract_lane(most, 0), i32x4.extract_lane(most, 1)) * (1 / UNITS_PER_CELL);
  }

  @inline private gaps(distances: usize, at: usize): v128 {
    const own = v128.load(distances + at);
    return i32x4.max_s(i32x4.sub(v128.load(this.ahead + at), own), i32x4.sub(own, v128.load(this.behind + at)));
  }
}

export const GOAL_BOUND_BYTES: usize = 16 + 2 * DISTANCES;

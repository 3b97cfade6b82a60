// A search notes the last jump that it made each way along each line. A later spine that comes to a cell which such a
// scan has crossed, for no more than the spine has cost, ends there: the cheaper way has taken care of what lies
// beyond. Without this, every stray obstacle on open ground would have all the ground behind it scanned again.
//
// A scan is four 32-bit lanes, arranged so that it covers a visit if no lane of it is greater than the visit's:
//   0  minus the search's counter, so that scans of earlier searches cover nothing
//   1  where it starts, counted in its own direction
//   2  minus where it ends
//   3  what it would have cost at position 0, in units of length

import { lengthOf } from '../../cells/metric';
import { State } from '../../core/search/state';
import { height, width } from '../map/cells';

export const SCAN_BYTES: i32 = 16;
/** Costs beyond this would overflow a lane. A visit then counts as cheaper than it is, and a scan as far dearer. */
const MAX_COST: f64 = <i32>(1 << 30);
const TOO_DEAR: i32 = 1 << 29;

export function reserveScans(state: State): void {
  state.notes.resize(2 * (width + height) * SCAN_BYTES);
}

@unmanaged
export class Scans {
  /** The address of the scan along a row, in the direction of `step`. */
  @inline static ofRow(state: State, y: i32, step: i32): usize {
    return state.notes.start + (y + (step > 0 ? 0 : height)) * SCAN_BYTES;
  }

  @inline static ofColumn(state: State, x: i32, step: i32): usize {
    return state.notes.start + (2 * height + x + (step > 0 ? 0 : width)) * SCAN_BYTES;
  }

  /** A visit at position 0, for a cost in units of length. It is rounded down, so a visit is never wrongly covered. */
  @inline static origin(state: State, cost: f64): v128 {
    return i32x4(-(<i32>state.nodes.search), 0, 0, <i32>(cost < MAX_COST ? cost : MAX_COST));
  }

  /** What has to be added to such visits, when they become scans, to make up for the rounding. */
  @inline static allowance(cost: f64): v128 {
    return i32x4(0, 0, 0, cost < MAX_COST ? i32(cost != floor(cost)) : TOO_DEAR);
  }

  /** What changes in a visit that lies this far along its line and costs this much more. */
  @inline static shift(along: i32, length: i32): v128 {
    return i32x4(0, along, -along, length - along * <i32>lengthOf(0));
  }

  @inline static misses(scan: usize, visit: v128): bool {
    return v128.any_true(i32x4.gt_s(v128.load(scan), visit));
  }

  /** Notes a scan from a visit to the cell before the next stop. */
  @inline static note(scan: usize, visit: v128, allowance: v128, distance: i32): void {
    v128.store(scan, i32x4.add(visit, i32x4.replace_lane(allowance, 2, 1 - distance)));
  }
}

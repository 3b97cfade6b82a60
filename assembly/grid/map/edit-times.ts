// When each block of the grid was last changed, on a clock that counts changes. It lets what was worked out from a few
// cells outlive the edits elsewhere, at no cost to them.

import { take } from '../../core/memory';
import { height, width } from './cells';

const BLOCK_BITS: i32 = 4;

/** As a double, it never wraps. */
export let now: f64 = 1;
let times: usize = 0;
let blocksInRow: i32 = 0;

export function allocateEditTimes(): void {
  blocksInRow = (width >> BLOCK_BITS) + 1;
  times = take(blocksInRow * ((height >> BLOCK_BITS) + 1) * sizeof<f64>());
}

function timeAt(column: i32, row: i32): usize {
  return times + (row * blocksInRow + column) * sizeof<f64>();
}

export function noteEdit(x: i32, y: i32): void {
  store<f64>(timeAt(x >> BLOCK_BITS, y >> BLOCK_BITS), ++now);
}

/** Whether a cell in or near a box, which may reach off the map, has changed after a time. */
export function isEditedAfter(time: f64, minX: i32, minY: i32, maxX: i32, maxY: i32): bool {
  const first = max(minX, 0) >> BLOCK_BITS;
  const last = min(maxX, width) >> BLOCK_BITS;
  for (let row = max(minY, 0) >> BLOCK_BITS, lastRow = min(maxY, height) >> BLOCK_BITS; row <= lastRow; row++) {
    for (let at = timeAt(first, row), end = timeAt(last, row); at <= end; at += sizeof<f64>()) {
      if (load<f64>(at) > time) return true;
    }
  }
  return false;
}

import { MARGIN, toMarks } from './cells';

/** A load starts on a byte, so up to 7 of its 64 bits lie behind the scan. One more goes to each end. */
const CELLS_PER_LOAD: i32 = 55;
const AHEAD_UPWARD: u64 = (((<u64>1) << CELLS_PER_LOAD) - 1) << 1;
const AHEAD_DOWNWARD: u64 = AHEAD_UPWARD << 7;

/**
 * Runs along a row or a column to the next cell where a cheapest path may have to turn, or to a wall.
 *
 * Both scans return twice the number of steps that can be taken, plus 1 if they end at such a cell and not at a wall.
 * `early` is 1 where corners may be cut, as the turn then comes one cell sooner.
 */
@unmanaged
export class Scan {
  @inline static upward(line: usize, toNextLine: usize, from: i32, early: u64): i32 {
    for (let cell = from + MARGIN; ; cell += CELLS_PER_LOAD) {
      const at = line + (cell >> 3);
      const open = load<u64>(at);
      const left = load<u64>(at - toNextLine);
      const right = load<u64>(at + toNextLine);
      // An open cell just past a closed one in the next line is where a cheapest path may turn.
      const turns = ((left & ~(left << 1)) | (right & ~(right << 1))) >> early;
      const stops = ((~open | turns | load<u64>(at + toMarks)) >> (cell & 7)) & AHEAD_UPWARD;
      if (stops == 0) continue;
      const ahead = <i32>ctz(stops);
      const isTurn = (<i32>(open >> ((cell & 7) + ahead))) & 1;
      return 2 * (cell - MARGIN - from + ahead - 1) + 3 * isTurn;
    }
  }

  @inline static downward(line: usize, toNextLine: usize, from: i32, early: u64): i32 {
    for (let cell = from + MARGIN; ; cell -= CELLS_PER_LOAD) {
      const at = line + (cell >> 3) - 7;
      const open = load<u64>(at);
      const left = load<u64>(at - toNextLine);
      const right = load<u64>(at + toNextLine);
      const turns = ((left & ~(left >> 1)) | (right & ~(right >> 1))) << early;
      const stops = ((~open | turns | load<u64>(at + toMarks)) << (~cell & 7)) & AHEAD_DOWNWARD;
      if (stops == 0) continue;
      const ahead = <i32>clz(stops);
      const isTurn = <i32>((open << ((~cell & 7) + ahead)) >> 63);
      return 2 * (from + MARGIN - cell + ahead - 1) + 3 * isTurn;
    }
  }

  @inline static along(line: usize, toNextLine: usize, from: i32, step: i32, early: u64): i32 {
    return step > 0 ? Scan.upward(line, toNextLine, from, early) : Scan.downward(line, toNextLine, from, early);
  }
}

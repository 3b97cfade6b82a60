// Looks for a path that is no longer than it would be on open ground. It takes two kinds of step: along the lines (the
// rows, or the columns) and across to the next. The search is depth first, crosses as early as it can, and reads a word
// of cells at a time. Later tries lie further along each line than earlier ones, so one number tells what has failed.

import { addName } from '../../core/hierarchy/passages';
import { List } from '../../core/memory';
import { columnBytes, rowBytes } from '../map/cells';
import { rule, Rule } from '../map/directions';
import { CELLS_PER_LOAD, Stops } from '../map/stops';
import { ROW, shift, xOfName, yOfName } from './snapshot';

/** Places on a line are counted in the steps along lines that lead to them. */
@unmanaged
class Line {
  /** Where the path leaves it. */
  exit: i32;
  /** No path goes on from the next line before this place. */
  firstHope: i32;
}

const lines = changetype<List>(memory.data(offsetof<List>()));

function lineAt(index: i32): Line {
  return changetype<Line>(lines.start + index * offsetof<Line>());
}

function openFrom(cell: u32): u64 {
  return load<u64>((cell >> 3) + shift) >> (cell & 7);
}

/** If there is such a path, adds the names of its corners to a list. */
export function findMonotone(start: u32, goal: u32, names: List): bool {
  const inRows = rule == Rule.Never || abs(xOfName(goal) - xOfName(start)) >= abs(yOfName(goal) - yOfName(start));
  // It is sought from the end that lets it run up the lines.
  const isReversed = inRows ? xOfName(goal) < xOfName(start) : goal < start;
  const from = isReversed ? goal : start;
  const dx = xOfName(start + goal - from) - xOfName(from);
  const dy = yOfName(start + goal - from) - yOfName(from);
  const slant = i32(rule != Rule.Never);
  const side = (inRows ? dy : dx) < 0 ? -1 : 1;
  const last = abs(inRows ? dy : dx);
  const length = (inRows ? dx : dy) - slant * last;
  const cell = inRows ? Stops.inRow(xOfName(from), yOfName(from)) : Stops.inColumn(xOfName(from), yOfName(from));
  if (!descend(cell, side * ((inRows ? rowBytes : columnBytes) << 3), slant, last, length)) return false;

  const along = inRows ? 1 : ROW;
  const across = side * (inRows ? ROW : 1) + slant * along;
  for (let count = 0; count <= last; count++) {
    const index = isReversed ? last - count : count;
    const entry = index == 0 ? 0 : lineAt(index - 1).exit;
    const exit = lineAt(index).exit;
    if (exit == entry) continue;
    addName(names, from + index * across + along * (isReversed ? exit : entry));
    addName(names, from + index * across + along * (isReversed ? entry : exit));
  }
  return true;
}

/** Finds an exit from each line. That of the last is at `length`. */
function descend(origin: u32, toNextLine: i32, slant: i32, last: i32, length: i32): bool {
  lines.resize((last + 1) * offsetof<Line>());
  lineAt(0).firstHope = 0;
  for (let index = 0, deepest = 0, place = 0; index >= 0;) {
    const line = lineAt(index);
    const cell = origin + index * (toNextLine + slant) + place;
    const open = openFrom(cell);
    const run = min(<i32>ctz(~open), min(length + 1 - place, CELLS_PER_LOAD));
    if (index == last && place + run > length) {
      line.exit = length;
      return true;
    }
    let exits: u64 = index == last ? 0 : openFrom(cell + toNextLine + slant);
    if (rule == Rule.NoCorners) exits &= (open >> 1) & openFrom(cell + toNextLine);
    else if (rule == Rule.OneCorner) exits &= (open >> 1) | openFrom(cell + toNextLine);
    const skipped = min(max(line.firstHope - place, 0), CELLS_PER_LOAD);
    const steps = skipped + <i32>ctz(exits >> skipped);
    if (steps < run) {
      line.exit = place += steps;
      if (++index > deepest) lineAt((deepest = index)).firstHope = 0;
    } else if (run == CELLS_PER_LOAD) {
      place += run;
    } else if (--index >= 0) {
      lineAt(index).firstHope = place + run;
      place = lineAt(index).exit;
    }
  }
  return false;
}

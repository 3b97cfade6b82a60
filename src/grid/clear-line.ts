import { NO, type Place, type Verdict } from '../core/moves/moves';
import type { GridStore } from './map/grid-store';

interface Body {
  readonly store: GridStore;
  readonly size: number;
  stands(x: number, y: number): Verdict;
}

/**
 * Whether the agent stands at every position beside a line: those less than a cell from some point of it on both axes.
 *
 * @param open 1 for each terrain that is not solid
 */
export function isClearLine(moves: Body, open: Uint8Array, from: Place, to: Place): boolean {
  // All else lies between the two ends, and so on the map.
  if (moves.stands(from[0], from[1]) === NO || moves.stands(to[0], to[1]) === NO) return false;
  for (let y = 0; y < moves.size; y++) {
    for (let x = 0; x < moves.size; x++) {
      if (!isClearForCell(moves.store, open, from, to, y * moves.store.width + x)) return false;
    }
  }
  return true;
}

/** The same for one cell of the body. It goes from the far end, and takes a pair across the line for each step along it. */
function isClearForCell(
  { cells, width }: GridStore,
  open: Uint8Array,
  from: Place,
  to: Place,
  offset: number,
): boolean {
  const dx = (from[0] - to[0]) | 0;
  const dy = (from[1] - to[1]) | 0;
  const isWide = Math.abs(dx) > Math.abs(dy);
  const along = Math.abs(isWide ? dx : dy);
  const across = Math.abs(isWide ? dy : dx);
  const stepX = Math.sign(dx) | 0;
  const stepY = (Math.sign(dy) * width) | 0;
  const ahead = isWide ? stepX : stepY;
  const aside = across === 0 ? 0 : isWide ? stepY : stepX;
  let cell = (to[1] * width + to[0] + offset) | 0;
  let isOpen = open[cells[cell]] & open[cells[cell + aside]];
  // The line lies `drift / along` of a cell to the side of `cell`, as in Bresenham's method.
  for (let step = 1, drift = 0; step <= along && isOpen; step++) {
    cell += ahead;
    drift += across;
    isOpen = open[cells[cell]] & open[cells[cell + aside]];
    if (drift < along) continue;
    cell += aside;
    drift -= along;
    // It crosses into the next row, whose neighbour it nears before this step unless it is just on the middle.
    if (drift > 0) isOpen &= open[cells[cell + aside - ahead]];
    if (step < along) isOpen &= open[cells[cell + aside]];
  }
  return isOpen === 1;
}

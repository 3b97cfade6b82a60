import { YES, type Place } from '../core/moves/moves';
import type { GridMoves } from './grid-moves';

/**
 * Whether the agent stands at every position beside a line: those less than a cell from some point of it on both axes.
 * They are taken from the far end, in rows along the line's longer axis.
 */
export function isClearLine(moves: GridMoves, from: Place, to: Place): boolean {
  const dx = from[0] - to[0];
  const dy = from[1] - to[1];
  const isWide = Math.abs(dx) > Math.abs(dy);
  const along = Math.abs(isWide ? dx : dy);
  const across = Math.abs(isWide ? dy : dx);
  const stepX = Math.sign(dx) | 0;
  const stepY = Math.sign(dy) | 0;
  for (let row = 0; row <= across; row++) {
    const first = row === 0 ? 0 : (((row - 1) * along) / across) | 0;
    const last = row === across ? along : Math.ceil(((row + 1) * along) / across) | 0;
    for (let i = first; i <= last; i++) {
      if (moves.stands(to[0] + stepX * (isWide ? i : row), to[1] + stepY * (isWide ? row : i)) !== YES) return false;
    }
  }
  return true;
}

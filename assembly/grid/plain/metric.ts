import { rule, Rule } from '../map/directions';

/** A cell is one number, with y in the high half and x in the low, so that one addition moves it. */
export const ROW: i32 = 1 << 16;

/** The host's lengths where there are diagonals. Without them, one is as long as two straight steps. */
export const STRAIGHT: u32 = 2378;
export const DIAGONAL: u32 = 3363;

export function xOfCell(cell: u32): i32 {
  return cell & (ROW - 1);
}

export function yOfCell(cell: u32): i32 {
  return cell >> 16;
}

/** The length of the shortest way across open ground. */
export function span(from: u32, to: u32): u32 {
  const dx = abs(xOfCell(from) - xOfCell(to));
  const dy = abs(yOfCell(from) - yOfCell(to));
  return (dx + dy) * STRAIGHT - min(dx, dy) * (rule == Rule.Never ? 0 : 2 * STRAIGHT - DIAGONAL);
}

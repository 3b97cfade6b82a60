/** The x step of each of a grid's eight directions. Even directions are straight, odd ones diagonal. */
export const DX: readonly number[] = [1, 1, 0, -1, -1, -1, 0, 1];

/** The y step of each direction. */
export const DY: readonly number[] = [0, 1, 1, 1, 0, -1, -1, -1];

const DIRECTIONS_AROUND_A_CELL: readonly (readonly number[])[] = [
  [5, 6, 7],
  [4, -1, 0],
  [3, 2, 1],
];

/** The direction of a step to an adjacent cell, or -1 for any other step. */
export function directionOf(dx: number, dy: number): number {
  return DIRECTIONS_AROUND_A_CELL[dy + 1]?.[dx + 1] ?? -1;
}

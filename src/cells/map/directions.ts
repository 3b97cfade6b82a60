import { STEPS_X, STEPS_Y } from '../generated/bindings';

/** The x step of each of a grid's eight directions. Even directions are straight, odd ones diagonal. */
export const DX: readonly number[] = /* @__PURE__ */ unpack(STEPS_X);

/** The y step of each direction. */
export const DY: readonly number[] = /* @__PURE__ */ unpack(STEPS_Y);

function unpack(steps: number): number[] {
  return Array.from({ length: 8 }, (_, direction) => ((steps >> (2 * direction)) & 3) - 1);
}

/** The direction of a step to an adjacent cell, or -1 for any other step. */
export function directionOf(dx: number, dy: number): number {
  return DX.findIndex((x, direction) => x === dx && DY[direction] === dy);
}

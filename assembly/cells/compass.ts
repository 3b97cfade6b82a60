// Directions run round the compass from east, with y growing southward, so the odd ones are diagonal.

/** Two bits for each direction hold its step plus 1. */
export const STEPS_X: u32 = 0b10_01_00_00_00_01_10_10;
export const STEPS_Y: u32 = 0b00_00_00_01_10_10_10_01;

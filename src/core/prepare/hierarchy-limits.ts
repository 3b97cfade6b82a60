/** What a hierarchy may cost. Work is counted in arcs looked at, so the same map always gets the same hierarchy. */
export interface HierarchyLimits {
  readonly bytes: number;
  readonly work: number;
}

/** A map of up to this many cells gets the whole allowance, and a larger one a multiple of it. */
const USUAL_SIZE = 2 ** 20;
/** For the hierarchy and the landmarks together. */
const USUAL_BYTES = 124 * 2 ** 20;
/** About two seconds. */
const USUAL_WORK = 1.2e9;
const MIN_BYTES = 2 ** 20;
const MAX_BYTES = 768 * 2 ** 20;
const MAX_BYTES_PER_CELL = 256;

/**
 * @param size the map's cells, or their like
 * @param taken the bytes that the rest of the preparation holds
 */
export function limitsFor(size: number, taken: number): HierarchyLimits {
  const allowances = Math.max(size / USUAL_SIZE, 1);
  return {
    bytes: Math.floor(
      Math.min(MIN_BYTES + size * MAX_BYTES_PER_CELL, Math.max(allowances * USUAL_BYTES - taken, MIN_BYTES), MAX_BYTES),
    ),
    work: allowances * USUAL_WORK,
  };
}

/** What a hierarchy may cost. Work is counted in arcs looked at, so the same map always gets the same hierarchy. */
export interface HierarchyLimits {
  readonly bytes: number;
  readonly work: number;
  /** The most of the nodes that may be left as a core. */
  readonly coreShare: number;
  /** Contraction stops early if each node takes more than this while many remain. */
  readonly workPerNode: number;
}

/** A map of up to this many cells gets the whole allowance, and a larger one a multiple of it. */
const USUAL_SIZE = 2 ** 20;
/** For the hierarchy and the landmarks together. */
const USUAL_BYTES = 116 * 2 ** 20;
/** Two to four seconds. */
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
    // A core is no quicker to cross than the map is with landmarks.
    coreShare: taken > 0 ? 0 : 1 / 4,
    // The work of contracting a dense top grows much faster than the map does.
    workPerNode: allowances > 1 ? 12_000 : Infinity,
  };
}

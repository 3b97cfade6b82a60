/** The option that every guided finder takes. */
export interface Heuristic {
  /** Kept on the finder but never called: the search has an exact bound of its own. */
  heuristic?: ((dx: number, dy: number) => number) | undefined;
}

/** Distances across `dx` columns and `dy` rows, both 0 or more. */
export const Heuristic = {
  /** By straight steps. */
  manhattan: (dx: number, dy: number): number => dx + dy,
  /** In a straight line. */
  euclidean: (dx: number, dy: number): number => Math.sqrt(dx * dx + dy * dy),
  /** By straight steps and diagonal steps of √2. */
  octile: (dx: number, dy: number): number => (Math.SQRT2 - 1) * Math.min(dx, dy) + Math.max(dx, dy),
  /** By straight and diagonal steps that all count 1. */
  chebyshev: (dx: number, dy: number): number => Math.max(dx, dy),
};

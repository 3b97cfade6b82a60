import type { Search } from '../engines/engine';

/**
 * How a search from the goal's end shares the work with the one from the start. The two never meet: whichever ends
 * first has the answer, so the race costs at most a known multiple of the quicker one. Turns are counted in
 * expansions, never in time, so a query always ends the same way.
 */
export interface Pace {
  /** The expansions of the forward search before the backward one begins. */
  readonly headStart: number;
  /** The expansions of each side in the next round. */
  round(forward: Search, backward: Search): readonly [forward: number, backward: number];
}

/** For maps where both ends are about as hard. A little work from the goal shows when it is sealed in a pocket. */
export function probing(headStart: number, pocket: number): Pace {
  return { headStart, round: (_, backward) => (backward.expanded < pocket ? [0, pocket] : [2048, 64]) };
}

/**
 * For flight, where leaving a hull is far quicker than finding the way into it. Both sides must raise their estimate
 * to the same cost, so the one that is ahead is the likelier to finish and gets most of the work.
 */
export const BOTH_ENDS: Pace = {
  headStart: 256,
  round: (forward, backward) => {
    if (backward.expanded === 0) return [0, 256];
    return backward.estimate > forward.estimate ? [64, 448] : [448, 64];
  },
};

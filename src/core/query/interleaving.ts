import type { Search } from '../search/engine';

/**
 * How a search from the goal's end shares the work with the one from the start. The two never meet: whichever ends
 * first has the answer, so the race costs at most a known multiple of the quicker one. Turns are counted in
 * expansions, never in time, so a query always ends the same way.
 */
export interface Interleaving {
  /** The expansions of the forward search before the backward one begins. */
  readonly headStart: number;
  /** The expansions of each side in the next round. */
  round(forward: Search, backward: Search): readonly [forward: number, backward: number];
}

/** The shares of a round, in expansions. */
const MINOR_TURN = 64;
const PROBED_TURN = 2048;
const FIRST_FLIGHT_TURN = 96;
const BEHIND_TURN = 16;
const AHEAD_TURN = 144;

/** For maps where both ends are about as hard. A little work from the goal shows when it is sealed in a pocket. */
export function probing({ headStart, pocket }: { headStart: number; pocket: number }): Interleaving {
  return { headStart, round: (_, backward) => (backward.expanded < pocket ? [0, pocket] : [PROBED_TURN, MINOR_TURN]) };
}

/**
 * For flight, where leaving a hull is far quicker than finding the way into it. Both sides must raise their estimate
 * to the same cost, so the one that is ahead is the likelier to finish and gets most of the work.
 */
export const BOTH_ENDS: Interleaving = {
  headStart: FIRST_FLIGHT_TURN,
  round: (forward, backward) => {
    if (backward.expanded === 0) return [0, FIRST_FLIGHT_TURN];
    return backward.estimate > forward.estimate ? [BEHIND_TURN, AHEAD_TURN] : [AHEAD_TURN, BEHIND_TURN];
  },
};

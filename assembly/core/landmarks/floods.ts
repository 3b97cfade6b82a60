// What the host needs, besides ordinary searches, to flood a map for landmarks.

import { beginColumn, draftPages } from './drafts';
import { State } from '../search/state';

/** The first place, from this one on, that a flood has not reached; `end` if none. */
export function nextUnreached(state: State, place: u32, end: u32): u32 {
  while (place < end && state.nodes.peek(place).search == state.nodes.search) place++;
  return place;
}

/** Makes a flood that has just begun one for a landmark. */
export function setColumn(state: State, column: i32): void {
  state.column = column;
  beginColumn();
}

/** Completes the column for a range of the flood's pages, once it has ended. Returns whether there are more. */
export function finishColumn(state: State, firstPage: u32, endPage: u32): bool {
  return draftPages(state.nodes, state.column, firstPage, endPage);
}

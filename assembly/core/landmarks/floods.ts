// What the host needs, besides ordinary searches, to flood a map for landmarks.

import { isOpen, width, xOf, yOf } from '../../grid/map/cells';
import { clearSpineLengths } from '../../grid/search/paint';
import { beginColumn, endColumn } from './drafts';
import { Space, State } from '../search/state';

/** The first place, from this one on, where the agent can be and that a flood has not reached; `end` if none. */
export function nextUnreached(state: State, place: u32, end: u32): u32 {
  for (; place < end; place++) {
    if (state.space != Space.Graph && !(xOf(place) < width && isOpen(xOf(place), yOf(place)))) continue;
    if (state.nodes.peek(place).search != state.nodes.search) break;
  }
  return place;
}

/** Makes a flood that has just begun one for a landmark. */
export function setColumn(state: State, column: i32): void {
  state.column = column;
  beginColumn();
  clearSpineLengths();
}

/** Completes the column, once its flood has ended. */
export function finishColumn(state: State): void {
  endColumn(state.nodes, state.column);
}

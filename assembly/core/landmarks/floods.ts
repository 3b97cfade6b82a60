// What the host needs, besides ordinary searches, to flood a map for landmarks.

import { isOpen, width, xOf, yOf } from '../../grid/map/cells';
import { clearSpineLengths } from '../../grid/search/paint';
import { beginLane, endLane } from './drafts';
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
export function setLane(state: State, lane: i32): void {
  state.lane = lane;
  beginLane();
  clearSpineLengths();
}

/** Completes the lane, once its flood has ended. */
export function finishLane(state: State): void {
  endLane(state.nodes, state.lane);
}

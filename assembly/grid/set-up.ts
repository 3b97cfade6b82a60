import { allocate, placeCount } from './map/cells';
import { Rule, setRule } from './map/directions';
import { allocateEditTimes } from './map/edit-times';
import { setTurns } from './search/grid-space';
import { LAYERS } from './search/turns';
import { setUpSuccessors } from './search/successors';

/** Makes room for a grid with this many positions. Returns how many nodes a search on it can have. */
export function setUpGrid(width: i32, height: i32, rule: Rule, turnCost: f64): u32 {
  allocate(width, height);
  allocateEditTimes();
  setRule(rule);
  setUpSuccessors();
  const layerSize: u32 = 1 << (32 - clz(max(placeCount(), 64) - 1));
  setTurns(turnCost, layerSize - 1);
  return turnCost > 0 ? layerSize * LAYERS : placeCount();
}

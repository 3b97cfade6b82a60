import { hasLinks } from '../../cells/links';
import { Action, drive, Search } from '../../core/search/search';
import { anyBarred, cellAt, evenPrices, pricesOf, xOf, yOf } from '../map/cells';
import { stepsAmidBars, View } from '../map/directions';
import { GridSpace, placeMask, turnCost } from './grid-space';
import { Successors } from './successors';
import { Octile } from './octile';
import { State } from '../../core/search/state';

/** Layer 0 has no heading, as at the start or after a link. Layers 1 to 8 have one. The last is never queued. */
export const LAYERS: u32 = 10;
const LEAST: u32 = LAYERS - 1;

/**
 * A grid where turning costs, so that a node is a place and a heading. The last layer holds the least cost at which any
 * heading has reached each place. A heading that costs a whole turn more is useless, and only the cheapest need turn.
 */
@unmanaged
export class GridTurns extends GridSpace {
  begin(state: State): void {
    state.placeMask = placeMask;
  }

  @inline expand(search: Search<GridTurns>, node: u32, cost: f64, arrival: u8): void {
    const layer = placeMask + 1;
    const place = node & placeMask;
    const x = xOf(place);
    const y = yOf(place);
    let successors = anyBarred ? stepsAmidBars(x, y, search.backward) : Successors.legal(View.at(x, y));
    let ahead: u32 = 0xff;
    if (node != place) {
      ahead = 1 << (<u32>arrival);
      // The node's own record, like the least, leaves out the place's extra.
      const isCheapest = -search.nodes.peek(node).cost <= search.nodes.peek(place + LEAST * layer).cost;
      successors &= isCheapest ? ~(1 << ((<u32>arrival) ^ 4)) : ahead;
    }

    const steps = Successors.stepsOf(place);
    const cell = cellAt(x, y);
    for (; successors != 0; successors &= successors - 1) {
      const direction = ctz(successors);
      const step = Successors.step(steps, direction);
      const prices = evenPrices != 0 ? evenPrices : pricesOf(search.backward ? cell : cell + step.toCell);
      const total = cost + <f64>((~ahead >> direction) & 1) * turnCost + load<f64>(prices + step.price);
      const least = place + step.toPlace + LEAST * layer;
      const next = place + step.toPlace + (direction + 1) * layer;
      if (!search.improves(least, total - turnCost) || !search.improves(next, total)) continue;
      if (search.improves(least, total)) search.record(node, least, total, 0);
      search.record(node, next, total, <u8>direction);
      search.queue(next, total, Octile.bound(search.bound, x + step.dx, y + step.dy));
    }
    if (hasLinks()) this.offerLinks<GridTurns>(search, x, y);
  }
}

/** Drives a search that pays for turns. */
export function gridTurns(state: State, action: Action, argument: u32): u32 {
  return drive<GridTurns>(state, action, argument);
}

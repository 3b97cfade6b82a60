import { hasLinks, Link, nextLink } from '../cells/links';
import { List } from '../core/memory';
import { Bound } from '../core/search/bound';
import { BY_LINK } from '../core/search/nodes';
import { Action, drive, Search } from '../core/search/search';
import { State, Stop } from '../core/search/state';
import { anyBarred, cellAt, evenPrice, hexPlaceAt, isOpen, priceOf, xOf, yOf } from './cells';
import { Directions, stepOf } from './directions';
import { Steps, stepsLeft } from './metric';

/** Hexagons, one step at a time. */
@unmanaged
export class HexSteps {
  @inline expand(search: Search<HexSteps>, place: u32, cost: f64, arrival: u8): void {
    const x = xOf(place);
    const y = yOf(place);
    const cell = cellAt(x, y);
    let successors = Directions.legal(place, cell, search.backward);
    if (!anyBarred) {
      const isCanonical = search.canonical && evenPrice != 0;
      successors = isCanonical ? Directions.canonical(arrival, successors) : successors & Directions.ahead(arrival);
    }
    for (; successors != 0; successors &= successors - 1) {
      const step = stepOf(place, ctz(successors));
      const next = place + step.toPlace;
      // A step pays for the place that it enters, which for a backward search is the one that it stands on.
      const total =
        cost + (evenPrice != 0 ? load<f64>(evenPrice) : priceOf(search.backward ? cell : cell + step.toCell));
      if (!search.recordIfBetter(place, next, total, <u8>ctz(successors))) continue;
      search.queue(next, total, Steps.bound(search.bound, x + step.dx, y + step.dy));
    }
    if (hasLinks()) this.offerLinks(search, x, y);
  }

  private offerLinks(search: Search<HexSteps>, x: i32, y: i32): void {
    for (let at: usize = 0; (at = nextLink(at, x, y, 0, search.backward)) != 0;) {
      const link = changetype<Link>(at);
      const total = search.cost + search.inFixedPoint(link.cost);
      if (isOpen(cellAt(link.x, link.y))) search.offer(search.current, hexPlaceAt(link.x, link.y), total, BY_LINK);
    }
  }

  @inline bound(bound: Bound, place: u32): f64 {
    return Steps.bound(bound, xOf(place), yOf(place));
  }

  gap(areas: List, place: u32): f64 {
    return stepsLeft(areas, xOf(place), yOf(place));
  }

  @inline locate(place: u32, stop: Stop): void {
    stop.x = xOf(place);
    stop.y = yOf(place);
    stop.z = 0;
  }
}

/** Drives a search that takes a step at a time. */
export function hexSteps(state: State, action: Action, argument: u32): u32 {
  return drive<HexSteps>(state, action, argument);
}

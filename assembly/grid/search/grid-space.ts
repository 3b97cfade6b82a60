import { List } from '../../core/memory';
import { leastGap } from '../../core/search/areas';
import { Bound } from '../../core/search/bound';
import { Link, nextLink } from '../../cells/links';
import { BY_LINK } from '../../core/search/nodes';
import { Search } from '../../core/search/search';
import { Stop } from '../../core/search/state';
import { isOpen, placeAt, xOf, yOf } from '../map/cells';
import { Octile } from './octile';

/** The bits of a node's number that name its place. Under a turn cost the rest are its heading. */
export let placeMask: u32 = 0;
export let turnCost: f64 = 0;

export function setTurns(cost: f64, mask: u32): void {
  turnCost = cost;
  placeMask = mask;
}

/** What the spaces of a grid share. */
@unmanaged
export class GridSpace {
  @inline bound(bound: Bound, place: u32): f64 {
    return Octile.bound(bound, xOf(place), yOf(place & placeMask));
  }

  gap(areas: List, place: u32): f64 {
    return leastGap(areas, xOf(place), yOf(place & placeMask), 0);
  }

  @inline locate(place: u32, stop: Stop): void {
    stop.x = xOf(place);
    stop.y = yOf(place & placeMask);
    stop.z = 0;
  }

  offerLinks<Space>(search: Search<Space>, x: i32, y: i32): void {
    for (let at: usize = 0; (at = nextLink(at, x, y, 0, search.backward)) != 0;) {
      const link = changetype<Link>(at);
      if (!isOpen(link.x, link.y)) continue;
      search.offer(search.current, placeAt(link.x, link.y), search.cost + search.inFixedPoint(link.cost), BY_LINK);
    }
  }
}

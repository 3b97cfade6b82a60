// Reads the moves of a place, wherever they are kept. A visitor has the method `visit(place, far, cost, move)`.

import { hasLinks, Link, nextLink } from '../../cells/links';
import { isUndecided, Listed, listed, there } from './expansion';
import { enter, pose } from './ground';
import { Places, Row, ROW_MOVES, RowFlag, walkPlaceAt } from './places';
import { listMoves, shapeOf } from './rows';
import { Footing, WalkMove } from './rules';

/** Visits the moves out of a place or, backward, those into it. Like the next two, it returns whether any is undecided. */
export function forEachMove<Visitor>(visitor: Visitor, place: u32, backward: bool): bool {
  const first = Places.row(place, backward);
  let undecided = (first.next & RowFlag.Undecided) != 0;
  if (first.next & RowFlag.Fresh) {
    for (let row = first; changetype<usize>(row) != 0; row = changetype<Row>(row.next & ~RowFlag.All)) {
      for (let slot: u32 = 0, far: u32; slot < ROW_MOVES && (far = load<u32>(row.far(slot))) != place; slot++) {
        const shape = shapeOf(load<u16>(row.shape(slot)));
        visitor.visit(place, far, shape.cost, shape.move);
      }
    }
  } else {
    undecided = forEachListed<Visitor>(visitor, place, backward);
  }
  return (hasLinks() && forEachLink<Visitor>(visitor, place, backward)) || undecided;
}

/** For a place whose row is stale. */
export function forEachListed<Visitor>(visitor: Visitor, place: u32, backward: bool): bool {
  listMoves(place, backward);
  for (let at = listed.start; at < listed.end; at += offsetof<Listed>()) {
    const move = changetype<Listed>(at);
    visitor.visit(place, move.far, move.cost, move.move);
  }
  return isUndecided;
}

/** Nothing is dug or built at the end of a link. */
export function forEachLink<Visitor>(visitor: Visitor, place: u32, backward: bool): bool {
  const home = Places.at(place);
  let undecided = false;
  for (let at: usize = 0; (at = nextLink(at, home.x, home.y, home.z, backward));) {
    const own = pose(there, home.x, home.y, home.z);
    if (own < Footing.Stands || (backward && own > Footing.Stands)) break;
    const link = changetype<Link>(at);
    const footing = enter(there, link.x, link.y, link.z);
    if (footing == Footing.Unknown) undecided = true;
    else if (backward ? footing >= Footing.Stands : footing == Footing.Stands)
      visitor.visit(place, walkPlaceAt(link.x, link.y, link.z), link.cost, WalkMove.Link);
  }
  return undecided;
}

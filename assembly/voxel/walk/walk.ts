import { hasLinks } from '../../cells/links';
import { boundAt, lengthOf } from '../../cells/metric';
import { List } from '../../core/memory';
import { leastGap } from '../../core/search/areas';
import { Bound } from '../../core/search/bound';
import { BY_LINK } from '../../core/search/nodes';
import { Action, drive, Search } from '../../core/search/search';
import { Move, State, Stop } from '../../core/search/state';
import { isUndecided, Listed, listed, Shape } from './expansion';
import { liftAt } from './ground';
import { forEachLink } from './moves';
import { Places, Row, RowFlag } from './places';
import { listMoves, shapeOf } from './rows';
import { rules, SIXTEENTHS, WalkMove } from './rules';

/** The moves of a walking agent. */
@unmanaged
export class Walk {
  /** An arrival is the kind of move itself. */
  @inline moveOf(arrival: u8): Move {
    return arrival < 8 ? arrival : Move.Step;
  }

  bound(bound: Bound, place: u32): f64 {
    const row = Places.at(place);
    return this.boundAt(bound, row.x, row.y, row.z, liftAt(row.x, row.y, row.z));
  }

  @inline private boundAt(bound: Bound, x: i32, y: i32, z: i32, lift: i32): f64 {
    const flat = boundAt<Walk>(bound, x, y, z);
    if (!rules.isUneven) return flat;
    const feet = y * SIXTEENTHS + lift;
    const climb = max(max(bound.lowestEnd - feet, feet - bound.highestEnd), 0);
    return flat + (<f64>climb / SIXTEENTHS) * lengthOf(0) * bound.leastWeight;
  }

  /** A walker climbs apart from moving along x and z. Under `heights`, a position's y says too little of that. */
  @inline span(dx: i32, dy: i32, dz: i32): f64 {
    const diagonals = min(dx, dz);
    return lengthOf(0) * (dx + dz - 2 * diagonals + (rules.isUneven ? 0 : dy)) + lengthOf(1) * diagonals;
  }

  @inline gapAt(areas: List, x: i32, y: i32, z: i32): f64 {
    return leastGap(areas, x, y, z);
  }

  gap(areas: List, place: u32): f64 {
    const row = Places.at(place);
    return leastGap(areas, row.x, row.y, row.z);
  }

  locate(place: u32, stop: Stop): void {
    const row = Places.at(place);
    stop.x = row.x;
    stop.y = row.y;
    stop.z = row.z;
  }

  @inline expand(search: Search<Walk>, place: u32, cost: f64, _arrival: u8): void {
    const first = Places.row(place, search.backward);
    if (first.next & RowFlag.Fresh) this.followRows(search, place, cost, first);
    else this.followListed(search, place, cost);
    if (hasLinks() && forEachLink(changetype<LinkTaker>(search), place, search.backward)) search.undecided = true;
  }

  @inline private followRows(search: Search<Walk>, place: u32, cost: f64, first: Row): void {
    if (first.next & RowFlag.Undecided) search.undecided = true;
    let row = first;
    do {
      // Which moves improve is hard to predict, so all are tested without a branch.
      let better = this.improvesPair(search, row, 0, cost) | this.improvesPair(search, row, 2, cost);
      better |= this.improvesPair(search, row, 4, cost) | this.improvesPair(search, row, 6, cost);
      for (; better != 0; better &= better - 1) {
        const slot = ctz(better);
        this.take(search, place, first, load<u32>(row.far(slot)), shapeOf(load<u16>(row.shape(slot))), cost);
      }
      row = changetype<Row>(row.next & ~RowFlag.All);
    } while (changetype<usize>(row) != 0);
  }

  @inline private improvesPair(search: Search<Walk>, row: Row, slot: u32, cost: f64): u32 {
    return this.improves(search, row, slot, cost) | this.improves(search, row, slot + 1, cost);
  }

  @inline private improves(search: Search<Walk>, row: Row, slot: u32, cost: f64): u32 {
    return search.improves(load<u32>(row.far(slot)), cost + shapeOf(load<u16>(row.shape(slot))).cost) << slot;
  }

  @inline private take(search: Search<Walk>, place: u32, home: Row, far: u32, shape: Shape, cost: f64): void {
    const total = cost + shape.cost;
    search.record(place, far, total, <u8>shape.move);
    search.queue(
      far,
      total,
      this.boundAt(search.bound, home.x + shape.dx, home.y + shape.dy, home.z + shape.dz, shape.lift),
    );
  }

  private followListed(search: Search<Walk>, place: u32, cost: f64): void {
    listMoves(place, search.backward);
    if (isUndecided) search.undecided = true;
    for (let at = listed.start; at < listed.end; at += offsetof<Listed>()) {
      const move = changetype<Listed>(at);
      if (search.improves(move.far, cost + move.cost)) this.take(search, place, Places.at(place), move.far, move, cost);
    }
  }
}

@unmanaged
class LinkTaker {
  visit(place: u32, far: u32, cost: f64, _move: WalkMove): void {
    const search = changetype<Search<Walk>>(this);
    search.offer(place, far, search.cost + cost, BY_LINK);
  }
}

/** Under `heights`, has a search's bound count the climb to this range of feet. */
export function setGoalFeet(state: State, lowest: i32, highest: i32): void {
  state.bound.lowestEnd = lowest;
  state.bound.highestEnd = highest;
}

/** Drives a walker's search. */
export function walk(state: State, action: Action, argument: u32): u32 {
  return drive<Walk>(state, action, argument);
}

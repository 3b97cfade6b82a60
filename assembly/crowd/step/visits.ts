// The scratch of the short searches that a step makes. They are too small for a table of nodes to pay.
import { List } from '../../core/memory';
import { Queue } from '../guides/queue';

/** The most places that one search looks at. */
export const MAX_VISITS = 192;

@unmanaged
export class Visit {
  place: i32;
  cost: f32;
  /** The index of the visit that led here. */
  from: i32;
}

const visits = changetype<List>(memory.data(offsetof<List>()));
/** The indexes of visits. */
export const open = changetype<Queue>(memory.data(offsetof<Queue>()));

/** Forgets the last search, and makes a place visit 0. */
export function beginVisits(place: i32): void {
  visits.bytes = open.bytes = 0;
  open.push(0, addVisit(place, 0, 0));
}

export function visitCount(): i32 {
  return <i32>(visits.bytes / offsetof<Visit>());
}

export function visitAt(index: i32): Visit {
  return changetype<Visit>(visits.start + index * offsetof<Visit>());
}

/** Returns its index. */
export function addVisit(place: i32, cost: f32, from: i32): i32 {
  const visit = visits.add<Visit>();
  visit.place = place;
  visit.cost = cost;
  visit.from = from;
  return visitCount() - 1;
}

export function isVisited(place: i32, cost: f32): bool {
  for (let index = visitCount() - 1; index >= 0; index--) {
    if (visitAt(index).place == place && visitAt(index).cost <= cost) return true;
  }
  return false;
}

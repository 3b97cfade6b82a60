import { List } from '../memory';
import { leastGap } from '../search/balls';
import { Bound, lengthOf } from '../search/bound';
import { hasLinks, Link, nextLink } from '../search/links';
import { BY_LINK, FROM_SOURCE } from '../search/nodes';
import { Stop } from '../search/state';
import { barred, isOpen, placeAt, weightAt, xOf, yOf } from './cells';
import { Directions, stepsFrom, stepsInto, stepX, stepY } from './directions';

/** What the spaces of a grid share. */
@unmanaged
export class GridSpace {
  @inline bound(bound: Bound, place: u32): f64 {
    return bound.onPlane(xOf(place), yOf(place & placeMask));
  }

  gap(balls: List, place: u32): f64 {
    return leastGap(balls, xOf(place), yOf(place & placeMask), 0);
  }

  @inline locate(place: u32, stop: Stop): void {
    stop.x = xOf(place);
    stop.y = yOf(place & placeMask);
    stop.z = 0;
  }

  @inline legalSteps(x: i32, y: i32, around: u32, backward: bool): u32 {
    if (barred == 0) return Directions.legal(around);
    return backward ? stepsInto(x, y) : stepsFrom(x, y);
  }

  /** Offers each of the steps, to its place plus `layerStep` times one more than its direction. */
  @inline offerSteps<Visitor>(
    visitor: Visitor,
    place: u32,
    cost: f64,
    x: i32,
    y: i32,
    steps: u32,
    layerStep: u32,
  ): void {
    for (; steps != 0; steps &= steps - 1) {
      const direction = ctz(steps);
      const nextX = x + stepX(direction);
      const nextY = y + stepY(direction);
      const weight = evenWeight != 0 ? evenWeight : visitor.backward ? weightAt(x, y) : weightAt(nextX, nextY);
      const next = placeAt(nextX, nextY) + layerStep * (direction + 1);
      visitor.relax(place, cost, next, lengthOf(direction & 1) * weight, <u8>direction);
    }
  }

  offerLinks<Visitor>(visitor: Visitor, place: u32, cost: f64, x: i32, y: i32): void {
    for (let at: usize = 0; (at = nextLink(at, x, y, 0, visitor.backward)) != 0;) {
      const link = changetype<Link>(at);
      if (isOpen(link.x, link.y)) visitor.offer(place, cost, placeAt(link.x, link.y), link.cost, BY_LINK);
    }
  }
}

/** The weight of every open place, if they all have the same; otherwise 0. */
export let evenWeight: f64 = 0;
/** The bits of a node's number that name its place. */
export let placeMask: u32 = 0;
let turnCost: f64 = 0;

export function setEvenWeight(weight: f64): void {
  evenWeight = weight;
}

export function setTurns(cost: f64, mask: u32): void {
  turnCost = cost;
  placeMask = mask;
}

/** A grid, one step at a time. */
@unmanaged
export class GridSteps extends GridSpace {
  @inline expand<Visitor>(visitor: Visitor, place: u32, cost: f64, arrival: u8): void {
    const x = xOf(place);
    const y = yOf(place);
    const around = Directions.around(x, y);
    let steps = this.legalSteps(x, y, around, visitor.backward);
    if (visitor.canonical && arrival < FROM_SOURCE) steps &= Directions.canonical(around, arrival);
    this.offerSteps(visitor, place, cost, x, y, steps, 0);
    if (hasLinks()) this.offerLinks(visitor, place, cost, x, y);
  }
}

/**
 * A grid where turning costs. Above the places lie eight more layers of nodes, one for each heading. An agent with a
 * heading can only go straight on, or pay for a turn by dropping to the lowest layer, which it may leave any way.
 */
@unmanaged
export class GridTurns extends GridSpace {
  @inline expand<Visitor>(visitor: Visitor, place: u32, cost: f64, arrival: u8): void {
    const x = xOf(place);
    const y = yOf(place & placeMask);
    let steps = this.legalSteps(x, y, Directions.around(x, y), visitor.backward);
    if (place > placeMask) {
      steps &= 1 << arrival;
      visitor.relax(place, cost, place & placeMask, turnCost, arrival);
    }
    this.offerSteps(visitor, place, cost, x, y, steps, placeMask + 1);
    if (hasLinks()) this.offerLinks(visitor, place, cost, x, y);
  }
}

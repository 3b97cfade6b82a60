import { hasLinks } from '../search/links';
import { Search } from '../search/search';
import { isBorder } from './borders';
import { barred, cellAt, evenPrices, pricesOf, xOf, yOf } from './cells';
import { stepsFrom, stepsInto, View } from './directions';
import { GridSpace, placeMask, turnCost } from './grid-space';
import { Pruning, Ways } from './ways';

/** What each of a place's eight steps adds up to, between the two passes over them. */
const TOTALS = memory.data(8 * sizeof<f64>(), 8);

@unmanaged
export class SteppingSpace extends GridSpace {
  /**
   * Offers each of these steps, to its place plus `layerStep` times one more than its direction.
   *
   * Whether a step improves on what is known is a coin toss. So a first pass finds those that do, without a branch and
   * with their cache misses overlapping, and only they go through the second.
   */
  @inline offerSteps<Space>(
    search: Search<Space>,
    from: u32,
    cost: f64,
    x: i32,
    y: i32,
    ways: u32,
    layerStep: u32,
  ): void {
    const place = layerStep == 0 ? from : from & placeMask;
    const steps = Ways.stepsOf(place);
    const cell = cellAt(x, y);
    // A step pays for the place that it enters, which for a backward search is the one that it stands on.
    const prices = evenPrices != 0 ? evenPrices : search.backward ? pricesOf(cell) : 0;
    let better: u32 = 0;
    for (; ways != 0; ways &= ways - 1) {
      const direction = ctz(ways);
      const step = Ways.step(steps, direction);
      const total = cost + load<f64>((prices != 0 ? prices : pricesOf(cell + step.toCell)) + step.price);
      store<f64>(direction * sizeof<f64>(), total, TOTALS);
      better |= search.improves(place + step.toPlace + layerStep * (direction + 1), total) << direction;
    }
    for (; better != 0; better &= better - 1) {
      const direction = ctz(better);
      const step = Ways.step(steps, direction);
      const next = place + step.toPlace + layerStep * (direction + 1);
      const total = load<f64>(direction * sizeof<f64>(), TOTALS);
      search.record(from, next, total, <u8>direction);
      search.queue(next, total, search.bound.onPlane(x + step.dx, y + step.dy));
    }
  }
}

function stepsAmidBars(x: i32, y: i32, backward: bool): u32 {
  return backward ? stepsInto(x, y) : stepsFrom(x, y);
}

/** A grid, one step at a time. */
@unmanaged
export class GridSteps extends SteppingSpace {
  @inline expand(search: Search<GridSteps>, place: u32, cost: f64, arrival: u8): void {
    const x = xOf(place);
    const y = yOf(place);
    const pruning = select<Pruning>(
      Pruning.Behind,
      search.canonical ? Pruning.Canonical : Pruning.Beside,
      isBorder(x, y),
    );
    let ways: u32;
    if (barred != 0) ways = stepsAmidBars(x, y, search.backward);
    else ways = Ways.worthTaking(View.at(x, y), pruning, arrival);
    this.offerSteps<GridSteps>(search, place, cost, x, y, ways, 0);
    if (hasLinks()) this.offerLinks<GridSteps>(search, x, y);
  }
}

/**
 * A grid where turning costs. Above the places lie eight more layers of nodes, one for each heading. An agent with a
 * heading can only go straight on, or pay for a turn by dropping to the lowest layer, which it may leave any way.
 */
@unmanaged
export class GridTurns extends SteppingSpace {
  @inline expand(search: Search<GridTurns>, place: u32, cost: f64, arrival: u8): void {
    const x = xOf(place);
    const y = yOf(place & placeMask);
    let ways = barred != 0 ? stepsAmidBars(x, y, search.backward) : Ways.legal(View.at(x, y));
    if (place > placeMask) {
      ways &= 1 << arrival;
      search.relax(place, place & placeMask, cost + turnCost, arrival);
    }
    this.offerSteps<GridTurns>(search, place, cost, x, y, ways, placeMask + 1);
    if (hasLinks()) this.offerLinks<GridTurns>(search, x, y);
  }
}

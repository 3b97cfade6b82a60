import { fetchLandmarks } from '../../core/landmarks/table';
import { hasLinks } from '../../cells/links';
import { Action, drive, Search } from '../../core/search/search';
import { isBorder } from '../map/borders';
import { anyBarred, cellAt, evenPrices, pricesOf, xOf, yOf } from '../map/cells';
import { stepsAmidBars, View } from '../map/directions';
import { GridSpace } from './grid-space';
import { Pruning, Successors } from './successors';
import { Octile } from './octile';
import { State } from '../../core/search/state';

/** What each of a place's eight steps adds up to, between the two passes over them. */
const TOTALS = memory.data(8 * sizeof<f64>(), 8);

@unmanaged
export class SteppingSpace extends GridSpace {
  /** Where all the ground is alike, this reads nothing. */
  @inline isAtBorder(state: State, x: i32, y: i32): bool {
    return (evenPrices == 0 || anyBarred || state.isFiltered) && isBorder(x, y);
  }

  @inline stepsAtBorder(state: State, x: i32, y: i32, arrival: u8): u32 {
    if (anyBarred) return stepsAmidBars(x, y, state.backward);
    return Successors.worthTaking(View.at(x, y), Pruning.Behind, arrival);
  }

  /**
   * Offers each of these steps.
   *
   * Whether a step improves on what is known is a coin toss. So a first pass finds those that do, without a branch and
   * with their cache misses overlapping, and only they go through the second.
   */
  @inline offerSteps<Space>(search: Search<Space>, place: u32, cost: f64, x: i32, y: i32, successors: u32): void {
    const steps = Successors.stepsOf(place);
    const cell = cellAt(x, y);
    // A step pays for the place that it enters, which for a backward search is the one that it stands on.
    const prices = evenPrices != 0 ? evenPrices : search.backward ? pricesOf(cell) : 0;
    let better: u32 = 0;
    for (; successors != 0; successors &= successors - 1) {
      const direction = ctz(successors);
      const step = Successors.step(steps, direction);
      const total = cost + load<f64>((prices != 0 ? prices : pricesOf(cell + step.toCell)) + step.price);
      store<f64>(direction * sizeof<f64>(), total, TOTALS);
      if (search.usesLandmarks) fetchLandmarks(place + step.toPlace);
      better |= search.improves(place + step.toPlace, total) << direction;
    }
    for (; better != 0; better &= better - 1) {
      const direction = ctz(better);
      const step = Successors.step(steps, direction);
      const next = place + step.toPlace;
      const total = load<f64>(direction * sizeof<f64>(), TOTALS);
      search.record(place, next, total, <u8>direction);
      search.queue(next, total, Octile.bound(search.bound, x + step.dx, y + step.dy));
    }
  }
}

/** A grid, one step at a time. */
@unmanaged
export class GridSteps extends SteppingSpace {
  @inline expand(search: Search<GridSteps>, place: u32, cost: f64, arrival: u8): void {
    const x = xOf(place);
    const y = yOf(place);
    const isAmidEquals = !this.isAtBorder(search, x, y);
    if (search.canonical && isAmidEquals) {
      this.offerCanonical(search, place, cost, x, y, Successors.worthTaking(View.at(x, y), Pruning.Canonical, arrival));
    } else {
      const successors = isAmidEquals
        ? Successors.worthTaking(View.at(x, y), Pruning.Beside, arrival)
        : this.stepsAtBorder(search, x, y, arrival);
      this.offerSteps<GridSteps>(search, place, cost, x, y, successors);
    }
    if (hasLinks()) this.offerLinks<GridSteps>(search, x, y);
  }

  /** Canonical steps are few and mostly improve, so one pass does. */
  @inline private offerCanonical(
    search: Search<GridSteps>,
    place: u32,
    cost: f64,
    x: i32,
    y: i32,
    successors: u32,
  ): void {
    const steps = Successors.stepsOf(place);
    const prices = evenPrices != 0 ? evenPrices : pricesOf(cellAt(x, y));
    for (; successors != 0; successors &= successors - 1) {
      const step = Successors.step(steps, ctz(successors));
      const next = place + step.toPlace;
      const total = cost + load<f64>(prices + step.price);
      if (!search.recordIfBetter(place, next, total, <u8>ctz(successors))) continue;
      search.queue(next, total, Octile.bound(search.bound, x + step.dx, y + step.dy));
    }
  }
}

/** Drives a search that takes a step at a time. */
export function gridSteps(state: State, action: Action, argument: u32): u32 {
  return drive<GridSteps>(state, action, argument);
}

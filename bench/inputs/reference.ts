// Queries that no file gives a length for take it from a reference finder, which the suites put on the js engine.
import { hasRelease, onRelease } from '../built-package';
import type { Query } from '../harness/query';
import type { Finder } from '../solvers/wayvox';

interface FieldFinder<Point> {
  fieldFrom(start: Point, options: { maxCost: number }): Iterable<readonly [Point, number]>;
}

/** The same trips, at the costs that `reference` finds for them. */
export function priced<Point>(
  trips: readonly Omit<Query<Point>, 'cost'>[],
  reference: Finder<NoInfer<Point>>,
): Query<Point>[] {
  return trips.map(({ id, start, goal }) => ({ id, start, goal, cost: reference.findPath(start, goal).cost }));
}

/** For more trips than the js engine can price in time: the reference is a finder of the release, if there is one. */
export function quickReference<AnyFinder>(makeFinder: () => AnyFinder): AnyFinder {
  return hasRelease ? onRelease(makeFinder) : makeFinder();
}

export function reachable<Point>(queries: readonly Query<Point>[]): Query<Point>[] {
  return queries.filter((query) => query.cost < Infinity);
}

/** `count` lengths in equal steps, from `shortest` to `longest`. */
export function evenLengths(count: number, shortest: number, longest: number): number[] {
  return Array.from({ length: count }, (_, index) => shortest + ((longest - shortest) * index) / (count - 1));
}

/** For each length, a trip from a random start that costs at most that and less than one step under it. */
export function tripsOfLengths<Point>(
  lengths: readonly number[],
  randomStart: () => Point,
  reference: FieldFinder<NoInfer<Point>>,
): Query<Point>[] {
  return lengths.map((length, id) => {
    for (let attempt = 0; attempt < 1000; attempt++) {
      const start = randomStart();
      let [goal, cost] = [start, 0];
      for (const entry of reference.fieldFrom(start, { maxCost: length })) [goal, cost] = entry;
      if (cost > length - 1) return { id, start, goal, cost };
    }
    throw new Error(`the map has no trip of length ${length}`);
  });
}

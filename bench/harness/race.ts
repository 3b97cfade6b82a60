import { clearLitter } from './memory';
import { checkArrival, checkCost, type Query } from './query';
import type { Effort } from './settings';
import { mean, median } from './statistics';

/** One way of answering queries. Only `solve` is inside the clock. */
export interface Solver<Point, Answer = unknown> {
  /** Set for a peer whose rules differ or whose paths are not the cheapest: it need only arrive. */
  readonly inexact?: boolean;
  beforePass?(): void;
  beforeQuery?(): void;
  solve(query: Query<Point>): Answer;
  /** `Infinity` for no path, and `NaN` for an illegal one. */
  costOf(answer: Answer, query: Query<Point>): number;
}

export type Contender<Point> = readonly [solver: Solver<Point>, queries: readonly Query<Point>[]];

/** The microseconds that one contender took for each query, in each round. */
export class Timing {
  readonly rounds: Map<number, number>[] = [];

  constructor(readonly ids: readonly number[]) {}

  /** Microseconds a query, in the median round. */
  mean(ids: readonly number[] = this.ids): number {
    return median(this.rounds.map((times) => mean(ids.map((id) => times.get(id) ?? NaN))));
  }

  /** How many times quicker this was than `other`, on the queries that both ran. */
  speedupOver(other: Timing): number {
    const shared = this.ids.filter((id) => other.ids.includes(id));
    return other.mean(shared) / this.mean(shared);
  }
}

/** Warms the contenders up, then gives each a turn in every round. Throws at the first wrong answer. */
export function race<Name extends string, Point>(
  place: string,
  effort: Effort,
  contenders: Record<Name, Contender<Point>>,
): Record<Name, Timing> {
  const lanes = Object.entries<Contender<Point>>(contenders).map(([name, contender]) => ({
    name,
    who: `${name} on ${place}`,
    contender,
    timing: new Timing(contender[1].map((query) => query.id)),
  }));
  clearLitter();
  // Twice over, since meeting a later contender can discard the code that was compiled for an earlier one.
  for (const { who, contender } of [...lanes, ...lanes]) warmUp(who, contender, effort.warmUpMs);
  for (let round = 0; round < effort.rounds; round++) {
    for (const { who, contender, timing } of lanes) {
      // A full collection discards compiled code too.
      if (clearLitter()) warmUp(who, contender, effort.warmUpMs);
      timing.rounds.push(takeTurn(who, contender, effort.turnMs));
    }
  }
  return Object.fromEntries(lanes.map(({ name, timing }) => [name, timing])) as Record<Name, Timing>;
}

function warmUp<Point>(who: string, [solver, queries]: Contender<Point>, ms: number): void {
  const deadline = performance.now() + ms;
  while (performance.now() < deadline) {
    solver.beforePass?.();
    for (const query of queries) {
      timeQuery(who, solver, query);
      if (performance.now() > deadline) return;
    }
  }
}

/** Makes whole passes over the queries for at least `ms`, and returns the mean microseconds of each, by id. */
function takeTurn<Point>(who: string, [solver, queries]: Contender<Point>, ms: number): Map<number, number> {
  const totals = new Float64Array(queries.length);
  const deadline = performance.now() + ms;
  let passes = 0;
  do {
    solver.beforePass?.();
    for (let index = 0; index < queries.length; index++) totals[index] += timeQuery(who, solver, queries[index]);
    passes++;
  } while (performance.now() < deadline);
  return new Map(queries.map((query, index) => [query.id, (1000 * totals[index]) / passes]));
}

/** Milliseconds for one query, whose answer is then checked. */
export function timeQuery<Point>(who: string, solver: Solver<Point>, query: Query<Point>): number {
  solver.beforeQuery?.();
  const began = performance.now();
  const answer = solver.solve(query);
  const ms = performance.now() - began;
  (solver.inexact ? checkArrival : checkCost)(who, query, solver.costOf(answer, query));
  return ms;
}

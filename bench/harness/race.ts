import { clearLitter } from './memory';
import { checkArrival, checkCost, type Query } from './query';
import type { Effort } from './settings';
import { mean, median, sum } from './statistics';

/** One way of answering queries. Only `solve` is inside the clock. */
export interface Solver<Point, Answer = unknown> {
  /** Set for a peer whose rules differ or whose paths are not the cheapest: it need only arrive. */
  readonly inexact?: boolean;
  /** The same solver, made of the release: see `paired`. */
  readonly release?: Solver<Point, Answer>;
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
  mean(): number {
    return median(this.rounds.map((times) => mean([...times.values()])));
  }

  /** How many times quicker this was than `other` in the median round, on the queries that both ran in it. */
  speedupOver(other: Timing): number {
    const speedups = this.rounds.map((times, round) => {
      const otherTimes = other.rounds[round];
      const shared = [...times.keys()].filter((id) => otherTimes.has(id));
      return sum(shared.map((id) => otherTimes.get(id) ?? NaN)) / sum(shared.map((id) => times.get(id) ?? NaN));
    });
    return median(speedups);
  }
}

/** The name under which the release runs a paired contender. */
export type Released<Name extends string> = `${Name} (release)`;

export function released<Name extends string>(name: Name): Released<Name> {
  return `${name} (release)`;
}

/** What a contender is asked while it warms up, and in each round. */
interface Schedule<Point> {
  readonly warmUps: readonly Query<Point>[];
  readonly rounds: readonly (readonly Query<Point>[])[];
}

/**
 * Warms the contenders up, then gives each a turn in every round. Throws at the first wrong answer.
 * The result has the release's timings too, under their `released` names.
 */
export function race<Name extends string, Point>(
  place: string,
  effort: Effort,
  contenders: Record<Name, Contender<Point>>,
): Record<Name, Timing> {
  const teams = Object.entries<Contender<Point>>(contenders).map(([name, [solver, queries]]) => {
    const schedule = effort.askOnce ? dealOut(queries, effort.rounds) : repeat(queries, effort.rounds);
    const ids = [...new Set(schedule.rounds.flat().map((query) => query.id))];
    const lane = { name, solver, schedule, timing: new Timing(ids) };
    if (!solver.release) return [lane];
    return [lane, { name: released(name), solver: solver.release, schedule, timing: new Timing(ids) }];
  });
  const lanes = teams.flat();
  const warm = ({ name, solver, schedule }: (typeof lanes)[number]): void =>
    warmUp(`${name} on ${place}`, [solver, schedule.warmUps], effort.warmUpMs);

  clearLitter();
  // Twice over, since meeting a later contender can discard the code that was compiled for an earlier one.
  [...lanes, ...lanes].forEach(warm);
  for (let round = 0; round < effort.rounds; round++) {
    // The first of a pair finds the caches filled by a stranger, so the two builds take turns at going first.
    for (const lane of teams.flatMap((team) => (round % 2 === 0 ? team : [...team].reverse()))) {
      const { name, solver, schedule, timing } = lane;
      // A full collection discards compiled code too.
      if (clearLitter()) warm(lane);
      const turnMs = effort.askOnce ? 0 : effort.turnMs;
      timing.rounds.push(takeTurn(`${name} on ${place}`, [solver, schedule.rounds[round]], turnMs));
    }
  }
  return Object.fromEntries(lanes.map(({ name, timing }) => [name, timing])) as Record<Name, Timing>;
}

function repeat<Point>(queries: readonly Query<Point>[], rounds: number): Schedule<Point> {
  return { warmUps: queries, rounds: Array.from({ length: rounds }, () => queries) };
}

/** Deals the queries like cards, so that each hand has short and long ones. The first hand is for warming up. */
function dealOut<Point>(queries: readonly Query<Point>[], rounds: number): Schedule<Point> {
  const hands = rounds + 1;
  if (queries.length < hands)
    throw new Error(`${rounds} rounds need ${hands} queries, and there are ${queries.length}`);
  const hand = (player: number): Query<Point>[] => queries.filter((_, index) => index % hands === player);
  return { warmUps: hand(0), rounds: Array.from({ length: rounds }, (_, round) => hand(round + 1)) };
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

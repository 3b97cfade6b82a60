import type { GoalParts, Limits, Query } from '../core/query/query';
import type { Place } from '../core/moves/moves';

export interface NumberedQuery {
  readonly id: number;
  readonly query: Query;
}

/** Queries as a message. Cloning is slow for each object and quick for each number, so points go in a flat array. */
export interface PackedQueries {
  /** For each query its id, its start, and its goal if that is a point. */
  readonly records: Float64Array;
  /** The goals that are not points, by the index of their query. */
  readonly goals: Map<number, GoalParts>;
  readonly limits: readonly Limits[];
}

const START = 1;
const GOAL = 4;
const RECORD_SIZE = 7;

export function packQueries(queries: readonly NumberedQuery[]): PackedQueries {
  const records = new Float64Array(queries.length * RECORD_SIZE);
  const goals = new Map<number, GoalParts>();
  queries.forEach(({ id, query: { start, goal } }, index) => {
    const at = index * RECORD_SIZE;
    records[at] = id;
    records.set(start, at + START);
    if (goal.isPoint) records.set(goal.points[0], at + GOAL);
    else goals.set(index, goal);
  });
  return { records, goals, limits: queries.map(({ query }) => query.limits) };
}

export function unpackQueries({ records, goals, limits }: PackedQueries): NumberedQuery[] {
  const placeAt = (at: number): Place => [records[at], records[at + 1], records[at + 2]];
  return limits.map((ownLimits, index) => {
    const at = index * RECORD_SIZE;
    const goal = goals.get(index) ?? { points: [placeAt(at + GOAL)], areas: [], isPoint: true };
    return { id: records[at], query: { start: placeAt(at + START), goal, limits: ownLimits } };
  });
}

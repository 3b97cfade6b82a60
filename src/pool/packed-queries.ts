import { pointGoal } from '../core/goals/goal';
import type { GoalCopies, GoalFeed, PackedGoal } from './goal-feed';
import type { Limits, Query } from '../core/query/query';
import type { Place } from '../core/moves/moves';
import type { LayerStore } from '../core/layers/layer-store';
import { applyLayerNews, type LayerFeed, type LayerNews } from './layer-feed';

export interface NumberedQuery {
  readonly id: number;
  readonly query: Query;
}

/** Queries as a message. Cloning is slow for each object and quick for each number, so points go in a flat array. */
export interface PackedQueries {
  /** For each query its id, its start, and its goal if that is a point. */
  readonly records: Float64Array;
  /** The goals that are not points, by the index of their query. */
  readonly goals: Map<number, PackedGoal>;
  /** Without their layers, whose ids are listed by the index of their query. */
  readonly limits: readonly Limits[];
  readonly layerIds: Map<number, number[]>;
  readonly layers: LayerNews;
}

const START = 1;
const GOAL = 4;
const RECORD_SIZE = 7;

export function packQueries(queries: readonly NumberedQuery[], feed: LayerFeed, goalFeed: GoalFeed): PackedQueries {
  const records = new Float64Array(queries.length * RECORD_SIZE);
  const goals = new Map<number, PackedGoal>();
  queries.forEach(({ id, query: { start, goal } }, index) => {
    const at = index * RECORD_SIZE;
    records[at] = id;
    records.set(start, at + START);
    if (goal.isPoint) records.set(goal.points[0], at + GOAL);
    else goals.set(index, goalFeed.pack(goal));
  });
  const layers = feed.next(new Set(queries.flatMap(({ query }) => query.limits.extra)));
  const layerIds = new Map<number, number[]>();
  const limits = queries.map(({ query: { limits } }, index) => {
    if (limits.extra.length === 0) return limits;
    layerIds.set(
      index,
      limits.extra.map((layer) => feed.idOf(layer)),
    );
    return { ...limits, extra: [] };
  });
  return { records, goals, limits, layerIds, layers };
}

/** @param copies the worker's layers, which this brings up to date */
export function unpackQueries(
  packed: PackedQueries,
  copies: Map<number, LayerStore>,
  goalCopies: GoalCopies,
): NumberedQuery[] {
  const { records, goals, limits, layerIds, layers } = packed;
  applyLayerNews(copies, layers);
  const placeAt = (at: number): Place => [records[at], records[at + 1], records[at + 2]];
  return limits.map((ownLimits, index) => {
    const at = index * RECORD_SIZE;
    const packedGoal = goals.get(index);
    const goal = packedGoal ? goalCopies.unpack(packedGoal) : pointGoal(placeAt(at + GOAL));
    const extra = layerIds.get(index)?.map((id) => copies.get(id) as LayerStore);
    const query = { start: placeAt(at + START), goal, limits: extra ? { ...ownLimits, extra } : ownLimits };
    return { id: records[at], query };
  });
}

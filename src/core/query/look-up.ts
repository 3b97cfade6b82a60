import { YES } from '../moves/moves';
import type { Answer } from './path';
import type { Query } from './query';
import type { Searcher } from './query-run';

/** Answers a query from the engine's hierarchy, if nothing that the query asks for could change that answer. */
export function lookUp({ moves, engine, interleaving }: Searcher, { start, goal, limits }: Query): Answer | undefined {
  if (!interleaving || !goal.isPoint || limits.maxExpansions < Infinity) return undefined;
  if (limits.avoid.length + limits.stopAt.length + limits.noStop.length + limits.extra.length > 0) return undefined;
  const end = goal.points[0];
  const answer = engine.lookUp?.(start, end);
  if (answer?.status !== 'unreachable') return answer && answer.cost <= limits.maxCost ? answer : undefined;
  const isPlain = !limits.closest && limits.maxCost === Infinity;
  return isPlain && moves.stands(...start) === YES && moves.stands(...end) === YES ? answer : undefined;
}

import { Regions } from '../regions/regions';
import { finish, unlimited, type Budget, type Job } from '../slices/budget';
import { lookUp } from './look-up';
import type { Answer } from './path';
import { MAX_WEIGHT, type Query } from './query';
import type { QueryRun, Searcher } from './query-run';
import type { Engines } from './shared-engines';

interface Asked extends Searcher {
  readonly engines: Engines;
  solve(query: Query, budget: Budget): Job<Answer>;
}

/** Whether a query has a path. It asks the engine, then the regions, and only then searches. */
export function isReachable(solver: Asked, query: Query, run: QueryRun): boolean {
  const { engine, engines, moves } = solver;
  const regions = (engines.regions ??= new Regions(moves));
  const ends = run.endsOf(query);
  if (ends) {
    const known = engine.connects(query.start, ends) ?? isFound(lookUp(solver, query));
    const verdict = known ?? regions.connects([query.start], ends);
    // Both know the map alone, on which a query can only close ways.
    if (verdict === false || (verdict && !run.filter.avoided && !run.filter.stopAt)) return verdict;
  }
  // Any path will do, so where costs differ the search heads straight for the goal. Where they do not, jumps are quicker.
  const usual = moves.costs.find(Number.isFinite);
  const isGreedy = moves.costs.some((cost) => cost < Infinity && cost !== usual) || query.limits.extra.length > 0;
  const limits = { ...query.limits, weight: isGreedy ? MAX_WEIGHT : 1 };
  const answer = finish(solver.solve({ ...query, limits }, unlimited()));
  if (ends && (answer.status !== 'found' || !run.filter.avoided)) regions.credit += answer.expanded;
  return answer.status === 'found';
}

function isFound(answer: { readonly status: string } | undefined): boolean | undefined {
  return answer && answer.status === 'found';
}

import { MovesSolver } from '../../core/query/moves-solver';
import type { Answer } from '../../core/query/path';
import type { Query } from '../../core/query/query';
import { COST_TOLERANCE, type Searcher } from '../../core/query/query-run';
import type { Budget, Job } from '../../core/slices/budget';
import { WalkEngine } from './wasm/walk-engine';

/** Answers a walker's queries. Those that ask for nothing but the way to a point, at once, go straight to the kernel. */
export class WalkSolver extends MovesSolver {
  override *solve(query: Query, budget: Budget, searcher: Searcher = this): Job<Answer> {
    const { engine, interleaving, moves } = searcher;
    const mayPause = budget.timed || budget.expansions < Infinity;
    const answer =
      engine instanceof WalkEngine && interleaving && !mayPause && isBare(query)
        ? engine.findAtOnce(query.start, query.goal.points[0], query.limits.maxCost * moves.unit * COST_TOLERANCE)
        : undefined;
    return answer ?? (yield* super.solve(query, budget, searcher));
  }
}

function isBare({ goal, limits }: Query): boolean {
  const { closest, maxExpansions, weight, avoid, stopAt, noStop, extra } = limits;
  const filters = avoid.length + stopAt.length + noStop.length + extra.length;
  return goal.isPoint && !closest && maxExpansions === Infinity && weight === 1 && filters === 0;
}

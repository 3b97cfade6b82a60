import type { FieldTable } from '../../../core/fields/table';
import { pointGoal, type GoalParts } from '../../../core/goals/goal';
import type { Point3 } from '../../../core/input/points';
import { filteredCost, filterOf, type Filter } from '../../../core/layers/filter';
import { NO } from '../../../core/moves/moves';
import { STOP_SIZE, type Route } from '../../../core/moves/route';
import { MovesSolver } from '../../../core/query/moves-solver';
import { noRoute, type Answer } from '../../../core/query/path';
import type { Limits, Query } from '../../../core/query/query';
import { JsEngine } from '../../../core/search/js-engine';
import { finish, unlimited, type Budget, type Job } from '../../../core/slices/budget';
import { CarefulSpace } from './careful-space';
import type { EditingMoves } from './editing-moves';
import { hopsOf, routeOf } from './hops';

/**
 * Answers the queries of a walker that digs or builds. The cheapest path on the unedited world can nearly always be
 * played, and then it is the answer. If it undoes itself or takes too many blocks, a slower search follows that
 * rehearses each move.
 */
export class EditingSolver extends MovesSolver {
  declare readonly moves: EditingMoves;
  /** Gives the solver of the same walker without `build`, if it has that rule. */
  withoutBuilding: (() => MovesSolver) | undefined = undefined;

  override *solve(query: Query, budget: Budget): Job<Answer> {
    const { moves } = this;
    const { blocks = Infinity, maxExpansions } = query.limits;
    if (blocks === 0 && this.withoutBuilding) return yield* this.withoutBuilding().solve(query, budget);
    const engine = new JsEngine((task) => new CarefulSpace(moves, task, blocks));
    const careful = { moves, engine, interleaving: undefined };
    for (let expanded = 0, isFirst = true; ; isFirst = false) {
      if (!this.canStartAt(query.start)) return noRoute('blocked-start', expanded);
      const { version } = moves.journal;
      const rest = { ...query, limits: { ...query.limits, maxExpansions: maxExpansions - expanded } };
      const answer = yield* super.solve(rest, budget, isFirst ? this : careful);
      answer.expanded = expanded += answer.expanded;
      if (this.#makePlayable(answer, query)) return answer;
      if (!isFirst && version === moves.journal.version) throw new Error('a rehearsed path cannot be played');
    }
  }

  /** That a way exists on the unedited world does not tell that it can be played. */
  override isReachable(query: Query): boolean {
    return finish(this.solve(query, unlimited())).status === 'found';
  }

  override flood(goal: GoalParts, limits: Limits, backward: boolean): [FieldTable, Filter] {
    const hasSource = backward || this.canStartAt(goal.points[0]);
    return super.flood(hasSource ? goal : { points: [], areas: [], isPoint: true }, limits, backward);
  }

  /** A field's costs are those of the unedited world. Its ways are made playable on the map as it is when they are read. */
  rehearse(way: Answer, limits: Limits, goal?: GoalParts): Answer {
    const points = this.moves.shape.pointsOf(way.route as Route) as Point3[];
    const query = { start: points[0], goal: goal ?? pointGoal(points[points.length - 1]), limits };
    const holds = this.moves.costOf(points) < Infinity && this.#makePlayable(way, query);
    return holds ? way : finish(this.solve(query, unlimited()));
  }

  canStartAt(start: Point3): boolean {
    return !this.moves.isLoaded(start) || this.moves.unedited.stands(...start) !== NO;
  }

  /** Adds its edits to an answer's route, if it can be played. One that a limit has cut short may end earlier still. */
  #makePlayable(answer: Answer, { start, limits }: Query): boolean {
    const { moves } = this;
    if (!answer.route) return true;
    const hops = hopsOf(moves.ground, answer.route);
    const count = moves.rehearsal.countPlayable(hops, limits.blocks ?? Infinity);
    if (count < hops.length) {
      if (answer.status === 'found' || answer.expanded < limits.maxExpansions) return false;
      hops.length = count;
      const places = [start, ...hops.map(({ to }): Point3 => [to.x, to.y, to.z])];
      answer.cost = filteredCost(moves, places, filterOf(moves, limits, start));
    }
    answer.route = count > 0 ? routeOf(hops) : answer.route.subarray(0, STOP_SIZE);
    return true;
  }
}

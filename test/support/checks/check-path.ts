import { failuresOf, standsAtEnd } from '../oracle/failures';
import type { Filter } from '../oracle/filter';
import { distanceLeft, isReached, reachedAt } from '../oracle/goals';
import { bestCost, type Oracle, type Survey } from '../oracle/oracle';
import { canStartAt, isPoint, keyOf, NO, UNKNOWN, YES, type Goal, type Point } from '../oracle/space';
import { BlockSurvey } from '../oracle/playing';
import { checkSteps } from './check-steps';
import { checkNoPoints, checkPoints, type AnyPath } from './check-points';
import { ensure, ensureSame, maybeWithin, PROMISED, ROUNDING, surelyWithin, Violation } from './ensure';

export interface Options extends Filter {
  closest?: boolean;
  maxCost?: number;
  maxExpansions?: number;
  weight?: number;
  blocks?: number;
}

/** The claims that compare an answer with the best one. */
const OF_THE_BEST = ['the status is right', 'the path is the cheapest', 'closest ends at the least distance'];

/** All that is promised about the answer to one query. */
export class ExpectedPath {
  readonly best: number;
  readonly statuses: string[];
  private readonly survey: Survey;
  private undoesItself?: boolean;
  private placesLeft?: { cost: number; left: number }[];

  constructor(
    private oracle: Oracle,
    private readonly start: Point,
    private readonly goal: Goal,
    private readonly options: Options = {},
  ) {
    if (options.blocks === 0) this.oracle = oracle = oracle.withoutBuilding();
    const survey = oracle.survey(start, options);
    this.survey = survey.space.standsUnedited
      ? new BlockSurvey(survey.space, start as number[], options.blocks)
      : survey;
    this.best = bestCost(this.survey, goal);
    this.statuses = this.allowedStatuses(oracle);
  }

  check(path: AnyPath): void {
    checkSteps(this.oracle, this.survey.space, path, this.options.blocks);
    try {
      this.checkAnswer(path);
    } catch (error) {
      if (!(error instanceof Violation && OF_THE_BEST.includes(error.claim) && this.mayUndoItself())) throw error;
      if (path.points.length > 0) checkPoints(this.survey.space, this.start, path);
      ensure(!path.found || isReached(this.survey.space, this.goal, path.points.at(-1)!), 'it arrives', path.points);
    }
  }

  /** Whether a best path of a walker that digs or builds cannot be played. It may then give a worse answer. */
  mayUndoItself(): boolean {
    const { survey, goal, options } = this;
    if (!(survey instanceof BlockSurvey)) return false;
    const { space, reach } = survey;
    const places = [...reach.values()]
      .filter(({ point, cost }) => maybeWithin(cost, options.maxCost) && !space.isNoStop?.(point))
      .map((place) => ({ ...place, left: distanceLeft(space, goal, place.point) }));
    const least = Math.min(...places.map(({ left }) => left));
    const nearest = places.filter(({ left }) => left <= least + ROUNDING);
    const slack = (options.weight ?? 1) * (1 + PROMISED);
    const ends = nearest.filter(({ cost }) => least > 0 || cost <= nearest[0].cost * slack).map(({ point }) => point);
    return (this.undoesItself ??= survey.mayUndoItself(this.oracle, ends, slack));
  }

  private checkAnswer(path: AnyPath): void {
    const { status, found, cost, expanded } = path;
    const { statuses, best, options } = this;
    ensure(statuses.includes(status), 'the status is right', { status, statuses, cost, best });
    ensure(found === (status === 'found'), 'found follows the status', { found, status });
    this.checkWork(status, expanded);
    const reached = found ? reachedAt(this.survey.space, this.goal, path.points.at(-1)!) : undefined;
    ensureSame(['reached' in path, path.reached], [reached !== undefined, reached], 'a path says what it reached');

    if (found) this.checkFound(path);
    else if (options.closest && canStartAt(this.survey.space, this.start) === YES) this.checkClosest(path);
    else checkNoPoints(path);
  }

  private allowedStatuses(oracle: Oracle): string[] {
    const { survey, start, goal, best } = this;
    const { maxCost, maxExpansions } = this.options;
    const startStands = standsAtEnd(oracle, { ...survey.space, stands: (p) => canStartAt(survey.space, p) }, start);
    if (startStands === NO) return ['blocked-start'];
    if (isPoint(goal) && standsAtEnd(oracle, survey.space, goal) === NO) return ['blocked-goal'];
    if (startStands === UNKNOWN) return ['unloaded'];

    const statuses = best === Infinity ? failuresOf(oracle, survey, goal) : [];
    if (maybeWithin(best, maxCost)) statuses.push('found');
    if (maxExpansions !== undefined || (maxCost !== undefined && !surelyWithin(best, maxCost))) statuses.push('limit');
    return statuses;
  }

  private checkWork(status: string, expanded: number): void {
    const { maxCost, maxExpansions = Infinity } = this.options;
    const evidence = { status, expanded, maxExpansions };
    ensure(Number.isInteger(expanded) && expanded >= 0, 'expanded is a count', evidence);
    ensure(expanded <= maxExpansions, 'the search keeps to maxExpansions', evidence);
    if (status === 'limit' && (maxCost === undefined || surelyWithin(this.best, maxCost))) {
      ensure(expanded === maxExpansions, 'the search gives up no earlier than maxExpansions', evidence);
    }
  }

  private checkFound(path: AnyPath): void {
    const { space } = this.survey;
    checkPoints(space, this.start, path);
    ensure(isReached(space, this.goal, path.points.at(-1)!), 'the path ends in the goal', path.points);
    if (isReached(space, this.goal, this.start)) {
      ensure(path.points.length === 1, 'a start in the goal is the whole path', path.points);
    }
    this.checkCost(path, this.best);
  }

  private checkCost({ cost, points }: AnyPath, best: number): void {
    const { weight = 1, maxCost } = this.options;
    ensure(cost <= best * weight * (1 + PROMISED), 'the path is the cheapest', { cost, best, weight, points });
    ensure(maybeWithin(cost, maxCost), 'the path keeps to maxCost', { cost, maxCost, points });
  }

  private checkClosest(path: AnyPath): void {
    const { space, reach } = this.survey;
    const { maxCost, maxExpansions = Infinity } = this.options;
    checkPoints(space, this.start, path);
    const end = path.points.at(-1)!;
    const left = distanceLeft(space, this.goal, end);
    ensure(!space.isNoStop?.(end), 'closest ends where the agent may stop', end);

    if (path.expanded >= maxExpansions) {
      const atStart = distanceLeft(space, this.goal, this.start);
      ensure(left <= atStart + ROUNDING, 'closest ends no further off than the start', { end, left, atStart });
      ensure(maybeWithin(path.cost, maxCost), 'the path keeps to maxCost', { cost: path.cost, maxCost });
      return;
    }
    this.placesLeft ??= [...reach.values()]
      .filter(({ point, cost }) => surelyWithin(cost, maxCost) && !space.isNoStop?.(point))
      .map(({ point, cost }) => ({ point, cost, left: distanceLeft(space, this.goal, point) }));
    const nearer = this.placesLeft.find((place) => place.left < left - ROUNDING);
    ensure(!nearer, 'closest ends at the least distance', { end, left, nearer });
    const cheapestEqual = this.placesLeft.find((place) => place.left === left) ?? reach.get(keyOf(end))!;
    this.checkCost(path, cheapestEqual.cost);
  }
}

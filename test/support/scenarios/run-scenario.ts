import { ExpectedField, type AnyField } from '../checks/check-field';
import { ExpectedPath } from '../checks/check-path';
import type { AnyPath } from '../checks/check-points';
import { ensure, ensureSame, isClose, ROUNDING, Violation } from '../checks/ensure';
import type { Filter } from '../oracle/filter';
import { GraphModel } from '../oracle/graph-model';
import type { Oracle } from '../oracle/oracle';
import type { Point } from '../oracle/space';
import { walkPath } from '../oracle/walk-path';
import { Contender, setups, type Setup } from './contender';
import { FollowedField } from './followed-field';
import { editOracle, oracleFor, type FieldQuery, type PathQuery, type Scenario } from './scenario';

const MAX_UPDATES = 2;

/** A violation, or an error of the package, with the finder that it came from. */
export class Failure extends Error {
  readonly claim: string;

  constructor(setup: Setup, step: number, cause: unknown) {
    super(
      `step ${step} on ${JSON.stringify(setup)}: ${cause instanceof Violation ? cause.message : (cause as Error).stack}`,
    );
    this.claim = cause instanceof Violation ? cause.claim : String(cause).replace(/[-\d.]+/g, '');
  }
}

/** Plays a scenario on every setup and holds each answer to the oracle. Returns the status of each `findPath`. */
export function runScenario(scenario: Scenario): string[] {
  return new Run(scenario).play();
}

class Run {
  private readonly oracle: Oracle;
  private readonly contenders: Contender[];
  private readonly statuses: string[] = [];
  /** Checks of results that stay unread until every edit has been made. */
  private readonly finalChecks: (() => void)[] = [];
  private earlierPoints: Point[] = [];
  private index = 0;
  /** The latest field, and whether there have been edits since it was last updated. */
  private followed?: FollowedField;
  private isEdited = false;

  constructor(private readonly scenario: Scenario) {
    this.oracle = oracleFor(scenario.map, scenario.agent);
    const extra = {
      ...setups[setups.length - 1],
      ...(scenario.steps.length % 2 ? { reloads: true } : { slices: true }),
    };
    this.contenders = (scenario.updatesAtOnce ? setups : [...setups, extra]).map(
      (setup) => new Contender(scenario, setup),
    );
  }

  play(): string[] {
    this.scenario.steps.forEach((step, index) => {
      this.index = index;
      if (step === 'prepare' || Array.isArray(step)) {
        if (step !== 'prepare') editOracle(this.oracle, step);
        this.onEach((contender) => contender.apply(step));
        this.isEdited = true;
        if (this.scenario.updatesAtOnce) this.updateField();
      } else if (step.call === 'findPath') {
        this.updateField(index % 4 === 0 ? step : undefined);
        if (!this.scenario.updatesAtOnce) this.askPath(step);
      } else {
        this.askField(step);
      }
    });
    for (const check of this.finalChecks) check();
    return this.statuses;
  }

  private updateField(trip?: PathQuery): void {
    const { followed } = this;
    if (!followed || followed.isLost || (followed.updates >= MAX_UPDATES && !this.scenario.updatesAtOnce)) return;
    if (this.isEdited || trip) followed.update(trip);
    this.isEdited = false;
  }

  private onEach<T>(action: (contender: Contender, position: number) => T, step = this.index): T[] {
    return this.contenders.map((contender, position) => {
      try {
        return action(contender, position);
      } catch (error) {
        throw new Failure(contender.setup, step, error);
      }
    });
  }

  private askPath(query: PathQuery): void {
    const { start, goal, options, slice } = query;
    const filter = { avoid: options.avoid, stopAt: options.stopAt, noStop: options.noStop, extra: options.extra };
    const expected = new ExpectedPath(this.oracle, start, goal, options);
    const isEditor = this.oracle.space().standsUnedited !== undefined;
    const paths = this.onEach((contender) => {
      const path = contender.finder.findPath(start, contender.realGoal(goal), contender.real(options));
      expected.check(path);
      const reachable = contender.finder.isReachable(start, contender.realGoal(goal), contender.real(filter));
      const plain = isEditor ? new ExpectedPath(this.oracle, start, goal, filter) : expected;
      const isRight = reachable === plain.best < Infinity || (!reachable && plain.mayUndoItself());
      ensure(isRight, 'isReachable says whether there is a path', { reachable });
      if (slice) {
        const sliced = contender.findSliced(start, goal, options, slice);
        ensureSame(answerOf(sliced), answerOf(path), 'slices do not change the answer');
      }
      return path;
    });
    this.statuses.push(paths[0].status);

    // The first setup is plain A* too.
    this.onEach(({ setup }, i) => {
      if (i === 0 || setup.algorithm !== 'astar') return;
      ensureSame(paths[i].points, paths[0].points, "both engines give the same points under 'astar'");
    });
    this.checkCostOf(paths[0].points, filter);
    if (this.index === this.scenario.steps.length - 1) this.checkWithoutEarlierQueries(query, paths);
    else if (this.statuses.length % 3 === 1) this.checkReadLate(query, paths);
  }

  /** Prices the new points, the same backwards and with one left out, and the last query's on the map as it is now. */
  private checkCostOf(points: Point[], filter: Filter): void {
    const { model } = this.oracle;
    const earlier = this.earlierPoints.filter((id) => !(model instanceof GraphModel) || model.has(id as number));
    for (const trial of [points, [...points].reverse(), points.filter((_, i) => i !== 1), earlier]) {
      const options = this.index % 2 === 0 ? filter : {};
      const space = this.oracle.space(options, trial[0]);
      const expected = trial.length > 0 && space.isNoStop?.(trial.at(-1)!) ? Infinity : walkPath(space, trial).cheapest;
      this.onEach((contender) => {
        const actual = contender.finder.costOf(trial, contender.real(options));
        ensure(isClose(actual, expected, ROUNDING), 'costOf prices the points', { trial, actual, expected });
      });
    }
    if (points.length > 1) this.earlierPoints = points;
  }

  private checkWithoutEarlierQueries({ start, goal, options }: PathQuery, paths: AnyPath[]): void {
    this.onEach(({ setup }, i) => {
      // A query takes in edits, which leaves more of the next slice for preparing.
      if (setup.slices) return;
      const twin = new Contender(this.scenario, setup);
      for (const step of this.scenario.steps) if (step === 'prepare' || Array.isArray(step)) twin.apply(step);
      const first = twin.finder.findPath(start, twin.realGoal(goal), twin.real(options));
      ensureSame(answerOf(paths[i]), answerOf(first), 'earlier queries do not change an answer');
    });
  }

  private checkReadLate({ start, goal, options }: PathQuery, paths: AnyPath[]): void {
    const unread = this.onEach((contender) =>
      contender.finder.findPath(start, contender.realGoal(goal), contender.real(options)),
    );
    this.atTheEnd((i) =>
      ensureSame(answerOf(unread[i]), answerOf(paths[i]), 'a repeated query, read late, is the same'),
    );
  }

  private askField(query: FieldQuery): void {
    const { call, source, options, probes } = query;
    this.followed = new FollowedField(this.oracle, query, (action) => this.onEach(action));
    this.isEdited = false;
    const expected = new ExpectedField(this.oracle, call, source, options);
    // The edits along a path are worked out when it is read.
    const hasFixedPaths = !this.oracle.space().standsUnedited;
    const readings = this.onEach((contender) => {
      const field = contender.finder[call](contender.realGoal(source), contender.real(options));
      expected.check(field, probes);
      return readField(field, probes, hasFixedPaths);
    });
    const unread = this.onEach((contender) =>
      contender.finder[call](contender.realGoal(source), contender.real(options)),
    );
    this.atTheEnd((i) => ensureSame(readField(unread[i], probes, hasFixedPaths), readings[i], 'a field is a snapshot'));
  }

  private atTheEnd(check: (position: number) => void): void {
    const step = this.index;
    this.finalChecks.push(() => this.onEach((_, position) => check(position), step));
  }
}

function answerOf({ status, cost, points, corners, reached, steps }: AnyPath): object {
  return { status, cost, points, corners, reached, steps };
}

function readField(field: AnyField, probes: Point[], withPaths: boolean): object {
  // What a path has `reached` is judged when it is asked for, by sight and waypoints as they are by then.
  const wayOf = (p: Point) => withPaths && answerOf({ ...field.path(p), reached: undefined });
  return { probes: probes.map((p) => [field.costAt(p), field.next(p), wayOf(p)]), all: [...field] };
}

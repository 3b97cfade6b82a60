import { costsTo, type Reach } from '../oracle/dijkstra';
import { isReached, reachedAt } from '../oracle/goals';
import type { Oracle } from '../oracle/oracle';
import { keyOf, samePoint, type Goal, type Point, type Space } from '../oracle/space';
import { readingsOf } from '../oracle/walk-path';
import { ExpectedPath, type Options } from './check-path';
import { checkSteps } from './check-steps';
import { checkNoPoints, checkPoints, type AnyPath } from './check-points';
import { ensure, isClose, maybeWithin, PROMISED, surelyWithin } from './ensure';

export interface AnyField extends Iterable<[Point, number]> {
  costAt(point: Point): number;
  next(point: Point): Point | undefined;
  path(point: Point): AnyPath;
  update(options?: { goal?: Goal }): boolean;
  directionAt(position: Point): number[] | undefined;
}

/** All that is promised about a `fieldTo` or a `fieldFrom`. Its source is the goal or the start. */
export class ExpectedField {
  private readonly space: Space;
  private readonly reach: Reach;
  private readonly maxCost?: number;

  constructor(
    private readonly oracle: Oracle,
    private readonly call: 'fieldTo' | 'fieldFrom',
    private readonly source: Goal,
    private readonly options: Options = {},
  ) {
    this.maxCost = options.maxCost;
    if (call === 'fieldFrom') {
      ({ space: this.space, reach: this.reach } = oracle.survey(source as Point, options));
    } else {
      this.space = oracle.space(options);
      const goals = this.space.places().filter((place) => this.isSource(place));
      this.reach = costsTo(this.space, goals);
    }
  }

  /** Checks every cost, then `next` and `path` at the probes and at a few of the field's own places. */
  check(field: AnyField, probes: Point[]): void {
    const entries = [...field];
    const listed = this.checkCosts(field, entries);
    const spread = entries.length === 0 ? [] : [0, 0.3, 0.7, 1].map((at) => Math.floor(at * (entries.length - 1)));
    for (const point of [...probes, ...spread.map((index) => entries[index][0])]) {
      if (listed.has(keyOf(point))) {
        this.checkPath(field, point);
        this.checkNext(field, point, this.reach.size);
      } else if (this.space.isNoStop?.(point) && field.next(point) !== undefined) {
        // A way may begin on such a place or lead through it, but not end there.
        this.checkNext(field, point, this.reach.size);
        if (this.call === 'fieldTo') this.checkPath(field, point);
        else ensure(field.costAt(point) === Infinity && !field.path(point).found, 'no path ends on noStop', point);
      } else {
        ensure(!surelyWithin(this.bestAt(point), this.maxCost), 'a field leads on from noStop', point);
        checkOutside(field, point);
      }
    }
  }

  private isSource(place: Point): boolean {
    return isReached(this.space, this.source, place);
  }

  private bestAt(point: Point): number {
    return this.reach.get(keyOf(point))?.cost ?? Infinity;
  }

  private checkCosts(field: AnyField, entries: [Point, number][]): Set<number> {
    const listed = new Set<number>();
    let previous = 0;
    for (const [point, cost] of entries) {
      const evidence = { point, cost, best: this.bestAt(point), costAt: field.costAt(point), previous };
      ensure(isClose(cost, evidence.best), 'a field holds the least costs', evidence);
      ensure(maybeWithin(evidence.best, this.maxCost), 'a field keeps to maxCost', evidence);
      ensure(evidence.costAt === cost, 'costAt agrees with iteration', evidence);
      ensure(cost >= previous, 'a field iterates cheapest first', evidence);
      ensure(!listed.has(keyOf(point)), 'a field lists a place once', evidence);
      ensure(!this.space.isNoStop?.(point), 'a field leaves out noStop', evidence);
      listed.add(keyOf(point));
      previous = cost;
    }
    for (const [key, place] of this.reach) {
      if (this.space.isNoStop?.(place.point)) continue;
      ensure(listed.has(key) || !surelyWithin(place.cost, this.maxCost), 'a field lists every place in range', place);
    }
    return listed;
  }

  private checkPath(field: AnyField, point: Point): void {
    const path = field.path(point);
    const { status, cost, points } = path;
    const evidence = { point, status, cost, points, best: this.bestAt(point) };
    checkSteps(this.oracle, this.space, path);
    if (this.space.standsUnedited && !isClose(cost, evidence.best)) return this.checkReplanned(path, point);
    ensure(status === 'found' && path.found, "a field's path is found", evidence);
    checkPoints(this.space, this.call === 'fieldTo' ? point : (this.source as Point), path, PROMISED);
    const end = points.at(-1)!;
    ensure(this.call === 'fieldTo' ? this.isSource(end) : samePoint(end, point), "a field's path arrives", evidence);
    ensure(path.reached === reachedAt(this.space, this.source, end), "a field's path says what it reached", evidence);
    ensure(isClose(cost, evidence.best), "a field's path is the cheapest", evidence);
  }

  /** A field's way that cannot be played is searched for anew. */
  private checkReplanned(path: AnyPath, point: Point): void {
    const [start, goal] = this.call === 'fieldTo' ? [point, this.source] : [this.source as Point, point];
    new ExpectedPath(this.oracle, start, goal, this.options).check(path);
  }

  private checkNext(field: AnyField, point: Point, places: number): void {
    let here = point;
    for (let steps = 0; !this.isSource(here); steps++) {
      const next = field.next(here);
      ensure(next !== undefined && steps < places, 'following next arrives', { point, here, steps });
      const hops = this.call === 'fieldTo' ? readingsOf(this.space, here, next) : readingsOf(this.space, next, here);
      ensure(hops.length > 0, 'next is one legal step', { here, next });
      ensure(this.isSource(next) || !this.space.isStop?.(next), 'next crosses no stop', { here, next });
      const byNext = this.bestAt(next) + Math.min(...hops.map((hop) => hop.cost));
      const evidence = { here, next, byNext, best: this.bestAt(here) };
      ensure(this.space.turnCost > 0 || isClose(byNext, evidence.best), 'next lies on a cheapest path', evidence);
      here = next;
    }
    ensure(field.next(here) === undefined, 'next is undefined on arrival', { here, next: field.next(here) });
  }
}

function checkOutside(field: AnyField, point: Point): void {
  const path = field.path(point);
  const evidence = { point, costAt: field.costAt(point), next: field.next(point), status: path.status };
  const isOutside = evidence.costAt === Infinity && evidence.next === undefined && path.status === 'unreachable';
  ensure(isOutside, 'a point outside a field has no cost, step or path', evidence);
  checkNoPoints(path);
}

import { ExpectedField, type AnyField } from '../checks/check-field';
import { ensure, ensureSame } from '../checks/ensure';
import { GraphModel } from '../oracle/graph-model';
import type { Oracle } from '../oracle/oracle';
import type { Goal, Point } from '../oracle/space';
import type { Contender } from './contender';
import type { FieldQuery } from './scenario';

/** Does something for each contender, and says whose fault an error is. */
export type OnEach = <T>(action: (contender: Contender, position: number) => T) => T[];

/** One field of each contender, which is told to `update` as the scenario goes on. */
export class FollowedField {
  updates = 0;
  private readonly fields: AnyField[];
  private source: Goal;

  constructor(
    private readonly oracle: Oracle,
    private readonly query: FieldQuery,
    private readonly onEach: OnEach,
  ) {
    this.source = query.source;
    this.fields = onEach((contender) => contender.finder[query.call](query.source, contender.real(query.options)));
  }

  /** The oracle has no answer for a goal that names a waypoint which has since been removed. */
  get isLost(): boolean {
    const { model } = this.oracle;
    const isGone = (part: unknown): boolean =>
      typeof part === 'number'
        ? !(model as GraphModel).has(part)
        : typeof part === 'object' && part !== null && 'anyOf' in part && (part.anyOf as Goal[]).some(isGone);
    // A goal near a waypoint keeps the position that it was given, and the oracle would follow the waypoint.
    const isAnchored = /"(near|awayFrom|inside)":\[?\d+(,\d+\])?[,}]/.test(JSON.stringify(this.source));
    return model instanceof GraphModel && (isGone(this.source) || isAnchored);
  }

  /** @param trip if given, the field is moved to its goal or its start */
  update(trip?: { start: Point; goal: Goal }): void {
    const { call, options, probes } = this.query;
    const goal = call === 'fieldTo' ? trip?.goal : trip?.start;
    this.source = goal ?? this.source;
    this.updates++;
    const expected = new ExpectedField(this.oracle, call, this.source, options);
    const readings = this.onEach(({ setup }, i) => {
      // A finder that is saved and loaded has another map by now.
      if (setup.reloads) return undefined;
      const field = this.fields[i];
      const before = readAll(field);
      const hasChanged = field.update(goal === undefined ? undefined : { goal });
      expected.check(field, probes);
      const after = readAll(field);
      ensure(hasChanged || after === before, 'update says when a field has changed', { before, after });
      ensure(!field.update(), 'a second update changes nothing', {});
      return after;
    });
    this.onEach(({ setup }, i) => {
      if (setup.algorithm === 'astar' && !setup.reloads)
        ensureSame(readings[i], readings[0], "both engines update alike under 'astar'");
    });
  }
}

function readAll(field: AnyField): string {
  return Array.from(field, ([point, cost]) => `${String(point)} ${cost} ${String(field.next(point))}`)
    .sort()
    .join();
}

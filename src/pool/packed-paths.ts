import type { AnyAnswer, PathStatus } from '../core/query/path';

export interface NumberedAnswer extends AnyAnswer {
  readonly id: number;
}

/** Answers as a message. The pool's thread makes a route's points only when they are read. */
export interface PackedPaths {
  readonly ids: readonly number[];
  readonly statuses: readonly PathStatus[];
  readonly costs: readonly number[];
  readonly expanded: readonly number[];
  /** The key of the goal that each has reached, if it had a choice. */
  readonly reached: readonly (number | undefined)[];
  /** Every route, one after the other. */
  readonly routes: Int32Array | Float64Array;
  /** Where each route ends in `routes`. */
  readonly ends: readonly number[];
}

export function packPaths(answers: readonly NumberedAnswer[]): PackedPaths {
  let length = 0;
  const ends = answers.map(({ route }) => (length += route?.length ?? 0));
  const isReal = answers.some(({ route }) => route instanceof Float64Array);
  const routes = isReal ? new Float64Array(length) : new Int32Array(length);
  answers.forEach(({ route }, index) => route && routes.set(route, ends[index] - route.length));
  return {
    ids: answers.map(({ id }) => id),
    statuses: answers.map(({ status }) => status),
    costs: answers.map(({ cost }) => cost),
    expanded: answers.map(({ expanded }) => expanded),
    reached: answers.map(({ reached }) => reached?.key),
    routes,
    ends,
  };
}

export function unpackPaths({ statuses, costs, expanded, routes, ends }: PackedPaths): AnyAnswer[] {
  return statuses.map((status, index) => {
    const route = routes.subarray(index === 0 ? 0 : ends[index - 1], ends[index]);
    return { status, cost: costs[index], expanded: expanded[index], route: route.length > 0 ? route : undefined };
  });
}

export type Cell = readonly [x: number, y: number];
export type Voxel = readonly [x: number, y: number, z: number];

/** A question with a known answer. */
export interface Query<Point> {
  /** Pairs a query with its variants under other rules, so that ratios compare like with like. */
  readonly id: number;
  readonly start: Point;
  readonly goal: Point;
  /** The cost of the cheapest path, or `Infinity` if there is none. */
  readonly cost: number;
  /** Whether `cost` was read from a scenario file, which may round it to two decimals. */
  readonly published?: boolean;
}

/** Throws unless `cost` is that of the query's cheapest path. */
export function checkCost(who: string, query: Query<unknown>, cost: number): void {
  const tolerance = query.published ? 0.01 + 1e-5 * query.cost : 2e-6 * query.cost;
  const right = query.cost === Infinity ? cost === Infinity : Math.abs(cost - query.cost) <= tolerance;
  if (!right) throw wrongAnswer(who, query, cost);
}

/** Throws unless there is a path exactly when there should be one, whatever it costs. */
export function checkArrival(who: string, query: Query<unknown>, cost: number): void {
  if (Number.isNaN(cost) || (cost === Infinity) !== (query.cost === Infinity)) throw wrongAnswer(who, query, cost);
}

function wrongAnswer(who: string, { start, goal, cost: expected }: Query<unknown>, cost: number): Error {
  const trip = `from ${JSON.stringify(start)} to ${JSON.stringify(goal)}`;
  const got = Number.isNaN(cost) ? 'an illegal path' : `cost ${cost}`;
  return new Error(`wrong answer from ${who}, ${trip}: ${got}, expected cost ${expected}`);
}

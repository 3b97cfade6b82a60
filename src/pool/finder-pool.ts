import { checkSignal } from '../core/slices/background';
import { solverOf, type BaseFinder } from '../core/query/base-finder';
import type { Finder } from '../core/query/finder';
import type { Path } from '../core/query/path';
import { PATH_OPTIONS, type Call, type Query } from '../core/query/query';
import { checkIterable } from '../core/input/rules';
import type { AsyncPathOptions, Goal } from '../core/query/types';
import { checkCallback, checkKeys, checkWhole, wrongType } from '../core/input/checks';
import type { Solver } from '../core/query/solver';
import { Dispatcher } from './dispatcher';
import { defaultWorkerCount, spawnWorker } from './spawn';
import type { PoolBatchOptions, PoolOptions, PoolQuery } from './types';

const MAX_WORKERS = 256;

const FIND_PATH: Call = { name: 'FinderPool.findPath', options: [...PATH_OPTIONS, 'signal'] };
const BATCH_QUERY: Call = { name: 'a query of findPaths', options: ['start', 'goal', ...PATH_OPTIONS] };

/**
 * Answers a finder's queries on other threads. Each worker keeps a copy of the map, to which the pool carries edits
 * and calls of `prepare()`. A query sees every edit made before the call, and may see later ones.
 *
 * @example
 * const pool = new FinderPool(finder, { workers: 2 });
 * const path = await pool.findPath([0, 1], [3, 1]);
 */
export class FinderPool<Point, Input = Point, Position = Input> {
  /** @internal */
  declare private readonly dispatcher: Dispatcher;

  /** Starts the workers. While no query waits, they do not keep Node alive. */
  constructor(finder: Finder<Point, Input, Position> | BaseFinder<Point, Input, Position>, options?: PoolOptions) {
    const solver = solverOf(finder, 'FinderPool');
    checkKeys(options, ['workers', 'createWorker'], 'option', 'FinderPool');
    const { workers = defaultWorkerCount(), createWorker = spawnWorker } = options ?? {};
    checkCallback(createWorker, 'createWorker');
    const dispatcher = new Dispatcher(solver, checkWhole(workers, 1, MAX_WORKERS, 'workers'), createWorker);
    // Sealed and not writable, so that frameworks which wrap objects in proxies must leave it as it is.
    Object.defineProperty(this, 'dispatcher', { value: Object.seal(dispatcher) });
  }

  /** Finds the cheapest path, as the finder's own `findPath` would. The arguments are checked and copied now. */
  async findPath(start: Input, goal: Goal<Input, Position>, options?: AsyncPathOptions<Input>): Promise<Path<Point>> {
    const { dispatcher } = this;
    const query = dispatcher.solver.readQuery(start, goal, options, FIND_PATH);
    const [path] = await dispatcher.answer([query], checkSignal(options?.signal));
    return path as Path<Point>;
  }

  /** Shares a batch among the workers, and gives its paths in the order of the queries. */
  async findPaths(queries: Iterable<PoolQuery<Input, Position>>, options?: PoolBatchOptions): Promise<Path<Point>[]> {
    const { dispatcher } = this;
    checkKeys(options, ['signal'], 'option', 'FinderPool.findPaths');
    const checked = Array.from(checkIterable(queries, 'queries', '{ start, goal }'), (query, index) =>
      readBatchQuery(dispatcher.solver, query, index),
    );
    return (await dispatcher.answer(checked, checkSignal(options?.signal))) as Path<Point>[];
  }

  /** Stops the workers for good. Queries that still wait are rejected, as are later ones. */
  close(): Promise<void> {
    return this.dispatcher.close();
  }
}

function readBatchQuery(solver: Solver, query: unknown, index: number): Query {
  if (typeof query !== 'object' || query === null || !('start' in query && 'goal' in query)) {
    throw wrongType(query, '{ start, goal }', `queries[${index}]`);
  }
  try {
    // Queries without options share one set of limits, which then travels only once.
    const hasOptions = Object.keys(query).some((key) => key !== 'start' && key !== 'goal');
    return solver.readQuery(query.start, query.goal, hasOptions ? query : undefined, BATCH_QUERY);
  } catch (error) {
    if (error instanceof RangeError) throw new RangeError(`queries[${index}]: ${error.message}`);
    if (error instanceof TypeError) throw new TypeError(`queries[${index}]: ${error.message}`);
    throw error;
  }
}

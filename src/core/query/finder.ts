import { checkKeys, checkNumber } from '../input/checks';
import { checkSignal, findInBackground } from '../slices/background';
import { finish, unlimited } from '../slices/budget';
import { readSource } from '../fields/field';
import type { FlowField } from '../fields/types';
import { filteredCost, filterOf } from '../layers/filter';
import type { GoalSet } from '../goals/goal-set';
import { BaseFinder, SOLVER } from './base-finder';
import { lookUp } from './look-up';
import type { MovesSolver } from './moves-solver';
import type { Path } from './path';
import { FILTER_OPTIONS, PATH_OPTIONS, readLimits, readPlaces, readQuery, type Call } from './query';
import type { AsyncPathOptions, FieldOptions, Goal, NearestOptions, PathOptions, ReachOptions } from './types';

const FIND_PATH: Call = { name: 'findPath', options: PATH_OPTIONS };
const FIND_PATH_ASYNC: Call = { name: 'findPathAsync', options: [...PATH_OPTIONS, 'signal'] };
const IS_REACHABLE: Call = { name: 'isReachable', options: FILTER_OPTIONS };
const COST_OF: Call = { name: 'costOf', options: FILTER_OPTIONS };
const FIELD_TO: Call = { name: 'fieldTo', options: ['maxCost', ...FILTER_OPTIONS] };
const FIELD_FROM: Call = { name: 'fieldFrom', options: ['maxCost', ...FILTER_OPTIONS] };

/** A path, or its points. */
export type PathOrPoints<Point> = { readonly points: readonly Point[] } | readonly Point[];

/**
 * The queries that every finder of places answers.
 *
 * @typeParam Point what it returns
 * @typeParam Input what it takes as a point
 * @typeParam Position what it takes as a position, which may be fractional or off the map
 */
export abstract class Finder<Point, Input = Point, Position = Input> extends BaseFinder<Point, Input, Position> {
  /** @internal */
  declare readonly [SOLVER]: MovesSolver;

  /** Finds the cheapest path. No route is a status, not an error. */
  findPath<Data = Path<Point>['reached']>(
    start: Input,
    goal: Goal<Input, Position> | GoalSet<Data>,
    options?: PathOptions<Input>,
  ): Path<Point, Data> {
    const solver = this[SOLVER];
    const query = readQuery(solver.moves, start, goal, options, FIND_PATH);
    return solver.pathOf(lookUp(solver, query) ?? finish(solver.solve(query, unlimited()))) as Path<Point>;
  }

  /** Like `findPath`, but searches in short slices that leave the event loop and rendering their turn. */
  async findPathAsync<Data = Path<Point>['reached']>(
    start: Input,
    goal: Goal<Input, Position> | GoalSet<Data>,
    options?: AsyncPathOptions<Input>,
  ): Promise<Path<Point, Data>> {
    const solver = this[SOLVER];
    const query = readQuery(solver.moves, start, goal, options, FIND_PATH_ASYNC);
    return (await findInBackground(solver, query, checkSignal(options?.signal))) as Path<Point>;
  }

  /** Whether `findPath` would find a path. */
  isReachable(start: Input, goal: Goal<Input, Position>, options?: ReachOptions<Input>): boolean {
    const solver = this[SOLVER];
    return solver.isReachable(readQuery(solver.moves, start, goal, options, IS_REACHABLE));
  }

  /** The nearest place to a position where the agent can stand. */
  nearest(position: Position, options?: NearestOptions): Point | undefined {
    const { moves } = this[SOLVER];
    checkKeys(options, ['within'], 'option', 'nearest');
    const within = options?.within === undefined ? undefined : checkNumber(options.within, 0, Infinity, 'within');
    const place = moves.nearest(moves.readPosition(position, 'position'), within);
    return place && (moves.shape.pointAt(...place) as Point);
  }

  /** The cheapest way to one goal from everywhere: for a crowd. */
  fieldTo(goal: Goal<Input, Position>, options?: FieldOptions<Input>): FlowField<Point, Input, Position> {
    return fieldOf(this[SOLVER], goal, options, FIELD_TO) as FlowField<Point, Input, Position>;
  }

  /** The cheapest way from one start to everywhere: with `maxCost`, a unit's movement range. */
  fieldFrom(start: Input, options?: FieldOptions<Input>): FlowField<Point, Input, Position> {
    return fieldOf(this[SOLVER], start, options, FIELD_FROM) as FlowField<Point, Input, Position>;
  }

  /** What a path costs on the map as it is now; `Infinity` once a step is illegal. */
  costOf(path: PathOrPoints<Input>, options?: ReachOptions<Input>): number {
    const { moves } = this[SOLVER];
    const places = readPlaces(moves, path);
    return filteredCost(moves, places, filterOf(moves, readLimits(moves, options, COST_OF), places[0]));
  }
}

function fieldOf(solver: MovesSolver, source: unknown, options: unknown, call: Call): unknown {
  const { moves } = solver;
  const backward = call === FIELD_TO;
  return solver.field(readSource(moves, source, backward, 'start'), readLimits(moves, options, call), backward);
}

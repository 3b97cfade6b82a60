import { checkKeys, checkNumber } from '../core/input/checks';
import { readPosition, type Point2, type PointLike2 } from '../core/input/points';
import { checkIterable, checkMap, checkTerrains, MAX_BODY_SIDE, readMethod, TERRAIN_COUNT } from '../core/input/rules';
import { BaseFinder, SOLVER } from '../core/query/base-finder';
import type { PathOrPoints } from '../core/query/finder';
import type { Path } from '../core/query/path';
import type { Call } from '../core/query/query';
import type { AsyncPathOptions, FinderRules, NearestOptions, PathOptions, ReachOptions } from '../core/query/types';
import { checkSignal, findInBackground } from '../core/slices/background';
import { finish, unlimited } from '../core/slices/budget';
import { Grid } from '../grid/map/grid';
import { AnyAngleSolver } from './any-angle-solver';
import { ANY_ANGLE_OPTIONS, readAvoid, readOnMap } from './read-query';
import { lengthAlong } from './route';
import { avoidedBy } from './space/avoided';
import { nearestPoints } from './space/nearest';
import { isLegal } from './space/straight-line';

/** @internal */
export const ANY_ANGLE_RULES: readonly (keyof AnyAngleRules)[] = ['size', 'solid', 'engine', 'algorithm'];

const FIND_PATH: Call = { name: 'findPath', options: ANY_ANGLE_OPTIONS };
const FIND_PATH_ASYNC: Call = { name: 'findPathAsync', options: ['closest', 'maxCost', 'avoid', 'signal'] };
const IS_REACHABLE: Call = { name: 'isReachable', options: ['avoid'] };
const COST_OF: Call = { name: 'costOf', options: ['avoid'] };
const NEAREST_WITHIN = 16;

export interface AnyAngleRules extends Pick<FinderRules, 'engine' | 'algorithm'> {
  /** The side of a square agent that is centred on its position: any number from 0 to 16 cells. Default 0, a point. */
  size?: number;
  /** The terrains that block. By default all but 0. */
  solid?: Iterable<number>;
}

/** `avoid` takes cells, and `maxCost` is a length. */
export type AnyAngleOptions = Pick<PathOptions<PointLike2>, 'closest' | 'maxCost' | 'avoid'>;

/**
 * Finds the true shortest line among a `Grid`'s solid cells. Its points are positions: any real `[x, y]` on the map,
 * where `[3, 4]` is a corner of that cell and `[3.5, 4.5]` its middle. The agent may touch solids but not overlap them.
 */
export class AnyAngleFinder extends BaseFinder<Point2, PointLike2> {
  declare readonly map: Grid;
  declare readonly rules: Readonly<Required<AnyAngleRules>>;
  /** @internal */
  declare readonly [SOLVER]: AnyAngleSolver;

  constructor(grid: Grid, rules: AnyAngleRules = {}) {
    checkMap(grid, grid instanceof Grid, 'AnyAngleFinder', 'Grid');
    const method = readMethod(rules, ANY_ANGLE_RULES, 'AnyAngleFinder');
    const { size = 0, solid } = rules;
    const agent = { size: checkNumber(size, 0, MAX_BODY_SIDE, 'size'), solid: readSolid(solid) };
    super(new AnyAngleSolver(grid, { kind: 'any-angle', rules: Object.freeze({ ...agent, ...method }) }));
  }

  /** Finds the shortest path: its ends and each bend. Its `cost` is its length. No route is a status, not an error. */
  findPath(start: PointLike2, goal: PointLike2, options?: AnyAngleOptions): Path<Point2> {
    const solver = this[SOLVER];
    const query = solver.readQuery(start, goal, options, FIND_PATH);
    return solver.pathOf(finish(solver.solve(query, unlimited()))) as Path<Point2>;
  }

  /** Like `findPath`, but searches in short slices that leave the event loop and rendering their turn. */
  async findPathAsync(
    start: PointLike2,
    goal: PointLike2,
    options?: AnyAngleOptions & Pick<AsyncPathOptions<PointLike2>, 'signal'>,
  ): Promise<Path<Point2>> {
    const solver = this[SOLVER];
    const query = solver.readQuery(start, goal, options, FIND_PATH_ASYNC);
    return (await findInBackground(solver, query, checkSignal(options?.signal))) as Path<Point2>;
  }

  /** Whether `findPath` would find a path. */
  isReachable(start: PointLike2, goal: PointLike2, options?: Pick<ReachOptions<PointLike2>, 'avoid'>): boolean {
    const solver = this[SOLVER];
    return solver.isReachable(solver.readQuery(start, goal, options, IS_REACHABLE));
  }

  /** The nearest position where the agent fits, which is the position itself if it fits there. It may be off the map. */
  nearest(position: PointLike2, options?: NearestOptions): Point2 | undefined {
    checkKeys(options, ['within'], 'option', 'nearest');
    const { within = NEAREST_WITHIN } = options ?? {};
    checkNumber(within, 0, Infinity, 'within');
    const given = readPosition(position, 2, 'position');
    const obstacles = this[SOLVER].upToDate();
    const [point] = nearestPoints(obstacles, obstacles.body.toInner(given), within);
    return point && obstacles.body.toOuterBeside(point, given);
  }

  /** Whether the agent's whole body can move along the line between two positions. */
  canMoveStraight(from: PointLike2, to: PointLike2): boolean {
    const { store } = this[SOLVER];
    return this.costOf([readOnMap(store, from, 'from'), readOnMap(store, to, 'to')]) < Infinity;
  }

  /** The length of a path on the map as it is now; `Infinity` if the agent cannot follow it, or it has no points. */
  costOf(path: PathOrPoints<PointLike2>, options?: Pick<ReachOptions<PointLike2>, 'avoid'>): number {
    const solver = this[SOLVER];
    const avoid = options === undefined ? [] : readAvoid(solver.store, options, COST_OF);
    const given = typeof path === 'object' && path !== null && 'points' in path ? path.points : path;
    const points = Array.from(checkIterable(given, 'the path', 'points, or a path'), (point) =>
      readOnMap(solver.store, point, 'a point of the path'),
    );
    const obstacles = solver.upToDate();
    const line = points.map((point) => obstacles.body.toInner(point));
    if (line.length === 0) return Infinity;
    const avoided = avoidedBy(solver.store, obstacles, avoid, line[0]);
    return obstacles.avoiding(avoided, () => isLegal(obstacles, line))
      ? lengthAlong(points.flatMap(([x, y]) => [x, y]))
      : Infinity;
  }
}

/** A checked and frozen copy, in rising order. */
function readSolid(solid: unknown): readonly number[] {
  if (solid === undefined) return Object.freeze(Array.from({ length: TERRAIN_COUNT - 1 }, (_, index) => index + 1));
  return Object.freeze([...new Set(checkTerrains(solid, 'solid'))].sort((a, b) => a - b));
}

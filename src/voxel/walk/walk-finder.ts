import { CellFinder } from '../../cells/cell-finder';
import type { Point3, PointLike3 } from '../../core/input/points';
import { checkMap, readMethod, type Method } from '../../core/input/rules';
import { STORE } from '../../core/map/store';
import { SOLVER } from '../../core/query/base-finder';
import { probing } from '../../core/query/interleaving';
import type { MovesSolver } from '../../core/query/moves-solver';
import type { Engines } from '../../core/query/shared-engines';
import type { AsyncPathOptions, Goal, PathOptions } from '../../core/query/types';
import { JsEngine } from '../../core/search/js-engine';
import { SIXTEENTHS } from '../generated/bindings';
import { VoxelWorld } from '../map/voxel-world';
import { EditingMoves } from './edits/editing-moves';
import { EditingSolver } from './edits/editing-solver';
import { WalkMoves } from './walk-moves';
import type { WalkPath } from './walk-path';
import { edits, readWalkRules, WALK_RULES, type WalkAgent, type WalkRules } from './walk-rules';
import { WalkSolver } from './walk-solver';
import { WalkSpace } from './walk-space';
import { WalkEngine } from './wasm/walk-engine';

/** Finds paths through a `VoxelWorld` for one kind of walking agent. Its position is its feet. */
export class WalkFinder extends CellFinder<Point3, PointLike3> {
  declare readonly map: VoxelWorld;
  declare readonly rules: Readonly<WalkRules>;

  constructor(world: VoxelWorld, rules: WalkRules = {}) {
    checkMap(world, world instanceof VoxelWorld, 'WalkFinder', 'VoxelWorld');
    const method = readMethod(rules, WALK_RULES, 'WalkFinder');
    super(solverFor(world, readWalkRules(rules), method));
  }

  override findPath(start: PointLike3, goal: Goal<PointLike3>, options?: PathOptions<PointLike3>): WalkPath {
    return super.findPath(start, goal, options) as WalkPath;
  }

  override findPathAsync(
    start: PointLike3,
    goal: Goal<PointLike3>,
    options?: AsyncPathOptions<PointLike3>,
  ): Promise<WalkPath> {
    return super.findPathAsync(start, goal, options) as Promise<WalkPath>;
  }

  /** The true height of the feet at a position, in voxels: its y, unless the floor is listed in `heights`. */
  feetAt(point: PointLike3): number {
    const moves = this[SOLVER].moves as WalkMoves;
    const [x, y, z] = moves.readPlace(point, 'point');
    return y + moves.ground.liftAt(x, y, z) / SIXTEENTHS;
  }
}

function solverFor(world: VoxelWorld, agent: WalkAgent, method: Method): MovesSolver {
  const recipe = { kind: 'walk', rules: { ...agent, ...method } };
  if (!edits(agent)) return new WalkSolver(world, recipe, () => enginesFor(new WalkMoves(world[STORE], agent)));
  const solver = new EditingSolver(world, recipe, () => enginesFor(new EditingMoves(world[STORE], agent)));
  let other: MovesSolver | undefined;
  if (agent.build)
    solver.withoutBuilding = (): MovesSolver => (other ??= solverFor(world, { ...agent, build: undefined }, method));
  return solver;
}

function enginesFor(moves: WalkMoves): Engines {
  // A builder may dive from anywhere in the sky, which makes each step backward out of water thousands of moves.
  const isDearBackward = moves.walker.builds && moves.walker.deepestFall > 16 * SIXTEENTHS;
  return {
    moves,
    interleaving: probing({ headStart: isDearBackward ? 16_384 : 256, pocket: 128 }),
    js: new JsEngine((task) => new WalkSpace(moves, task)),
    wasm: new WalkEngine(moves),
  };
}

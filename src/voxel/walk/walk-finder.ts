import { checkWhole } from '../../core/input/checks';
import type { Point3, PointLike3 } from '../../core/input/points';
import { STORE } from '../../core/map/store';
import { VoxelWorld } from '../map/voxel-world';
import { WalkEncoding } from './walk-encoding';
import { WalkMoves, type WalkAgent } from './walk-moves';
import { CellFinder } from '../../cells/cell-finder';
import { MovesSolver } from '../../core/query/moves-solver';
import { probing } from '../../core/query/interleaving';
import { checkMap, checkTerrains, readCosts, readMethod } from '../../core/input/rules';
import type { CellRules } from '../../cells/sight';
import type { Costs } from '../../core/query/types';
import { readBody, voxelEngines } from '../voxel-engines';

/** @internal */
export const WALK_RULES: readonly (keyof WalkRules)[] = [
  'costs',
  'diagonal',
  'width',
  'height',
  'stepUp',
  'drop',
  'climb',
  'floorCosts',
  'seeThrough',
  'engine',
  'algorithm',
];
const MAX_STEP_UP = 16;
const MAX_DROP = 256;

export interface WalkRules extends CellRules {
  /** Diagonal steps on one level, where the agent could stand on both sides. Default `true`. */
  diagonal?: boolean;
  /** The body's side along x and z, from 1 to 16 voxels. Default 1. */
  width?: number;
  /** The body's height, from 1 to 16 voxels. Default 2. */
  height?: number;
  /** The highest step up, to 16 voxels. Default 1. */
  stepUp?: number;
  /** The deepest drop, to 256 voxels. Default 3. */
  drop?: number;
  /** The terrains that hold a body up, such as ladders and water. They cost 1 unless `costs` lists them. */
  climb?: readonly number[];
  /** What standing on each solid multiplies a place's cost by; `Infinity` for one that is no floor. Default 1. */
  floorCosts?: Costs;
}

/** Finds paths through a `VoxelWorld` for one kind of walking agent. Its position is its feet. */
export class WalkFinder extends CellFinder<Point3, PointLike3> {
  declare readonly map: VoxelWorld;
  declare readonly rules: Readonly<WalkRules>;

  constructor(world: VoxelWorld, rules: WalkRules = {}) {
    checkMap(world, world instanceof VoxelWorld, 'WalkFinder', 'VoxelWorld');
    const method = readMethod(rules, WALK_RULES, 'WalkFinder');
    const { stepUp = 1, drop = 3, climb = [] } = rules;
    const agent: WalkAgent = {
      costs: readCosts(rules.costs),
      ...readBody(rules, 2),
      stepUp: checkWhole(stepUp, 0, MAX_STEP_UP, 'stepUp'),
      drop: checkWhole(drop, 0, MAX_DROP, 'drop'),
      climb: checkTerrains(climb, 'climb'),
      floorCosts: readCosts(rules.floorCosts, 'floorCosts'),
    };
    super(
      new MovesSolver(world, { kind: 'walk', rules: { ...agent, ...method } }, () =>
        voxelEngines(new WalkMoves(world[STORE], agent), WalkEncoding, probing({ headStart: 256, pocket: 128 })),
      ),
    );
  }
}

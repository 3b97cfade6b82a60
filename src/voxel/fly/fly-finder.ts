import type { Point3, PointLike3 } from '../../core/input/points';
import { STORE } from '../../core/map/store';
import { VoxelWorld } from '../map/voxel-world';
import { FlyEncoding } from './fly-encoding';
import { FlyMoves } from './fly-moves';
import { CellFinder } from '../../cells/cell-finder';
import { MovesSolver } from '../../core/query/moves-solver';
import { BOTH_ENDS } from '../../core/query/interleaving';
import { checkMap, readCosts, readMethod } from '../../core/input/rules';
import type { CellRules } from '../../cells/sight';
import { JsEngine } from '../../core/search/js-engine';
import { WasmEngine } from '../../core/wasm/wasm-engine';
import type { Engines } from '../../core/query/shared-engines';
import { KERNEL } from '../generated/kernel';
import { readBody } from '../read-body';
import { VoxelSpace } from '../voxel-space';

/** @internal */
export const FLY_RULES: readonly (keyof FlyRules)[] = [
  'costs',
  'diagonal',
  'width',
  'height',
  'seeThrough',
  'engine',
  'algorithm',
];

export interface FlyRules extends CellRules {
  /** 26 directions rather than 6. A move needs the body to fit all over its bounding box. Default `true`. */
  diagonal?: boolean;
  /** The body's side along x and z, from 1 to 16 voxels. Default 1. */
  width?: number;
  /** The body's height, from 1 to 16 voxels. Default 1. */
  height?: number;
}

/** Finds paths through a `VoxelWorld` for one kind of flying agent. Its position is its body's lowest corner. */
export class FlyFinder extends CellFinder<Point3, PointLike3> {
  declare readonly map: VoxelWorld;
  declare readonly rules: Readonly<Required<FlyRules>>;

  constructor(world: VoxelWorld, rules: FlyRules = {}) {
    checkMap(world, world instanceof VoxelWorld, 'FlyFinder', 'VoxelWorld');
    const method = readMethod(rules, FLY_RULES, 'FlyFinder');
    const agent = { costs: readCosts(rules.costs), ...readBody(rules, 1) };
    const recipe = { kind: 'fly', rules: { ...agent, ...method } };
    super(new MovesSolver(world, recipe, () => enginesFor(new FlyMoves(world[STORE], agent))));
  }
}

function enginesFor(moves: FlyMoves): Engines {
  return {
    moves,
    interleaving: BOTH_ENDS,
    js: new JsEngine((task) => new VoxelSpace(moves, task)),
    wasm: new WasmEngine(KERNEL, (module) => new FlyEncoding(moves, module)),
  };
}

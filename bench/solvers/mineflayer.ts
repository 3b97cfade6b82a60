// mineflayer-pathfinder's own AStar and Movements, driven by a bot that is only a block lookup.
//
// With digging, building and parkour off, its walker is ours (1×2, steps up 1, drops 3), except that it:
// - takes a diagonal when one of the two sides is clear, where ours must be able to stand on both;
// - also steps up or down by one along a diagonal;
// - pays 1 for a drop of any depth, where ours pays 1 plus the depth;
// - uses a bound that overestimates drops, so its paths are not always the cheapest by its own prices.
// It thus has every move of ours and some more. Its costs are not comparable, so it is only checked to arrive.
import { createRequire } from 'node:module';
import { AIR, type Blocks } from '../generators/blocks';
import type { Voxel } from '../harness/query';
import type { Solver } from '../harness/race';

interface Position {
  readonly x: number;
  readonly y: number;
  readonly z: number;
}

interface Block {
  type: number;
  boundingBox: string;
  shapes: number[][];
  position: Position;
}

interface Outcome {
  readonly status: string;
  readonly cost: number;
}

type Constructor<Instance = object> = new (...args: unknown[]) => Instance;
type Registry = { blocksByName: Record<string, { defaultState: number }> };
type BlockClass = { fromStateId(state: number, biome: number): Block };

// The search classes have no types, and the others' types need all of mineflayer.
const require = createRequire(import.meta.url);
const AStar = require('mineflayer-pathfinder/lib/astar') as Constructor<{ compute(): Outcome }>;
const Move = require('mineflayer-pathfinder/lib/move') as Constructor;
const Movements = require('mineflayer-pathfinder/lib/movements') as Constructor;
const { GoalBlock } = require('mineflayer-pathfinder/lib/goals') as { GoalBlock: Constructor };
const registry = (require('prismarine-registry') as (version: string) => Registry)('1.20.4');
const blockClass = (require('prismarine-block') as (registry: Registry) => BlockClass)(registry);

/** Makes a new block each time, because `Movements` writes to those that it gets. */
type BlockMaker = (isAir: boolean, position: Position) => Block;

/** What a real bot's world returns, less the light levels. */
export const realBlock: BlockMaker = (isAir, position) => {
  const block = blockClass.fromStateId(registry.blocksByName[isAir ? 'air' : 'stone'].defaultState, 0);
  block.position = position;
  return block;
};

const [air, stone] = [true, false].map((isAir) => realBlock(isAir, { x: 0, y: 0, z: 0 }));

/** Only the fields that the search reads. No real bot is this quick; it shows the cost of the search alone. */
export const bareBlock: BlockMaker = (isAir, position) => {
  const { type, boundingBox, shapes } = isAir ? air : stone;
  return { type, boundingBox, shapes, position };
};

export function mineflayer(blocks: Blocks, makeBlock: BlockMaker): Solver<Voxel, Outcome> {
  const blockAt = (position: Position): Block | null => {
    const terrain = blocks.get(position.x, position.y, position.z);
    return terrain === undefined ? null : makeBlock(terrain === AIR, position);
  };
  const movements = Object.assign(new Movements({ registry, blockAt, game: { minY: -1 } }), {
    canDig: false,
    allow1by1towers: false,
    allowParkour: false,
    allowEntityDetection: false,
  });
  const blocksToBuildWith = 0;
  const timeLimit = Infinity;
  return {
    inexact: true,
    solve: ({ start, goal }) => {
      const firstMove = new Move(...start, blocksToBuildWith, 0);
      return new AStar(firstMove, movements, new GoalBlock(...goal), timeLimit, timeLimit).compute();
    },
    costOf: ({ status, cost }) => (status === 'success' ? cost : Infinity),
  };
}

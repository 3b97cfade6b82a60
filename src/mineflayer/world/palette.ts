import type { WalkRules } from '../../voxel/walk/walk-rules';
import type { BlockType, Bot, Item, Movements } from '../bot-types';
import { HandOver } from '../hand-over';
import type { BlockKind, BlockKinds } from './block-kinds';

/** The terrains that every palette has. */
export const enum Terrain {
  Air,
  Water,
  /** Water under water. */
  Depths,
  Ladder,
  OpenDoor,
  ShutDoor,
  /** What lies under the world and over the sky. */
  Void,
  /** What the bot has placed. */
  Scaffold,
  FirstSolid,
}

/** Which of a block's neighbours must not be dug. */
export const enum Guards {
  None = 0,
  Below = 1,
  Beside = 2,
}

interface Solid {
  readonly height: number;
  readonly isFloor: boolean;
  readonly dig: number;
  readonly guards: Guards;
}

const TERRAINS = 256;
/** mineflayer-pathfinder makes no move that costs more. */
export const MAX_MOVE_COST = 100;
const FENCE_HEIGHT = 1.5;
/** These hurt or trap a player, and `Movements` does not list them. */
const HAZARD = /^(cactus|magma(_block)?|(soul_)?campfire|soul_fire|sweet_berry_bush|wither_rose|powder_snow)$/;

/** Everything that a palette depends on. */
export function paletteKey(bot: Bot, movements: Movements, { tools }: BlockKinds): string {
  const { blocksToAvoid, liquids, climbables, fences, canOpenDoors, openable } = movements;
  const moving = [[...blocksToAvoid], [...liquids], [...climbables], [...fences], canOpenDoors && [...openable]];
  if (!movements.canDig) return JSON.stringify(moving);
  const { digCost, blocksCantBreak, dontCreateFlow, dontMineUnderFallingBlock, gravityBlocks } = movements;
  const held = bot.inventory.items().filter((item) => tools.has(item.type));
  return JSON.stringify([
    moving,
    [digCost, [...blocksCantBreak], dontCreateFlow, dontMineUnderFallingBlock && [...gravityBlocks]],
    held.map((tool) => JSON.stringify([tool.type, enchantsOf(tool)])).sort(),
    Object.entries(bot.entity.effects).map(([id, effect]) => [
      id,
      (effect as { amplifier: number } | undefined)?.amplifier,
    ]),
  ]);
}

export function canOpen({ type }: BlockKind, { canOpenDoors, openable }: Movements): boolean {
  return canOpenDoors && (openable.has(type.id) || (type.name.endsWith('_door') && type.name !== 'iron_door'));
}

/** The terrain of each block state, under one bot's settings and tools. Solids that are alike in all that matters share one. */
export class Palette {
  /** By state. */
  readonly terrains: Uint8Array;
  /** By terrain. */
  readonly guards = new Uint8Array(TERRAINS);
  /** By terrain, what it becomes under a block that guards it. */
  readonly guarded = Uint8Array.from({ length: TERRAINS }, (_, terrain) => terrain);
  readonly rules: Required<Pick<WalkRules, 'heights' | 'floorCosts' | 'dig'>>;
  /** By terrain, from `FirstSolid` on. */
  readonly #solids: Solid[] = [];

  constructor(
    bot: Bot,
    movements: Movements,
    readonly blocks: BlockKinds,
  ) {
    const digCostOf = digCosts(bot, movements, blocks);
    const ofKinds = this.#number(blocks.kinds.map((kind) => meaningOf(kind, movements, digCostOf)));
    // Minecraft's own blocks need about half of them.
    if (Terrain.FirstSolid + this.#solids.length > TERRAINS) throw new HandOver('there are too many kinds of block');
    this.terrains = new Uint8Array(blocks.indices.length);
    for (let state = 0; state < blocks.indices.length; state++) this.terrains[state] = ofKinds[blocks.indices[state]];

    const heights: Record<number, number> = {};
    const floorCosts: Record<number, number> = { [Terrain.Void]: Infinity };
    const dig: Record<number, number> = {};
    this.#solids.forEach((solid, index) => {
      const terrain = Terrain.FirstSolid + index;
      if (solid.height !== 1) heights[terrain] = solid.height;
      if (!solid.isFloor) floorCosts[terrain] = Infinity;
      if (solid.dig < Infinity) dig[terrain] = solid.dig;
      this.guards[terrain] = solid.guards;
    });
    this.guards[Terrain.Water] =
      movements.canDig && movements.dontCreateFlow ? Guards.Below | Guards.Beside : Guards.None;
    this.rules = { heights, floorCosts, dig };
  }

  isFloor(terrain: number): boolean {
    return this.#solids[terrain - Terrain.FirstSolid]?.isFloor ?? false;
  }

  /** Gives each different solid a terrain, and its twin that cannot be dug another. Returns the terrain of each kind. */
  #number(meanings: readonly (Terrain | Solid)[]): number[] {
    const terrains = new Map<string, number>();
    const terrainOf = (solid: Solid): number => {
      const key = `${solid.height} ${solid.isFloor} ${solid.dig} ${solid.guards}`;
      if (!terrains.has(key)) {
        const terrain = Terrain.FirstSolid + this.#solids.push(solid) - 1;
        terrains.set(key, terrain);
        this.guarded[terrain] = terrainOf({ ...solid, dig: Infinity, guards: Guards.None });
      }
      return terrains.get(key) as number;
    };
    return meanings.map((it) => (typeof it === 'number' ? it : terrainOf(it)));
  }
}

function meaningOf(kind: BlockKind, movements: Movements, digCostOf: (type: BlockType) => number): Terrain | Solid {
  const { type, top, door } = kind;
  const isHazard = movements.blocksToAvoid.has(type.id) || HAZARD.test(type.name);
  const isLiquid = movements.liquids.has(type.id);
  if (!isHazard) {
    if (movements.climbables.has(type.id)) return Terrain.Ladder;
    if (top === 0) return kind.isWet || isLiquid ? Terrain.Water : Terrain.Air;
    if (door === 'open') return Terrain.OpenDoor;
    if (door && canOpen(kind, movements)) return Terrain.ShutDoor;
  }
  const flows = isLiquid && movements.dontCreateFlow;
  const falls = movements.dontMineUnderFallingBlock && movements.gravityBlocks.has(type.id);
  return {
    height: top > 1 ? FENCE_HEIGHT : top || 1,
    isFloor: !isHazard && top <= 1 && !movements.fences.has(type.id),
    dig: isLiquid ? Infinity : digCostOf(type),
    guards: !movements.canDig ? Guards.None : flows ? Guards.Below | Guards.Beside : falls ? Guards.Below : Guards.None,
  };
}

/** Prices digging as mineflayer-pathfinder does: 1, and 3 for each second with the bot's best tool, times `digCost`. */
function digCosts(bot: Bot, movements: Movements, { blockClass }: BlockKinds): (type: BlockType) => number {
  const costs = new Map<string, number>();
  const priceOf = (type: BlockType): number => {
    const block = blockClass.fromStateId(type.minStateId, 0);
    const tool = bot.pathfinder.bestHarvestTool(block);
    const ms = block.digTime(tool?.type ?? null, false, false, false, enchantsOf(tool), bot.entity.effects);
    const cost = (1 + (3 * ms) / 1000) * movements.digCost;
    return cost < MAX_MOVE_COST ? cost : Infinity;
  };
  return (type) => {
    if (!movements.canDig || !type.diggable || movements.blocksCantBreak.has(type.id)) return Infinity;
    const key = `${type.hardness} ${type.material} ${Object.keys(type.harvestTools ?? {})}`;
    if (!costs.has(key)) costs.set(key, priceOf(type));
    return costs.get(key) as number;
  };
}

/** From Minecraft 1.20.5 on they come in a form that the bot's own `digTime` does not take. */
function enchantsOf(tool: Item | null): unknown[] {
  const enchants = tool?.enchants;
  return Array.isArray(enchants) ? enchants : [];
}

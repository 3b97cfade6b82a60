// The mirror, block by block, against what mineflayer-pathfinder makes of the same blocks.
import { describe, expect, it, vi } from 'vitest';
import { Random } from '../../bench/generators/random';
import { Minecraft, OfflineBot, Vector } from '../../bench/solvers/offline-bot';
import { Mirrors } from '../../src/mineflayer/world/mirrors';
import { Terrain } from '../../src/mineflayer/world/palette';
import { UNLOADED } from '../../src/voxel/map/voxel-store';
import { botOnPlain, goals } from './simulated-bot';

const COMMON = ['air', 'air', 'stone', 'stone', 'stone', 'dirt', 'water', 'gravel', 'lava', 'bedrock'];

/** 2×2 columns, whose sections have few states, dozens and hundreds, as those are packed in different ways. */
function jumble(version: string, items = {}) {
  const game = new Minecraft(version);
  const random = new Random(1);
  const { blocksByName, blocksArray } = game.registry;
  const load = (cx, cz, variety) =>
    game.loadColumn(cx, cz, 32, () => {
      const rare =
        variety > 0 && random.chance(0.3) && blocksArray[random.below(Math.min(variety, blocksArray.length))];
      return (rare || blocksByName[COMMON[random.below(COMMON.length)]]).defaultState;
    });
  [0, 20, 100, 1000].forEach((variety, i) => load(-(i & 1), -(i >> 1), variety));
  const bot = new OfflineBot(game, items);
  bot.watchWorld();
  const mirror = new Mirrors(bot).take(bot.pathfinder.movements, bot.blockAt(new Vector(0, 0, 0)).constructor);
  return { game, bot, mirror, random, load };
}

function expectAlike(bot, mirror, [x, y, z]) {
  const { movements } = bot.pathfinder;
  const block = movements.getBlock(new Vector(x, y, z), 0, 0, 0);
  const terrain = mirror.terrainAt(x, y, z);
  if (!block.position) return expect(terrain).toBe(UNLOADED);
  const label = `${block.name} at ${block.position}`;
  if (block.name === 'air') expect(terrain, label).toBe(Terrain.Air);
  if (block.name === 'water') {
    const isUnderWater = [Terrain.Water, Terrain.Depths].includes(mirror.terrainAt(x, y + 1, z));
    expect(terrain, label).toBe(isUnderWater ? Terrain.Depths : Terrain.Water);
  }
  if (terrain < Terrain.FirstSolid || block.safe || block.liquid) return;
  // wayvox also knows kelp and the like to be water, which the original digs beside.
  const isBesideWet = [
    [0, 1, 0],
    [1, 0, 0],
    [-1, 0, 0],
    [0, 0, 1],
    [0, 0, -1],
  ].some(([dx, dy, dz]) => [Terrain.Water, Terrain.Depths].includes(mirror.terrainAt(x + dx, y + dy, z + dz)));
  const cost = movements.safeOrBreak(block, []);
  const { dig, heights } = mirror.palette.rules;
  expect(dig[terrain], label).toBe(cost < 100 && !isBesideWet ? cost : undefined);
  const top = block.height - y;
  if (top > 0 && top <= 1) expect(heights[terrain] ?? 1, label).toBe(Math.ceil(top * 16) / 16);
}

describe.each(['1.21.4', '1.17.1', '1.16.5', '1.15.2', '1.12.2', '1.8.8'])('on Minecraft %s', (version) => {
  it('has the heights and prices of the original, through updates and chunks that come and go', () => {
    const { game, bot, mirror, random, load } = jumble(version, { iron_pickaxe: 1, stone_axe: 1 });
    // Half of them lie at the border of a section.
    const coordinate = (low) => low + (random.chance(0.5) ? random.between(15, 16) : random.below(32));
    const points = Array.from({ length: 500 }, () => [coordinate(-16), coordinate(0), coordinate(-16)]);
    const check = () => points.forEach((point) => expectAlike(bot, mirror, point));
    check();
    for (const point of points.slice(0, 200)) {
      const at = point.map((value) => value + random.between(-1, 1) * random.below(2));
      if (at[1] >= 0)
        game.world.setBlockStateId(
          new Vector(...at),
          game.registry.blocksByName[COMMON[random.below(COMMON.length)]].defaultState,
        );
    }
    check();
    game.world.unloadColumn(0, 0);
    check();
    load(0, 0, 5);
    load(-1, -1, 0);
    check();
  });
});

it('has a terrain for every block with a bag full of different tools', () => {
  const tools = [
    'wooden_pickaxe',
    'golden_pickaxe',
    'diamond_pickaxe',
    'iron_axe',
    'stone_shovel',
    'golden_hoe',
    'shears',
    'iron_sword',
  ];
  const { bot, mirror, random } = jumble('1.21.4', Object.fromEntries(tools.map((tool) => [tool, 1])));
  for (let i = 0; i < 1000; i++)
    expectAlike(bot, mirror, [-1 - random.below(16), random.below(32), -1 - random.below(16)]);
});

it('leaves more kinds of block than there are terrains to the original', () => {
  const { bot } = botOnPlain(0);
  const blocksArray = bot.registry.blocksArray.map((type) => ({ ...type, hardness: type.id }));
  bot.registry = { ...bot.registry, blocksArray };
  let ms = 0;
  bot.pathfinder.bestHarvestTool = (block) => void (block.digTime = () => ms++);
  expect(bot.plan(new goals.GoalXZ(9, 8))).toMatchObject({
    status: 'success',
    reason: 'there are too many kinds of block',
  });
});

it('reads only the sections that a search looks into, and makes no block objects for them', () => {
  const { bot, game } = botOnPlain(3);
  const far = vi.spyOn(game.world.getColumn(3, 3), 'sections', 'get');
  const blockAt = vi.spyOn(bot, 'blockAt');
  expect(bot.plan(new goals.GoalBlock(-30, 4, 8)).cost).toBe(38);
  expect(far).not.toHaveBeenCalled();
  expect(blockAt).toHaveBeenCalledOnce();
});

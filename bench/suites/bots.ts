// The plug-in against mineflayer-pathfinder, both through `getPathFromTo` on a bot with real chunks of Minecraft 1.21.4.
// The `Movements` are the defaults, with digging, building and parkour on, and neither search has a time limit.
import type * as Plugin from '../../src/mineflayer/index';
import type { Block, Result, Vec3 } from '../../src/mineflayer/bot-types';
import { importBuilt } from '../built-package';
import { overworld } from '../generators/overworld';
import { Random } from '../generators/random';
import type { Query, Voxel } from '../harness/query';
import type { Solver } from '../harness/race';
import { printTargets } from '../harness/report';
import { raceOn } from '../harness/scoreboard';
import type { Settings } from '../harness/settings';
import { evenLengths } from '../inputs/reference';
import { walkingTrips, walkMaps, type WalkMap } from '../inputs/walk-maps';
import { Minecraft, OfflineBot, pathfinder, Vector } from '../solvers/offline-bot';

const { wayvox } = await importBuilt<typeof Plugin>('mineflayer');

const ITEMS = { iron_pickaxe: 1, iron_shovel: 1, dirt: 64 };
const NO_LIMITS = { timeout: Infinity, tickTimeout: Infinity };
/** The lowest tenth or so of the hills is under water. */
const SEA_LEVELS: Readonly<Record<string, number>> = { hills: 24 };

export function run(settings: Settings): void {
  const board = raceOn(walkMaps(settings), settings, (map) => {
    const game = minecraftOf(map);
    const isDry = ([x, y, z]: Voxel): boolean =>
      y > 0 && game.world.getBlockStateId({ x, y, z }) !== game.registry.blocksByName.water.defaultState;
    const trips = walkingTrips(map.blocks, evenLengths(3 * settings.few, 95, 105))
      .filter(({ start, goal }) => isDry(start) && isDry(goal))
      .slice(0, settings.few);
    const withPlugin = (): OfflineBot => {
      const bot = new OfflineBot(game, ITEMS);
      wayvox(bot);
      return bot;
    };
    const seasoned = solver('wayvox', withPlugin);
    trips.forEach(seasoned.solve);
    return {
      'new bot': [solver('wayvox', withPlugin, true), trips],
      'asked again': [seasoned, trips],
      mineflayer: [solver(undefined, () => new OfflineBot(game, ITEMS)), trips],
      'mineflayer on bare blocks': [solver(undefined, () => withBareBlocks(new OfflineBot(game, ITEMS))), trips],
    };
  });
  printTargets(board.maps, [
    // A new bot has nothing mirrored, so its time includes pricing its tools, reading chunks and starting an engine.
    board.speedup('new bot', 'mineflayer', { atLeast: 100 }),
    // As when the controller asks again after each edit: the chunks are read, and the moves along the way are listed.
    board.speedup('asked again', 'mineflayer'),
    // The searches alone, with the peer spared the making of block objects.
    board.speedup('new bot', 'mineflayer on bare blocks'),
    board.speedup('asked again', 'mineflayer on bare blocks'),
  ]);
}

function minecraftOf({ name, blocks }: WalkMap): Minecraft {
  const game = new Minecraft('1.21.4');
  const nameAt = overworld(blocks, SEA_LEVELS[name] ?? 0, new Random(3));
  const [sizeX, sizeY, sizeZ] = blocks.size;
  for (let cz = 0; cz < sizeZ / 16; cz++) {
    for (let cx = 0; cx < sizeX / 16; cx++) {
      game.loadColumn(cx, cz, sizeY, (x, y, z) => game.registry.blocksByName[nameAt(x, y, z)].defaultState);
    }
  }
  return game;
}

/** The two price drops and jumps differently, so each is checked to end at the goal, by the search that is named. */
function solver(search: string | undefined, makeBot: () => OfflineBot, isAlwaysNew = false): Solver<Voxel, Result> {
  let bot = makeBot();
  return {
    inexact: true,
    beforeQuery: (): void => void (isAlwaysNew && (bot = makeBot())),
    solve: ({ start: [x, y, z], goal }): Result => {
      const { getPathFromTo, movements } = bot.pathfinder;
      const results = getPathFromTo(
        movements,
        new Vector(x + 0.5, y, z + 0.5),
        new pathfinder.goals.GoalBlock(...goal),
        NO_LIMITS,
      );
      return (results.next().value as { result: Result }).result;
    },
    costOf: (result: Result & Partial<Plugin.SearchReport>, { goal }: Query<Voxel>): number => {
      if (result.search !== search) throw new Error(`the original search answered, since ${result.reason}`);
      return result.status === 'success' && result.path.at(-1)?.hash === String(goal) ? result.cost : Infinity;
    },
  };
}

/** Makes a bot's blocks by copying a few fields of one that is kept for each state. No real bot is this quick. */
function withBareBlocks(bot: OfflineBot): OfflineBot {
  const models: (Block & { type: number; boundingBox: string })[] = [];
  const inColumn = { x: 0, y: 0, z: 0 };
  bot.blockAt = (position: Vec3): Block | null => {
    const column = bot.world.getColumn(Math.floor(position.x) >> 4, Math.floor(position.z) >> 4);
    if (!column) return null;
    inColumn.x = Math.floor(position.x) & 15;
    inColumn.y = Math.floor(position.y);
    inColumn.z = Math.floor(position.z) & 15;
    const model = (models[column.getBlockStateId(inColumn)] ??= bareModelOf(bot.world.getBlock(position) as Block));
    const { type, boundingBox, shapes, digTime } = model;
    return { type, boundingBox, shapes, digTime, position } as unknown as Block;
  };
  return bot;
}

function bareModelOf(block: Block): Block & { type: number; boundingBox: string } {
  return Object.assign(block as Block & { type: number; boundingBox: string }, { digTime: block.digTime.bind(block) });
}

// A real mineflayer bot on a flying-squid server that this file starts on 127.0.0.1, in offline mode.
import { once } from 'node:events';
import { describe, it, vi } from 'vitest';
import { wayvox } from 'wayvox/mineflayer';
import { pathfinder, requirePeer, Vector } from '../../bench/solvers/offline-bot';
import { courseOf, toggled } from './course';

// A gap, slabs, a ladder, a dive into water, a door, a wall to dig and a chasm to bridge.
const COURSE = [
  '                ##########        ',
  '                ##########        ',
  '                ##########        ',
  '          H#    ##########        ',
  '          H#    ##########        ',
  '          H#       ##  ###        ',
  '       _# H#       T    d         ',
  'A     _## H#       D    d        B',
  '##  ########~~~############     ##',
  '##  ########~~~############     ##',
  '##  #######################     ##',
  '##LL#######################LLLLL##',
];

async function startServer(version: string) {
  const server = requirePeer('flying-squid').createMCServer({
    ...requirePeer('flying-squid/config/default-settings.json'),
    version,
    host: '127.0.0.1',
    port: 0,
    'online-mode': false,
    worldFolder: undefined,
    generation: { name: 'empty', options: {} },
    'view-distance': 3,
    gameMode: 0,
    logging: false,
    noConsoleOutput: true,
    kickTimeout: 120_000,
  });
  // Without this it would catch the errors of the whole process, and exit.
  server.debug = () => {};
  await once(server, 'ready');
  const course = courseOf(server.registry, COURSE);
  for (let x = 0; x < course.length; x++) {
    for (let y = 0; y < course.height; y++) {
      for (let z = 0; z < 16; z++) await server.overworld.setBlockStateId(new Vector(x, y, z), course.stateAt(x, y, z));
    }
  }
  server.getSpawnPoint = async () => new Vector(...course.start).offset(0.5, 0, 0.5);
  // Minecraft 1.16 sends no column that is all air, and then the bot complains of each.
  const generate = server.overworld.chunkGenerator;
  server.overworld.chunkGenerator = (x, z) => {
    const column = generate(x, z);
    column.setBlockStateId(new Vector(0, 0, 0), server.registry.blocksByName.bedrock.defaultState);
    return column;
  };
  // The server knows nothing of doors.
  server.onBlockInteraction('oak_door', async ({ block, player }) => {
    const other = block.position.offset(0, block.getProperties().half === 'lower' ? 1 : -1, 0);
    for (const at of [block.position, other]) {
      await server.setBlock(player.world, at, toggled(server.registry, await player.world.getBlock(at)));
    }
    return true;
  });
  return { server, course };
}

describe.concurrent.each(['1.21.4', '1.16.5'])('a bot on a server of Minecraft %s', (version) => {
  it('arrives across a gap, slabs, a ladder, water, a door, a wall and a chasm', async ({ expect, onTestFinished }) => {
    const { server, course } = await startServer(version);
    const options = { host: '127.0.0.1', port: server.listeningPort, auth: 'offline', checkTimeoutInterval: 120_000 };
    const bot = requirePeer('mineflayer').createBot({ ...options, version, username: 'walker', hideErrors: true });
    onTestFinished(async () => {
      const ended = once(bot, 'end');
      bot.quit();
      await ended;
      await server.quit();
    });
    bot.loadPlugin(pathfinder.pathfinder);
    bot.loadPlugin(wayvox);
    await once(bot, 'spawn');

    const [player] = server.players;
    const Item = requirePeer('prismarine-item')(server.registry);
    player.inventory.updateSlot(36, new Item(server.registry.itemsByName.cobblestone.id, 16));
    await vi.waitUntil(
      () => bot.inventory.items().length > 0 && bot.blockAt(new Vector(...course.goal)) && bot.entity.onGround,
      60_000,
    );

    const results = [];
    bot.on('path_update', (result) => results.push(result));
    bot.pathfinder.setMovements(Object.assign(new pathfinder.Movements(bot), { canOpenDoors: true }));
    await bot.pathfinder.goto(new pathfinder.goals.GoalBlock(...course.goal));

    // The server has the last word on where the bot is and what it has done.
    await expect.poll(() => player.position.floored().toArray(), { timeout: 30_000 }).toEqual(course.goal);
    const [x, y, z] = course.goal;
    const nameAt = async (dx, dy) => (await server.overworld.getBlock(new Vector(x + dx, y + dy, z))).name;
    expect([await nameAt(-9, 0), await nameAt(-9, 1)]).toEqual(['air', 'air']);
    expect(await nameAt(-6, -1)).toMatch(/^(cobblestone|dirt)$/);
    expect((await server.overworld.getBlock(new Vector(x - 14, y, z))).getProperties().open).toBe(true);
    expect(results.length).toBeGreaterThan(1);
    expect(results.filter((result) => result.search !== 'wayvox').map((result) => result.reason)).toEqual([]);
  }, 120_000);
});

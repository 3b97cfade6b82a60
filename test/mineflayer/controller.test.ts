// mineflayer-pathfinder's controller follows wayvox's paths, under mineflayer's own physics.
import { describe, expect, it } from 'vitest';
import { Vector } from '../../bench/solvers/offline-bot';
import { botOn, botOnPlain, goals } from './simulated-bot';

const searchesOf = (bot) => [...new Set(bot.results.map((result) => result.reason ?? result.search))];
const DIRT = { dirt: 9 };

describe('a bot arrives by wayvox alone', () => {
  // prettier-ignore
  it.each([
    ['over the widest gap', {}, [], [
      '       ',
      '       ',
      'A     B',
      '##LLL##']],
    ['by one block where a gap is too wide to jump upward', { items: DIRT }, ['place'], [
      '       ',
      '       ',
      '      B',
      'A    ##',
      '##   ##',
      '##   ##',
      '##   ##',
      '##LLL##']],
    ['by a bridge without parkour', { items: DIRT, allowParkour: false }, ['place', 'place'], [
      '      ',
      '      ',
      'A    B',
      '##  ##',
      '##LL##']],
    ['up a tower, breaking the flower under it', { items: DIRT }, ['dig poppy', 'place'], [
      '#  ',
      '# B',
      '  #',
      'A,#',
      '###']],
    ['over slabs and a carpet under a low roof', {}, [], [
      '###     ',
      '###    B',
      '      _#',
      'A-- _###']],
    ['down a ladder', {}, [], [
      '   ',
      '  A',
      '#H#', '#H#', '#H#', '#H#', ' H#',
      'BH#',
      '###']],
    ['by a dive of ten blocks and a swim through kelp', {}, [], [
      '        ',
      'A       ',
      ...Array(8).fill('###     '),
      '###    B',
      '###~k~k#',
      '###~k~k#']],
    ['from the bottom of a pool', {}, [], [
      '     ',
      '     ',
      '    B',
      '~~~~#', '~~~~#', '~~~~#',
      'a~~~#']],
    ['down a shaft', {}, ['dig dirt'], [
      ' ',
      'A',
      'b']],
    ['through an open door', {}, [], [
      '  U  ',
      'A O B']],
    ['through a shut door and a gate', { canOpenDoors: true }, ['use oak_door', 'use oak_fence_gate'], [
      '  T    ',
      'A D G B']],
    ['over magma', {}, [], [
      '     ',
      '     ',
      'A   B',
      '##M##']],
  ])('%s', async (_, settings, log, rows) => {
    const { bot, goal } = botOn(rows, settings);
    expect(await bot.travel(goal)).toBe('arrived');
    expect(bot.log).toEqual(log);
    expect(searchesOf(bot)).toEqual(['wayvox']);
  });

  it('through a door when the search took several ticks', async () => {
    const { bot, goal } = botOn(['  U' + ' '.repeat(60), 'A O' + ' '.repeat(59) + 'B']);
    bot.pathfinder.tickTimeout = 0;
    expect(await bot.travel(goal)).toBe('arrived');
    expect(bot.results[0].status).toBe('partial');
    expect(searchesOf(bot)).toEqual(['wayvox']);
  });

  it('through a double door that it comes to at an angle', async () => {
    const { bot, game } = botOnPlain(0, { canOpenDoors: true, canDig: false });
    for (let z = 0; z < 16; z++) for (const y of [4, 5, 6]) bot.put([10, y, z], 'bedrock');
    for (const [z, hinge] of [
      [9, 'left'],
      [10, 'right'],
    ]) {
      for (const [y, half] of [
        [4, 'lower'],
        [5, 'upper'],
      ]) {
        bot.put([10, y, z], `oak_door[facing=east,half=${half},hinge=${hinge},open=false,powered=false]`);
      }
    }
    expect(await bot.travel(new goals.GoalBlock(13, 4, 14))).toBe('arrived');
    expect(bot.log).toEqual(['use oak_door']);
    expect(searchesOf(bot)).toEqual(['wayvox']);
    expect(game.world.getBlock(bot.entity.position).position).toEqual(new Vector(13, 4, 14));
  });

  it('round a wall that is built in its way', async () => {
    const { bot } = botOnPlain(1, { canDig: false });
    const buildWall = () => {
      if (bot.entity.position.x > 10) for (let z = 5; z < 12; z++) for (const y of [4, 5]) bot.put([16, y, z], 'stone');
    };
    expect(await bot.travel(new goals.GoalBlock(22, 4, 8), buildWall)).toBe('arrived');
    expect(bot.results.map((result) => result.search)).toEqual(['wayvox', 'wayvox']);
  });

  it('at a goal beyond the loaded chunks, as they arrive', async () => {
    const { bot, game, load } = botOnPlain(1);
    const stream = () => {
      const cx = (bot.entity.position.x >> 4) + 1;
      if (!game.world.getColumn(cx, 0)) for (const cz of [-1, 0, 1]) load(cx, cz);
    };
    expect(await bot.travel(new goals.GoalXZ(70, 8), stream)).toBe('arrived');
    expect(bot.results.map((result) => result.status).join(' ')).toMatch(/^(unloaded ){3}(success ?)+$/);
    expect(searchesOf(bot)).toEqual(['wayvox']);
  });

  it('when it has to think again in mid-jump', async () => {
    const { bot, goal } = botOn(['        ', '        ', 'A      B', '###LLL##']);
    const interrupt = () => {
      const isOverLava = bot.entity.position.x > 5 && bot.entity.position.x < 6;
      if (isOverLava) bot.emit('chunkColumnLoad', new Vector(16, 0, 0));
    };
    expect(await bot.travel(goal, interrupt)).toBe('arrived');
    expect(bot.results.length).toBeGreaterThan(1);
    expect(searchesOf(bot)).toEqual(['wayvox']);
  });

  it('by shortcuts', async () => {
    const { bot } = botOnPlain(1);
    bot.pathfinder.enablePathShortcut = true;
    const goal = new goals.GoalBlock(20, 4, 8);
    expect(bot.plan(goal).path.length).toBeLessThan(4);
    expect(await bot.travel(goal)).toBe('arrived');
    expect(searchesOf(bot)).toEqual(['wayvox']);
  });
});

it('says that there is no path at the edge of a world that ends before the goal', async () => {
  const { bot } = botOn([' '.repeat(20), 'A'.padEnd(20)]);
  expect(await bot.travel(new goals.GoalXZ(100, 8))).toBe('noPath');
  expect(searchesOf(bot)).toEqual(['wayvox', 'the next chunk on the way is not loaded']);
});

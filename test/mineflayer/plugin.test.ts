import { afterEach, describe, expect, it, vi } from 'vitest';
import { wayvox } from 'wayvox/mineflayer';
import { pathfinder, Vector } from '../../bench/solvers/offline-bot';
import { botOn, botOnPlain, goals } from './simulated-bot';

const NO_PATH = { search: 'original', reason: 'wayvox found no path', status: 'noPath' };
const FOUND = { search: 'wayvox', status: 'success', weight: 1 };
const placeOf = (move) => new Vector(...move.hash.split(',').map(Number));
const dug = ({ path }) => path.flatMap((move) => move.toBreak.map((at) => at.toArray()));
const placed = ({ path }) => path.flatMap((move) => move.toPlace).length;

function planOn(rows, settings?) {
  const { bot, goal } = botOn(rows, settings);
  return bot.plan(goal);
}

afterEach(() => void vi.restoreAllMocks());

it('says what to load first', () => {
  for (const bot of [{}, undefined]) expect(() => wayvox(bot)).toThrow('call bot.loadPlugin(pathfinder) before');
});

it('gives nodes like those of the original', () => {
  const { bot, goal } = botOn(['    d  ', 'A_  d B'].toSpliced(0, 0, '   ####'), { items: { iron_shovel: 1 } });
  const ours = bot.plan(goal, { optimizePath: false });
  const theirs = bot.plan(
    { heuristic: (node) => goal.heuristic(node), isEnd: (node) => goal.isEnd(node) },
    { optimizePath: false },
  );
  expect([ours.search, theirs.search]).toEqual(['wayvox', 'original']);
  const plain = ({ path }) => path.map((move) => ({ ...move, cost: move.toBreak.length && move.cost.toFixed(6) }));
  expect(plain(ours)).toEqual(plain(theirs));
  expect(ours.cost).toBeCloseTo(ours.path.reduce((sum, move) => sum + move.cost, 0));
  expect(bot.plan(goal).path[0].toArray()).toEqual([2.5, 4.5, 8.5]);
});

describe('goals', () => {
  const { bot, game } = botOnPlain(1, { items: { dirt: 20, iron_pickaxe: 1 } });
  const { GoalBlock, GoalNear, GoalXZ, GoalNearXZ, GoalY, GoalInvert, GoalCompositeAll, GoalCompositeAny } = goals;
  bot.put([18, 4, 8], 'chest');

  // Each cost is worked out by hand: a step is 1, a tower 2.01 a block, and a shaft through stone 3.2.
  it.each([
    ['GoalBlock', new GoalBlock(11, 4, 12), 1 + 3 * Math.SQRT2],
    ['GoalNear', new GoalNear(8, 4, 20, 3), 9],
    ['GoalNear, where the head would be near enough', new GoalNear(8, 7, 8, 2), 2.01],
    ['a wide GoalNear', new GoalNear(-14, 4, 8, 15), 7],
    ['GoalFollow', new goals.GoalFollow({ position: new Vector(8.5, 4, 0.5) }, 2), 6],
    ['GoalXZ', new GoalXZ(-2, 8), 10],
    ['GoalNearXZ', new GoalNearXZ(-2, 8, 4), 6],
    ['GoalY', new GoalY(2), 6.4],
    ['GoalGetToBlock', new goals.GoalGetToBlock(18, 4, 8), 9],
    ['GoalLookAtBlock', new goals.GoalLookAtBlock(new Vector(18, 4, 8), game.world), 6],
    ['GoalPlaceBlock', new goals.GoalPlaceBlock(new Vector(8, 4, -4), game.world, { range: 4 }), 9],
    ['GoalCompositeAny', new GoalCompositeAny([new GoalXZ(0, 8), new GoalBlock(8, 4, 13), new GoalXZ(900, 0)]), 5],
    ['GoalCompositeAll', new GoalCompositeAll([new GoalXZ(10, 8), new GoalY(5)]), 4.01],
    ['the inverse of GoalNear', new GoalInvert(new GoalNear(7, 4, 8, 1)), 1],
    ['the inverse of GoalY', new GoalInvert(new GoalY(4)), 2.01],
    ['a subclass', new (class Home extends GoalXZ {})(8, 5), 3],
  ])('reaches %s by the cheapest way', (_, goal, cost) => {
    const result = bot.plan(goal);
    expect(result).toMatchObject(FOUND);
    expect(goal.isEnd(placeOf(result.path.at(-1)))).toBe(true);
    expect(result.cost).toBeCloseTo(cost);
  });

  it('needs no node where the bot is', () => {
    expect(bot.plan(new GoalNear(9, 4, 8, 2))).toMatchObject({ ...FOUND, path: [], cost: 0 });
  });

  it('stands on a slab that a goal names, and does not dig it', () => {
    const { bot, course } = botOn(['   ', '   ', 'A _']);
    const result = bot.plan(new GoalBlock(3, course.start[1], 8));
    expect([result.search, dug(result), result.path.at(-1).y]).toEqual(['wayvox', [], course.start[1] + 0.5]);
  });

  class GoalHome extends GoalXZ {
    isEnd(node) {
      return node.x === 5;
    }
  }
  const Impostor = {
    GoalXZ: class extends GoalHome {
      isEnd(node) {
        return node.x === 5;
      }
    },
  }.GoalXZ;

  it.each([
    [new GoalHome(6, 8), 'the goal is a GoalHome'],
    [new GoalCompositeAny([new GoalHome(6, 8)]), 'the goal is a GoalHome'],
    [Object.assign(new GoalXZ(6, 8), { isEnd: (node) => node.x === 5 }), 'the goal is a custom object'],
    [new Impostor(6, 8), 'the goal does not accept the end of the path'],
  ])('leaves a custom goal to the original (%#)', (goal, reason) => {
    const result = bot.plan(goal);
    expect(result).toMatchObject({ search: 'original', reason, status: 'success' });
    expect(placeOf(result.path.at(-1)).x).toBe(5);
  });

  it.each([
    [new GoalBlock(NaN, 4, 8), 'the goal has a coordinate that is not a number'],
    [new GoalNear(9, 4, 8), "the goal's range is NaN"],
    [new GoalNear(9, 4, 8, 1e9), "the goal's range is 1000000000"],
    [new GoalBlock(8, 9000, 8), 'wayvox found no path'],
    [new GoalBlock(1e12, 4, 8), 'wayvox found no path'],
    [new GoalCompositeAny([]), 'wayvox found no path'],
  ])('leaves a senseless goal to the original (%#)', (goal, reason) => {
    expect(bot.plan(goal, { tickTimeout: 1000, timeout: Infinity, searchRadius: 0.5 })).toMatchObject({
      search: 'original',
      reason,
    });
  });
});

describe('Movements', () => {
  const WALL = ['  s  ', 'A s B'];

  it('prices digging by the tools that the bot holds now, and by digCost', () => {
    const { bot, game, goal } = botOn(WALL);
    expect(bot.plan(goal).cost).toBeCloseTo(4 + 2 * (1 + 3 * 7.5));
    bot.inventory.items().push({ type: game.registry.itemsByName.iron_pickaxe.id, count: 1 });
    expect(bot.plan(goal).cost).toBeCloseTo(4 + 2 * (1 + 3 * 0.4));
    bot.pathfinder.movements.digCost = 2;
    expect(bot.plan(goal).cost).toBeCloseTo(4 + 4 * (1 + 3 * 0.4));
  });

  it('digs nothing that it may not', () => {
    expect(planOn(WALL, { canDig: false })).toMatchObject(NO_PATH);
    const { bot, game, goal } = botOn(WALL);
    expect(bot.plan(goal)).toMatchObject(FOUND);
    bot.pathfinder.movements.blocksCantBreak.add(game.registry.blocksByName.stone.id);
    expect(bot.plan(goal)).toMatchObject(NO_PATH);
  });

  it.each([
    ['dontCreateFlow', ['##~##', '  d  ', 'A d B']],
    ['dontCreateFlow', ['##L##', '  d  ', 'A d B']],
    ['dontMineUnderFallingBlock', ['##g##', '  d  ', 'A d B']],
  ])('obeys %s', (setting, rows) => {
    expect(planOn(rows)).toMatchObject(NO_PATH);
    expect(planOn(rows, { [setting]: false })).toMatchObject(FOUND);
  });

  it('places no more blocks than the bot has', () => {
    const rows = ['       ', 'A     B', '##   ##', '##LLL##'];
    expect(placed(planOn(rows, { items: { dirt: 2, cobblestone: 1 } }))).toBe(3);
    expect(planOn(rows, { items: { dirt: 2, stone: 9 } })).toMatchObject(NO_PATH);
  });

  it('builds no tower without allow1by1towers', () => {
    const rows = ['  ', ' B', ' #', 'A#'];
    expect(placed(planOn(rows, { items: { dirt: 5 } }))).toBe(1);
    expect(planOn(rows, { items: { dirt: 5 }, allow1by1towers: false })).toMatchObject(NO_PATH);
  });

  it('jumps less far without sprinting', () => {
    expect(planOn(['   ', '   ', 'A B', '#L#'], { allowSprinting: false })).toMatchObject(FOUND);
    expect(planOn(['    ', '    ', 'A  B', '#LL#'], { allowSprinting: false })).toMatchObject(NO_PATH);
  });

  it('drops as far as the original does', () => {
    const cliff = (depth, foot) => ['  ', 'A ', ...Array(depth - 1).fill('# '), foot];
    expect(planOn(cliff(3, '#B'))).toMatchObject(FOUND);
    expect(planOn(cliff(4, '#B'))).toMatchObject(NO_PATH);
    expect(planOn(cliff(4, '#B'), { maxDropDown: 5 })).toMatchObject(FOUND);
    const pool = ['   ', 'A  ', ...Array(5).fill('#  '), '# B', '#~#'];
    expect(planOn(pool)).toMatchObject(FOUND);
    expect(planOn(pool, { infiniteLiquidDropdownDistance: false })).toMatchObject(NO_PATH);
  });

  it('climbs no fence, rises no 1.5 from a slab and opens no iron door', () => {
    for (const rows of [
      ['   ', '   ', '   ', 'AfB'],
      ['   ', '  B', '  #', 'A_#'],
      [' J ', 'AIB'],
    ]) {
      expect(planOn(rows, { canDig: false, canOpenDoors: true, allowParkour: false })).toMatchObject(NO_PATH);
    }
  });

  it('keeps off blocksToAvoid, and out of water as liquidCost rises', () => {
    const { bot, game } = botOnPlain(0, { allowParkour: false });
    const crossesAt = () =>
      bot
        .plan(new goals.GoalBlock(12, 4, 8))
        .path.map(placeOf)
        .find((at) => at.x === 10).z;
    for (let z = 4; z <= 10; z++) bot.put([10, 4, z], 'water');
    expect(crossesAt()).toBe(8);
    bot.pathfinder.movements.liquidCost = 20;
    expect(crossesAt()).toBe(11);
    bot.put([10, 3, 11], 'sand');
    bot.pathfinder.movements.blocksToAvoid.add(game.registry.blocksByName.sand.id);
    expect(crossesAt()).toBe(12);
  });

  it('goes round entities, and never through those to avoid', () => {
    const pigAt = (x, y) => ({ name: 'pig', width: 0.9, height: 0.9, position: new Vector(x + 0.5, y, 8.5) });
    const { bot } = botOnPlain(0);
    bot.entities[1] = pigAt(11, 4);
    const result = bot.plan(new goals.GoalBlock(14, 4, 8));
    expect(result).toMatchObject(FOUND);
    expect(result.cost).toBeCloseTo(4 + 2 * Math.SQRT2);

    const lane = botOn(['     ', 'A   B']);
    lane.bot.entities[1] = pigAt(3, 4);
    expect(lane.bot.plan(lane.goal)).toMatchObject({ ...FOUND, cost: 5 });
    lane.bot.pathfinder.movements.entitiesToAvoid.add('pig');
    expect(lane.bot.plan(lane.goal)).toMatchObject(NO_PATH);
  });

  it.each(['Step', 'Break'])('hands over only when the way meets one of exclusionAreas%s', (kind) => {
    const { bot, goal } = botOn(WALL);
    let x = 9;
    bot.pathfinder.movements[`exclusionAreas${kind}`].push((block) => (block.position?.x === x ? 100 : 0));
    expect(bot.plan(goal)).toMatchObject(FOUND);
    x = 3;
    expect(bot.plan(goal)).toMatchObject({ status: 'noPath', reason: `the way meets one of exclusionAreas${kind}` });
  });

  it('leaves custom moves, senseless prices and dives to the original', () => {
    const { bot, goal } = botOn(WALL);
    class Careful extends pathfinder.Movements {
      safeToBreak() {
        return false;
      }
    }
    bot.pathfinder.setMovements(new Careful(bot));
    expect(bot.plan(goal)).toMatchObject({ status: 'noPath', reason: 'the movements have their own safeToBreak' });
    bot.pathfinder.setMovements(new (class extends pathfinder.Movements {})(bot));
    expect(bot.plan(goal)).toMatchObject(FOUND);
    expect(planOn(WALL, { placeCost: NaN }).reason).toBe('placeCost is NaN');
    expect(planOn(['  #  ', 'A # B', '#~#~#', '#~~~#', '#~~~#']).reason).toBe('the way leads under water');
  });
});

describe('the start', () => {
  it('is the block that holds up a bot who hangs over its edge', () => {
    const { bot, goal } = botOn(['    ', 'B A ', '###', '###', '###L'].map((row) => row.padEnd(4)));
    bot.entity.position.x += 0.7;
    expect(bot.plan(goal).path.map((move) => move.x)).toEqual([3.5, 2.5, 1.5]);
  });

  it('is where a falling bot will land, or a startMove', () => {
    const { bot } = botOnPlain(0);
    bot.entity.position.y += 9;
    expect(bot.plan(new goals.GoalXZ(10, 8))).toMatchObject({ ...FOUND, cost: 2 });
    const startMove = { x: 3, y: 4, z: 8, remainingBlocks: 0 };
    expect(bot.plan(new goals.GoalXZ(10, 8), { startMove })).toMatchObject({ ...FOUND, cost: 7 });
  });

  it('is left to the original in rock and in an unloaded chunk', () => {
    const { bot } = botOnPlain(0, { canDig: false });
    bot.entity.position.y = 1;
    expect(bot.plan(new goals.GoalXZ(10, 8)).reason).toBe('the start has no safe footing');
    bot.entity.position.x = 99;
    expect(bot.plan(new goals.GoalXZ(10, 8)).reason).toBe('the start is not loaded');
  });
});

describe('limits', () => {
  const far = new goals.GoalBlock(-10, 4, 25);

  /** A bot with a thick wall between it and its goal, which makes it try much else before it digs. */
  function walledOff() {
    const { bot } = botOnPlain(1, { items: { iron_pickaxe: 1, dirt: 64 } });
    for (let z = -16; z < 32; z++) for (let y = 4; y < 12; y++) for (const x of [0, 1]) bot.put([x, y, z], 'stone');
    return bot;
  }

  /** Every result of a search, by a clock that gains a millisecond whenever it is read. */
  function resultsOf(bot, goal, options) {
    let now = 0;
    vi.spyOn(performance, 'now').mockImplementation(() => now++);
    const search = bot.pathfinder.getPathFromTo(bot.pathfinder.movements, bot.entity.position, goal, options);
    return [...search].map(({ result }) => result);
  }

  it('keeps to searchRadius', () => {
    const { bot, goal } = botOn(['  d  ', 'A d B']);
    expect(bot.plan(goal, { searchRadius: 7 })).toMatchObject(FOUND);
    expect(bot.plan(goal, { searchRadius: 6 })).toMatchObject(NO_PATH);
  });

  it('thinks over several ticks, with a path that keeps goto waiting', () => {
    const bot = walledOff();
    const results = resultsOf(bot, far, { tickTimeout: 5 });
    expect(results.pop()).toMatchObject({ ...FOUND, cost: bot.plan(far).cost });
    expect(results.length).toBeGreaterThan(2);
    for (const { status, path } of results) expect([status, String(path)]).toEqual(['partial', '(8.5, 4, 8.5)']);
  });

  it('takes a dearer path when time runs short, and says so', () => {
    const bot = walledOff();
    const best = bot.plan(far).cost;
    const { status, weight, cost } = resultsOf(bot, far, { tickTimeout: 5, timeout: 200 }).pop();
    expect(status).toBe('success');
    expect(weight).toBeGreaterThan(1);
    expect(cost).toBeLessThanOrEqual(weight * best);
  });

  it('times out with a path toward the goal', () => {
    const bot = walledOff();
    const { status, path } = resultsOf(bot, far, { tickTimeout: 0, timeout: 0 }).pop();
    expect(status).toBe('timeout');
    expect(far.heuristic(placeOf(path.at(-1)))).toBeLessThan(far.heuristic(bot.entity.position) - 5);
  });

  it('finishes many searches that take turns', () => {
    const bot = walledOff();
    const searches = Array.from({ length: 8 }, () =>
      bot.pathfinder.getPathFromTo(bot.pathfinder.movements, bot.entity.position, far, { tickTimeout: 0 }),
    );
    const costs = [];
    for (let turn = 0; turn < 20_000 && costs.length < searches.length; turn++) {
      const { result } = searches[turn % searches.length].next().value ?? {};
      if (result?.status === 'success') costs.push(result.cost);
    }
    expect(costs).toEqual(Array(8).fill(bot.plan(far).cost));
  });
});

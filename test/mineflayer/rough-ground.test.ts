// Whatever wayvox returns, mineflayer-pathfinder's controller must be able to follow.
import { expect, it } from 'vitest';
import { Random } from '../../bench/generators/random';
import { Minecraft } from '../../bench/solvers/offline-bot';
import { LEGEND, stateOf } from './course';
import { goals, SimulatedBot } from './simulated-bot';

const SIDE = 16;
const ON_TOP = ['_', '_', '-', ',', ',', 'f'];

/** Patches of ground at random heights, with pits, ponds, walls and clutter, inside a wall of bedrock. */
function roughGround(seed: number) {
  const random = new Random(seed);
  const game = new Minecraft('1.21.4');
  const states = Object.fromEntries(Object.entries(LEGEND).map(([key, name]) => [key, stateOf(game.registry, name)]));
  const patches = Array.from({ length: 64 }, () => ({
    height: random.chance(0.2) ? random.between(1, 12) : random.between(5, 7),
    isPond: random.chance(0.12),
  }));
  const columns = Array.from({ length: SIDE * SIDE }, (_, at) => {
    const [x, z] = [at % SIDE, Math.floor(at / SIDE)];
    const { height, isPond } = patches[(x >> 1) + 8 * (z >> 1)];
    if (Math.min(x, z) === 0 || Math.max(x, z) === SIDE - 1) return '#'.repeat(20);
    if (x + z === 2 || x + z === 2 * SIDE - 4) return '#'.repeat(height);
    if (isPond) return '#dd~~';
    return '#'.padEnd(height, 'd') + (random.chance(0.2) ? ON_TOP[random.below(ON_TOP.length)] : '');
  });
  game.loadColumn(0, 0, 20, (x, y, z) => states[columns[x + SIDE * z][y]] ?? 0);
  const [start, goal] = [1, SIDE - 2].map((at) => [at, columns[at + SIDE * at].length, at]);
  const items = random.chance(0.7) ? { dirt: random.between(1, 12) } : {};
  const settings = { canDig: random.chance(0.7), allowSprinting: random.chance(0.8), allowParkour: random.chance(0.8) };
  return { bot: new SimulatedBot(game, start, items, settings), goal: new goals.GoalBlock(...goal) };
}

const SEEDS = Array.from({ length: 12 * Number(process.env.WAYVOX_RUNS ?? 1) }, (_, i) => i + 1);

it('gets over rough ground unhurt, nearly always without the original search', async () => {
  let unaided = 0;
  for (const seed of SEEDS) {
    const { bot, goal } = roughGround(seed);
    if (bot.plan(goal).search !== 'wayvox') continue;
    expect(await bot.travel(goal), `seed ${seed}`).toBe('arrived');
    expect(bot.log, `seed ${seed}`).not.toContain('fall');
    if (bot.results.every((result) => result.search === 'wayvox')) unaided++;
  }
  expect(unaided).toBeGreaterThan(0.8 * SEEDS.length);
});

import type { Agent } from '../oracle/oracle';
import type { Costs } from '../oracle/space';
import type { Random } from '../seeded';

/** The terrains that edits use. 1 is mostly solid, 4 mostly a ladder, and 255 shows any trouble with signs. */
export const TERRAINS = [0, 0, 0, 1, 1, 1, 2, 3, 4, 255];

/** Leaves each entry out, so that its default applies, unless the chance beside it comes up. */
export function sometimes<T extends object>(random: Random, entries: { [K in keyof T]: [number, T[K]] }): T {
  const chosen = Object.entries<[number, unknown]>(entries).filter(([, [chance]]) => random.chance(chance));
  return Object.fromEntries(chosen.map(([name, [, value]]) => [name, value])) as T;
}

function drawCosts(random: Random): Costs {
  const drawCost = random.pick([
    () => random.int(1, 4),
    () => random.int(1, 9),
    () => random.pick([0.1, 0.25, 0.5, 1, 1.5, 2.5, 10]),
    () => random.pick([0.001, 1, 1_000_000]),
    () => Number((10 ** (random.fraction() * 9 - 3)).toPrecision(4)),
  ]);
  const orSolid = () => (random.chance(0.1) ? Infinity : drawCost());
  return sometimes<Costs>(random, {
    0: [0.4, random.chance(0.03) ? Infinity : drawCost()],
    1: [0.05, orSolid()],
    2: [0.9, orSolid()],
    3: [0.7, orSolid()],
    4: [0.3, orSolid()],
    255: [0.5, orSolid()],
  });
}

/** One cost for all that is open, which keeps a map uniform. */
function drawUniformCosts(random: Random): Costs {
  const cost = random.pick([1, 1, 3, 0.001, 0.7, 1_000_000]);
  return { 0: cost, 2: cost };
}

/** `variety` scales the chance of every rule that rules out a shortcut; at 0 only the defaults and `diagonal` remain. */
export function drawAgent(random: Random, kind: Agent['kind'], variety: number): Agent {
  const costs: [number, Costs] = [0.8 * variety, random.chance(0.15) ? drawUniformCosts(random) : drawCosts(random)];
  const rules = {
    grid: () => ({
      diagonal: [0.85, random.pick(['never', 'no-corners', 'one-corner', 'always'])],
      size: [0.35 * variety, random.pick([1, 2, 2, 2, 3])],
      turnCost: [0.35 * variety, random.pick([0, 0.001, 0.3, 1, 1, 2, 10, 5000])],
    }),
    hex: () => ({ layout: [1, random.pick(['odd-r', 'even-r', 'odd-q', 'even-q', 'axial'])] }),
    fly: () => ({
      diagonal: [0.6, random.chance(0.5)],
      width: [0.35 * variety, random.pick([1, 2, 2, 3])],
      height: [0.35 * variety, random.pick([1, 2, 2, 3])],
    }),
    walk: () => ({
      diagonal: [0.6, random.chance(0.5)],
      width: [0.35 * variety, random.pick([1, 2, 2, 2, 3])],
      height: [0.6 * variety, random.pick([1, 1, 1, 2, 3])],
      stepUp: [0.6 * variety, random.pick([0, 1, 2, 2, 3, 16])],
      drop: [0.6 * variety, random.pick([0, 1, 2, 4, 6, 20, 256])],
      climb: [0.6 * variety, random.pick([[4], [4], [4], [4, 2], [255, 4], [3], [0], []])],
      floorCosts: [0.5 * variety, { ...drawCosts(random), 1: random.pick([1, 1, 2, 0.5]) }],
    }),
    graph: () => ({}),
  }[kind]();
  return { kind, rules: sometimes<Record<string, unknown>>(random, { costs, ...rules } as never) } as Agent;
}

export function drawLinkCost(random: Random): number {
  return random.pick([0, 0.001, 0.5, 1, 1, 2, 3, 7.3, 20, 1_000_000]);
}

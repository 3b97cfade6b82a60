import { times, type Random } from '../seeded';
import { Canvas } from './canvas';
import { CellStage, type CellMix } from './cell-stage';
import { drawAgent } from './draw-rules';
import { drawSteps, type Mix } from './draw-steps';
import { oracleFor, type Scenario } from './scenario';

/** Each layout trips up a different shortcut. */
export const GRID_LAYOUTS: Record<string, (canvas: Canvas) => void> = {
  'scattered obstacles'(canvas) {
    canvas.sprinkle(canvas.random.pick([0.001, 0.005, 0.02]), [1]);
    canvas.blocks(canvas.random.int(0, canvas.volume / 200), 12, [1]);
  },

  noise(canvas) {
    canvas.sprinkle(canvas.random.pick([0.1, 0.2, 0.3, 0.38]), [1]);
  },

  'rooms with doors'(canvas) {
    const { random, size } = canvas;
    const side = random.int(5, 18);
    for (let x = side; x < size[0]; x += side) canvas.fill([x, 0], [x, size[1]], 1);
    for (let y = side; y < size[1]; y += side) canvas.fill([0, y], [size[0], y], 1);
    for (let y = 0; y < size[1]; y += side) {
      for (let x = 0; x < size[0]; x += side) {
        const [along, extra] = [random.int(1, side - 2), random.int(0, 1)];
        if (random.chance(0.7)) canvas.door([x + along, y + side], [x + along + extra, y + side]);
        if (random.chance(0.7)) canvas.door([x + side, y + along], [x + side, y + along + extra]);
      }
    }
  },

  'diagonal walls'(canvas) {
    const { random } = canvas;
    times(random.int(3, 14), () => {
      const [x, y] = canvas.point();
      const [dx, thickness, reach] = [random.pick([-1, 1]), random.int(0, 1), random.int(3, 50)];
      for (let i = -reach; i <= reach; i++) canvas.fill([x + i * dx, y + i], [x + i * dx + thickness, y + i], 1);
    });
  },

  'sealed pockets'(canvas) {
    const { random, size } = canvas;
    canvas.sprinkle(0.003, [1]);
    times(random.int(2, 7), () => {
      const sides = size.map((side) => random.int(3, Math.max(3, side * 0.7)));
      const min = canvas.point().map((value) => Math.floor(value * 0.7));
      canvas.hut(min, sides, random.chance(0.5));
    });
  },
};

/** The finders that move from cell to cell of a grid. */
type Kind = 'grid' | 'hex';

function scenarioOn(canvas: Canvas, kind: Kind, variety: number, cellMix: CellMix, mix: Mix): Scenario {
  const { random } = canvas;
  const map = { kind: 'grid' as const, rows: canvas.rows() };
  const agent = drawAgent(random, kind, variety);
  const stage = new CellStage(random, oracleFor(map, agent), [0, 0], canvas.size, { ...cellMix, doors: canvas.doors });
  return { map, agent, steps: drawSteps(random, stage, mix) };
}

/** Up to 12 cells a side, with every rule, goal and option. */
export function smallGridScenario(random: Random, kind: Kind = 'grid'): Scenario {
  const canvas = new Canvas(random, [random.int(1, 12), random.int(2, 12)]);
  canvas.sprinkle(random.pick([0, 0.05, 0.15, 0.3]), [1]);
  canvas.sprinkle(random.pick([0, 0.1, 0.5]), [2, 2, 2, 3]);
  const cellMix = { links: random.pick([0, 0.3, 0.7]), moves: random.pick([0, 0.5]) };
  const mix = { queries: 10, variety: 1, edits: 0.6, fields: 0.2, sameStart: 0.2 };
  return scenarioOn(canvas, kind, random.pick([0, 1, 1, 1, 1.5]), cellMix, mix);
}

/** Mostly plain rules and queries, which are the ones that shortcuts serve. */
export function plainGridScenario(random: Random, size: number[], layout: string, kind: Kind = 'grid'): Scenario {
  const canvas = new Canvas(random, size);
  GRID_LAYOUTS[layout](canvas);
  const variety = random.pick([0, 0, 0, 0.5, 1]);
  if (variety > 0 && random.chance(0.6)) canvas.blocks(random.int(1, 12), 15, [2, 2, 3]);
  const terrains = variety > 0 ? undefined : [0, 1];
  const cellMix = { links: random.pick([0, 0, 0, 0, 0.3]), moves: random.pick([0, 0, 0, 0, 0.2]), terrains };
  const mix = { queries: 20, variety: random.pick([0, 0.3, 0.6]), edits: 0.2, fields: 0.015, sameStart: 0.9 };
  return scenarioOn(canvas, kind, variety, cellMix, mix);
}

export function midGridScenario(random: Random, layout: string, kind: Kind = 'grid'): Scenario {
  const size = random.chance(0.25) ? [random.int(100, 200), random.int(30, 70)] : times(2, () => random.int(30, 70));
  return plainGridScenario(random, random.shuffled(size), layout, kind);
}

/** Patches of other costs, or thin walls and one-way steps, from a few to many, and mostly without `prepare()`. */
export function roughGridScenario(random: Random, layout: string): Scenario {
  const canvas = new Canvas(random, [random.int(12, 48), random.int(12, 48)]);
  GRID_LAYOUTS[layout](canvas);
  const isWeighted = random.chance(0.5);
  if (isWeighted) canvas.blocks(random.int(1, 30), 15, [2, 2, 3]);
  const map = { kind: 'grid' as const, rows: canvas.rows() };
  const agent = drawAgent(random, 'grid', random.pick([0, 0.5]));
  if (isWeighted) agent.rules = { costs: { 2: random.pick([0.5, 3, 4000]), 3: 7 }, ...agent.rules };
  const oracle = oracleFor(map, agent);
  const walls = new CellStage(random, oracle, [0, 0], canvas.size, { links: 0, moves: 1 });
  const opening = times(isWeighted ? random.pick([0, 0, 10]) : random.pick([1, 3, 30]), () => walls.edits()).flat();
  const cellMix = { links: random.pick([0, 0, 0, 0.1]), moves: opening.length > 0 ? 0.3 : 0 };
  const stage = new CellStage(random, oracle, [0, 0], canvas.size, cellMix);
  const mix = { queries: 20, variety: random.pick([0, 0.5]), edits: 0.2, fields: 0.015, sameStart: 0.9 };
  const steps = drawSteps(random, stage, mix, opening);
  return { map, agent, steps: random.chance(0.2) ? steps : steps.filter((step) => step !== 'prepare') };
}

/** Terrain costs without diagonals, prepared at once, so that landmarks serve both ways by their tolls. */
export function tollGridScenario(random: Random, kind: Kind = 'grid'): Scenario {
  const canvas = new Canvas(random, [random.int(4, 24), random.int(4, 24)]);
  canvas.sprinkle(random.pick([0.05, 0.2]), [1]);
  canvas.sprinkle(random.pick([0.2, 0.6]), [2, 3]);
  const map = { kind: 'grid' as const, rows: canvas.rows() };
  const agent = drawAgent(random, kind, 1);
  agent.rules = { costs: { 2: 3, 3: 7 }, ...agent.rules, ...(kind === 'grid' && { diagonal: 'never' }) };
  const stage = new CellStage(random, oracleFor(map, agent), [0, 0], canvas.size, { links: 0, moves: 0 });
  const mix = { queries: 15, variety: 0.3, edits: 0.2, fields: 0, sameStart: 0.5 };
  return { map, agent, steps: ['prepare', ...drawSteps(random, stage, mix)] };
}

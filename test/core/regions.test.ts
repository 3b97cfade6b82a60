import { describe, expect, it, vi } from 'vitest';
import {
  AnyAngleFinder,
  GraphFinder,
  Grid,
  GridFinder,
  HexFinder,
  VoxelWorld,
  WalkFinder,
  WaypointGraph,
} from '../../src';
import { solverOf } from '../../src/core/query/base-finder';
import type { MovesSolver } from '../../src/core/query/moves-solver';
import { Regions } from '../../src/core/regions/regions';
import { countCalls } from '../support/counting';
import { engines } from '../support/engines';
import { bestCost } from '../support/oracle/oracle';
import { Contender } from '../support/scenarios/contender';
import { smallGraphScenario, streetsScenario } from '../support/scenarios/graph-scenarios';
import { smallGridScenario } from '../support/scenarios/grid-scenarios';
import { editOracle, oracleFor, type Scenario } from '../support/scenarios/scenario';
import { endlessScenario, smallBoxScenario } from '../support/scenarios/voxel-scenarios';
import { forRandomCases, Random, times } from '../support/seeded';

/** After each edit of a scenario, asks regions of tiny patches about some pairs of places, at times on little credit. */
function play(scenario: Scenario, random: Random): boolean[] {
  const oracle = oracleFor(scenario.map, scenario.agent);
  const contender = new Contender(scenario, { engine: 'js', algorithm: 'auto', prepares: false });
  const { moves } = solverOf(contender.finder, 'the test') as MovesSolver;
  const regions = new Regions(moves, random.pick([1, 3, 10, 256]));
  const verdicts: boolean[] = [];
  for (const step of scenario.steps) {
    if (!Array.isArray(step) || step[0] === 'layer') continue;
    editOracle(oracle, step);
    contender.apply(step);
    const places = oracle.space().places();
    if (places.length === 0 || random.chance(0.2)) continue;
    for (const start of times(3, () => random.pick(places))) {
      for (const goal of times(6, () => random.pick(places))) {
        const credit = (regions.credit = random.pick([20, Infinity]));
        const verdict = regions.connects([moves.readPlace(start, 'start')], [moves.readPlace(goal, 'goal')]);
        if (verdict === undefined && credit < Infinity) continue;
        expect(verdict, JSON.stringify({ start, goal, step })).toBe(bestCost(oracle.survey(start), goal) < Infinity);
        verdicts.push(verdict!);
      }
    }
  }
  return verdicts;
}

describe('regions agree with the oracle through edits', () => {
  it.each<[string, number, (random: Random) => Scenario]>([
    ['grids', 65, (random) => smallGridScenario(random)],
    ['hexagons', 30, (random) => smallGridScenario(random, 'hex')],
    ['graphs', 45, smallGraphScenario],
    ['streets', 3, streetsScenario],
    ['walkers', 30, (random) => smallBoxScenario(random, 'walk')],
    ['flyers', 8, (random) => smallBoxScenario(random, 'fly')],
    ['walkers in endless worlds', 4, (random) => endlessScenario(random, 'walk')],
  ])('for %s', (_, runs, draw) => {
    const verdicts = new Set<boolean>();
    forRandomCases(runs, (random) => play(draw(random), random).forEach((verdict) => verdicts.add(verdict)));
    expect(verdicts.size).toBe(2);
  });
});

const SIDE = 64;
const GATE = [SIDE / 2, 5] as const;

/** A finder on a square that a wall cuts in two, and its gate. */
interface Yard {
  finder: { isReachable(start: never, goal: never): boolean };
  pointAt(x: number, y: number): unknown;
  setGate(isOpen: boolean): void;
}

function gridYard(makeFinder: (grid: Grid) => Yard['finder'], offset = 0): Yard {
  const grid = new Grid(SIDE, SIDE);
  grid.fill([GATE[0], 0], [GATE[0], SIDE - 1], 1);
  return {
    finder: makeFinder(grid),
    pointAt: (x, y) => [x + offset, y + offset],
    setGate: (isOpen) => grid.set(GATE, +!isOpen),
  };
}

const YARDS: Record<string, (engine: 'js' | 'wasm') => Yard> = {
  'a grid with costs and links': (engine) =>
    gridYard((grid) => {
      grid.fill([3, 3], [20, 20], 2);
      grid.link([0, 0], [9, 9], { cost: 1 });
      grid.link([SIDE - 1, 0], [SIDE - 1, 9], { cost: 1, oneWay: true });
      return new GridFinder(grid, { engine, costs: { 0: 1, 2: 3 } });
    }),
  hexagons: (engine) => gridYard((grid) => new HexFinder(grid, { engine, layout: 'odd-r' })),
  'any angle': (engine) => gridYard((grid) => new AnyAngleFinder(grid, { engine, size: 0.5 }), 0.5),
  'a walker': (engine) => {
    const world = new VoxelWorld({ size: [SIDE, 5, SIDE] });
    world.fill([0, 0, 0], [SIDE - 1, 0, SIDE - 1], 1);
    world.fill([GATE[0], 1, 0], [GATE[0], 4, SIDE - 1], 1);
    return {
      finder: new WalkFinder(world, { engine }),
      pointAt: (x, z) => [x, 1, z],
      setGate: (isOpen) => world.fill([GATE[0], 1, GATE[1]], [GATE[0], 2, GATE[1]], +!isOpen),
    };
  },
  'a graph': (engine) => {
    const graph = new WaypointGraph({ dimensions: 2 });
    for (let id = 0; id < SIDE * SIDE; id++) {
      graph.add([id % SIDE, Math.floor(id / SIDE)]);
      if (id % GATE[0] > 0) graph.link(id - 1, id);
      if (id >= SIDE) graph.link(id - SIDE, id);
    }
    return {
      finder: new GraphFinder(graph, { engine }),
      pointAt: (x, y) => y * SIDE + x,
      setGate: (isOpen) => graph[isOpen ? 'link' : 'unlink'](GATE[0] - 1, GATE[0]),
    };
  },
};

describe.each(engines)('isReachable on the %s engine', (engine) => {
  it.each(Object.keys(YARDS))('ceases to search on %s, though a gate opens and shuts', (name) => {
    const yard = YARDS[name](engine);
    const random = new Random(1);
    const solve = vi.spyOn(Object.getPrototypeOf(solverOf(yard.finder, 'the test')) as MovesSolver, 'solve');
    const pointIn = (half: number) => yard.pointAt(half * (GATE[0] + 1) + random.int(0, 30), random.int(0, SIDE - 1));
    for (let batch = 0; batch < 8; batch++) {
      const isOpen = batch % 2 === 1;
      yard.setGate(isOpen);
      solve.mockClear();
      for (let item = 0; item < 500; item++) {
        const [from, to] = [random.int(0, 1), random.int(0, 1)];
        expect(yard.finder.isReachable(pointIn(from) as never, pointIn(to) as never)).toBe(isOpen || from === to);
      }
      if (batch >= 4) expect(solve).not.toHaveBeenCalled();
    }
    solve.mockRestore();
  });

  it('ceases to search for goals beside a wall, and for sealed ones whatever is avoided', () => {
    const { finder } = YARDS['a grid with costs and links'](engine) as unknown as { finder: GridFinder };
    const solves = countCalls(Object.getPrototypeOf(solverOf(finder, 'the test')), 'solve');
    for (let batch = 0; batch < 4; batch++) {
      solves.count = 0;
      for (let y = 0; y < SIDE; y++) {
        expect(finder.isReachable([1, 1], { near: [GATE[0], y], within: 1 })).toBe(true);
        expect(finder.isReachable([1, 1], { near: [GATE[0] + 1, y], within: 1 }, { avoid: [[2, 2]] })).toBe(false);
      }
    }
    expect(solves.count).toBe(0);
  });

  it('labels nothing for one question, and after an edit only the patches beside it', () => {
    const grid = new Grid(128, 128);
    for (let y = 0; y < 128; y++)
      for (const dy of [-1, 0, 1]) if (y + dy >= 0 && y + dy < 128) grid.setMove([63, y], [64, y + dy], false);
    const finder = new GridFinder(grid, { engine });
    const labelled = vi.spyOn((solverOf(finder, 'the test') as MovesSolver).moves, 'isTwoWayAt');
    expect(finder.isReachable([120, 120], [5, 5])).toBe(true);
    expect(labelled).not.toHaveBeenCalled();
    for (let i = 0; i < 2000; i++) finder.isReachable([5, 5], [120, 120]);
    labelled.mockClear();
    grid.set([30, 30], 1);
    expect([finder.isReachable([5, 5], [120, 120]), finder.isReachable([40, 40], [5, 5])]).toEqual([false, true]);
    expect(labelled.mock.calls.length).toBeGreaterThan(0);
    expect(labelled.mock.calls.length).toBeLessThanOrEqual(4 * 256);
  });
});

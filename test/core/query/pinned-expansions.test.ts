// The work that fixed queries take. A number that rises means that a shortcut has been lost, which no other test can
// see, since the paths stay right. One that falls is good news: pin the new one.
import { describe, expect, it } from 'vitest';
import {
  CostLayer,
  FlyFinder,
  GraphFinder,
  Grid,
  GridFinder,
  VoxelWorld,
  WalkFinder,
  WaypointGraph,
} from '../../../src/index';
import { Random } from '../../support/seeded';

const SIDE = 256;
const START = [2, 3];
const GOAL = [250, 201];

/** Open ground with blocks of houses on it, and this share of single obstacles. */
function town(scattered = 0) {
  const random = new Random(7);
  const grid = new Grid(SIDE, SIDE);
  for (let house = 0; house < 60; house++) {
    const [x, y] = [random.int(8, 220), random.int(8, 220)];
    grid.fill([x, y], [x + random.int(3, 24), y + random.int(3, 24)], 1);
  }
  for (let left = scattered * SIDE * SIDE; left > 0; left--) grid.set([random.int(4, 249), random.int(0, 255)], 1);
  return grid;
}

function work(finder, start = START, goal = GOAL) {
  const path = finder.findPath(start, goal);
  expect(path.status).toBe('found');
  return path.expanded;
}

function prepared(finder) {
  finder.prepare();
  return finder;
}

describe('the expansions on a grid', () => {
  const wasm = (grid, rules = {}) => new GridFinder(grid, { engine: 'wasm', ...rules });

  it('fall with jumps, and again with a hierarchy, under every diagonal rule', () => {
    const counts = ['no-corners', 'never', 'one-corner', 'always'].map((diagonal) => [
      work(wasm(town(), { diagonal, algorithm: 'astar' })),
      work(wasm(town(), { diagonal })),
      work(prepared(wasm(town(), { diagonal }))),
    ]);
    expect(counts.join(' | ')).toMatchInlineSnapshot(`"8877,23,6 | 3240,22,0 | 7621,24,6 | 7621,24,6"`);
  });

  it('stay low among scattered obstacles, beside a patch of mud, and under a turn cost', () => {
    const muddy = town();
    muddy.fill([100, 60], [130, 90], 2);
    const counts = [
      work(wasm(town(0.002))),
      work(wasm(muddy, { costs: { 2: 4 } })),
      work(wasm(town(), { turnCost: 2 })),
    ];
    expect(counts.join(' ')).toMatchInlineSnapshot(`"28 257 40131"`);
  });

  it('fall with landmarks on patches of mud, without diagonals and with them', () => {
    const random = new Random(8);
    const grid = new Grid(SIDE, SIDE);
    for (let patch = 0; patch < 150; patch++) {
      const [x, y] = [random.int(0, 230), random.int(0, 230)];
      grid.fill([x, y], [x + random.int(3, 24), y + random.int(3, 24)], 2);
    }
    const counts = ['never', 'no-corners'].map((diagonal) => {
      const finder = wasm(grid, { diagonal, costs: { 2: 4 } });
      return [work(finder, [40, 90], [200, 170]), work(prepared(finder), [40, 90], [200, 170])];
    });
    expect(counts.join(' | ')).toMatchInlineSnapshot(`"372,136 | 388,172"`);
  });

  it('stay low under a cost layer that is everywhere', () => {
    const random = new Random(9);
    const grid = town();
    const extra = new CostLayer(grid);
    extra.write(
      [0, 0],
      [SIDE, SIDE],
      Float32Array.from({ length: SIDE * SIDE }, () => random.fraction()),
    );
    const counts = ['astar', 'auto'].map(
      (algorithm) => wasm(grid, { algorithm }).findPath(START, GOAL, { extra }).expanded,
    );
    expect(counts.join(' ')).toMatchInlineSnapshot(`"24911 1228"`);
  });

  it('keep the gain of prepare() when a door closes and opens again', () => {
    const grid = town();
    const finder = prepared(wasm(grid));
    const before = work(finder);
    const door = finder.findPath(START, GOAL).points[100];
    grid.set(door, 1);
    work(finder);
    grid.set(door, 0);
    expect(work(finder)).toBe(before);
    expect(before).toBeLessThan(work(wasm(town())));
  });

  it('are none for a sealed goal that is asked for again', () => {
    const grid = town();
    grid.fill([245, 0], [245, SIDE - 1], 1);
    const finder = wasm(grid);
    expect(finder.findPath(START, GOAL).expanded).toBeGreaterThan(0);
    expect(finder.findPath([3, 3], GOAL)).toMatchObject({ status: 'unreachable', expanded: 0 });
  });
});

describe('the expansions in a voxel world', () => {
  /** A floor, and on it a hut with its door on the far side from the start. */
  function hut(hasDoor) {
    const world = new VoxelWorld({ size: [96, 48, 96] });
    world.fill([0, 0, 0], [95, 0, 95], 1);
    world.fill([70, 1, 70], [80, 8, 80], 1);
    world.fill([71, 1, 71], [79, 7, 79], 0);
    if (hasDoor) world.fill([80, 1, 75], [80, 2, 75], 0);
    return world;
  }

  it('fall when a flyer searches from both ends', () => {
    const counts = ['astar', 'auto'].map((algorithm) =>
      work(new FlyFinder(hut(true), { engine: 'wasm', algorithm }), [2, 40, 5], [73, 4, 73]),
    );
    expect(counts.join(' ')).toMatchInlineSnapshot(`"197200 428"`);
  });

  it("are few for a walker's goal that is sealed in", () => {
    const path = new WalkFinder(hut(false), { engine: 'wasm' }).findPath([2, 1, 5], [73, 1, 73]);
    expect(`${path.status} ${path.expanded}`).toMatchInlineSnapshot(`"unreachable 113"`);
  });
});

describe('the expansions on a graph', () => {
  /** A crooked lattice of streets, each with two bends and a dead end. */
  function streets() {
    const random = new Random(7);
    const graph = new WaypointGraph({ dimensions: 2 });
    const near = (x, y) => graph.add([x + 4 * random.fraction(), y + 4 * random.fraction()]);
    for (let id = 0; id < 900; id++) near((id % 30) * 9, Math.floor(id / 30) * 9);
    for (let id = 0; id < 900; id++) {
      const [x, y] = [(id % 30) * 9, Math.floor(id / 30) * 9];
      for (const [dx, dy] of [x < 261 && [3, 0], y < 261 && [0, 3]].filter(Boolean)) {
        const stops = [id, near(x + dx, y + dy), near(x + 2 * dx, y + 2 * dy), id + (dx ? 1 : 30)];
        for (let stop = 0; stop < 3; stop++) graph.link(stops[stop], stops[stop + 1]);
        graph.link(stops[1], near(x + dx, y + dy));
      }
    }
    return graph;
  }

  it('fall when chains are passed through, and again with a hierarchy', () => {
    const finder = (algorithm) => new GraphFinder(streets(), { engine: 'wasm', algorithm });
    const counts = [finder('astar'), finder('auto'), prepared(finder('auto'))].map((each) => work(each, 35, 820));
    expect(counts.join(' ')).toMatchInlineSnapshot(`"1683 735 2"`);
  });
});

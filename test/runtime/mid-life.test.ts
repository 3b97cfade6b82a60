import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { beforeAll, describe, expect, it } from 'vitest';
import { bundle } from '../package/bundle';

/** 2 MiB: enough to take in each map and make a short trip, but not for a search that covers the map. */
const MAX_PAGES = 32;

/** Each map is open ground with a wall that the long trip has to go round, and every step on it costs 1. */
const PROGRAM = `
  import { FlyFinder, GraphFinder, Grid, GridFinder, PathQueue, VoxelWorld, WalkFinder, WaypointGraph } from 'wayvox';

  const GRID_SIDE = 600;
  const WORLD_SIDE = 400;
  const GRAPH_SIDE = 170;

  function walledWorld() {
    const world = new VoxelWorld({ size: [WORLD_SIDE, 2, WORLD_SIDE] });
    world.fill([0, 0, 0], [WORLD_SIDE - 1, 0, WORLD_SIDE - 1], 1);
    world.fill([WORLD_SIDE / 2, 1, 0], [WORLD_SIDE / 2, 1, WORLD_SIDE - 2], 1);
    return world;
  }

  const voxelTrips = { start: [0, 1, 0], near: [3, 1, 0], far: [WORLD_SIDE - 1, 1, 0] };
  const scenes = {
    grid(rules) {
      const grid = new Grid(GRID_SIDE, GRID_SIDE);
      grid.fill([GRID_SIDE / 2, 0], [GRID_SIDE / 2, GRID_SIDE - 2], 1);
      const finder = new GridFinder(grid, { ...rules, diagonal: 'never' });
      return { finder, start: [0, 0], near: [3, 0], far: [GRID_SIDE - 1, 0] };
    },
    walk: (rules) => ({ finder: new WalkFinder(walledWorld(), { ...rules, diagonal: false, height: 1 }), ...voxelTrips }),
    fly: (rules) => ({ finder: new FlyFinder(walledWorld(), { ...rules, diagonal: false }), ...voxelTrips }),
    graph(rules) {
      const positions = [];
      const links = [];
      for (let id = 0; id < GRAPH_SIDE ** 2; id++) {
        const [x, y] = [id % GRAPH_SIDE, Math.floor(id / GRAPH_SIDE)];
        positions.push(x, y);
        if (x > 0 && (x !== GRAPH_SIDE / 2 || y === GRAPH_SIDE - 1)) links.push(id, id - 1);
        if (y > 0) links.push(id, id - GRAPH_SIDE);
      }
      const finder = new GraphFinder(WaypointGraph.from({ dimensions: 2, positions, links }), rules);
      return { finder, start: 0, near: 3, far: GRAPH_SIDE - 1 };
    },
  };

  const trips = {
    findPath: ({ finder, start, far }) => finder.findPath(start, far).cost,
    PathQueue({ finder, start, far }) {
      const queue = new PathQueue(finder);
      const request = queue.add(start, far);
      while (queue.size > 0) queue.run({ expansions: 500 });
      return request.path.cost;
    },
  };

  function live(kind, trip, engine) {
    const scene = scenes[kind]({ engine, algorithm: 'astar' });
    const { finder, start, near } = scene;
    const shortTrip = () => ({ cost: finder.findPath(start, near).cost, engine: finder.engine });
    const life = { before: shortTrip() };
    try {
      life.cost = trips[trip](scene);
    } catch (error) {
      life.thrown = String(error);
    }
    return { ...life, after: shortTrip(), fallbackReason: finder.fallbackReason };
  }

  const lives = {};
  for (const kind in scenes) {
    for (const trip in trips) {
      for (const engine of ['auto', 'wasm']) lives[[kind, trip, engine].join(' ')] = live(kind, trip, engine);
    }
  }
  console.log(JSON.stringify(lives));
`;

let lives: Record<string, unknown>;

beforeAll(async () => {
  const { code } = await bundle(PROGRAM);
  const node = promisify(execFile)(process.execPath, [`--wasm-max-mem-pages=${MAX_PAGES}`, '--input-type=module']);
  node.child.stdin?.end(code);
  lives = JSON.parse((await node).stdout);
});

describe.each([
  { kind: 'grid', cost: 3 * 599 },
  { kind: 'walk', cost: 3 * 399 },
  { kind: 'fly', cost: 3 * 399 },
  { kind: 'graph', cost: 3 * 169 },
])('a $kind finder that is refused memory in mid-life', ({ kind, cost }) => {
  describe.each(['findPath', 'PathQueue'])('in %s', (trip) => {
    it("falls back under engine 'auto', says why, and answers rightly", () => {
      expect(lives[`${kind} ${trip} auto`]).toEqual({
        before: { cost: 3, engine: 'wasm' },
        cost,
        after: { cost: 3, engine: 'js' },
        fallbackReason: expect.stringMatching(/memory/),
      });
    });

    it("throws under engine 'wasm', and stays usable", () => {
      expect(lives[`${kind} ${trip} wasm`]).toEqual({
        before: { cost: 3, engine: 'wasm' },
        thrown: expect.stringMatching(/memory/),
        after: { cost: 3, engine: 'wasm' },
      });
    });
  });
});

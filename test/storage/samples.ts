// Maps and finders that use all that version 1 stores. The files in version-1/ were saved from these, so a sample never
// changes. Something new gets a new sample and a new file.
import { readFileSync } from 'node:fs';
import {
  AnyAngleFinder,
  FlyFinder,
  GraphFinder,
  Grid,
  GridFinder,
  VoxelWorld,
  WalkFinder,
  WaypointGraph,
} from '../../src/index';
import type { Storable } from '../../src/storage/index';

export function yard(): Grid {
  const grid = Grid.from(['..#...', '.2#.#.', '..#.#.', '....#.']);
  grid.set([5, 3], 255);
  grid.setMove([0, 0], [1, 0], false);
  grid.setMove([1, 2], [0, 3], false);
  grid.setMove([3, 1], [3, 0], false);
  grid.link([0, 1], [3, 0], { cost: 0.1, terrain: 2 });
  grid.link([5, 0], [0, 0], { cost: 0, oneWay: true });
  return grid;
}

/** A box that cuts through its outer chunks. */
export function tower(): VoxelWorld {
  const world = new VoxelWorld({ origin: [-3, -1, -2], size: [22, 6, 4] });
  world.fill([-3, -1, -2], [18, -1, 1], 1);
  world.fill([4, 0, -2], [4, 2, 1], 3);
  world.fill([3, 0, 0], [3, 2, 0], 7);
  world.link([-3, 0, -2], [18, 0, 1], { cost: 40 });
  return world;
}

/** An endless world with a mixed chunk, an empty one, one far away and one that has been unloaded. */
export function islands(): VoxelWorld {
  const world = new VoxelWorld();
  for (const cx of [-1, 0, 1]) world.loadChunk([cx, 0, 0]);
  world.loadChunk([2 ** 21, -5, 7], new Uint8Array(4096).fill(9));
  world.fill([-8, 0, 0], [-8, 14, 15], 1);
  world.link([0, 0, 0], [20, 0, 0], { cost: 1.5, oneWay: true, terrain: 0 });
  world.unloadChunk([1, 0, 0]);
  return world;
}

/** Waypoints 1 and 5 have been removed. */
export function streets(): WaypointGraph<2> {
  const graph = new WaypointGraph({ dimensions: 2 });
  for (const position of [[0, 0], [9, 9], [3, 4], [3, -0.1], [1e6, Math.PI], [1, 1]]) graph.add(position); // prettier-ignore
  graph.link(0, 1);
  graph.link(2, 0);
  graph.link(2, 3, { cost: 0.5, oneWay: true });
  graph.link(3, 2, { cost: 7, oneWay: true, terrain: 4 });
  graph.link(3, 4, { terrain: 2 });
  graph.remove(1);
  graph.remove(5);
  return graph;
}

export function stairs(): WaypointGraph<3> {
  return WaypointGraph.from({ positions: [0, 0, 0, 1, 2, 2, 1, 2, 6], links: [0, 1, 1, 2] });
}

/** The corner of a wall at any angle, with a terrain that does not block. */
const room = () => Grid.from(['2...', '.#..', '.#..']);

/** A finder, a trip and its cost. */
export const FINDERS = {
  grid: [
    () => new GridFinder(yard(), { costs: { 2: 2.5, 255: 4, 9: Infinity }, diagonal: 'never', turnCost: 0.25 }),
    [0, 0],
    [5, 3],
    9.5,
  ],
  walk: [
    () => new WalkFinder(tower(), { climb: [7], drop: 5, diagonal: false, floorCosts: { 3: 2 }, seeThrough: [3] }),
    [0, 0, 0],
    [8, 0, 0],
    16,
  ],
  fly: [() => new FlyFinder(islands(), { diagonal: false, engine: 'js' }), [-9, 14, 0], [-7, 14, 0], 4],
  graph: [() => new GraphFinder(streets(), { costs: { 4: 3 }, algorithm: 'astar' }), 3, 0, 26],
  'any-angle': [() => new AnyAngleFinder(room(), { size: 1, solid: [1] }), [0.5, 2.5], [2.5, 2.5], 6],
} as const;

export const SAMPLES: Record<string, () => Storable> = {
  yard,
  tower,
  islands,
  streets,
  stairs,
  ...Object.fromEntries(Object.entries(FINDERS).map(([name, [make]]) => [`${name}-finder`, make])),
};

export function fixture(name: string): Uint8Array {
  return new Uint8Array(readFileSync(new URL(`version-1/${name}.wayvox`, import.meta.url)));
}

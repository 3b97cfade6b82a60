import { readFileSync } from 'node:fs';
import { formats, wayvox, type Wayvox } from '../built-package';
import { BERTH, hulls, mapAxes } from '../generators/hulls';
import { Random } from '../generators/random';
import type { Query, Voxel } from '../harness/query';
import type { Settings } from '../harness/settings';
import { chooseMaps, findMapFiles, type MapFiles } from './map-choice';
import { priced, reachable } from './reference';

export interface FlyMap {
  readonly name: string;
  /** A new copy at every call. */
  createWorld(): Wayvox.VoxelWorld;
  firstQueries(count: number): Query<Voxel>[];
}

/** The voxel maps of the `usual` names, or else all in the folder. Without a folder, hulls in a space of `size`. */
export function flyMaps(settings: Settings, usual: readonly string[], size: Voxel = [192, 128, 192]): FlyMap[] {
  if (settings.folder === undefined) return chooseMaps([generateMap(size)], settings);
  const files = findMapFiles(settings.folder, '.3dmap', ['.3dmap.3dscen', '.3dscen']);
  return chooseMaps(files, settings, usual).map(readMap);
}

/** The queries that forward A* finishes within 200,000 expansions. The few others take seconds each. */
export function moderateQueries(map: FlyMap, queries: readonly Query<Voxel>[]): Query<Voxel>[] {
  const forward = new wayvox.FlyFinder(map.createWorld(), { algorithm: 'astar' });
  return queries.filter(({ start, goal }) => forward.findPath(start, goal, { maxExpansions: 200_000 }).found);
}

function readMap({ name, file, companion }: MapFiles): FlyMap {
  return {
    name,
    createWorld: () => formats.readVoxelMap(readFileSync(file, 'utf8')).map,
    firstQueries: (count) =>
      formats
        .readVoxelScenarios(readFileSync(companion, 'utf8'))
        .slice(0, count)
        .map(({ start, goal, cost }, id) => ({ id, start, goal, cost, published: true })),
  };
}

/** Each generated query costs a search on the js engine, so there are only this many. */
const GENERATED_QUERIES = 100;

function generateMap(size: Voxel): FlyMap {
  const createWorld = (): Wayvox.VoxelWorld => {
    const world = new wayvox.VoxelWorld({ size });
    for (const { min, max, terrain } of hulls(size, new Random(1))) world.fill(min, max, terrain);
    return world;
  };
  const firstQueries = (count: number): Query<Voxel>[] => {
    const random = new Random(2);
    const trips = Array.from({ length: Math.min(count, GENERATED_QUERIES) }, (_, id) => {
      const start = mapAxes(size, (side) => random.below(side));
      const goal = mapAxes(start, (at, axis) =>
        random.between(Math.max(at - BERTH, 0), Math.min(at + BERTH, size[axis] - 1)),
      );
      return { id, start, goal };
    });
    return reachable(priced(trips, new wayvox.FlyFinder(createWorld(), { engine: 'js' })));
  };
  return { name: 'hulls', createWorld, firstQueries };
}

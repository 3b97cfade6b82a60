import { sizeOf } from '../../src/core/map/boxes';
import { STORE } from '../../src/core/map/store';
import { Grid, VoxelWorld, WaypointGraph } from '../../src/index';
import { NO_END } from '../../src/graph/map/link-lists';
import type { Storable } from '../../src/storage/index';
import { partInChunk } from '../../src/voxel/map/chunks';

/** All that a map or a finder holds, read without the code that saves it. */
export function contentsOf(saved: Storable): object {
  if (saved instanceof Grid) return gridContents(saved);
  if (saved instanceof VoxelWorld) return worldContents(saved);
  if (saved instanceof WaypointGraph) return graphContents(saved);
  return { class: saved.constructor.name, rules: saved.rules, map: contentsOf(saved.map as Storable) };
}

const linksOf = (map: Grid | VoxelWorld) =>
  map[STORE].links.all().map(({ from, to, cost, terrain }) => ({ from, to, cost, terrain }));

function gridContents(grid: Grid): object {
  const size = [grid.width, grid.height];
  const forbidden = [...(grid[STORE].barred ?? [])].flatMap((steps, at) => (steps ? [[at, steps]] : []));
  return { size, terrains: [...grid.read([0, 0], size)], forbidden, links: linksOf(grid) };
}

function worldContents(world: VoxelWorld): object {
  const { origin, size } = world;
  const voxels: Record<string, string> = {};
  if (origin && size) voxels.box = world.read(origin, size).join();
  else {
    world[STORE].forEachChunk((cx, cy, cz) => {
      const part = partInChunk(world[STORE], cx, cy, cz);
      voxels[`${cx},${cy},${cz}`] = world.read(part.min, sizeOf(part)).join();
    });
  }
  return { origin, size, voxels, links: linksOf(world) };
}

function graphContents(graph: WaypointGraph<2 | 3>): object {
  const store = graph[STORE];
  const waypoints = graph.ids().map((id) => {
    const ends: string[] = [];
    for (let end = store.firstEnd(id); end !== NO_END; end = store.nextEnd(end)) {
      const facts = [store.canLeave(end), store.canEnter(end), store.hasExplicitCost(end), store.terrainOf(end)];
      ends.push([store.farId(end), store.costOf(end), ...facts].join());
    }
    return { id, position: graph.position(id), ends: ends.sort() };
  });
  return { nextId: store.idCount, waypoints };
}

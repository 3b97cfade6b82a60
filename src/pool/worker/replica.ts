import { setWasmModule } from '../../core/wasm/load';
import { solverOf } from '../../core/query/finder';
import { FlyFinder } from '../../voxel/fly/fly-finder';
import { GraphFinder } from '../../graph/graph-finder';
import { GridFinder } from '../../grid/grid-finder';
import type { Solver } from '../../core/query/solver';
import { WalkFinder } from '../../voxel/walk/walk-finder';
import { sizeOf } from '../../core/map/boxes';
import { Grid } from '../../grid/map/grid';
import { STORE } from '../../core/map/store';
import { VoxelWorld } from '../../voxel/map/voxel-world';
import { WaypointGraph } from '../../graph/map/waypoint-graph';
import type { Setup } from '../messages';
import { applyGraphPatch, type GraphPatch } from '../../graph/map/graph-patch';
import { applyGridPatch, type GridPatch } from '../../grid/map/grid-patch';
import type { MapPatch } from '../map-patch';
import { applyVoxelPatch, type VoxelPatch } from '../../voxel/map/voxel-patch';

/** A worker's own finder, on its own copy of the map. */
export interface Replica {
  readonly solver: Solver;
  apply(patch: MapPatch): void;
}

export function replicate({ kind, agent, method, kernel }: Setup, copy: MapPatch): Replica {
  if (kernel) setWasmModule(kernel);
  const rules = { ...agent, ...method };

  if (kind === 'grid') {
    const { width, height } = copy as GridPatch;
    const grid = new Grid(width, height);
    return assemble(grid[STORE], applyGridPatch, copy, () => new GridFinder(grid, rules));
  }
  if (kind === 'graph') {
    const graph = new WaypointGraph({ dimensions: (copy as GraphPatch).dimensions });
    return assemble(graph[STORE], applyGraphPatch, copy, () => new GraphFinder(graph, rules));
  }
  const { world: box } = copy as VoxelPatch;
  const world = new VoxelWorld(box && { origin: box.min, size: sizeOf(box) });
  const VoxelFinder = kind === 'walk' ? WalkFinder : FlyFinder;
  return assemble(world[STORE], applyVoxelPatch, copy, () => new VoxelFinder(world, rules));
}

function assemble<Store, Patch extends MapPatch>(
  store: Store,
  applyPatch: (store: Store, patch: Patch) => void,
  copy: MapPatch,
  makeFinder: () => object,
): Replica {
  applyPatch(store, copy as Patch);
  return { solver: solverOf(makeFinder(), 'a worker'), apply: (patch) => applyPatch(store, patch as Patch) };
}

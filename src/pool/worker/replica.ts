import { setWasmModule } from '../../engines/wasm/load';
import { solverOf } from '../../finders/finder';
import { FlyFinder } from '../../finders/fly-finder';
import { GraphFinder } from '../../finders/graph-finder';
import { GridFinder } from '../../finders/grid-finder';
import type { Solver } from '../../finders/solver';
import { WalkFinder } from '../../finders/walk-finder';
import { sizeOf } from '../../maps/boxes';
import { Grid } from '../../maps/grid';
import { STORE } from '../../maps/store';
import { VoxelWorld } from '../../maps/voxel-world';
import { WaypointGraph } from '../../maps/waypoint-graph';
import type { Setup } from '../messages';
import { applyGraphPatch, type GraphPatch } from '../patches/graph-patch';
import { applyGridPatch, type GridPatch } from '../patches/grid-patch';
import type { MapPatch } from '../patches/map-patch';
import { applyVoxelPatch, type VoxelPatch } from '../patches/voxel-patch';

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

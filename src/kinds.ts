// The table of kinds, which serves the pool's workers, storage and the command.
import { ANY_ANGLE_FINDER } from './any-angle/kind';
import type { FinderKind, MapKind } from './core/kind';
import type { AnyMap } from './core/map/store';
import { GRAPH_FINDER, GRAPH_MAP } from './graph/kind';
import type { WaypointGraph } from './graph/map/waypoint-graph';
import { GRID_FINDER, GRID_MAP } from './grid/kind';
import type { Grid } from './grid/map/grid';
import { HEX_FINDER } from './hex/kind';
import { FLY_FINDER, VOXEL_MAP, WALK_FINDER } from './voxel/kind';
import type { VoxelWorld } from './voxel/map/voxel-world';

/** A map of any kind, as users know it. */
export type PublicMap = Grid | VoxelWorld | WaypointGraph<2 | 3>;

export const FINDER_KINDS: readonly FinderKind[] = [
  GRID_FINDER,
  WALK_FINDER,
  FLY_FINDER,
  GRAPH_FINDER,
  HEX_FINDER,
  ANY_ANGLE_FINDER,
];

/** Listed apart from their finders, so that a bundle which only copies maps carries no kernel for that. */
export const MAP_KINDS: readonly MapKind[] = [GRID_MAP, VOXEL_MAP, GRAPH_MAP];

export function finderKind(name: string): FinderKind {
  return FINDER_KINDS.find((kind) => kind.name === name) as FinderKind;
}

export function kindOfMap(map: AnyMap): MapKind {
  return MAP_KINDS.find((kind) => kind.owns(map)) as MapKind;
}

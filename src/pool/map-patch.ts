// A journal says where a map was edited, but not how. So a patch holds what is in those places now, and the copy of a
// whole map is just a patch of everything.
import type { SharedEngines } from '../core/query/shared-engines';
import type { GraphMoves } from '../graph/graph-moves';
import type { GridMoves } from '../grid/grid-moves';
import type { VoxelMoves } from '../voxel/voxel-moves';
import { copyGraph, patchGraph, type GraphPatch } from '../graph/map/graph-patch';
import { copyGrid, patchGrid, type GridPatch } from '../grid/map/grid-patch';
import { copyVoxels, patchVoxels, type VoxelPatch } from '../voxel/map/voxel-patch';

export type MapPatch = GridPatch | VoxelPatch | GraphPatch;

/** The patch that turns an empty map into the engines's map. */
export function copyMap({ kind, moves }: SharedEngines): MapPatch {
  if (kind === 'grid') return copyGrid((moves as GridMoves).store);
  if (kind === 'graph') return copyGraph((moves as GraphMoves).store);
  return copyVoxels((moves as VoxelMoves).store);
}

/** The patch for the edits after a version of the journal, or `undefined` if a new copy is needed, or is less work. */
export function patchMap({ kind, moves }: SharedEngines, since: number): MapPatch | undefined {
  if (!moves.journal.holds(since)) return undefined;
  if (kind === 'grid') return patchGrid((moves as GridMoves).store, since);
  if (kind === 'graph') return patchGraph((moves as GraphMoves).store, since);
  return patchVoxels((moves as VoxelMoves).store, since);
}

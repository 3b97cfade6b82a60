import type { FinderKind, MapKind } from '../core/kind';
import { STORE } from '../core/map/store';
import { FLY_RULES, FlyFinder } from './fly/fly-finder';
import { WalkFinder } from './walk/walk-finder';
import { WALK_RULES } from './walk/walk-rules';
import { VoxelWorld } from './map/voxel-world';
import { copyVoxels, VOXEL_LAYOUT, restoreVoxels } from './map/voxel-columns';
import { applyVoxelPatch, patchVoxels, type VoxelPatch } from './map/voxel-patch';

export const VOXEL_MAP: MapKind<VoxelWorld, VoxelPatch, typeof VOXEL_LAYOUT> = {
  name: 'voxels',
  layout: VOXEL_LAYOUT,
  owns: (map) => map instanceof VoxelWorld,
  copy: (map) => copyVoxels(map[STORE]),
  restore: restoreVoxels,
  patch: (map, since) => patchVoxels(map[STORE], since),
  apply: (map, patch) => applyVoxelPatch(map[STORE], patch),
};

export const WALK_FINDER: FinderKind<VoxelWorld> = {
  name: 'walk',
  map: VOXEL_MAP,
  rules: WALK_RULES,
  create: (map, rules) => new WalkFinder(map, rules),
};

export const FLY_FINDER: FinderKind<VoxelWorld> = {
  name: 'fly',
  map: VOXEL_MAP,
  rules: FLY_RULES,
  create: (map, rules) => new FlyFinder(map, rules),
};

import type { FinderKind, MapKind } from '../core/kind';
import { STORE } from '../core/map/store';
import { sizeOf } from '../core/map/boxes';
import { FLY_RULES, FlyFinder } from './fly/fly-finder';
import { WALK_RULES, WalkFinder } from './walk/walk-finder';
import { VoxelWorld } from './map/voxel-world';
import { applyVoxelPatch, copyVoxels, patchVoxels, type VoxelPatch } from './map/voxel-patch';

export const VOXEL_MAP: MapKind<VoxelWorld, VoxelPatch> = {
  name: 'voxels',
  owns: (map) => map instanceof VoxelWorld,
  copy: (map) => copyVoxels(map[STORE]),
  patch: (map, since) => patchVoxels(map[STORE], since),
  blank: ({ world }) => new VoxelWorld(world && { origin: world.min, size: sizeOf(world) }),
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

export { AnyAngleFinder, type AnyAngleOptions, type AnyAngleRules } from './any-angle/any-angle-finder';
export { setWasmModule } from './core/wasm/load';
export { CostLayer } from './core/layers/cost-layer';
export type { Field, FieldUpdateOptions, FlowField } from './core/fields/types';
export type { Finder, PathOrPoints } from './core/query/finder';
export { FlyFinder, type FlyRules } from './voxel/fly/fly-finder';
export { GoalSet } from './core/goals/goal-set';
export { GraphFinder, type GraphRules } from './graph/graph-finder';
export { GridFinder, type GridRules } from './grid/grid-finder';
export { HexFinder, type HexRules } from './hex/hex-finder';
export type { HexLayout } from './hex/geometry/lattice';
export type { TileSize } from './hex/geometry/pixels';
export type { Path, PathStatus, PathStep, StepKind } from './core/query/path';
export { PathQueue } from './core/slices/path-queue';
export type { FinishedRequest, PathRequest, QueueOptions } from './core/slices/path-queue';
export type { PrepareOptions } from './core/prepare/in-slices';
export type { RunBudget } from './core/slices/budget';
export type { AnyOfGoal, AwayGoal, Costs, FinderRules, Goal, InsideGoal, NearGoal } from './core/query/types';
export type { AsyncPathOptions, FieldOptions, NearestOptions, PathOptions, ReachOptions } from './core/query/types';
export { WalkFinder } from './voxel/walk/walk-finder';
export type { WalkPath } from './voxel/walk/walk-path';
export type { BuildRule, WalkRules } from './voxel/walk/walk-rules';
export { Grid, type GridData } from './grid/map/grid';
export type { LinkOptions } from './cells/map/link-cells';
export type { Point2, Point3, PointLike2, PointLike3 } from './core/input/points';
export type { TerrainOptions } from './cells/map/terrain-data';
export type { VoxelDataOptions, VoxelOrderOptions } from './voxel/map/voxel-data';
export { VoxelWorld, type VoxelWorldOptions } from './voxel/map/voxel-world';
export { WaypointGraph } from './graph/map/waypoint-graph';
export type {
  GraphLinkOptions,
  LinkInRangeOptions,
  WaypointGraphData,
  WaypointGraphOptions,
} from './graph/map/waypoint-graph';
export type { Diagonal } from './grid/grid-moves';

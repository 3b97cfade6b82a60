export { setWasmModule } from './engines/wasm/load';
export type { Field } from './finders/field';
export type { Finder, PathOrPoints } from './finders/finder';
export { FlyFinder, type FlyRules } from './finders/fly-finder';
export { GraphFinder, type GraphRules } from './finders/graph-finder';
export { GridFinder, type GridRules } from './finders/grid-finder';
export type { Path, PathStatus } from './finders/path';
export { PathQueue } from './finders/path-queue';
export type { FinishedRequest, PathRequest, QueueOptions, RunBudget } from './finders/path-queue';
export type { AnyOfGoal, AwayGoal, Costs, FinderRules, Goal, NearGoal } from './finders/types';
export type { AsyncPathOptions, FieldOptions, NearestOptions, PathOptions, ReachOptions } from './finders/types';
export { WalkFinder, type WalkRules } from './finders/walk-finder';
export { Grid, type GridData } from './maps/grid';
export type { LinkOptions } from './maps/link-cells';
export type { Point2, Point3, PointLike2, PointLike3 } from './maps/points';
export type { TerrainOptions } from './maps/terrain-data';
export type { VoxelDataOptions, VoxelOrderOptions } from './maps/voxel-data';
export { VoxelWorld, type VoxelWorldOptions } from './maps/voxel-world';
export { WaypointGraph } from './maps/waypoint-graph';
export type {
  GraphLinkOptions,
  LinkInRangeOptions,
  WaypointGraphData,
  WaypointGraphOptions,
} from './maps/waypoint-graph';
export type { Diagonal } from './moves/grid-moves';

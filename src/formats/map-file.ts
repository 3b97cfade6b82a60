import type { Grid } from '../grid/map/grid';
import type { VoxelWorld } from '../voxel/map/voxel-world';
import type { WaypointGraph } from '../graph/map/waypoint-graph';

/**
 * The terrain of each tile id, character, colour or node name that a file uses.
 * Terrain 0 is open; any other is solid until a finder's `costs` list it.
 */
export type Legend = Record<string, number>;

/** A layer of a Tiled map, or an IntGrid layer of an LDtk level, whose type is `'tiles'`. */
export interface TiledLayer {
  /** The names of its groups and its own, joined by `/`. */
  name: string;
  type: 'tiles' | 'objects' | 'image' | 'group';
}

/** A grid read from a file. */
export interface GridFile {
  kind: 'grid';
  format: 'moving-ai' | 'tiled' | 'matrix' | 'drawing' | 'png' | 'ldtk' | 'ros';
  map: Grid;
  legend: Legend;
  size: [width: number, height: number];
  /** The file's own coordinates of cell `[0, 0]`. Only an infinite Tiled map has any but `[0, 0]`. */
  origin: [x: number, y: number];
  /** Every layer of a Tiled map, or every IntGrid layer of an LDtk level, bottom first. */
  layers?: TiledLayer[];
  /** Only if the cells are hexagons: which rows (`r`) or columns (`q`) of this grid are pushed by half a cell. */
  layout?: 'odd-r' | 'even-r' | 'odd-q' | 'even-q';
  /** The box around a cell in pixels, for a hexagonal Tiled map or an LDtk level. */
  tileSize?: [width: number, height: number];
  /** In pixels, the length of the two sides of a hexagon that are upright (`r`) or level (`q`). */
  hexSideLength?: number;
  /** The LDtk level that was read. */
  level?: string;
  /** Every level of an LDtk project. */
  levels?: string[];
  /** The side of a ROS map's cell, in metres. */
  resolution?: number;
  /** A ROS map's `origin`: where its bottom left corner is, in metres, and its turn anticlockwise, in radians. */
  pose?: [x: number, y: number, yaw: number];
}

/** A box of voxels read from a file. Its lowest corner is `[0, 0, 0]`. */
export interface VoxelFile {
  kind: 'voxels';
  format: '3dmap' | 'vox' | 'mts' | 'schem';
  map: VoxelWorld;
  legend: Legend;
  size: [x: number, y: number, z: number];
  /** How many frames a MagicaVoxel file holds. */
  frames?: number;
}

/** A graph read from a file. */
export interface GraphFile {
  kind: 'graph';
  format: 'dimacs';
  map: WaypointGraph<2>;
  legend: Legend;
  size: [waypoints: number, links: number];
  /** The file's own number for waypoint 0. */
  firstNode: number;
}

/** A map of any kind, told apart by `kind`. */
export type MapFile = GridFile | VoxelFile | GraphFile;

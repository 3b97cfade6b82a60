export { readDimacs } from './benchmarks/dimacs';
export {
  type DynamicFile,
  type DynamicScenario,
  type GridEdit,
  readDynamicScenarios,
} from './benchmarks/dynamic-scenarios';
export { readMovingAiMap } from './benchmarks/moving-ai-map';
export { readMovingAiScenarios, readVoxelScenarios, type Scenario } from './benchmarks/scenarios';
export { readVoxelMap } from './benchmarks/voxel-map';
export type { FileInput } from './input/file-input';
export { FormatError } from './input/format-error';
export { readLdtkProject } from './ldtk/ldtk-project';
export type { GraphFile, GridFile, Legend, MapFile, TiledLayer, VoxelFile } from './map-file';
export type {
  DimacsOptions,
  FileOptions,
  LdtkOptions,
  MagicaVoxelOptions,
  OtherFileOptions,
  ReadMapOptions,
  RosOptions,
  TerrainOptions,
  TiledOptions,
} from './options';
export { readMap } from './read-map';
export { readRosMap, type RosFile } from './ros/ros-map';
export { readTiledMap } from './tiled/tiled-map';
export { readDrawing } from './tiles/drawing';
export { readTileMatrix } from './tiles/matrix';
export { readPngMask } from './tiles/png-mask';
export { readLuantiSchematic } from './voxels/luanti-schematic';
export { readMagicaVoxel } from './voxels/magica-voxel';
export { readSpongeSchematic } from './voxels/sponge-schematic';

// The kernel's exports. src/engines/wasm/kernel.ts declares the same for the host.

export { inspectWaypoint } from './graph/graph-space';
export { allocateHighways, closeHighways, openHighways, setHighway } from './graph/highways';
export { allocateWaypoints } from './graph/rows';
export {
  barredAddress,
  placeAt,
  placeCount,
  pricesAddress,
  setAnyBarred,
  setEvenTerrain,
  terrainsAddress,
} from './grid/cells';
export { keepBorders } from './grid/borders';
export { cornersPerCell, encode, mark, setAvoided } from './grid/encode';
export { inspectCells, setTolls } from './grid/inspect';
export { fillRegion, fillRegions, regionAt } from './grid/regions';
export { setUpGrid } from './grid/set-up';
export { bytesTaken, shortage, take } from './memory';
export { setLengths } from './search/bound';
export { resetLandmarks } from './search/landmarks';
export { laneCost } from './search/lanes';
export { addLink, clearLinks } from './search/links';
export * from './survey';
export * from './tasks';
export { setChunk, setUsualWeight, voxelPlaceAt } from './voxel/chunks';
export { setUpFlight } from './voxel/fly';
export { setUpWalk } from './voxel/walk';

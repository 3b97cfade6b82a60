// The kernel's exports. src/engines/wasm/kernel.ts declares the same for the host.

export { inspectWaypoint } from './graph/graph-space';
export { allocateChains, closeChains, openChains, setChain } from './graph/chains';
export { allocateWaypoints } from './graph/rows';
export {
  barredAddress,
  placeAt,
  placeCount,
  pricesAddress,
  setAnyBarred,
  setEvenTerrain,
  terrainsAddress,
} from './grid/map/cells';
export { keepBorders } from './grid/map/borders';
export { cornersPerCell, encode, mark, setAvoided } from './grid/map/encode';
export { inspectCells, setTolls } from './grid/inspect';
export { fillRegion, fillRegions, regionAt } from './grid/map/regions';
export { setUpGrid } from './grid/set-up';
export { bytesTaken, shortage, take } from './core/memory';
export { setLengths } from './core/search/bound';
export { resetLandmarks } from './core/landmarks/table';
export { columnCost } from './core/landmarks/drafts';
export { addLink, clearLinks } from './cells/links';
export * from './core/landmarks/floods';
export * from './core/tasks';
export { setChunk, setUsualWeight, voxelPlaceAt } from './voxel/chunks';
export { setUpFlight } from './voxel/fly';
export { setUpWalk } from './voxel/walk';

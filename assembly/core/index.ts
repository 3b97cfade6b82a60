// What every kernel that searches places exports. The build generates the host's bindings from each folder's index.

export { Shortage, bytesTaken, shortage, take } from './memory';
export { columnCost, DRAFTS, fileDrafts } from './landmarks/drafts';
export { finishColumn, nextUnreached, setColumn } from './landmarks/floods';
export { canRepair, dropRepairs, needsRepair } from './landmarks/repairs';
export { beginLandmarks, completeLandmarks } from './landmarks/table';
export { ExtraTable } from './layers/extras';
export { PAGE_BITS, Role } from './search/nodes';
export { Action } from './search/search';
export { FloodEntry, Keep, Move, MOVE_BITS, Outcome, Stop } from './search/state';
export * from './tasks';
export { Header } from './hierarchy/block';
export { addNode, beginHierarchy, buildHierarchy, nodesRemaining } from './hierarchy/contraction';
export { nodesInCore, reserveBlock, Stage, workDone } from './hierarchy/contraction';
export { nodesVisited, placeHierarchy } from './hierarchy/look-up';
export { addArc } from './hierarchy/remaining';
export { NO_ROUTE, routeBytes, routeStart, UNKNOWN_ROUTE } from './hierarchy/route';

export * from '../cells/index';
export { CHUNK_SIDE } from './chunks';
export { chunkAt, setChunk, setUsualWeight, voxelPlaceAt } from './chunks';
export { addVoxels, beginVoxels, flagsAreAlike, flagsAreUnusual, flagsStart, setFlyerTrait } from './flags';
export { FlyerTrait, UNUSUAL, workOutFlags } from './flags';
export { chunkStage } from './stage';
export { allowRuns, flight, setUpFlight } from './fly';
export { BLOCK_BYTES, STOPS_AT } from './runs';
export { fetchChunk } from './walk/cells';
export { setWalkerAvoided, setChunkVoxels, setWorldBox, updateChunkVoxels } from './walk/edits';
export { reservePlaces, walkPlaceAt } from './walk/places';
export { Footing, SIXTEENTHS, Trait, WalkMove } from './walk/rules';
export { setMovePrice, setWalkerBody, setWalkerBuilding, setWalkerMoves } from './walk/rules';
export { setWalkerTerrain, setWalkerWeights } from './walk/rules';
export { setGoalFeet, walk } from './walk/walk';
export {
  addMeetingGoal,
  beginMeeting,
  launchMeeting,
  looksClear,
  meet,
  metAfter,
  traceMeeting,
} from './walk/meeting/meeting';
export { setPatchScale } from './walk/patches/build';
export { beginCrossing, createCrossing, cross, crossedBy, wadedBy } from './walk/patches/crossing';
export { dropAllPatches, dropPatchesAt } from './walk/patches/patch';
export { patchWork, surveyChunk } from './walk/patches/survey';
export { traceCrossing } from './walk/patches/trace';
export { footingAt } from './walk/ground';

// The kernel of wayvox/crowd. The build also translates it to JavaScript for the js engine, so it uses no SIMD.

export { bytesTaken, Shortage, shortage } from '../core/memory';
export * from './host';
export { addAgent, createParty, crowdAgentUnder, destroyParty, fixAgent, guideAgent, joinParty } from './agents';
export { removeAgent, reviewAgents, setAgentPace } from './agents';
export { crowdOccupantAt, reserveCrowdTiles, setCrowdTileSide } from './ground/cells';
export { clearCrowdRow, createGait, draftCrowdArcs, RowChange, setCrowdRow } from './ground/rows';
export { coverPlace, repairCrowdTile } from './guides/flood';
export { createGuide, destroyGuide } from './guides/pages';
export { Agent as AgentRecord, Arc as ArcRecord, AXES_SHIFT, CORNER_SHIFT, MIRRORED, NOWHERE } from './records';
export { ONE_WAY, Stage, TILE_BITS, TILE_CELLS } from './records';
export { stepCrowd } from './step/step';

export * from '../core/index';
export { addGate, allocateChains, closeChains, MAX_CHAINS, openChains, setChain, takeChains } from './chains';
export { graphLinks, inspectWaypoint, repairWaypoints } from './graph-space';
export { allocateWaypoints, Arc, ENTERS, LEAVES, Waypoint } from './rows';
export { lookUpWaypoints } from './look-up';

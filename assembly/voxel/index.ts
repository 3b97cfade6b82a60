export * from '../cells/index';
export { CHUNK_SIDE, CLIMBS, FITS, MAY_FIT, MAY_STAND, STANDS } from './chunks';
export { chunkAt, setChunk, setUsualWeight, voxelPlaceAt } from './chunks';
export { flight, setUpFlight } from './fly';
export { setUpWalk, walk } from './walk';

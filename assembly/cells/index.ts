export * from '../core/index';
export { STEPS_X, STEPS_Y } from './compass';
export { addLink, clearLinks } from './links';
export { setLengths } from './metric';

export * from '../core/index';
export { STEPS_X, STEPS_Y } from './compass';
export { addLink, clearLinks, removeLinks } from './links';
export { setLengths } from './metric';

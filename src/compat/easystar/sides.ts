/** The side towards y − 1. */
export const TOP = 'TOP';
/** The corner towards x + 1 and y − 1. */
export const TOP_RIGHT = 'TOP_RIGHT';
/** The side towards x + 1. */
export const RIGHT = 'RIGHT';
/** The corner towards x + 1 and y + 1. */
export const BOTTOM_RIGHT = 'BOTTOM_RIGHT';
/** The side towards y + 1. */
export const BOTTOM = 'BOTTOM';
/** The corner towards x − 1 and y + 1. */
export const BOTTOM_LEFT = 'BOTTOM_LEFT';
/** The side towards x − 1. */
export const LEFT = 'LEFT';
/** The corner towards x − 1 and y − 1. */
export const TOP_LEFT = 'TOP_LEFT';

/** A side or corner of a cell. */
export type Direction = 'TOP' | 'TOP_RIGHT' | 'RIGHT' | 'BOTTOM_RIGHT' | 'BOTTOM' | 'BOTTOM_LEFT' | 'LEFT' | 'TOP_LEFT';

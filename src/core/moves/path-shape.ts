import type { Route } from './route';

/** A public point of any finder. */
export type AnyPoint = number | number[];

/** How a kind of map shows a route to users. It holds no map, so a path that is kept does not keep one alive. */
export interface PathShape {
  pointAt(x: number, y: number, z: number): AnyPoint;
  /** Every point, start and end included. */
  pointsOf(route: Route): AnyPoint[];
  /** The ends, the points where the direction changes, and both ends of each link. */
  cornersOf(route: Route): AnyPoint[];
  /** Whether making the points at once is quicker than setting up to make them later. */
  isShort(route: Route): boolean;
  /** Gives a path what only this kind has. */
  extend?(path: object, route: Route | undefined): void;
}

/** A cell, a voxel or a waypoint id. */
export type Point = number[] | number;

export type Goal =
  | Point
  | { near: Point; within: number; beyond?: number; visible?: boolean }
  | { inside: number[][] }
  | { awayFrom: Point; distance: number }
  | { anyOf: Goal[] };

export type Costs = Record<number, number>;

/** Three-valued logic for unloaded terrain: "and" is `Math.min`, "or" is `Math.max` and "not" is `1 - x`. */
export type Truth = number;
export const NO = 0;
export const UNKNOWN = 0.5;
export const YES = 1;

/** The heading before the first step and around a link, where turning is free. */
export const NO_HEADING = 0;

export interface Move {
  to: Point;
  cost: number;
  legal: Truth;
  isLink: boolean;
  heading: number;
  /** Only a walker's moves have these. */
  kind?: string;
  dig?: number[][];
  build?: number[][];
}

/** One agent on one map, with some points avoided. It is valid until the map's next edit. */
export interface Space {
  turnCost: number;
  stands(point: Point): Truth;
  /** Only an agent that edits the map has this. To it, `stands` tells where it can come to stand. */
  standsUnedited?(point: Point): Truth;
  /** The moves, from a place where the agent stands, that are not known to be illegal. */
  moves(from: Point): Move[];
  /** A place in coordinates in which steps of one direction are equal, if its own are not. */
  unskew?(place: Point): number[];
  /** Whether a cell is in sight from a place. Only where there is sight. */
  sees?(place: number[], cell: number[]): boolean;
  /** Only where a place is not its own position. */
  positionOf?(place: Point): number[];
  /** Every place where the agent stands. */
  places(): Point[];
  /** The straight distance from a place's position to a point. */
  distance(place: Point, point: Point): number;
  /** The straight distance from the body's nearest cell to a point. */
  gap(place: Point, point: Point): number;
  /** Whether a path that enters this place ends there, and whether none may end there. */
  isStop?(place: Point): boolean;
  isNoStop?(place: Point): boolean;
}

/** Tells apart the cells of any grid, and the voxels of a world that is under 1,024 across wherever it lies. */
export function keyOf(point: Point): number {
  if (typeof point === 'number') return point;
  if (point.length === 2) return (point[0] & 0x7fff) | ((point[1] & 0x7fff) << 15);
  const key = (point[0] & 1023) | ((point[1] & 1023) << 10) | ((point[2] & 1023) << 20);
  // A fourth number counts the blocks that were placed on the way.
  return point.length === 3 ? key : key + point[3] * 2 ** 30;
}

export function canStartAt(space: Space, point: Point): Truth {
  return (space.standsUnedited ?? space.stands)(point);
}

export function samePoint(a: Point, b: Point): boolean {
  if (typeof a === 'number' || typeof b === 'number') return a === b;
  return a.length === b.length && a.every((value, axis) => value === b[axis]);
}

export function isPoint(goal: Goal): goal is Point {
  return typeof goal === 'number' || Array.isArray(goal);
}

export function distanceBetween(a: number[], b: number[]): number {
  return Math.sqrt(a.reduce((sum, value, axis) => sum + (value - b[axis]) ** 2, 0));
}

/** A whole coordinate of a position on cells names the middle of its cell. A fractional one stands as it is. */
export function middleOf(position: number[]): number[] {
  return position.map((value) => (Number.isInteger(value) ? value + 0.5 : value));
}

/** The distance from a position to the middle of the nearest cell of a body of size `body` whose lowest corner is `place`. */
export function gapBetween(place: number[], body: number[], point: number[]): number {
  const nearest = place.map((low, axis) => Math.min(Math.max(Math.floor(point[axis]), low), low + body[axis] - 1));
  return distanceBetween(middleOf(nearest), middleOf(point));
}

export function terrainCost(costs: Costs | undefined, terrain: number): number {
  return costs?.[terrain] ?? (terrain === 0 ? 1 : Infinity);
}

/** Remembers a function's result for each point. */
export function perPoint<P extends Point, T>(compute: (point: P) => T): (point: P) => T {
  const known = new Map<number, T>();
  return (point) => {
    const key = keyOf(point);
    let result = known.get(key);
    if (result === undefined) known.set(key, (result = compute(point)));
    return result;
  };
}

/** The cells from `min` to `max`, x fastest. */
export function cellsOfBox(min: number[], max: number[]): number[][] {
  const cells: number[][] = [];
  for (let z = min[2] ?? 0; z <= (max[2] ?? 0); z++) {
    for (let y = min[1]; y <= max[1]; y++) {
      for (let x = min[0]; x <= max[0]; x++) cells.push(min.length === 2 ? [x, y] : [x, y, z]);
    }
  }
  return cells;
}

export function lastCell(min: number[], size: number[]): number[] {
  return min.map((low, axis) => low + size[axis] - 1);
}

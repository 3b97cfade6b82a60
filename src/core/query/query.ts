import { checkBoolean, checkKeys, checkNumber, checkWhole } from '../input/checks';
import { readLayers, type FilterOptions } from '../layers/filter';
import type { GoalParts } from '../goals/goal';
import { readGoal } from '../goals/read-goal';
import type { Moves, Place } from '../moves/moves';
import { checkIterable } from '../input/rules';
import type { PathOptions } from './types';

export const FILTER_OPTIONS: readonly string[] = ['avoid', 'extra', 'stopAt', 'noStop'];
export const PATH_OPTIONS: readonly string[] = ['closest', 'maxCost', 'maxExpansions', ...FILTER_OPTIONS, 'weight'];

/** Any more would only round a node's cost away when it is added to the bound. */
export const MAX_WEIGHT = 1e6;

export interface Limits extends FilterOptions {
  readonly closest: boolean;
  readonly maxCost: number;
  readonly maxExpansions: number;
  readonly weight: number;
  readonly blocks?: number;
}

/** A query's arguments, checked and copied. Only layers and a `GoalSet` are still the user's to edit. */
export interface Query {
  readonly start: Place;
  readonly goal: GoalParts;
  readonly limits: Limits;
}

const NO_LIMITS: Limits = {
  closest: false,
  maxCost: Infinity,
  maxExpansions: Infinity,
  weight: 1,
  avoid: [],
  stopAt: [],
  noStop: [],
  extra: [],
};

export function readQuery(moves: Moves, start: unknown, goal: unknown, options: unknown, call: Call): Query {
  return {
    start: moves.readPlace(start, 'start'),
    goal: readGoal(moves, goal),
    limits: readLimits(moves, options, call),
  };
}

/** A public method, and the options that it takes. */
export interface Call {
  readonly name: string;
  readonly options: readonly string[];
}

export function readLimits(moves: Moves, options: unknown, call: Call): Limits {
  if (options === undefined) return NO_LIMITS;
  const own = call.options.includes('closest') && moves.pathOptions;
  checkKeys(options, own ? [...call.options, ...own] : call.options, 'option', call.name);
  const {
    closest = false,
    maxCost = Infinity,
    maxExpansions = Infinity,
    weight = 1,
    blocks = Infinity,
    avoid,
    stopAt,
    noStop,
    extra,
  } = options as PathOptions<unknown>;
  return {
    closest: checkBoolean(closest, 'closest'),
    maxCost: checkNumber(maxCost, 0, Infinity, 'maxCost'),
    maxExpansions: checkCount(maxExpansions, 'maxExpansions'),
    blocks: checkCount(blocks, 'blocks'),
    weight: Math.min(checkNumber(weight, 1, Infinity, 'weight'), MAX_WEIGHT),
    avoid: readPoints(moves, avoid, 'avoid', 'a point to avoid'),
    stopAt: readPoints(moves, stopAt, 'stopAt', 'a point of stopAt'),
    noStop: readPoints(moves, noStop, 'noStop', 'a point of noStop'),
    extra: extra === undefined ? [] : readLayers(moves, extra),
  };
}

function checkCount(count: unknown, name: string): number {
  return count === Infinity ? count : checkWhole(count, 0, Number.MAX_SAFE_INTEGER, name);
}

function readPoints(moves: Moves, points: unknown, option: string, name: string): Place[] {
  const places: Place[] = [];
  if (points !== undefined) {
    for (const point of checkIterable(points, option, 'points')) places.push(moves.readAnyPlace(point, name));
  }
  return places;
}

/** The places of a path, or of a list of points. With `'readAnyPlace'` they may have left the map. */
export function readPlaces(
  moves: Moves,
  path: unknown,
  read: 'readPathPoint' | 'readAnyPlace' = 'readPathPoint',
): Place[] {
  const points = typeof path === 'object' && path !== null && 'points' in path ? path.points : path;
  const places: Place[] = [];
  for (const point of checkIterable(points, 'the path', 'points, or a path'))
    places.push(moves[read](point, 'a point of the path'));
  return places;
}

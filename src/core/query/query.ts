import { checkBoolean, checkKeys, checkNumber, checkWhole } from '../input/checks';
import { readLayers, type FilterOptions } from '../layers/filter';
import type { Area } from '../moves/area';
import type { Moves, Place } from '../moves/moves';
import { checkIterable } from '../input/rules';
import type { PathOptions } from './types';

export const FILTER_OPTIONS: readonly string[] = ['avoid', 'extra', 'stopAt', 'noStop'];
export const PATH_OPTIONS: readonly string[] = ['closest', 'maxCost', 'maxExpansions', ...FILTER_OPTIONS, 'weight'];

/** Squares of larger coordinates could overflow. */
const MAX_COORDINATE = 1e150;
/** Any more would only round a node's cost away when it is added to the bound. */
const MAX_WEIGHT = 1e6;

/** A goal with its `anyOf` flattened. */
export interface GoalParts {
  readonly points: Place[];
  readonly areas: Area[];
  /** Whether it was given as one point. */
  readonly isPoint: boolean;
}

export interface Limits extends FilterOptions {
  readonly closest: boolean;
  readonly maxCost: number;
  readonly maxExpansions: number;
  readonly weight: number;
}

/** A query's arguments, checked and copied. But for its layers it is plain data, so it can wait in a queue or go to a worker. */
export interface Query {
  readonly start: Place;
  readonly goal: GoalParts;
  readonly limits: Limits;
}

const NO_LIMITS: Limits = { closest: false, maxCost: Infinity, maxExpansions: Infinity, weight: 1, avoid: [], stopAt: [], noStop: [], extra: [] };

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
  checkKeys(options, call.options, 'option', call.name);
  const {
    closest = false,
    maxCost = Infinity,
    maxExpansions = Infinity,
    weight = 1,
    avoid,
    stopAt,
    noStop,
    extra,
  } = options as PathOptions<unknown>;
  return {
    closest: checkBoolean(closest, 'closest'),
    maxCost: checkNumber(maxCost, 0, Infinity, 'maxCost'),
    maxExpansions:
      maxExpansions === Infinity ? Infinity : checkWhole(maxExpansions, 0, Number.MAX_SAFE_INTEGER, 'maxExpansions'),
    weight: Math.min(checkNumber(weight, 1, Infinity, 'weight'), MAX_WEIGHT),
    avoid: readPoints(moves, avoid, 'avoid', 'a point to avoid'),
    stopAt: readPoints(moves, stopAt, 'stopAt', 'a point of stopAt'),
    noStop: readPoints(moves, noStop, 'noStop', 'a point of noStop'),
    extra: extra === undefined ? [] : readLayers(moves, extra),
  };
}

function readPoints(moves: Moves, points: unknown, option: string, name: string): Place[] {
  const places: Place[] = [];
  if (points !== undefined) {
    for (const point of checkIterable(points, option, 'points')) places.push(moves.readAnyPlace(point, name));
  }
  return places;
}

export function readGoal(moves: Moves, goal: unknown): GoalParts {
  if (!isCompound(goal)) return { points: [moves.readPlace(goal, 'goal')], areas: [], isPoint: true };
  const parts: GoalParts = { points: [], areas: [], isPoint: false };
  addGoal(moves, goal, parts);
  return parts;
}

function isCompound(goal: unknown): goal is Record<string, unknown> {
  if (typeof goal !== 'object' || goal === null || Array.isArray(goal) || 'x' in goal) return false;
  return 'near' in goal || 'awayFrom' in goal || 'anyOf' in goal;
}

function addGoal(moves: Moves, goal: unknown, parts: GoalParts): void {
  if (!isCompound(goal)) {
    parts.points.push(moves.readPlace(goal, 'goal'));
  } else if ('anyOf' in goal) {
    checkKeys(goal, ['anyOf'], 'key', 'an anyOf goal');
    for (const part of checkIterable(goal.anyOf, 'anyOf', 'goals')) addGoal(moves, part, parts);
  } else {
    const away = 'awayFrom' in goal;
    const [centreKey, radiusKey] = away ? ['awayFrom', 'distance'] : ['near', 'within'];
    checkKeys(goal, [centreKey, radiusKey], 'key', away ? 'an awayFrom goal' : 'a near goal');
    const centre = moves.readPosition(goal[centreKey], centreKey);
    for (const value of centre) checkNumber(value, -MAX_COORDINATE, MAX_COORDINATE, `a coordinate of ${centreKey}`);
    parts.areas.push({ centre, radius: checkNumber(goal[radiusKey], 0, Infinity, radiusKey), away, body: moves.body });
  }
}

/** The places of a path, or of a list of points. With `'readAnyPlace'` they may have left the map. */
export function readPlaces(
  moves: Moves,
  path: unknown,
  read: 'readPathPoint' | 'readAnyPlace' = 'readPathPoint',
): Place[] {
  const points = typeof path === 'object' && path !== null && 'points' in path ? path.points : path;
  return Array.from(checkIterable(points, 'the path', 'points, or a path'), (point) =>
    moves[read](point, 'a point of the path'),
  );
}

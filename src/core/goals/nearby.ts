import { POINT_BODY, type Area } from '../moves/area';
import { STOP_SIZE } from '../moves/route';
import { fewestIn, leastIn } from '../moves/box-tree';
import type { Point3 } from '../input/points';
import type { BoundBox, Moves, Place } from '../moves/moves';
import type { Answer } from '../query/path';
import type { Job } from '../slices/budget';
import type { Part } from './goal-list';
import type { Judge } from './judge';

/** With more parts than this within reach, or more ends of links, listing them would cost more than it saves. */
const MAX_PARTS = 96;
const MAX_EXITS = 32;

/** The first horizon lies this many times as far off as the nearest part, and a search may go this far beyond one. */
const FIRST_HORIZON = 1.25;
const OVERSHOOT = 3;

/** The first tries take this many of the nearest parts. */
const NEIGHBOURS = [12, 48];
/** On cells, they are made only if a part is this near. Further off, jumps and landmarks repay listing the places. */
const NEIGHBOURHOOD = 16;

/**
 * Finds the cheapest of many goals that lie close together. It searches for the nearest few, and for a fence at the
 * distance of the next. A path that meets a goal before the fence has passed no other.
 */
export function* findAmongNeighbours(
  moves: Moves,
  judge: Judge,
  start: Place,
  seek: (parts: readonly Part[], fence: Area) => Job<Answer>,
): Job<Answer | undefined> {
  const centre = moves.positionOf(start);
  for (const count of NEIGHBOURS) {
    const { items, measures } = fewestIn(judge.tree, judge.measureFrom(centre), count + 1);
    if (items.length <= count || measures[count] <= 0 || (moves.boxOf && measures[0] > NEIGHBOURHOOD)) break;
    const fence = { centre, radius: measures[count] * (1 - 1e-9), away: true, body: POINT_BODY };
    const answer = yield* seek(items.slice(0, measures.indexOf(measures[count])), fence);
    if (!answer.route) break;
    const [x, y, z] = answer.route.subarray(-STOP_SIZE);
    answer.reached = judge.partAt([x, y, z]);
    if (answer.reached) return answer;
  }
  return undefined;
}

/**
 * Finds the cheapest of many goals by searching for those within a horizon, which grows until the path that is found
 * ends inside it. No part beyond could then be cheaper. Gives up when there is no such path, or too many parts.
 *
 * @param maxCost and `limit` are in a search's units
 * @param seek says `'limit'` if a wider horizon may do better
 */
export function* findNearby(
  moves: Moves,
  judge: Judge,
  start: Place,
  maxCost: number,
  seek: (parts: readonly Part[], limit: number) => Job<Answer>,
): Job<Answer | undefined> {
  const { perLength, unit } = moves;
  const position = moves.positionOf(start);
  if (perLength === 0) return undefined;
  const nearest = leastIn(judge.tree, judge.measureFrom(position), Infinity);
  if (nearest <= 0 && judge.partAt(start))
    return { status: 'found', cost: 0, expanded: 0, route: Int32Array.of(...start, 0) };
  let best: Answer | undefined;
  // A start beside a goal that it has not reached is taken to be a step away, or on a graph a hair.
  for (let horizon = Math.max(nearest, moves.boxOf ? 1 : 1e-9) * perLength * FIRST_HORIZON, sought = 0; ;) {
    const parts = partsWithin(moves, judge, position, Math.min(horizon, maxCost));
    if (best && parts?.length === sought) return best;
    if (!parts || parts.length === judge.tree.size) return undefined;
    sought = parts.length;
    const limit = Math.min(horizon * (best ? 1 : OVERSHOOT), maxCost);
    const answer = yield* seek(parts, limit);
    if (answer.status === 'found') {
      if (best || answer.cost * unit <= horizon) return answer;
      horizon = answer.cost * unit * (1 + 1e-6);
      best = answer;
    } else if (answer.status === 'limit' && horizon < maxCost && !best) {
      horizon *= OVERSHOOT;
    } else {
      return undefined;
    }
  }
}

/**
 * The parts of a goal that a path might reach for less than this cost, in a search's units; `undefined` if they are
 * many. Such a path goes straight at best, from its start or from the exit of a link that it can afford.
 */
function partsWithin(moves: Moves, judge: Judge, start: Point3, cost: number): Part[] | undefined {
  const parts = new Set<Part>();
  const origins = [{ at: start, left: cost }];
  const addOrigin = (at: Point3, left: number): void => {
    const isKnown = origins.some((other) => other.left >= left && other.at.every((value, axis) => value === at[axis]));
    if (!isKnown && origins.length <= MAX_EXITS) origins.push({ at, left });
  };
  for (const { at, left } of origins) {
    const measure = judge.measureFrom(at);
    const unlessFull = (box: BoundBox): number => (parts.size > MAX_PARTS ? Infinity : measure(box));
    leastIn(judge.tree, unlessFull, left / moves.perLength, (part) => parts.add(part));
    moves.forEachShortcut?.(at, left, addOrigin);
    if (parts.size > MAX_PARTS || origins.length > MAX_EXITS) return undefined;
  }
  return [...parts];
}

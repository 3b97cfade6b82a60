import { checkBoolean, checkKeys, checkNumber, describeValue, wrongType } from '../input/checks';
import type { Point3 } from '../input/points';
import { checkIterable } from '../input/rules';
import type { MapStore } from '../map/store';
import { MAX_COORDINATE, POINT_BODY, type Area } from '../moves/area';
import type { Moves } from '../moves/moves';
import { CompoundGoal, pointGoal, type GoalParts } from './goal';
import { GoalList, pointPart, type Part } from './goal-list';

/** The key under which a `GoalSet` keeps its list. @internal */
export const GOALS: unique symbol = /* @__PURE__ */ Symbol('goals');

type Compound = Record<string, unknown> & { readonly [GOALS]?: GoalList };

export function readGoal(moves: Moves, goal: unknown): GoalParts {
  if (!isCompound(goal)) return pointGoal(moves.readPlace(goal, 'goal'));
  const kept = listOf(moves.store, goal);
  if (kept) return new CompoundGoal(moves, kept, true);
  const parts: Part[] = [];
  const isChoice = 'anyOf' in goal;
  let index = 0;
  for (const member of isChoice ? membersOf(goal) : [goal]) addParts(moves.store, member, index, index++, parts);
  return new CompoundGoal(moves, new GoalList(parts), isChoice);
}

/** `readGoal` for a holder that cannot follow the edits of a `GoalSet`, and so takes it as it is now. */
export function copyGoal(moves: Moves, goal: unknown): GoalParts {
  return readGoal(moves, isCompound(goal) && goal[GOALS] ? { anyOf: [goal] } : goal);
}

/** Checks a goal of any kind, and adds a copy of each point and area in it to `parts`. */
export function addParts(store: MapStore, goal: unknown, key: number, data: unknown, parts: Part[]): void {
  if (!isCompound(goal)) {
    parts.push(pointPart(store, store.cell(goal, 'goal'), key, data));
  } else if (goal[GOALS]) {
    for (const part of listOf(store, goal)?.parts() ?? []) parts.push({ ...part, key, data });
  } else if ('anyOf' in goal) {
    for (const member of membersOf(goal)) addParts(store, member, key, data, parts);
  } else if ('near' in goal || 'awayFrom' in goal) {
    const area = 'awayFrom' in goal ? readAway(store, goal) : readNear(store, goal);
    const extra = area.away ? -Infinity : -area.radius;
    parts.push({ min: area.centre, max: area.centre, extra, key, data, place: undefined, area });
  } else {
    const [min, max] = readInside(store, goal);
    const area = { centre: min, radius: Infinity, away: false, body: POINT_BODY, box: { min, max } };
    parts.push({ min, max, extra: 0, key, data, place: undefined, area });
  }
}

function isCompound(goal: unknown): goal is Compound {
  if (typeof goal !== 'object' || goal === null || Array.isArray(goal) || 'x' in goal) return false;
  return 'near' in goal || GOALS in goal || 'awayFrom' in goal || 'anyOf' in goal || 'inside' in goal;
}

function listOf(store: MapStore, goal: Compound): GoalList | undefined {
  const list = goal[GOALS];
  if (list && list.owner !== store) throw new TypeError('goal is a GoalSet of another map');
  return list;
}

function membersOf(goal: Compound): Iterable<unknown> {
  checkKeys(goal, ['anyOf'], 'key', 'an anyOf goal');
  return checkIterable(goal.anyOf, 'anyOf', 'goals');
}

function readNear(store: MapStore, goal: Compound): Area {
  checkKeys(goal, ['near', 'within', 'beyond', 'visible'], 'key', 'a near goal');
  const { near, within, beyond = 0, visible = false } = goal;
  const centre = readCentre(store, near, 'near');
  const ball = { centre, radius: checkNumber(within, 0, Infinity, 'within'), away: false, body: POINT_BODY };
  if (beyond === 0 && visible === false) return ball;
  if (visible === true && store.axes === 1) throw new TypeError('visible needs a grid or a voxel world, not a graph');
  return {
    ...ball,
    beyond: Math.min(checkNumber(beyond, 0, Infinity, 'beyond'), 4 * MAX_COORDINATE),
    visible: checkBoolean(visible, 'visible'),
  };
}

function readAway(store: MapStore, goal: Compound): Area {
  checkKeys(goal, ['awayFrom', 'distance'], 'key', 'an awayFrom goal');
  const centre = readCentre(store, goal.awayFrom, 'awayFrom');
  return { centre, radius: checkNumber(goal.distance, 0, Infinity, 'distance'), away: true, body: POINT_BODY };
}

function readCentre(store: MapStore, value: unknown, name: string): Point3 {
  const centre = store.position(value, name);
  for (const value of centre) {
    if (Math.abs(value) > MAX_COORDINATE)
      checkNumber(value, -MAX_COORDINATE, MAX_COORDINATE, `a coordinate of ${name}`);
  }
  return centre;
}

function readInside(store: MapStore, goal: Compound): Point3[] {
  checkKeys(goal, ['inside'], 'key', 'an inside goal');
  const { inside } = goal;
  if (!Array.isArray(inside) || inside.length !== 2) throw wrongType(inside, 'two corners, as [min, max]', 'inside');
  const [min, max] = ['min', 'max'].map((name, i) => store.position(madeFinite(inside[i]), `the ${name} of inside`));
  if (min.every((low, axis) => low <= max[axis])) return [min, max];
  const [given, least] = [describeValue(inside[1]), describeValue(inside[0])];
  throw new RangeError(`the max of inside is ${given}; expected no coordinate below its min ${least}`);
}

/** A corner with each huge or infinite coordinate cut down. What is no corner is left for the reader to refuse. */
function madeFinite(corner: unknown): unknown {
  const cut = (value: unknown): unknown =>
    typeof value === 'number' ? Math.min(Math.max(value, -MAX_COORDINATE), MAX_COORDINATE) : value;
  if (Array.isArray(corner) || ArrayBuffer.isView(corner)) return Array.from(corner as unknown[], cut);
  if (typeof corner !== 'object' || corner === null) return corner;
  const { x, y, z } = corner as Record<string, unknown>;
  return { x: cut(x), y: cut(y), z: cut(z) };
}

// Turns mineflayer-pathfinder's goals into the positions at which their `isEnd` holds.

import type { Point3 } from '../core/input/points';
import type { Box } from '../core/map/boxes';
import type { Job } from '../core/slices/budget';
import type { BotGoal, Position } from './bot-types';
import { HandOver } from './hand-over';

/** All of some boxes, whose sides may be infinite, and whatever is at least so far from some centres. */
export interface Ends {
  readonly boxes: readonly Box[];
  readonly flights: readonly { readonly awayFrom: Point3; readonly distance: number }[];
}

/** The fields of all the classes of goal together. */
interface Fields extends BotGoal, Position {
  readonly rangeSq: number;
  readonly goal: Fields;
  readonly goals: readonly Fields[];
  readonly pos: Position;
  readonly reach: number;
  readonly entityHeight: number;
  readonly options: { readonly range: number };
}

/** A larger goal would take longer to write down than to search for. */
const MAX_BOXES = 20_000;
const MAX_TESTED_REACH = 8;
const EYE_HEIGHT = 1.6;
const ANY = [-Infinity, Infinity] as const;

/**
 * Pauses now and then, since a goal that looks at a block casts rays.
 * @param isEnd asks a goal about a position
 */
export function* endsOf(goal: BotGoal, isEnd: (goal: BotGoal, at: Point3) => boolean): Job<Ends> {
  const it = goal as Fields;
  const { x, y, z } = it;
  const name = classOf(goal);
  switch (name) {
    case 'GoalBlock':
      return inBoxes([box([x, x], [y, y], [z, z])]);
    case 'GoalXZ':
      return inBoxes([box([x, x], ANY, [z, z])]);
    case 'GoalY':
      return inBoxes([box(ANY, [y, y], ANY)]);
    case 'GoalNear':
    case 'GoalFollow':
      return inBoxes(
        rowsOf(it.rangeSq).flatMap(([dx, left]) =>
          rowsOf(left).map(([dz, rest]) => box([x + dx, x + dx], around(y, rest), [z + dz, z + dz])),
        ),
      );
    case 'GoalNearXZ':
      return inBoxes(rowsOf(it.rangeSq).map(([dx, left]) => box([x + dx, x + dx], ANY, around(z, left))));
    case 'GoalGetToBlock':
      return yield* tested(it, 2, (at) => isEnd(goal, at));
    case 'GoalLookAtBlock':
      return yield* tested({ ...it.pos, y: it.pos.y + it.entityHeight }, it.reach, (at) => isEnd(goal, at));
    case 'GoalPlaceBlock':
      // A face is up to a block's diagonal from the corner that names the block.
      return yield* tested({ ...it.pos, y: it.pos.y - EYE_HEIGHT + 0.5 }, it.options.range + 1, (at) =>
        isEnd(goal, at),
      );
    case 'GoalInvert':
      return yield* outsideOf(it.goal, isEnd);
    case 'GoalCompositeAny':
    case 'GoalCompositeAll': {
      const members: Ends[] = [];
      for (const member of it.goals) members.push(yield* endsOf(member, isEnd));
      if (name === 'GoalCompositeAll') return members.reduce(intersection, inBoxes([box(ANY, ANY, ANY)]));
      return { boxes: members.flatMap((ends) => ends.boxes), flights: members.flatMap((ends) => ends.flights) };
    }
    default:
      throw new HandOver(`the goal is a ${name}`);
  }
}

/** The name of the class that a goal has its `isEnd` from. */
function classOf(goal: object): string {
  let owner = goal;
  while (owner && !Object.hasOwn(owner, 'isEnd')) owner = Object.getPrototypeOf(owner) as object;
  return (owner && Object.hasOwn(owner, 'constructor') && owner.constructor.name) || 'custom object';
}

function inBoxes(boxes: readonly Box[]): Ends {
  return { boxes, flights: [] };
}

function box(...sides: (readonly [low: number, high: number])[]): Box {
  if (sides.some(([low, high]) => !(low <= high))) throw new HandOver('the goal has a coordinate that is not a number');
  return { min: sides.map(([low]) => low) as Point3, max: sides.map(([, high]) => high) as Point3 };
}

/** The whole offsets whose square is within this, each with what is left of it. */
function rowsOf(square: number): [offset: number, left: number][] {
  if (!(square * Math.PI <= MAX_BOXES)) throw new HandOver(`the goal's range is ${Math.sqrt(square)}`);
  const most = Math.floor(Math.sqrt(square));
  return Array.from({ length: 2 * most + 1 }, (_, i) => [i - most, square - (i - most) ** 2]);
}

function around(centre: number, square: number): [number, number] {
  const most = Math.floor(Math.sqrt(square));
  return [centre - most, centre + most];
}

/** The positions within reach of a centre that pass a test. */
function* tested(centre: Position, reach: number, passes: (at: Point3) => boolean): Job<Ends> {
  if (!(reach <= MAX_TESTED_REACH)) throw new HandOver(`the goal's reach is over ${MAX_TESTED_REACH - 1}`);
  const boxes: Box[] = [];
  for (let x = Math.ceil(centre.x - reach); x <= centre.x + reach; x++) {
    for (let z = Math.ceil(centre.z - reach); z <= centre.z + reach; z++) {
      for (let y = Math.ceil(centre.y - reach); y <= centre.y + reach; y++) {
        if (passes([x, y, z])) boxes.push({ min: [x, y, z], max: [x, y, z] });
      }
      yield;
    }
  }
  return inBoxes(boxes);
}

function* outsideOf(goal: Fields, isEnd: (goal: BotGoal, at: Point3) => boolean): Job<Ends> {
  const name = classOf(goal);
  if (name === 'GoalInvert') return yield* endsOf(goal.goal, isEnd);
  if ((name === 'GoalNear' || name === 'GoalFollow') && Number.isFinite(goal.x + goal.y + goal.z + goal.rangeSq)) {
    // Squared distances between blocks are whole, so this lies between the last that is inside and the first that is not.
    const distance = Math.sqrt(Math.floor(goal.rangeSq) + 0.5);
    return { boxes: [], flights: [{ awayFrom: [goal.x, goal.y, goal.z], distance }] };
  }
  const { boxes, flights } = yield* endsOf(goal, isEnd);
  if (boxes.length !== 1 || flights.length > 0) throw new HandOver(`the goal is the inverse of a ${name}`);
  const [{ min, max }] = boxes;
  const halves = [0, 1, 2].flatMap((axis) =>
    [[-Infinity, min[axis] - 1] as const, [max[axis] + 1, Infinity] as const]
      .filter(([low, high]) => low < high)
      .map((side) => box(...[0, 1, 2].map((other) => (other === axis ? side : ANY)))),
  );
  return inBoxes(halves);
}

function intersection(a: Ends, b: Ends): Ends {
  if (b.flights.length > 0 || a.boxes.length * b.boxes.length > MAX_BOXES)
    throw new HandOver('the goal is a GoalCompositeAll of inverses or of large ranges');
  const overlaps = a.boxes.flatMap((first) =>
    b.boxes.map((second) => ({
      min: first.min.map((low, axis) => Math.max(low, second.min[axis])) as Point3,
      max: first.max.map((high, axis) => Math.min(high, second.max[axis])) as Point3,
    })),
  );
  return inBoxes(overlaps.filter(({ min, max }) => min.every((low, axis) => low <= max[axis])));
}

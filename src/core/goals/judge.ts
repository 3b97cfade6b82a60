import { areaAround, gapLeft, isIn, MAX_COORDINATE, POINT_BODY, type Area } from '../moves/area';
import { leastIn, topOf } from '../moves/box-tree';
import { comparePoints, type Point3 } from '../input/points';
import type { BoundBox, Moves, Place } from '../moves/moves';
import { STOP_SIZE } from '../moves/route';
import type { Answer } from '../query/path';
import type { GoalJudge } from '../search/engine';
import type { GoalParts } from './goal';
import type { GoalTree, Part } from './goal-list';

/** An `awayFrom` distance is cut to this much beyond the map, so that distances on the map still register beside it. */
const MAX_OVERSHOOT = 1e6;

/** Tells one agent how its places lie to a goal, at a cost that follows the parts nearby and not their number. */
export class Judge implements GoalJudge {
  #areas: Map<Part, Area> | undefined;

  constructor(
    private readonly moves: Moves,
    readonly tree: GoalTree,
  ) {}

  /** The first of the goals in which a place lies. */
  partAt(place: Place): Part | undefined {
    const { moves } = this;
    const position = moves.positionOf(place);
    let first: Part | undefined;
    leastIn(this.tree, this.measureFrom(position), Number.MIN_VALUE, (part) => {
      if (first && first.key < part.key) return;
      const isHere = part.area
        ? isIn(moves, this.#areaOf(part), position[0], position[1], position[2])
        : comparePoints(part.place as Place, place) === 0;
      if (isHere) first = part;
    });
    return first;
  }

  gapAt(place: Place, limit: number): number {
    const { moves } = this;
    const position = moves.positionOf(place);
    const measure = this.measureFrom(position);
    const gapTo = (box: BoundBox | Part): number => {
      if (!('key' in box)) return Math.max(measure(box), 0);
      if (box.place && !moves.contains(box.place)) return Infinity;
      const area = box.area ? this.#areaOf(box) : areaAround(box.min, 0);
      return gapLeft(moves, area, position[0], position[1], position[2]);
    };
    return leastIn(this.tree, gapTo, limit * (1 + 1e-9) + Number.MIN_VALUE);
  }

  /** Never more than the distance left from a position to any part in a node of the tree. */
  measureFrom([x, y, z]: Point3): (box: BoundBox) => number {
    const { moves } = this;
    return (box) => moves.gapToBox(box, x, y, z, moves.body) + box.extra;
  }

  /** A few boxes that hold the whole goal: at most 2 to the power of `depth`. */
  outline(depth: number): Area[] {
    const { moves } = this;
    const { body } = moves;
    return topOf(this.tree, depth).map(({ min, max, extra }) => {
      // On cells, a metric may measure from the cell that holds a centre.
      const reach = Math.min(-extra, 2 * MAX_COORDINATE) + (moves.boxOf ? 0.5 : 0);
      const box = {
        min: min.map((low, axis) => low - reach - (body[axis] - 1)) as Point3,
        max: max.map((high) => high + reach) as Point3,
      };
      return moves.fit({ centre: min, radius: Infinity, away: false, body: POINT_BODY, box });
    });
  }

  #areaOf(part: Part): Area {
    const area = this.moves.fit(part.area as Area);
    if (!area.away) return area;
    const known = (this.#areas ??= new Map()).get(part) ?? withinReason(this.moves, area);
    this.#areas.set(part, known);
    return known;
  }
}

export function isInGoal(moves: Moves, goal: GoalParts, place: Place): boolean {
  if (goal.isPoint) return comparePoints(goal.points[0], place) === 0;
  return new Judge(moves, goal.tree).partAt(place) !== undefined;
}

/** Notes in a path that was found which of a choice of goals it came to. */
export function withReached(moves: Moves, goal: GoalParts, answer: Answer): Answer {
  const { status, route } = answer;
  if (goal.isPoint || !goal.isChoice || status !== 'found' || !route || answer.reached) return answer;
  const last = route.length - STOP_SIZE;
  answer.reached = new Judge(moves, goal.tree).partAt([route[last], route[last + 1], route[last + 2]]);
  return answer;
}

export function withinReason(moves: Moves, area: Area): Area {
  if (!area.away || area.radius <= MAX_OVERSHOOT) return area;
  return { ...area, radius: Math.min(area.radius, moves.farthestFrom(area.centre) * (1 + 1e-9) + MAX_OVERSHOOT) };
}

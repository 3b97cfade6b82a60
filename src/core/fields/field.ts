import { noteChangedParts, noteSightAcross } from '../goals/changes';
import { pointGoal, treeOfGoal, type GoalParts } from '../goals/goal';
import type { GoalTree } from '../goals/goal-list';
import { isInGoal, Judge } from '../goals/judge';
import { readGoal } from '../goals/read-goal';
import { checkKeys } from '../input/checks';
import { comparePoints } from '../input/points';
import { filterOf, type Filter } from '../layers/filter';
import type { Box } from '../map/boxes';
import type { Moves, Place, StepFrom } from '../moves/moves';
import type { AnyPoint } from '../moves/path-shape';
import { parentsToRoute, STOP_SIZE } from '../moves/route';
import { noRoute, pathOf, type Answer, type AnyPath } from '../query/path';
import type { Limits } from '../query/query';
import { COST_TOLERANCE } from '../query/query-run';
import { Repair } from './repair';
import type { FieldTable } from './table';
import type { FieldUpdateOptions, FlowField } from './types';

/** Who makes a field's floods. */
export interface Flooder {
  readonly moves: Moves;
  flood(goal: GoalParts, limits: Limits, backward: boolean): [table: FieldTable, filter: Filter];
  /** For an agent that edits the map: whether it may set out from a place, and the path to give for a field's way. */
  canStartAt?(start: Place): boolean;
  rehearse?(way: Answer, limits: Limits, goal?: GoalParts): Answer;
}

/** Reads the goal of a `fieldTo`, which floods backward, or the start of a `fieldFrom`. */
export function readSource(moves: Moves, source: unknown, backward: boolean, name: string): GoalParts {
  return backward ? readGoal(moves, source) : pointGoal(moves.readPlace(source, name));
}

export class FloodField implements FlowField<AnyPoint, unknown> {
  readonly #flooder: Flooder;
  readonly #moves: Moves;
  readonly #limits: Limits;
  readonly #backward: boolean;
  #goal: GoalParts;
  /** The goal as it has taken it in, unless that is a point. */
  #tree: GoalTree | undefined;
  #table: FieldTable;
  #filter: Filter;
  /** The versions that it has taken in: of the map, and then of each layer. */
  #versions: number[];

  constructor(flooder: Flooder, goal: GoalParts, limits: Limits, backward: boolean) {
    this.#flooder = flooder;
    this.#moves = flooder.moves;
    this.#limits = limits;
    this.#backward = backward;
    this.#goal = goal;
    [this.#table, this.#filter] = flooder.flood(goal, limits, backward);
    this.#versions = this.#versionsNow();
    this.#tree = treeOfGoal(goal);
  }

  costAt(point: unknown): number {
    const slot = this.#findEnd(point);
    return slot < 0 ? Infinity : this.#table.costOf(slot) / this.#moves.unit;
  }

  next(point: unknown): AnyPoint | undefined {
    const table = this.#table;
    const slot = this.#find(point);
    const parent = slot < 0 ? slot : table.parentOf(slot);
    return parent === slot ? undefined : this.#pointOf(table.placeOf(parent));
  }

  directionAt(position: unknown): number[] | undefined {
    return this.#moves.directionAt(position, this.#stepFrom);
  }

  path(point: unknown): AnyPath {
    const table = this.#table;
    const first = this.#findEnd(point);
    if (first < 0) return pathOf(noRoute('unreachable', 0), this.#moves.shape);
    const chain: number[] = [];
    for (let slot = first, last = -1; slot !== last; last = slot, slot = table.parentOf(slot)) {
      const place = table.placeOf(slot);
      chain.push(place[0], place[1], place[2], table.moveOf(slot));
    }
    const route = parentsToRoute(Int32Array.from(chain), this.#backward);
    const cost = table.costOf(first) / this.#moves.unit;
    const way: Answer = { status: 'found', cost, expanded: 0, route };
    const answer = this.#flooder.rehearse?.(way, this.#limits, this.#backward ? this.#goal : undefined) ?? way;
    const path = pathOf(answer, this.#moves.shape);
    if (!answer.route || this.#goal.isPoint || !this.#goal.isChoice) return path;
    const end = [...answer.route.subarray(-STOP_SIZE, -1)] as Place;
    const reached = this.#moves.contains(end) && new Judge(this.#moves, this.#tree as GoalTree).partAt(end);
    if (reached) path.reached = reached.data;
    return path;
  }

  *[Symbol.iterator](): Iterator<[AnyPoint, number]> {
    const table = this.#table;
    const order = table.cheapestFirst();
    const { turnCost, unit } = this.#moves;
    for (let index = 0, count = order?.length ?? table.size; index < count; index++) {
      const slot = order ? order[index] : index;
      const place = table.placeOf(slot);
      if ((turnCost === 0 || table.best(...place) === slot) && !this.#isNoStop(place))
        yield [this.#pointOf(place), table.costOf(slot) / unit];
    }
  }

  update(options?: FieldUpdateOptions<unknown>): boolean {
    checkKeys(options, ['goal'], 'option', 'update');
    const old = this.#goal;
    const goal = options?.goal === undefined ? old : readSource(this.#moves, options.goal, this.#backward, 'goal');
    const stays = goal.isPoint
      ? old.isPoint && comparePoints(goal.points[0], old.points[0]) === 0
      : !old.isPoint && goal.list === old.list;
    const tree = treeOfGoal(goal);
    const versions = this.#versionsNow();
    if (stays && tree === this.#tree && versions.every((version, i) => version === this.#versions[i])) return false;
    const hasChanged = (stays ? this.#repair(tree) : undefined) ?? this.#floodAnew(goal);
    this.#versions = versions;
    this.#tree = tree;
    return hasChanged;
  }

  #repair(tree: GoalTree | undefined): boolean | undefined {
    const [moves, goal, limits, backward] = [this.#moves, this.#goal, this.#limits, this.#backward];
    if (!backward && this.#flooder.canStartAt?.(goal.points[0]) === false) return undefined;
    const filter = filterOf(moves, limits, backward ? undefined : goal.points[0]);
    const repair = new Repair(this.#table, {
      moves,
      backward,
      filter,
      maxCost: limits.maxCost * moves.unit * COST_TOLERANCE,
      isInGoal: (place) => isInGoal(moves, goal, place),
    });
    const [mapVersion, ...layerVersions] = this.#versions;
    const note = (box: Box): void => repair.note(box);
    const knowsEdits =
      (!tree || noteChangedParts(moves, this.#tree as GoalTree, tree, note)) &&
      moves.journal.replay(mapVersion, (minX, minY, minZ, ...max) => {
        const edited: Box = { min: [minX, minY, minZ], max };
        note(edited);
        if (tree) noteSightAcross(moves, tree, edited, note);
      }) &&
      limits.extra.every((layer, i) =>
        layer.changesSince(layerVersions[i], (...tile) => repair.note(layer.tiling.cellsOf(...tile))),
      );
    const hasChanged = knowsEdits ? repair.run() : undefined;
    if (hasChanged !== undefined) this.#filter = filter;
    return hasChanged;
  }

  #floodAnew(goal: GoalParts): boolean {
    const old = this.#table;
    [this.#table, this.#filter] = this.#flooder.flood(goal, this.#limits, this.#backward);
    this.#goal = goal;
    return !(this.#table.isPartOf(old) && old.isPartOf(this.#table));
  }

  #versionsNow(): number[] {
    return [this.#moves.journal, ...this.#limits.extra].map(({ version }) => version);
  }

  readonly #stepFrom: StepFrom = (place) => {
    const table = this.#table;
    const slot = table.best(place[0], place[1], place[2]);
    return slot < 0 ? undefined : { to: table.placeOf(table.parentOf(slot)), move: table.moveOf(slot) };
  };

  #find(point: unknown): number {
    const place = this.#moves.readAnyPlace(point, 'point');
    return this.#table.best(place[0], place[1], place[2]);
  }

  #findEnd(point: unknown): number {
    const slot = this.#find(point);
    return slot >= 0 && !this.#backward && this.#isNoStop(this.#table.placeOf(slot)) ? -1 : slot;
  }

  #isNoStop(place: Place): boolean {
    return this.#filter.noStop?.touches(place[0], place[1], place[2]) ?? false;
  }

  #pointOf(place: Place): AnyPoint {
    return this.#moves.shape.pointAt(place[0], place[1], place[2]);
  }
}

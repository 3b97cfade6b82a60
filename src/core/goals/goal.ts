import type { Area } from '../moves/area';
import type { Moves, Place } from '../moves/moves';
import type { GoalList, GoalTree, Part } from './goal-list';

/** Some points and areas, as one agent has them. */
export interface Pieces {
  readonly points: readonly Place[];
  readonly areas: readonly Area[];
}

/** A goal of one agent, with its `anyOf` flattened. */
export type GoalParts = (Pieces & { readonly isPoint: true }) | CompoundGoal;

export function pointGoal(place: Place): GoalParts {
  return { points: [place], areas: [], isPoint: true };
}

export function treeOfGoal(goal: GoalParts): GoalTree | undefined {
  return goal.isPoint ? undefined : goal.tree;
}

/** Any goal but a point. One that is a `GoalSet` follows the set's edits. */
export class CompoundGoal implements Pieces {
  readonly isPoint = false;
  #pieces: Pieces | undefined;
  #piecesOf: GoalTree | undefined;

  /** @param isChoice whether a path says which of its goals it has reached */
  constructor(
    private readonly moves: Moves,
    readonly list: GoalList,
    readonly isChoice: boolean,
  ) {}

  /** It is another object after each edit. */
  get tree(): GoalTree {
    return this.list.treeOn(this.moves.store);
  }

  /** Reading `points` or `areas` costs all that the goal holds, once after each edit. */
  get points(): readonly Place[] {
    return this.#flattened().points;
  }

  get areas(): readonly Area[] {
    return this.#flattened().areas;
  }

  #flattened(): Pieces {
    const { tree } = this;
    if (this.#piecesOf !== tree) this.#pieces = piecesOf(this.moves, this.list.parts());
    this.#piecesOf = tree;
    return this.#pieces as Pieces;
  }
}

/** A waypoint that has been removed is no longer a goal. */
export function piecesOf(moves: Moves, parts: readonly Part[]): Pieces {
  const points: Place[] = [];
  const areas: Area[] = [];
  for (const { place, area } of parts) {
    if (area) areas.push(moves.fit(area));
    else if (moves.contains(place as Place)) points.push(place as Place);
  }
  return { points, areas };
}

// Goals on their way to a worker. It keeps a copy of each `GoalSet`, and is sent only the goals that came and went.
import { CompoundGoal, type GoalParts } from '../core/goals/goal';
import { GoalList, type GoalTree, type Part } from '../core/goals/goal-list';
import { GoalStore } from '../core/goals/goal-store';
import { changesBetween, itemsOf, treeOf } from '../core/moves/box-tree';
import type { MovesSolver } from '../core/query/moves-solver';
import type { Solver } from '../core/query/solver';
import type { Ticket } from './order';

/** A worker keeps the copies of this many sets. Each has a slot, and a new one takes over the slot that is next in turn. */
const SLOTS = 256;

export interface PackedGoal {
  readonly isChoice: boolean;
  /** All of a goal, or what was added to a set. Their `data` stays behind. */
  readonly parts: readonly Part[];
  readonly set?: { readonly slot: number; readonly isNew: boolean; readonly deleted: readonly number[] };
}

/** Remembers which sets one worker has, and as of when. */
export class GoalFeed {
  readonly #slots = new WeakMap<GoalList, number>();
  readonly #sent: { readonly list: GoalList; readonly tree: GoalTree }[] = [];
  #taken = 0;

  pack({ list, tree, isChoice }: CompoundGoal): PackedGoal {
    if (!list.owner) return { isChoice, parts: list.parts() };
    let slot = this.#slots.get(list) ?? -1;
    const isNew = this.#sent[slot]?.list !== list;
    if (isNew) this.#slots.set(list, (slot = this.#taken++ % SLOTS));
    const { gone, come } = changesBetween(isNew ? treeOf([]) : this.#sent[slot].tree, tree);
    this.#sent[slot] = { list, tree };
    const deleted = gone.map(({ key }) => key);
    const parts = come.sort((a, b) => a.key - b.key).map((part) => ({ ...part, data: undefined }));
    return { isChoice, parts, set: { slot, isNew, deleted } };
  }
}

/** A worker's side of a `GoalFeed`. */
export class GoalCopies {
  readonly #sets: GoalStore[] = [];

  /** Only a solver of moves is ever sent a goal that is not a point. */
  constructor(private readonly solver: Solver) {}

  unpack({ isChoice, parts, set }: PackedGoal): GoalParts {
    const { moves } = this.solver as MovesSolver;
    if (!set) return new CompoundGoal(moves, new GoalList(parts), isChoice);
    const store = set.isNew ? (this.#sets[set.slot] = new GoalStore(moves.store)) : this.#sets[set.slot];
    for (const key of set.deleted) store.delete(key);
    for (let first = 0, end = 0; first < parts.length; first = end) {
      while (parts[end]?.key === parts[first].key) end++;
      store.add(parts[first].key, parts.slice(first, end));
    }
    return new CompoundGoal(moves, store, isChoice);
  }
}

/** The goal that a worker has named by its key. It may have been deleted since the query was sent. */
export function reachedBy({ query: { goal }, sent }: Ticket, key: number | undefined): Part | undefined {
  if (key === undefined || goal.isPoint) return undefined;
  return goal.list.partWith(key) ?? itemsOf(sent as GoalTree).find((part) => part.key === key);
}

import { comparePoints } from '../input/points';
import type { MapStore } from '../map/store';
import { edited, treeOf } from '../moves/box-tree';
import { GoalList, type GoalTree, type Part } from './goal-list';

/** What a `GoalSet` holds. It checks no input. */
export class GoalStore extends GoalList {
  readonly goals = new Map<number, readonly Part[]>();
  lastKey = 0;
  /** On a graph, the parts that are waypoints, by id, and the journal version as of which they are placed. */
  readonly #waypoints = new Map<number, Set<Part>>();
  #seen: number | undefined;

  constructor(override readonly owner: MapStore) {
    super([]);
  }

  override parts(): readonly Part[] {
    return [...this.goals.values()].flat();
  }

  override partWith(key: number): Part | undefined {
    return this.goals.get(key)?.[0];
  }

  /** Only the waypoints that were edited are placed again. */
  override treeOn(store: MapStore): GoalTree {
    const seen = this.#seen;
    const { journal } = store;
    if (!store.positionOf || seen === journal.version) return this.tree;
    this.#seen = journal.version;
    const follow = (id: number): void => {
      const position = this.#waypoints.has(id) && store.positionOf?.([id, 0, 0]);
      for (const part of this.#waypoints.get(id) ?? []) {
        if (!position || comparePoints(position, part.min) === 0) return;
        this.#takeOut(part);
        part.min = part.max = position;
        this.#putIn(part);
      }
    };
    if (seen === undefined || !journal.replay(seen, follow)) for (const id of this.#waypoints.keys()) follow(id);
    return this.tree;
  }

  add(key: number, parts: readonly Part[]): void {
    const { owner } = this;
    this.treeOn(owner);
    for (const part of parts) {
      if (part.place && owner.positionOf) {
        // A part that was copied from another set, or sent to a worker, may have been placed some edits ago.
        part.min = part.max = owner.positionOf(part.place) ?? part.min;
        this.#waypoints.set(part.place[0], (this.#waypoints.get(part.place[0]) ?? new Set<Part>()).add(part));
      }
      this.#putIn(part);
    }
    this.goals.set(key, parts);
  }

  delete(key: number): boolean {
    for (const part of this.goals.get(key) ?? []) {
      this.#takeOut(part);
      const id = part.place?.[0] ?? -1;
      const others = this.#waypoints.get(id);
      if (others?.delete(part) && others.size === 0) this.#waypoints.delete(id);
    }
    return this.goals.delete(key);
  }

  #putIn(part: Part): void {
    this.tree = edited(this.tree, part, (leaf) => [...leaf, part]);
  }

  #takeOut(part: Part): void {
    this.tree = edited(this.tree, part, (leaf) => leaf.filter((other) => other !== part));
  }

  clear(): void {
    this.goals.clear();
    this.#waypoints.clear();
    this.tree = treeOf([]);
  }
}

import type { MapStore } from '../map/store';
import { edited, treeOf } from '../moves/box-tree';
import { GoalList, type Part } from './goal-list';

/** What a `GoalSet` holds. It checks no input. */
export class GoalStore extends GoalList {
  readonly goals = new Map<number, readonly Part[]>();
  lastKey = 0;

  constructor(override readonly owner: MapStore) {
    super([]);
  }

  override parts(): readonly Part[] {
    return [...this.goals.values()].flat();
  }

  override partWith(key: number): Part | undefined {
    return this.goals.get(key)?.[0];
  }

  add(key: number, parts: readonly Part[]): void {
    this.treeOn(this.owner);
    for (const part of parts) this.tree = edited(this.tree, part.min, (leaf) => [...leaf, part]);
    this.goals.set(key, parts);
  }

  delete(key: number): boolean {
    for (const part of this.goals.get(key) ?? [])
      this.tree = edited(this.treeOn(this.owner), part.min, (leaf) => leaf.filter((other) => other !== part));
    return this.goals.delete(key);
  }

  clear(): void {
    this.goals.clear();
    this.tree = treeOf([]);
  }
}

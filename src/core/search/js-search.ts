import { MOVE, parentsToRoute, STOP_SIZE, type Route } from '../moves/route';
import { FloodEntry, type Flood, type Search, type Task } from './engine';
import { AStar } from './a-star';
import type { PlaceSpace } from './place-space';
import { Keep, MOVE_BITS, Outcome } from '../generated/bindings';

const CLOSED = /* @__PURE__ */ new AStar();

/** Carries out one task with the js engine's A*. */
export class JsSearch implements Search {
  #closest = { slot: -1, gap: Infinity, cost: Infinity };
  /** The slots of a flood, and their costs. */
  readonly #settled: number[] = [];
  readonly #costs: number[] = [];

  constructor(
    private star: AStar,
    private readonly space: PlaceSpace,
    private readonly task: Task,
    private readonly giveBack: (star: AStar) => void,
  ) {
    if (task.keep === Keep.Closest) space.settle = (slot, cost): void => this.#keepIfCloser(slot, cost);
    if (task.keep === Keep.Flood) space.settle = (slot, cost): void => this.#addToFlood(slot, cost);
    star.begin(space, task.maxCost, task.weight);
    const { sources } = task;
    for (let at = 0; at < sources.length; at += 3) space.reach(star, sources[at], sources[at + 1], sources[at + 2], 0);
    star.run(0);
  }

  get outcome(): Outcome {
    return this.star.outcome;
  }

  get expanded(): number {
    return this.star.expanded;
  }

  get estimate(): number {
    return this.star.estimate;
  }

  get undecided(): boolean {
    return this.space.undecided;
  }

  run(expansions: number): void {
    this.star.run(expansions);
  }

  route(): Route {
    const { star } = this;
    const slots = star.chainFrom(star.outcome === Outcome.Found ? star.current : this.#closest.slot);
    const chain = new Int32Array(slots.length * STOP_SIZE);
    slots.forEach((slot, index) => {
      const place = this.space.placeOf(star.nodes.nodeAt(slot));
      for (let axis = 0; axis < 3; axis++) chain[index * STOP_SIZE + axis] = place[axis];
      chain[index * STOP_SIZE + MOVE] = this.space.moveOf(star.nodes.arrivals[slot]);
    });
    return parentsToRoute(chain, this.task.backward);
  }

  flood(): Flood {
    const { nodes } = this.star;
    const flood = new ArrayBuffer(this.#settled.length * FloodEntry.bytes);
    const doubles = new Float64Array(flood);
    const integers = new Int32Array(flood);
    for (let index = 0; index < this.#settled.length; index++) {
      const slot = this.#settled[index];
      const at = index * FloodEntry.integers;
      const place = this.space.placeOf(nodes.nodeAt(slot));
      // A parent is settled before its children, so by now its own parent's slot has been replaced by its index.
      const parent = nodes.parents[slot] < 0 ? index : nodes.parents[nodes.parents[slot]];
      nodes.parents[slot] = index;
      doubles[index * FloodEntry.doubles] = this.#costs[index];
      integers[at + FloodEntry.x] = place[0];
      integers[at + FloodEntry.y] = place[1];
      integers[at + FloodEntry.z] = place[2];
      integers[at + FloodEntry.move] = (parent << MOVE_BITS) | this.space.moveOf(nodes.arrivals[slot]);
    }
    return flood;
  }

  /** A closed search may be held on to, so it lets go of all that is large. */
  close(): void {
    this.giveBack(this.star);
    this.star = CLOSED;
    this.#settled.length = this.#costs.length = 0;
  }

  #addToFlood(slot: number, cost: number): void {
    this.#settled.push(slot);
    this.#costs.push(cost);
  }

  #keepIfCloser(slot: number, cost: number): void {
    const node = this.star.nodes.nodeAt(slot);
    if (!this.space.mayEndAt(node)) return;
    const { judge, closestTo } = this.task;
    const best = this.#closest;
    const gap = judge ? judge.gapAt(this.space.placeOf(node), best.gap) : this.space.gapAt(closestTo, node);
    if (gap < best.gap || (gap === best.gap && cost < best.cost)) this.#closest = { slot, gap, cost };
  }
}

import { Mirror } from './mirror';
import { Request } from './request';
import type { Rules, Step } from './rules';
import { BLOCKED } from './tile-prices';

export type Callback = (path: Step[] | null) => void;

/** Ids are unique across instances. */
let lastId = 0;

/** An instance's pending requests, and the timing of their callbacks. */
export class RequestQueue {
  isSync = false;
  iterationsPerCalculation = Infinity;
  readonly #mirror: Mirror;
  /** By id, oldest first. */
  readonly #pending = new Map<number, { request: Request; callback: Callback }>();

  constructor(private readonly rules: Rules) {
    this.#mirror = new Mirror(rules);
  }

  /** Returns no id if the answer needs no search. The messages are EasyStar's, since callers may match on them. */
  add(start: Step, goal: Step, callback: Callback): number | undefined {
    const { rules } = this;
    if (!rules.acceptable)
      throw new Error("You can't set a path without first calling setAcceptableTiles() on EasyStar.");
    if (!rules.grid) throw new Error("You can't set a path without first calling setGrid() on EasyStar.");
    if (this.#isOutside(start) || this.#isOutside(goal)) {
      throw new Error('Your start or end point is outside the scope of your grid.');
    }
    if (start.x === goal.x && start.y === goal.y) return void this.#deliver(callback, []);
    if (rules.prices.costOf(rules.grid[goal.y]?.[goal.x]) === BLOCKED) return void this.#deliver(callback, null);
    this.#pending.set(++lastId, { request: new Request(rules, this.#mirror, start, goal), callback });
    return lastId;
  }

  cancel(id: number): boolean {
    this.#pending.get(id)?.request.close();
    return this.#pending.delete(id);
  }

  /** A callback may add and cancel requests, calculate again or throw. */
  calculate(): void {
    let used = 0;
    for (const [id, { request, callback }] of this.#pending) {
      const limit = Math.ceil(this.iterationsPerCalculation);
      // In the synchronous mode EasyStar heeds no limit above 1.
      const left = this.isSync && limit > 1 ? Infinity : limit - used;
      let spent = 0;
      while (spent < left && request.path === undefined) spent += request.advance(left - spent);
      if (request.path === undefined) return;
      used += spent;
      this.#pending.delete(id);
      this.#deliver(callback, request.path);
    }
  }

  #isOutside({ x, y }: Step): boolean {
    return x < 0 || y < 0 || x > this.rules.width - 1 || y > this.rules.height - 1;
  }

  #deliver(callback: Callback, path: Step[] | null): void {
    if (this.isSync) callback(path);
    else setTimeout(() => callback(path));
  }
}

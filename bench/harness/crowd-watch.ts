import type { Agent } from '../../src/crowd/index';
import type { Wayvox } from '../built-package';
import { OPEN, type Cells } from '../generators/cells';

/** Checks the steps of agents of one cell that move in four directions. */
export class CrowdWatch {
  /** For each agent, the last step in which it moved or was not on its goal. */
  readonly costs: number[];
  steps = 0;
  arrived = 0;
  /** How many moved in the last step. */
  moved = 0;
  #places: number[];

  constructor(
    private readonly cells: Cells,
    private readonly agents: readonly Agent<Wayvox.Point2, unknown, Wayvox.PointLike2>[],
  ) {
    this.#places = agents.map(({ position }) => this.#indexOf(position));
    this.costs = agents.map(() => 0);
  }

  /** Call it after each step. */
  check(): void {
    const { width, data } = this.cells;
    const cameFrom = new Map<number, number>();
    this.steps++;
    this.arrived = this.moved = 0;
    this.#places = this.agents.map(({ position, goal }, index) => {
      const [from, to] = [this.#places[index], this.#indexOf(position)];
      const length = Math.abs((from % width) - position[0]) + Math.abs(Math.floor(from / width) - position[1]);
      if (length > 1 || data[to] !== OPEN) throw new Error(`an illegal move to ${String(position)}`);
      if (cameFrom.has(to) || cameFrom.get(from) === to) throw new Error(`a collision at ${String(position)}`);
      cameFrom.set(to, from);
      const isThere = to === this.#indexOf(goal as Wayvox.Point2);
      if (isThere) this.arrived++;
      if (!isThere || length > 0) this.costs[index] = this.steps;
      this.moved += length;
      return to;
    });
  }

  #indexOf([x, y]: Wayvox.Point2): number {
    return y * this.cells.width + x;
  }
}

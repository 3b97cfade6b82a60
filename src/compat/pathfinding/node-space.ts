import type { AStar, Space } from '../../core/search/a-star';
import type { StepLengths } from '../live-search';
import type { DiagonalMovement } from './diagonal-movement';
import type { Grid } from './grid';
import type { Node } from './node';

/**
 * Steps to whatever nodes the user's `getNeighbors` gives, numbered as they are met. A step is straight if it keeps its
 * row or column and diagonal otherwise, however far it leaps. So distance says nothing about cost, and the bound is 0.
 */
export class NodeSpace implements Space {
  readonly #nodes: Node[] = [];
  readonly #numbers = new Map<Node, number>();

  constructor(
    private readonly grid: Grid,
    private readonly goal: Node,
    private readonly mode: DiagonalMovement,
    private readonly lengths: StepLengths,
  ) {}

  numberOf(node: Node): number {
    let number = this.#numbers.get(node);
    if (number === undefined) this.#numbers.set(node, (number = this.#nodes.push(node) - 1));
    return number;
  }

  pointOf(number: number): number[] {
    const { x, y } = this.#nodes[number];
    return [x, y];
  }

  isGoal(number: number): boolean {
    return this.#nodes[number] === this.goal;
  }

  expand(number: number, cost: number, search: AStar): void {
    const node = this.#nodes[number];
    for (const next of this.grid.getNeighbors(node, this.mode)) {
      const nextCost = cost + this.lengths[next.x === node.x || next.y === node.y ? 0 : 1];
      if (search.improves(this.numberOf(next), nextCost)) search.push(nextCost, 0);
    }
  }
}

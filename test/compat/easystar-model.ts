// EasyStar's rules, written out plainly: what a step costs, and the least that a trip can.
import type { Direction } from '../../src/compat/easystar/index';

export interface Cell {
  x: number;
  y: number;
}

export const SIDES: Direction[][] = [
  ['TOP_LEFT', 'TOP', 'TOP_RIGHT'],
  ['LEFT', 'LEFT', 'RIGHT'],
  ['BOTTOM_LEFT', 'BOTTOM', 'BOTTOM_RIGHT'],
];

export class EasyStarModel {
  diagonals = false;
  cornerCutting = true;
  readonly tileCosts = new Map<unknown, number>();
  readonly pointCosts = new Map<string, number>();
  readonly avoided = new Set<string>();
  readonly entrances = new Map<string, Direction[]>();

  constructor(
    public grid: number[][],
    public acceptable: number[],
  ) {}

  costOfStep(from: Cell, to: Cell): number {
    const [dx, dy] = [Math.abs(to.x - from.x), Math.abs(to.y - from.y)];
    const isDiagonal = dx === 1 && dy === 1;
    if (dx + dy !== 1 && !(isDiagonal && this.diagonals)) return Infinity;
    if (!this.#admits(from, to) || this.avoided.has(`${to.x},${to.y}`)) return Infinity;
    const corners = [
      { x: from.x, y: to.y },
      { x: to.x, y: from.y },
    ];
    if (isDiagonal && !this.cornerCutting && !corners.every((corner) => this.#admits(from, corner))) return Infinity;
    const cost = this.pointCosts.get(`${to.x},${to.y}`) || (this.tileCosts.get(this.grid[to.y][to.x]) ?? 1);
    return isDiagonal ? 1.4 * cost : cost;
  }

  costOf(path: Cell[]): number {
    return path.slice(1).reduce((cost, to, index) => cost + this.costOfStep(path[index], to), 0);
  }

  /** Relaxes steps until none improves. */
  leastCost(start: Cell, goal: Cell): number {
    const costs = this.grid.map((row) => row.map(() => Infinity));
    costs[start.y][start.x] = 0;
    const queue = [start];
    for (const from of queue) {
      for (let around = 0; around < 9; around++) {
        const to = { x: from.x + (around % 3) - 1, y: from.y + Math.floor(around / 3) - 1 };
        if (!(costs[from.y][from.x] < (costs[to.y]?.[to.x] ?? 0))) continue;
        const cost = costs[from.y][from.x] + this.costOfStep(from, to);
        if (!(cost < Math.min(costs[to.y][to.x], costs[goal.y][goal.x]) - 1e-9)) continue;
        costs[to.y][to.x] = cost;
        queue.push(to);
      }
    }
    return costs[goal.y][goal.x];
  }

  #admits(from: Cell, to: Cell): boolean {
    const sides = this.entrances.get(`${to.x},${to.y}`);
    const side = SIDES[from.y - to.y + 1][from.x - to.x + 1];
    return this.acceptable.includes(this.grid[to.y][to.x]) && (!sides || sides.includes(side));
  }
}

import { GridFinder, type Goal, type Grid, type GridRules, type Point2 } from 'wayvox';
import { Crowd, type Agent } from 'wayvox/crowd';
import type { Pen } from '../page/pen';

const TICK_SECONDS = 0.08;
/** How long a step may plan. Agents with new goals beyond that wait their turn. */
export const PLAN_MS = 8;
/** In a mixed crowd, one in this many is a cart: twice as wide, and half as quick. */
const CART_EVERY = 25;
/** How far off, in cells along each axis, an agent that roams looks for its next goal. */
const ROAM_RANGE = 60;
const TRIES = 32;
const COLOURS = {
  moving: '#ffd580',
  waiting: '#ff9150',
  arrived: '#22c58b',
  unreachable: '#93a1bb',
  blocked: '#ff5577',
};

export interface Population {
  rules: GridRules;
  count: number;
  hasCarts: boolean;
}

/** A `Crowd` whose agents either roam from one random goal to the next, or all follow one order. Their `data` is their size. */
export class Townsfolk {
  readonly crowd: Crowd<Point2, number>;
  /** How many random goals were reached. */
  arrivals = 0;
  private order: Goal<Point2> | undefined;
  /** In ticks. */
  private sinceStep = 0;

  /** @param places where the first agents start, if they can. The rest start at random, connected to `home`. */
  constructor(
    private readonly grid: Grid,
    { rules, count, hasCarts }: Population,
    home: Point2,
    places: readonly Point2[] = [],
  ) {
    const [walker, cart] = [1, 2].map((size) => new GridFinder(grid, { ...rules, size }));
    this.crowd = new Crowd(walker);
    for (let index = 0; index < count; index++) {
      const size = hasCarts && index % CART_EVERY === 0 ? 2 : 1;
      const finder = size === 1 ? walker : cart;
      const isFree = (cell: Point2): boolean => finder.costOf([cell]) < Infinity && !this.isTaken(cell, size);
      const old = places.at(index);
      const place = old && isFree(old) ? old : this.findCell((cell) => isFree(cell) && walker.isReachable(cell, home));
      if (place) this.crowd.add(place, { finder, stepsPerMove: size, data: size });
    }
  }

  /** Sends them all to one goal or, with none, lets them roam. */
  follow(order: Goal<Point2> | undefined): void {
    if (order || this.order) for (const agent of this.crowd) agent.goal = order;
    this.order = order;
  }

  /** Takes a step if one is due, and tells whether it did. */
  advance(seconds: number): boolean {
    this.sinceStep += seconds / TICK_SECONDS;
    if (this.sinceStep < 1) return false;
    this.sinceStep %= 1;
    if (!this.order) for (const agent of this.crowd) this.roam(agent);
    this.crowd.step({ ms: PLAN_MS });
    return true;
  }

  draw({ context }: Pen): void {
    for (const { previous, position, progress, stepsPerMove, status, data: size } of this.crowd) {
      const share = progress - (1 - this.sinceStep) / stepsPerMove;
      const [x, y] = previous.map((from, axis) => from + share * (position[axis] - from));
      context.fillStyle = COLOURS[status];
      context.fillRect(x + 0.1, y + 0.1, size - 0.2, size - 0.2);
    }
  }

  /** One that has nowhere to go tries one random cell a step. */
  private roam(agent: Agent<Point2, number>): void {
    const { status, position, goal, finder } = agent;
    if (goal && status !== 'arrived' && status !== 'unreachable') return;
    const cell = position.map((at) => at + Math.round(ROAM_RANGE * (2 * Math.random() - 1))) as Point2;
    if (!this.grid.contains(cell) || !finder.isReachable(position, cell)) return;
    if (goal && status === 'arrived') this.arrivals++;
    agent.goal = cell;
  }

  private isTaken([x, y]: Point2, size: number): boolean {
    return Array.from({ length: size ** 2 }).some((_, at) =>
      this.crowd.at([x + (at % size), y + Math.floor(at / size)]),
    );
  }

  private findCell(suits: (cell: Point2) => boolean): Point2 | undefined {
    for (let tries = 0; tries < TRIES; tries++) {
      const cell: Point2 = [Math.floor(Math.random() * this.grid.width), Math.floor(Math.random() * this.grid.height)];
      if (suits(cell)) return cell;
    }
    return undefined;
  }
}

import type { Field, Grid, GridFinder, Point2 } from 'wayvox';
import { TERRAIN } from '../board/terrain';
import type { Pen } from '../page/pen';

/** Cells a second, on open ground. */
const SPEED = 16;
/** The share of steps taken at random. Without them the crowd would merge into single file. */
const STRAY_CHANCE = 0.3;

interface Agent {
  /** The cell that it left and the one that it is entering. */
  from: Point2;
  to: Point2;
  /** How much of that step is done, from 0 to 1, and how much more each second brings. */
  progress: number;
  rate: number;
  /** Its own pace, and its own spot in a cell. */
  readonly speed: number;
  readonly offset: Point2;
}

/** Agents that walk down a field. None of them searches: each asks the field for its next cell. */
export class Crowd {
  readonly agents: Agent[];
  arrivals = 0;
  /** How many have no way to the goal now. */
  cutOff = 0;

  constructor(
    private readonly grid: Grid,
    count: number,
    field: Field<Point2>,
  ) {
    this.agents = Array.from({ length: count }, () => {
      const cell = this.anyCell(field);
      const offset: Point2 = [0.1 + 0.8 * Math.random(), 0.1 + 0.8 * Math.random()];
      return { from: cell, to: cell, progress: 1, rate: 0, speed: SPEED * (0.6 + 0.8 * Math.random()), offset };
    });
  }

  advance(seconds: number, field: Field<Point2>, finder: GridFinder): void {
    this.cutOff = 0;
    for (const agent of this.agents) {
      agent.progress += agent.rate * seconds;
      if (agent.progress >= 1) this.takeStep(agent, field, finder);
    }
  }

  draw({ context, scale }: Pen): void {
    const side = Math.max(0.3, 2 / scale);
    context.fillStyle = '#ffd580';
    for (const { from, to, progress, offset } of this.agents) {
      const share = Math.min(progress, 1);
      const x = from[0] + (to[0] - from[0]) * share + offset[0];
      const y = from[1] + (to[1] - from[1]) * share + offset[1];
      context.fillRect(x - side / 2, y - side / 2, side, side);
    }
  }

  private takeStep(agent: Agent, field: Field<Point2>, finder: GridFinder): void {
    const here = (agent.from = agent.to);
    const next = field.next(here);
    if (next) {
      agent.to = (Math.random() < STRAY_CHANCE && this.strayFrom(here, finder)) || next;
      agent.progress %= 1;
      // A step takes as long as it costs, so mud is slow and a road is quick.
      agent.rate = agent.speed / finder.costOf([here, agent.to]);
    } else if (field.costAt(here) === 0) {
      this.arrivals++;
      agent.from = agent.to = this.anyCell(field);
    } else if (this.grid.get(here) === TERRAIN.wall) {
      agent.from = agent.to = finder.nearest(here) ?? this.anyCell(field);
    } else {
      this.cutOff++;
    }
  }

  /** A random adjacent cell, if the step to it is legal. */
  private strayFrom(here: Point2, finder: GridFinder): Point2 | undefined {
    const angle = 2 * Math.PI * Math.random();
    const cell: Point2 = [here[0] + Math.round(Math.cos(angle)), here[1] + Math.round(Math.sin(angle))];
    return this.grid.contains(cell) && finder.costOf([here, cell]) < Infinity ? cell : undefined;
  }

  /** A random cell: one that is on the way down the field, if a few tries find one. */
  private anyCell(field: Field<Point2>): Point2 {
    const { width, height } = this.grid;
    for (let tries = 1; ; tries++) {
      const cell: Point2 = [Math.floor(Math.random() * width), Math.floor(Math.random() * height)];
      if (field.next(cell) || tries === 32) return cell;
    }
  }
}

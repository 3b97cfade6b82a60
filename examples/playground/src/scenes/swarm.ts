import { Grid, GridFinder, type Field, type Point2 } from 'wayvox';
import { TERRAIN } from '../board/terrain';
import type { Patch } from '../editing/paint-layer';
import type { Pen } from '../page/pen';

/** Cells a second, on open ground. */
const SPEED = 16;
/** The share of steps taken at random. Without them the swarm would merge into single file. */
const STRAY_CHANCE = 0.3;

/** The rules of walking, and the field that leads to the goal under them. */
export interface Plan {
  finder: GridFinder;
  field: Field<Point2>;
}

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
export class Swarm {
  readonly agents: Agent[];
  arrivals = 0;
  /** How many have no way to the goal now. */
  cutOff = 0;
  /** Where the walls were before the latest edit: 1 for a wall, and 0 for any other terrain. */
  private readonly oldWalls: Grid;

  constructor(
    private readonly grid: Grid,
    count: number,
    private plan: Plan,
  ) {
    const { width, height } = grid;
    this.oldWalls = Grid.from({ width, height, data: wallsIn(grid.read([0, 0], [width, height])) });
    this.agents = Array.from({ length: count }, () => {
      const cell = this.startingCell() ?? this.anyCell();
      const offset: Point2 = [0.1 + 0.8 * Math.random(), 0.1 + 0.8 * Math.random()];
      return { from: cell, to: cell, progress: 1, rate: 0, speed: SPEED * (0.6 + 0.8 * Math.random()), offset };
    });
  }

  follow(plan: Plan): void {
    this.plan = plan;
  }

  /**
   * Moves agents out from under new walls. Each takes the shortest way to open ground on the map as it was before the
   * edit, so none passes through an older wall. One that has no such way stays buried.
   */
  makeWay(patch: Patch): void {
    const buried = this.agents.filter(({ to }) => this.isWall(to) && this.oldWalls.get(to) === 0);
    if (buried.length > 0) {
      const finder = new GridFinder(this.oldWalls, { diagonal: 'never' });
      const escape = finder.fieldTo({ anyOf: this.openCellsAround(patch) }, { maxCost: patch.data.length });
      for (const agent of buried) agent.from = agent.to = escape.path(agent.to).points.at(-1) ?? agent.to;
    }
    this.oldWalls.write(patch.min, patch.size, wallsIn(patch.data));
  }

  advance(seconds: number): void {
    this.cutOff = 0;
    for (const agent of this.agents) {
      agent.progress += agent.rate * seconds;
      if (agent.progress >= 1) this.takeStep(agent);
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

  private takeStep(agent: Agent): void {
    const { field, finder } = this.plan;
    const here = (agent.from = agent.to);
    const next = field.next(here);
    if (next) {
      agent.to = (Math.random() < STRAY_CHANCE && this.strayFrom(here)) || next;
      agent.progress %= 1;
      // A step takes as long as it costs, so mud is slow and a road is quick.
      agent.rate = agent.speed / finder.costOf([here, agent.to]);
    } else if (field.costAt(here) === 0) {
      // It starts again somewhere on its own side of the walls. If this try finds no such place, the next frame's may.
      const cell = this.anyCell();
      if (!field.next(cell) || !finder.isReachable(here, cell)) return;
      this.arrivals++;
      agent.from = agent.to = cell;
    } else {
      this.cutOff++;
    }
  }

  /** A random adjacent cell, if the step to it is legal. */
  private strayFrom(here: Point2): Point2 | undefined {
    const angle = 2 * Math.PI * Math.random();
    const cell: Point2 = [here[0] + Math.round(Math.cos(angle)), here[1] + Math.round(Math.sin(angle))];
    return this.grid.contains(cell) && this.plan.finder.costOf([here, cell]) < Infinity ? cell : undefined;
  }

  /** A random cell on the way down the field, if a few tries find one. */
  private startingCell(): Point2 | undefined {
    for (let tries = 0; tries < 32; tries++) {
      const cell = this.anyCell();
      if (this.plan.field.next(cell)) return cell;
    }
    return this.plan.finder.nearest(this.anyCell());
  }

  private anyCell(): Point2 {
    return [Math.floor(Math.random() * this.grid.width), Math.floor(Math.random() * this.grid.height)];
  }

  /** In a patch, and in the ring of cells around it. */
  private openCellsAround({ min, size }: Patch): Point2[] {
    const cells: Point2[] = [];
    for (let y = min[1] - 1; y <= min[1] + size[1]; y++) {
      for (let x = min[0] - 1; x <= min[0] + size[0]; x++) cells.push([x, y]);
    }
    return cells.filter((cell) => this.grid.contains(cell) && !this.isWall(cell));
  }

  private isWall(cell: Point2): boolean {
    return this.grid.get(cell) === TERRAIN.wall;
  }
}

function wallsIn(terrains: Uint8Array): Uint8Array {
  return terrains.map((terrain) => Number(terrain === TERRAIN.wall));
}

import { GridFinder, type Field, type Point2 } from 'wayvox';
import type { Board } from '../board/board';
import { readRules } from '../board/rules';
import type { Patch } from '../editing/paint-layer';
import type { Pen } from '../page/pen';
import type { Pin } from '../page/pins';
import { formatCount, formatTime, formatValue, showCode, showFigures } from '../page/readout';
import { Swarm, type Plan } from './swarm';
import type { Outline, Scene } from './scene';
import { drawGoal, goalPins, readGoal } from './goals';

const AGENTS = 5000;
/** The cost from one ripple of the field's picture to the next. */
const RIPPLE = 16;

/** A swarm on one field, which is made again whenever the map or the goal changes. */
export class FieldScene implements Scene {
  private readonly swarm: Swarm;
  private readonly ripples: OffscreenCanvas;
  private fieldMs = 0;

  constructor(readonly board: Board) {
    this.ripples = new OffscreenCanvas(...board.outline.size);
    this.swarm = new Swarm(board.grid, AGENTS, this.plan());
  }

  get outline(): Outline {
    return this.board.outline;
  }

  pins(): Pin[] {
    return goalPins(this.board);
  }

  refresh(): void {
    this.swarm.follow(this.plan());
  }

  painted(patch: Patch): void {
    this.swarm.makeWay(patch);
  }

  update(seconds: number): boolean {
    const { swarm } = this;
    swarm.advance(seconds);
    showFigures({
      Agents: formatCount(swarm.agents.length),
      Arrivals: formatCount(swarm.arrivals),
      'Cut off': formatCount(swarm.cutOff),
      'Time for the field': formatTime(this.fieldMs),
    });
    return true;
  }

  draw(pen: Pen): void {
    this.board.draw(pen);
    pen.picture(this.ripples);
    drawGoal(pen, this.board);
    this.swarm.draw(pen);
  }

  private plan(): Plan {
    const finder = new GridFinder(this.board.grid, readRules());
    const goal = readGoal(this.board, finder);
    const began = performance.now();
    const field = finder.fieldTo(goal);
    this.fieldMs = performance.now() - began;
    this.paintRipples(field);
    showCode(`const field = finder.fieldTo(${formatValue(goal)});`, 'agent.to = field.next(agent.from);');
    return { finder, field };
  }

  private paintRipples(field: Field<Point2>): void {
    const image = new ImageData(...this.outline.size);
    for (const [[x, y], cost] of field) {
      const opacity = (1 - (cost % RIPPLE) / RIPPLE) * (24 + 90 * Math.exp(-cost / 90));
      image.data.set([40, 200, 220, opacity], 4 * (y * image.width + x));
    }
    this.ripples.getContext('2d')!.putImageData(image, 0, 0);
  }
}

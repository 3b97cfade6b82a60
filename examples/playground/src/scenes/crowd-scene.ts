import { GridFinder, type Field, type Point2 } from 'wayvox';
import type { Board } from '../board/board';
import { readRules } from '../board/rules';
import type { Pen } from '../page/pen';
import type { Pin } from '../page/pins';
import { formatCount, formatTime, formatValue, showCode, showFigures } from '../page/readout';
import { Crowd } from './crowd';
import type { Scene } from './scene';
import { drawGoal, goalPins, readGoal } from './goals';

const AGENTS = 5000;
/** The cost from one ripple of the field's picture to the next. */
const RIPPLE = 16;

/** A crowd on one field, which is made again whenever the map or the goal changes. */
export class CrowdScene implements Scene {
  private readonly crowd: Crowd;
  private readonly ripples: OffscreenCanvas;
  private finder: GridFinder;
  private field: Field<Point2>;
  private fieldMs = 0;

  constructor(readonly board: Board) {
    this.ripples = new OffscreenCanvas(...board.size);
    this.finder = new GridFinder(board.grid, readRules());
    this.field = this.finder.fieldTo(readGoal(board, this.finder));
    this.crowd = new Crowd(board.grid, AGENTS, this.field);
  }

  get map(): Board {
    return this.board;
  }

  pins(): Pin[] {
    return goalPins(this.board);
  }

  refresh(): void {
    this.finder = new GridFinder(this.board.grid, readRules());
    const goal = readGoal(this.board, this.finder);
    const began = performance.now();
    this.field = this.finder.fieldTo(goal);
    this.fieldMs = performance.now() - began;
    this.paintRipples();
    showCode(`const field = finder.fieldTo(${formatValue(goal)});`, 'agent.to = field.next(agent.from);');
  }

  update(seconds: number): boolean {
    const { crowd } = this;
    crowd.advance(seconds, this.field, this.finder);
    showFigures({
      Agents: formatCount(crowd.agents.length),
      Arrivals: formatCount(crowd.arrivals),
      'Cut off': formatCount(crowd.cutOff),
      'Time for the field': formatTime(this.fieldMs),
    });
    return true;
  }

  draw(pen: Pen): void {
    this.board.draw(pen);
    pen.picture(this.ripples);
    drawGoal(pen, this.board);
    this.crowd.draw(pen);
  }

  private paintRipples(): void {
    const image = new ImageData(...this.board.size);
    for (const [[x, y], cost] of this.field) {
      const opacity = (1 - (cost % RIPPLE) / RIPPLE) * (24 + 90 * Math.exp(-cost / 90));
      image.data.set([40, 200, 220, opacity], 4 * (y * image.width + x));
    }
    this.ripples.getContext('2d')!.putImageData(image, 0, 0);
  }
}

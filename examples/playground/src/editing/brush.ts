import type { Point2 } from 'wayvox';
import type { Board } from '../board/board';
import type { Paint } from '../board/terrain';
import type { Camera } from '../page/camera';
import { element, numberOf } from '../page/controls';
import { combine, type Change, type History } from './history';

/** A thinner line of squares would have diagonal gaps, and a smaller dab could miss every hexagon. */
const MIN_RADIUS = { squares: Math.SQRT1_2, hexagons: 0.58 };

/** Paints with the tool that is chosen. All that it does until it is lifted is one stroke, and one step to undo. */
export class Brush {
  private target: { board: Board; history: History } | undefined;
  private stroke: Change[] = [];

  constructor(private readonly camera: Camera) {}

  get isInHand(): boolean {
    return this.target !== undefined && chosenTool() !== 'pan';
  }

  /** In cells. */
  get radius(): number {
    const { scale, tiling } = this.camera;
    return Math.max(numberOf('brush') / 2 / scale, MIN_RADIUS[tiling.layout ? 'hexagons' : 'squares']);
  }

  /** Moves on to another board, or to none. */
  aimAt(board: Board | undefined, history: History): void {
    this.lift();
    this.target = board && { board, history };
  }

  /** Paints between two positions on the map. */
  drag(from: Point2, to: Point2): void {
    const tool = chosenTool();
    if (tool === 'pan') return;
    const change = this.target?.board.paint({ from, to, radius: this.radius }, tool, numberOf('danger'));
    if (change) this.stroke.push(change);
  }

  lift(): void {
    if (this.stroke.length > 0) this.target?.history.record(combine(this.stroke));
    this.stroke = [];
  }

  /** Takes back the stroke under way, and leaves no trace of it in the history. */
  cancel(): void {
    combine(this.stroke).undo();
    this.stroke = [];
  }
}

function chosenTool(): Paint | 'pan' {
  return new FormData(element<HTMLFormElement>('tools')).get('tool') as Paint | 'pan';
}

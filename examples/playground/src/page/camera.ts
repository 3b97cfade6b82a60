import type { Point2 } from 'wayvox';
import { extentOf, SQUARES, type Tiling } from '../board/tiling';
import type { Outline } from '../scenes/scene';

const MARGIN = 24;
/** How far inside the edge `reveal` brings a cell, which leaves room for the head of a pin. */
const REVEAL_MARGIN = 44;
const MAX_SCALE = 96;

/** Which part of the map the canvas shows. Screen points are in CSS pixels from the canvas's corner. */
export class Camera {
  /** Pixels to a cell. */
  scale = 1;
  /** Whether the view differs from the one last drawn. */
  moved = true;
  private origin: Point2 = [0, 0];
  private minScale = 0;
  private outline: Outline = { name: '', size: [1, 1], tiling: SQUARES };
  /** Whether the user has left the view as `fit` made it. */
  private isFitted = true;

  constructor(private readonly canvas: HTMLCanvasElement) {}

  get tiling(): Tiling {
    return this.outline.tiling;
  }

  get middle(): Point2 {
    return [this.canvas.clientWidth / 2, this.canvas.clientHeight / 2];
  }

  toMap([x, y]: Point2): Point2 {
    return [(x - this.origin[0]) / this.scale, (y - this.origin[1]) / this.scale];
  }

  toScreen([x, y]: Point2): Point2 {
    return [x * this.scale + this.origin[0], y * this.scale + this.origin[1]];
  }

  /** Where the middle of a cell is on the screen. */
  locate(cell: Point2): Point2 {
    return this.toScreen(this.tiling.middleOf(cell));
  }

  pointOf(event: MouseEvent): Point2 {
    const { left, top } = this.canvas.getBoundingClientRect();
    return [event.clientX - left, event.clientY - top];
  }

  /** The cell of the map that is at a point of the screen, or nearest to it. */
  cellAt(point: Point2): Point2 {
    return this.clamp(this.tiling.cellAt(this.toMap(point)));
  }

  /** The nearest cell that is on the map. */
  clamp(cell: Point2): Point2 {
    return cell.map((value, axis) => Math.min(Math.max(value, 0), this.outline.size[axis] - 1)) as Point2;
  }

  shows(cell: Point2): boolean {
    return this.overshoot(cell, 0).every((pixels) => pixels === 0);
  }

  /** Pans just enough to bring a cell into view. */
  reveal(cell: Point2): void {
    if (this.overshoot(cell, MARGIN).every((pixels) => pixels === 0)) return;
    const [dx, dy] = this.overshoot(cell, REVEAL_MARGIN);
    this.pan(-dx, -dy);
  }

  /** Follows a change in the size of the canvas, without losing a view that the user chose. */
  resize(): void {
    if (this.isFitted) this.fit();
    this.moved = true;
  }

  /** Shows the whole map, which from now on is this one. */
  fit(outline: Outline = this.outline): void {
    const [width, height] = extentOf(outline.tiling, outline.size);
    this.outline = outline;
    this.isFitted = true;
    const { clientWidth, clientHeight } = this.canvas;
    const room = Math.min((clientWidth - 2 * MARGIN) / width, (clientHeight - 2 * MARGIN) / height);
    this.scale = Math.min(Math.max(room, 0.01), MAX_SCALE);
    this.minScale = this.scale / 2;
    this.origin = [(clientWidth - width * this.scale) / 2, (clientHeight - height * this.scale) / 2];
    this.moved = true;
  }

  pan(dx: number, dy: number): void {
    this.origin = [this.origin[0] + dx, this.origin[1] + dy];
    if (dx !== 0 || dy !== 0) this.isFitted = false;
    this.moved = true;
  }

  /** Zooms so that whatever is at `anchor` stays there. */
  zoom(factor: number, anchor: Point2 = this.middle): void {
    const held = this.toMap(anchor);
    this.scale = Math.min(Math.max(this.scale * factor, this.minScale), MAX_SCALE);
    const [x, y] = this.toScreen(held);
    this.pan(anchor[0] - x, anchor[1] - y);
  }

  /** Clears the canvas and gives a context that draws in cells. */
  beginFrame(): CanvasRenderingContext2D {
    const { canvas } = this;
    const [width, height] = [canvas.clientWidth, canvas.clientHeight].map((side) =>
      Math.round(side * devicePixelRatio),
    );
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    const context = canvas.getContext('2d')!;
    context.reset();
    context.scale(devicePixelRatio, devicePixelRatio);
    context.translate(...this.origin);
    context.scale(this.scale, this.scale);
    this.moved = false;
    return context;
  }

  /** By how many pixels the middle of a cell lies beyond a margin inside the canvas, along each axis. */
  private overshoot(cell: Point2, margin: number): number[] {
    const sides = [this.canvas.clientWidth, this.canvas.clientHeight];
    return this.locate(cell).map((at, axis) => at - Math.min(Math.max(at, margin), sides[axis] - margin));
  }
}

import type { Point2 } from 'wayvox';

const MARGIN = 24;
const MAX_SCALE = 96;

/** Which part of the map the canvas shows. Screen points are in CSS pixels from the canvas's corner. */
export class Camera {
  /** Pixels to a cell. */
  scale = 1;
  /** Whether the view differs from the one last drawn. */
  moved = true;
  private origin: Point2 = [0, 0];
  private minScale = 0;

  constructor(private readonly canvas: HTMLCanvasElement) {}

  toMap([x, y]: Point2): Point2 {
    return [(x - this.origin[0]) / this.scale, (y - this.origin[1]) / this.scale];
  }

  toScreen([x, y]: Point2): Point2 {
    return [x * this.scale + this.origin[0], y * this.scale + this.origin[1]];
  }

  pointOf(event: MouseEvent): Point2 {
    const { left, top } = this.canvas.getBoundingClientRect();
    return [event.clientX - left, event.clientY - top];
  }

  /** Shows the whole of a map of this size. */
  fit([width, height]: Point2): void {
    const { clientWidth, clientHeight } = this.canvas;
    const room = Math.min((clientWidth - 2 * MARGIN) / width, (clientHeight - 2 * MARGIN) / height);
    this.scale = Math.min(Math.max(room, 0.01), MAX_SCALE);
    this.minScale = this.scale / 2;
    this.origin = [(clientWidth - width * this.scale) / 2, (clientHeight - height * this.scale) / 2];
    this.moved = true;
  }

  pan(dx: number, dy: number): void {
    this.origin = [this.origin[0] + dx, this.origin[1] + dy];
    this.moved = true;
  }

  /** Zooms so that whatever is at `anchor` stays there. */
  zoom(factor: number, anchor: Point2 = [this.canvas.clientWidth / 2, this.canvas.clientHeight / 2]): void {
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
}

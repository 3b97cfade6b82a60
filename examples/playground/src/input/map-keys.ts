import type { Point2 } from 'wayvox';
import type { Brush } from '../editing/brush';
import type { Camera } from '../page/camera';
import { element } from '../page/controls';
import { stepOf } from './arrows';

const PAINT_KEYS = [' ', 'Enter'];
/** The view moves this many times as far as the brush would. */
const PAN_STRIDE = 4;

/** The keys of the focused map. Arrows pan or, with a brush in hand, move a ring that paints while Space is held. */
export class MapKeys {
  private readonly ring = element<HTMLElement>('ring');
  private cell: Point2 | undefined;
  private isPainting = false;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly camera: Camera,
    private readonly brush: Brush,
  ) {
    canvas.addEventListener('keydown', (event) => this.press(event));
    canvas.addEventListener('keyup', ({ key }) => PAINT_KEYS.includes(key) && this.lift());
    canvas.addEventListener('blur', () => this.lift());
    canvas.addEventListener('pointerdown', (event) => (this.cell = camera.cellAt(camera.pointOf(event))));
  }

  /** Puts the ring where the keys would paint. */
  show(): void {
    this.ring.hidden = !this.brush.isInHand || !this.canvas.matches(':focus-visible');
    if (this.ring.hidden) return;
    const [x, y] = this.camera.locate(this.place());
    const width = 2 * this.brush.radius * this.camera.scale;
    Object.assign(this.ring.style, { left: `${x}px`, top: `${y}px`, width: `${width}px` });
  }

  private press(event: KeyboardEvent): void {
    const { camera, brush } = this;
    const step = stepOf(event, camera.scale);
    if (step && brush.isInHand) {
      this.move(step);
    } else if (step) {
      camera.pan(-step[0] * camera.scale * PAN_STRIDE, -step[1] * camera.scale * PAN_STRIDE);
    } else if (PAINT_KEYS.includes(event.key) && brush.isInHand) {
      this.isPainting = true;
      this.move([0, 0]);
    } else {
      return;
    }
    event.preventDefault();
  }

  private move([dx, dy]: Point2): void {
    const from = this.place();
    this.cell = this.camera.clamp([from[0] + dx, from[1] + dy]);
    this.camera.reveal(this.cell);
    const { tiling } = this.camera;
    if (this.isPainting) this.brush.drag(tiling.middleOf(from), tiling.middleOf(this.cell));
  }

  private lift(): void {
    if (this.isPainting) this.brush.lift();
    this.isPainting = false;
  }

  /** The ring's cell. Once the view has left it behind, it starts again from the middle. */
  private place(): Point2 {
    const { camera, cell } = this;
    return (this.cell = cell && camera.shows(cell) ? camera.clamp(cell) : camera.cellAt(camera.middle));
  }
}

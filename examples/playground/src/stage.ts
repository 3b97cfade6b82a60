import type { Point2 } from 'wayvox';
import { TERRAIN, type TerrainName } from './board/terrain';
import { Camera } from './page/camera';
import { element, numberOf } from './page/controls';
import { watchGestures } from './page/gestures';
import { Pen } from './page/pen';
import { PinLayer, type Pin } from './page/pins';
import { formatCount } from './page/readout';
import type { Scene } from './scenes/scene';

/** A longer frame, as after the tab was hidden, counts as this long. */
const MAX_FRAME_SECONDS = 0.1;
/** A thinner line of cells would have diagonal gaps. */
const MIN_BRUSH_RADIUS = Math.SQRT1_2;

/** Runs one scene at a time: gives it frames, and passes on what the pointer does. */
export class Stage {
  private readonly canvas = element<HTMLCanvasElement>('canvas');
  readonly camera = new Camera(this.canvas);
  private readonly pins = new PinLayer(this.camera, (pin, cell) => this.movePin(pin, cell));
  private scene: Scene | undefined;
  private isStale = false;
  private lastFrame = 0;

  constructor() {
    watchGestures(this.canvas, this.camera, (from, to) => this.paint(from, to));
    new ResizeObserver(() => this.fit()).observe(this.canvas);
    requestAnimationFrame((now) => this.frame(now));
  }

  show(scene: Scene): void {
    const previous = this.scene;
    previous?.close?.();
    this.scene = scene;
    element('map-name').value = `${scene.map.name}, ${scene.map.size.map(formatCount).join(' × ')}`;
    element('prepared').value = '';
    if (scene.map !== previous?.map) this.fit();
    this.refresh();
  }

  fit(): void {
    if (this.scene) this.camera.fit(this.scene.map.size);
  }

  /** Has the scene catch up in the next frame, however many changes come before it. */
  refresh(): void {
    this.isStale = true;
  }

  prepare(): void {
    this.scene?.prepare?.();
    this.refresh();
  }

  private frame(now: number): void {
    requestAnimationFrame((next) => this.frame(next));
    const { scene, camera, isStale } = this;
    const seconds = Math.min((now - this.lastFrame) / 1000, MAX_FRAME_SECONDS);
    this.lastFrame = now;
    this.isStale = false;
    if (!scene) return;
    if (isStale) scene.refresh();
    if (scene.update?.(seconds) || isStale || camera.moved) {
      scene.draw(new Pen(camera.beginFrame(), camera.scale));
      this.pins.show(scene.pins());
    }
  }

  private movePin(pin: Pin, [x, y]: Point2): void {
    const [width, height] = this.scene!.map.size;
    pin.cell = [Math.min(Math.max(x, 0), width - 1), Math.min(Math.max(y, 0), height - 1)];
    this.refresh();
  }

  private paint(from: Point2, to: Point2): boolean {
    const { scene } = this;
    const tool = new FormData(element<HTMLFormElement>('tools')).get('tool') as TerrainName | 'pan';
    if (tool === 'pan' || !scene?.board) return false;
    const radius = Math.max(numberOf('brush') / 2 / this.camera.scale, MIN_BRUSH_RADIUS);
    const patch = scene.board.paint(from, to, radius, TERRAIN[tool]);
    if (patch) scene.painted?.(patch);
    this.refresh();
    return true;
  }
}

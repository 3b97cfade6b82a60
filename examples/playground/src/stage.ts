import type { Point2 } from 'wayvox';
import { Brush } from './editing/brush';
import type { History } from './editing/history';
import { watchGestures } from './input/gestures';
import { MapKeys } from './input/map-keys';
import { Camera } from './page/camera';
import { element } from './page/controls';
import { Pen } from './page/pen';
import { PinLayer, type Pin } from './page/pins';
import { formatCount } from './page/readout';
import type { Scene } from './scenes/scene';

/** A longer frame, as after the tab was hidden, counts as this long. */
const MAX_FRAME_SECONDS = 0.1;

/** Runs one scene at a time: gives it frames, and passes on what the pointer and the keys do. */
export class Stage {
  private readonly canvas = element<HTMLCanvasElement>('canvas');
  readonly camera = new Camera(this.canvas);
  readonly brush = new Brush(this.camera);
  private readonly keys = new MapKeys(this.canvas, this.camera, this.brush);
  private readonly pins = new PinLayer(this.camera, (pin, cell) => this.movePin(pin, cell));
  private scene: Scene | undefined;
  private history: History | undefined;
  private isStale = false;
  private lastFrame = 0;

  constructor() {
    watchGestures(this.canvas, this.camera, this.brush);
    new ResizeObserver(() => this.camera.resize()).observe(this.canvas);
    requestAnimationFrame((now) => this.frame(now));
  }

  /** @param history of the scene's map */
  show(scene: Scene, history: History): void {
    const previous = this.scene;
    previous?.close?.();
    if (previous?.board) previous.board.onChange = undefined;
    this.scene = scene;
    this.history = history;
    this.brush.aimAt(scene.board, history);
    if (scene.board) {
      scene.board.onChange = (patch): void => {
        scene.painted?.(patch);
        this.refresh();
      };
    }
    const { name, size } = scene.outline;
    element('map-name').value = `${name}, ${size.map(formatCount).join(' × ')}`;
    element('prepared').value = '';
    if (scene.outline !== previous?.outline) this.camera.fit(scene.outline);
    this.refresh();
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
    this.keys.show();
    // Not `disabled`, which would take the focus from whoever undoes the last change by keyboard.
    element('undo').ariaDisabled = String(!this.history?.canUndo);
    element('redo').ariaDisabled = String(!this.history?.canRedo);
  }

  private movePin(pin: Pin, cell: Point2): void {
    pin.cell = this.camera.clamp(cell);
    this.refresh();
  }
}

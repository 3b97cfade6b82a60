import { Vector2 } from 'three';
import type { Point3 } from 'wayvox';
import type { UseCommand } from '../../shared/protocol';
import { showHint } from '../notices';
import type { View } from '../view';
import type { Toolbar } from './toolbar';

/** A press that moves further than this many pixels is a drag, not a click. */
const CLICK_SLACK = 8;
/** The pixels of scrolling that one pixel of a pinch is worth. */
const PINCH_GAIN = 5;

/** The mouse or fingers on the picture: a click uses the tool, a drag turns the camera, and a wheel or pinch zooms. */
export class Pointer {
  /** Where each button or finger that is down was last. */
  readonly #pressed = new Map<number, Vector2>();
  #hover: Vector2 | undefined;
  #dragged = 0;

  constructor(
    canvas: HTMLCanvasElement,
    private readonly view: View,
    private readonly toolbar: Toolbar,
    private readonly send: (command: UseCommand) => void,
  ) {
    canvas.addEventListener('wheel', ({ deltaY }) => view.camera.dolly(deltaY), { passive: true });
    canvas.addEventListener('pointerdown', (event) => {
      canvas.setPointerCapture(event.pointerId);
      // Neither finger of a pinch is a click.
      this.#dragged = this.#pressed.size > 0 ? Infinity : 0;
      this.#pressed.set(event.pointerId, pixelOf(event));
    });
    canvas.addEventListener('pointermove', (event) => this.#move(event));
    // Browsers send no `click` while another finger is down, as one is on the stick.
    canvas.addEventListener('pointerup', (event) => {
      const wasPressed = this.#pressed.delete(event.pointerId);
      if (wasPressed && event.button === 0 && this.#dragged <= CLICK_SLACK) this.#use(pixelOf(event));
    });
    canvas.addEventListener('pointercancel', ({ pointerId }) => this.#pressed.delete(pointerId));
    canvas.addEventListener('pointerleave', () => (this.#hover = undefined));
  }

  /** The voxel that a click would change. */
  get target(): Point3 | undefined {
    return this.#hover && this.view.pick(this.#hover, this.toolbar.tool);
  }

  #move(event: PointerEvent): void {
    const [from, to] = [this.#pressed.get(event.pointerId), pixelOf(event)];
    this.#hover = to;
    if (!from) return;
    this.#pressed.set(event.pointerId, to);
    this.#dragged += from.distanceTo(to);
    const otherFinger = [...this.#pressed.values()].find((pixel) => pixel !== to);
    if (otherFinger) this.view.camera.dolly(PINCH_GAIN * (from.distanceTo(otherFinger) - to.distanceTo(otherFinger)));
    else this.view.camera.turn(to.x - from.x, to.y - from.y);
  }

  /** Whether the tool works there is for the server to say. */
  #use(pixel: Vector2): void {
    const { tool } = this.toolbar;
    const at = this.view.pick(pixel, tool);
    if (at) this.send({ type: 'use', tool, at });
    else showHint('There is no block there.');
  }
}

function pixelOf({ clientX, clientY }: PointerEvent): Vector2 {
  return new Vector2(clientX, clientY);
}

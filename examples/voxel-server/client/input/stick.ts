import { Vector2 } from 'three';

/** A thumb stick on the screen, for a device with no keys. */
export class Stick {
  /** Right and down, with a length of at most 1. */
  readonly tilt = new Vector2();

  constructor(private readonly base: HTMLElement) {
    base.addEventListener('pointerdown', (event) => {
      base.setPointerCapture(event.pointerId);
      this.#follow(event);
    });
    base.addEventListener('pointermove', (event) => base.hasPointerCapture(event.pointerId) && this.#follow(event));
    base.addEventListener('lostpointercapture', () => this.#lean(0, 0));
  }

  #follow({ clientX, clientY }: PointerEvent): void {
    const { left, top, width, height } = this.base.getBoundingClientRect();
    this.#lean((2 * (clientX - left)) / width - 1, (2 * (clientY - top)) / height - 1);
  }

  #lean(right: number, down: number): void {
    const { x, y } = this.tilt.set(right, down).clampLength(0, 1);
    this.base.style.setProperty('--tilt', `${60 * x}% ${60 * y}%`);
  }
}

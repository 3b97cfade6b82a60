import { Vector2 } from 'three';
import { TICKS_PER_SECOND, type MoveCommand } from '../../shared/protocol';
import type { ChaseCamera } from '../chase-camera';
import { element } from '../hud';
import { Stick } from './stick';

/** Turns the keys, or the stick and the jump button, into moves for the server. */
export class Steering {
  readonly #held = new Set<string>();
  /** The keys that went down since the last move. They count in the next, even if they are up again by then. */
  readonly #tapped = new Set<string>();
  readonly #stick = new Stick(element('stick'));
  #lastMove = '';

  constructor(
    private readonly camera: ChaseCamera,
    private readonly send: (command: MoveCommand) => void,
  ) {
    addEventListener('keydown', (event) => {
      if (event.code === 'Space') event.preventDefault();
      if (!event.repeat) this.#press(event.code);
    });
    addEventListener('keyup', ({ code }) => this.#held.delete(code));
    addEventListener('blur', () => this.#held.clear());
    element('jump').addEventListener('pointerdown', () => this.#press('Space'));
    for (const end of ['pointerup', 'pointerleave'])
      element('jump').addEventListener(end, () => this.#held.delete('Space'));
    setInterval(() => this.#steer(), 1000 / TICKS_PER_SECOND);
  }

  #press(code: string): void {
    this.#held.add(code);
    this.#tapped.add(code);
  }

  /** Speaks at most once a tick, and only of a change, which is well within the server's limit. */
  #steer(): void {
    const isDown = (code: string): boolean => this.#held.has(code) || this.#tapped.has(code);
    const axis = (plus: string, minus: string): number => Number(isDown(plus)) - Number(isDown(minus));
    const { x, y: z } = new Vector2(axis('KeyD', 'KeyA'), axis('KeyS', 'KeyW'))
      .add(this.#stick.tilt)
      .rotateAround(new Vector2(), -this.camera.yaw)
      .clampLength(0, 1)
      .clampScalar(-1, 1);
    const move: MoveCommand = { type: 'move', x, z, rise: isDown('Space') };
    this.#tapped.clear();
    if (JSON.stringify(move) !== this.#lastMove) this.send(move);
    this.#lastMove = JSON.stringify(move);
  }
}

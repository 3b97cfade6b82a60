import { Vector2 } from 'three';
import type { Point3 } from 'wayvox';
import { TICKS_PER_SECOND, TOOLS, type Command, type MoveCommand } from '../shared/protocol';
import type { Toolbar } from './toolbar';
import type { View } from './view';

/** A press that moves further than this many pixels is a drag, not a click. */
const CLICK_SLACK = 5;

/** Turns keys and the pointer into commands for the server, and moves the camera. */
export class Controls {
  readonly #held = new Set<string>();
  #pointer: Vector2 | undefined;
  #dragged = 0;
  #lastMove = '';

  constructor(
    canvas: HTMLCanvasElement,
    private readonly view: View,
    private readonly toolbar: Toolbar,
    private readonly send: (command: Command) => void,
  ) {
    addEventListener('keydown', (event) => this.#press(event));
    addEventListener('keyup', ({ code }) => this.#held.delete(code));
    addEventListener('blur', () => this.#held.clear());
    canvas.addEventListener('wheel', ({ deltaY }) => view.camera.dolly(deltaY), { passive: true });
    canvas.addEventListener('pointerdown', () => (this.#dragged = 0));
    canvas.addEventListener('pointermove', (event) => this.#point(event));
    canvas.addEventListener('pointerleave', () => (this.#pointer = undefined));
    canvas.addEventListener('click', (event) => this.#click(event));
    setInterval(() => this.#steer(), 1000 / TICKS_PER_SECOND);
  }

  /** The voxel that a click would change. */
  get target(): Point3 | undefined {
    return this.#pointer && this.view.pick(this.#pointer, this.toolbar.tool);
  }

  #press(event: KeyboardEvent): void {
    if (event.code === 'Space') event.preventDefault();
    if (event.repeat) return;
    this.#held.add(event.code);
    const tool = TOOLS.find((_, index) => event.code === `Digit${index + 1}`);
    if (tool) this.toolbar.choose(tool);
    if (event.code === 'KeyP') this.view.paths.visible = !this.view.paths.visible;
  }

  #point({ clientX, clientY, buttons, movementX, movementY }: PointerEvent): void {
    this.#pointer = new Vector2(clientX, clientY);
    if (buttons === 0) return;
    this.#dragged += Math.hypot(movementX, movementY);
    this.view.camera.turn(movementX, movementY);
  }

  #click({ clientX, clientY }: MouseEvent): void {
    const { tool } = this.toolbar;
    const at = this.view.pick(new Vector2(clientX, clientY), tool);
    if (at && this.#dragged <= CLICK_SLACK) this.send({ type: 'use', tool, at });
  }

  /** Speaks at most once a tick, and only of a change, which is well within the server's limit. */
  #steer(): void {
    const axis = (plus: string, minus: string): number => Number(this.#held.has(plus)) - Number(this.#held.has(minus));
    const { x, y: z } = new Vector2(axis('KeyD', 'KeyA'), axis('KeyS', 'KeyW'))
      .rotateAround(new Vector2(), -this.view.camera.yaw)
      .normalize()
      .clampScalar(-1, 1);
    const move: MoveCommand = { type: 'move', x, z, rise: this.#held.has('Space') };
    if (JSON.stringify(move) !== this.#lastMove) this.send(move);
    this.#lastMove = JSON.stringify(move);
  }
}

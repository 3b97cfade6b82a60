import type { Point2 } from 'wayvox';
import { stepOf } from '../input/arrows';
import type { Camera } from './camera';
import { element } from './controls';

export const START_COLOUR = '#22c58b';
export const GOAL_COLOUR = '#ff5577';

/** A marker on the map that can be dragged, or moved with the arrow keys. */
export interface Pin {
  readonly name: string;
  readonly colour: string;
  cell: Point2;
}

/** The buttons that stand for pins, above the canvas. */
export class PinLayer {
  private buttons = new Map<Pin, HTMLButtonElement>();

  /** `onMove` is given a pin and the cell where the user wants it, which may be off the map. */
  constructor(
    private readonly camera: Camera,
    private readonly onMove: (pin: Pin, cell: Point2) => void,
  ) {}

  /** Shows these pins and no others. Those already shown keep their button, so a drag goes on. */
  show(pins: Pin[]): void {
    for (const [pin, button] of this.buttons) if (!pins.includes(pin)) button.remove();
    this.buttons = new Map(pins.map((pin) => [pin, this.buttons.get(pin) ?? this.addButton(pin)]));
    for (const [{ cell }, button] of this.buttons) {
      const [x, y] = this.camera.locate(cell);
      button.style.left = `${x}px`;
      button.style.top = `${y}px`;
    }
  }

  private addButton(pin: Pin): HTMLButtonElement {
    const button = element('pins').appendChild(document.createElement('button'));
    button.className = 'pin';
    button.title = pin.name;
    button.style.setProperty('--colour', pin.colour);

    // A pin is held by its head, so its tip keeps the offset that it had from the pointer.
    let grip: Point2 = [0, 0];
    const positionOf = (event: PointerEvent): Point2 => this.camera.toMap(this.camera.pointOf(event));
    button.addEventListener('pointerdown', (event) => {
      button.setPointerCapture(event.pointerId);
      const [x, y] = positionOf(event);
      const tip = this.camera.tiling.middleOf(pin.cell);
      grip = [tip[0] - x, tip[1] - y];
    });
    button.addEventListener('pointermove', (event) => {
      if (!button.hasPointerCapture(event.pointerId)) return;
      const [x, y] = positionOf(event);
      this.onMove(pin, this.camera.tiling.cellAt([x + grip[0], y + grip[1]]));
    });
    button.addEventListener('keydown', (event) => {
      const step = stepOf(event, this.camera.scale);
      if (!step) return;
      event.preventDefault();
      this.onMove(pin, [pin.cell[0] + step[0], pin.cell[1] + step[1]]);
      this.camera.reveal(pin.cell);
    });
    button.addEventListener('focus', () => {
      if (!button.matches(':focus-visible')) return;
      this.camera.reveal(pin.cell);
      // At once, or the browser would scroll the page toward where the button was.
      this.show([...this.buttons.keys()]);
    });
    return button;
  }
}

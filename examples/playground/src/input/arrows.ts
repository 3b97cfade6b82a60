import type { Point2 } from 'wayvox';

const ARROWS: Record<string, Point2 | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const STEP_PIXELS = 12;

/**
 * How many cells an arrow key moves something: about as far on the screen at any zoom, and with Shift exactly one.
 * @param scale pixels to a cell
 */
export function stepOf({ key, shiftKey, altKey, ctrlKey, metaKey }: KeyboardEvent, scale: number): Point2 | undefined {
  const arrow = ARROWS[key];
  if (!arrow || altKey || ctrlKey || metaKey) return undefined;
  const cells = shiftKey ? 1 : Math.max(1, Math.round(STEP_PIXELS / scale));
  return [arrow[0] * cells, arrow[1] * cells];
}

import type { Point2 } from 'wayvox';
import type { Brush } from '../editing/brush';
import type { Camera } from '../page/camera';

/** Two fingers never land at once. A stroke of fewer pixels than this, when the second comes, was part of the pinch. */
const PINCH_SLACK = 48;

/** The main button paints or pans, any other pans, and the wheel or two fingers zoom. */
export function watchGestures(canvas: HTMLCanvasElement, camera: Camera, brush: Brush): void {
  const pointers = new Map<number, Point2>();
  /** Ends with a second finger, and stays off until all have left. */
  let isPainting = false;
  let travelled = 0;

  function endStroke(isMistake: boolean): void {
    if (isPainting && isMistake) brush.cancel();
    else if (isPainting) brush.lift();
    isPainting = false;
  }

  function drag(event: PointerEvent, from: Point2): void {
    const to = camera.pointOf(event);
    pointers.set(event.pointerId, to);
    travelled += distance(from, to);
    const otherFinger = [...pointers.values()].find((point) => point !== to);
    if (otherFinger) {
      camera.zoom(Math.max(1, distance(to, otherFinger)) / Math.max(1, distance(from, otherFinger)), otherFinger);
    } else if (isPainting) {
      brush.drag(camera.toMap(from), camera.toMap(to));
    } else {
      camera.pan(to[0] - from[0], to[1] - from[1]);
    }
  }

  canvas.addEventListener('pointerdown', (event) => {
    canvas.setPointerCapture(event.pointerId);
    endStroke(travelled < PINCH_SLACK);
    isPainting = event.isPrimary && event.button === 0 && brush.isInHand;
    travelled = 0;
    drag(event, camera.pointOf(event));
  });
  canvas.addEventListener('pointermove', (event) => {
    const from = pointers.get(event.pointerId);
    if (from) drag(event, from);
  });
  for (const end of ['pointerup', 'pointercancel'] as const) {
    canvas.addEventListener(end, (event) => {
      pointers.delete(event.pointerId);
      endStroke(false);
    });
  }
  canvas.addEventListener('contextmenu', (event) => event.preventDefault());
  // On the parent, so that the wheel also works over a pin.
  canvas.parentElement?.addEventListener('wheel', (event) => {
    event.preventDefault();
    camera.zoom(2 ** (-event.deltaY / 300), camera.pointOf(event));
  });
}

function distance(a: Point2, b: Point2): number {
  return Math.hypot(a[0] - b[0], a[1] - b[1]);
}

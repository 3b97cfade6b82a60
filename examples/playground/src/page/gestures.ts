import type { Point2 } from 'wayvox';
import type { Camera } from './camera';

/** Paints a stroke between two positions on the map. Returns false if no brush is in hand. */
export type Stroke = (from: Point2, to: Point2) => boolean;

/** The main button paints or pans, any other pans, and the wheel or two fingers zoom. */
export function watchGestures(canvas: HTMLCanvasElement, camera: Camera, stroke: Stroke): void {
  const pointers = new Map<number, Point2>();

  function drag(event: PointerEvent, from: Point2): void {
    const to = camera.pointOf(event);
    pointers.set(event.pointerId, to);
    const otherFinger = [...pointers.values()].find((point) => point !== to);
    if (otherFinger) {
      camera.zoom(spread(to, otherFinger) / spread(from, otherFinger), otherFinger);
    } else if (event.buttons !== 1 || !stroke(camera.toMap(from), camera.toMap(to))) {
      camera.pan(to[0] - from[0], to[1] - from[1]);
    }
  }

  canvas.addEventListener('pointerdown', (event) => {
    canvas.setPointerCapture(event.pointerId);
    drag(event, camera.pointOf(event));
  });
  canvas.addEventListener('pointermove', (event) => {
    const from = pointers.get(event.pointerId);
    if (from) drag(event, from);
  });
  for (const end of ['pointerup', 'pointercancel'] as const) {
    canvas.addEventListener(end, (event) => pointers.delete(event.pointerId));
  }
  canvas.addEventListener('contextmenu', (event) => event.preventDefault());
  // On the parent, so that the wheel also works over a pin.
  canvas.parentElement?.addEventListener('wheel', (event) => {
    event.preventDefault();
    camera.zoom(2 ** (-event.deltaY / 300), camera.pointOf(event));
  });
}

function spread(a: Point2, b: Point2): number {
  return Math.max(1, Math.hypot(a[0] - b[0], a[1] - b[1]));
}

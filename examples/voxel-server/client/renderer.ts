import { WebGLRenderer } from 'three';
import { report } from './notices';

/** Starts WebGL, or tells the player why there is none. It also tells of a context that is lost later on. */
export function startRenderer(canvas: HTMLCanvasElement): WebGLRenderer | undefined {
  const context = canvas.getContext('webgl2', { antialias: true, alpha: false });
  if (!context) {
    report('graphics', 'This game needs WebGL 2, which this browser lacks or has turned off.');
    return undefined;
  }
  canvas.addEventListener('webglcontextlost', () =>
    report('graphics', 'The browser has lost its WebGL context. If the picture does not come back, reload.'),
  );
  canvas.addEventListener('webglcontextrestored', () => report('graphics'));
  return new WebGLRenderer({ canvas, context });
}

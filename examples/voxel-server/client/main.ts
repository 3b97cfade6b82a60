import { decodeChunk, type Update, type Welcome } from '../shared/protocol';
import { Controls } from './controls';
import { element, Hud, showStatus } from './hud';
import { Toolbar } from './toolbar';
import { View } from './view';

const socket = new WebSocket(`ws://${location.host}/`);
socket.binaryType = 'arraybuffer';
socket.addEventListener('message', ({ data }) => play(JSON.parse(data)), { once: true });
socket.addEventListener('close', ({ reason }) =>
  showStatus(`Disconnected: ${reason || 'the server is gone'}. Reload to join again.`),
);

function play(welcome: Welcome): void {
  const canvas = document.querySelector('canvas')!;
  const view = new View(canvas, welcome);
  const hud = new Hud(welcome);
  const toolbar = new Toolbar(element('tools'));
  const controls = new Controls(canvas, view, toolbar, (command) => socket.send(JSON.stringify(command)));

  let lastFrame: number | undefined;
  function drawFrame(now: number): void {
    if (socket.readyState !== WebSocket.OPEN) return;
    view.draw((now - (lastFrame ?? now)) / 1000, controls.target);
    if (lastFrame === undefined) showStatus();
    lastFrame = now;
    requestAnimationFrame(drawFrame);
  }

  // Every chunk comes before the first update, so that is when there is a whole world to draw.
  let isDrawing = false;
  socket.addEventListener('message', ({ data }: MessageEvent<ArrayBuffer | string>) => {
    if (typeof data !== 'string') return view.terrain.load(decodeChunk(new Uint8Array(data)));
    const update: Update = JSON.parse(data);
    view.apply(update);
    hud.show(update);
    if (!isDrawing) requestAnimationFrame(drawFrame);
    isDrawing = true;
  });
}

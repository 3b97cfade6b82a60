import type { WebGLRenderer } from 'three';
import { decodeChunk, type Command, type Update, type Welcome } from '../shared/protocol';
import { Connection } from './connection';
import { element, Hud } from './hud';
import { Pointer } from './input/pointer';
import { Steering } from './input/steering';
import { Toolbar } from './input/toolbar';
import { report, showHint } from './notices';
import { startRenderer } from './renderer';
import { View } from './view';

type Listener = (data: ArrayBuffer | string) => void;

report('loading', 'Loading the world…');
// A page that cannot draw does not join, or the others would see a player who never moves.
const renderer = startRenderer(document.querySelector('canvas')!);
if (renderer) {
  let listener: Listener = (welcome) => (listener = play(renderer, connection, JSON.parse(welcome as string)));
  const connection: Connection = new Connection((data) => listener(data));
}

/** Sets up the game, and gives the listener for all messages after the welcome. */
function play(renderer: WebGLRenderer, connection: Connection, welcome: Welcome): Listener {
  const send = (command: Command): void => connection.send(command);
  const view = new View(renderer, welcome);
  const hud = new Hud(welcome);
  const toolbar = new Toolbar(element('tools'), view.paths);
  const pointer = new Pointer(renderer.domElement, view, toolbar, send);
  new Steering(view.camera, send);

  let lastFrame: number | undefined;
  function drawFrame(now: number): void {
    if (!connection.isOpen) return;
    view.draw((now - (lastFrame ?? now)) / 1000, pointer.target);
    report('loading');
    lastFrame = now;
    requestAnimationFrame(drawFrame);
  }

  let isDrawing = false;
  return (data) => {
    if (typeof data !== 'string') return view.terrain.load(decodeChunk(new Uint8Array(data)));
    const update: Update = JSON.parse(data);
    view.apply(update);
    hud.show(update);
    for (const [player, reason] of update.refusals) if (player === welcome.playerId) showHint(reason);
    // Every chunk comes before the first update, so that is when there is a whole world to draw.
    if (!isDrawing) requestAnimationFrame(drawFrame);
    isDrawing = true;
  };
}

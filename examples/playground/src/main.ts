// Shows the tab that the address names, and connects the controls to it.
import { Board } from './board/board';
import { COLOURS, DANGER_COLOUR, TERRAIN } from './board/terrain';
import { FilePanel } from './files/file-panel';
import { watchShortcuts } from './input/shortcuts';
import { element, labelSliders, showControlsOf } from './page/controls';
import { copyCode, showError, showFigures, showNotice } from './page/readout';
import { goalHasDistance } from './scenes/goals';
import type { Scene } from './scenes/scene';
import { Stage } from './stage';
import { hexDesk, mainDesk, readHexagons, reseed, showRecipe, tabName, TABS, type Tab } from './tabs';

const stage = new Stage();
const filePanel = new FilePanel(
  (board) => replaceMap(() => (board.outline.tiling.layout ? hexDesk : mainDesk).replace(board)),
  ({ tiling }) => {
    if (currentDesk() === (tiling.layout ? hexDesk : mainDesk)) return;
    history.pushState(null, '', tiling.layout ? '#hex' : '#path');
    showScene();
  },
);

function currentDesk(): Tab['desk'] {
  return TABS[tabName()].desk;
}

function showScene(): void {
  showError();
  showNotice();
  showControlsOf(tabName());
  showFigures({});
  const scene: Scene = TABS[tabName()].open();
  stage.show(scene, currentDesk().history);
  filePanel.show(scene.board);
  if (scene.board) showRecipe(scene.board);
}

/** Shows the map that `replace` puts on the desk, and tells where the user's paint has gone. */
function replaceMap(replace: () => void): void {
  stage.brush.lift();
  const old = currentDesk().map;
  replace();
  showScene();
  if (old instanceof Board && old.outline !== currentDesk().map.outline && old.isPainted) {
    showNotice(`Undo brings back ${old.outline.name}, with your painting.`);
  }
}

function generateMap(): void {
  const desk = currentDesk();
  announce('map-name', 'Generating…', () => replaceMap(() => desk.replace()));
}

/** Does work that may hold the page for a while, once a frame has shown a notice. */
function announce(id: string, notice: string, work: () => void): void {
  element(id).value = notice;
  requestAnimationFrame(() => setTimeout(work));
}

function retrace(direction: 'undo' | 'redo'): void {
  stage.brush.lift();
  const desk = currentDesk();
  const { map } = desk;
  desk.history[direction]();
  if (desk.map !== map) showScene();
}

function on(id: string, type: string, listener: (event: Event) => void): void {
  element(id).addEventListener(type, listener);
}

on('controls', 'submit', (event) => event.preventDefault());
on('controls', 'input', () => stage.refresh());
on('goal', 'change', () => (element('distance').disabled = !goalHasDistance()));
on('layout', 'change', generateMap);
on('width', 'change', generateMap);
on('hexagons', 'change', () => {
  hexDesk.replace(hexDesk.map.retiled(readHexagons()));
  showScene();
});
on('generate', 'click', () => {
  reseed();
  generateMap();
});
on('prepare', 'click', () => announce('prepared', 'preparing…', () => stage.prepare()));
on('undo', 'click', () => retrace('undo'));
on('redo', 'click', () => retrace('redo'));
on('zoom-in', 'click', () => stage.camera.zoom(2));
on('zoom-out', 'click', () => stage.camera.zoom(0.5));
on('fit', 'click', () => stage.camera.fit());
on('copy', 'click', copyCode);
for (const type of ['pointerdown', 'keydown']) on('canvas', type, () => showError());
addEventListener('hashchange', showScene);
addEventListener('error', ({ message }) => showError(message));

const swatches = Object.entries(TERRAIN).map(([name, terrain]) => [name, COLOURS[terrain]] as const);
for (const [name, colour] of [...swatches, ['danger', DANGER_COLOUR]]) {
  document.querySelector<HTMLElement>(`[name=tool][value=${name}]`)!.style.background = `rgb(${colour})`;
}
watchShortcuts();
labelSliders();
showScene();

// Chooses the scene and its map, and connects the controls to them.
import { Board } from './board/board';
import { generate, type LayoutName } from './board/layouts';
import { openFiles } from './board/open-files';
import { COLOURS, TERRAIN } from './board/terrain';
import { choiceOf, element, labelSliders, numberOf, showControlsOf } from './page/controls';
import { watchFiles } from './page/file-drop';
import { showError, showFigures } from './page/readout';
import { CrowdScene } from './scenes/crowd-scene';
import { goalHasDistance } from './scenes/goals';
import { GraphScene } from './scenes/graph-scene';
import { PathScene } from './scenes/path-scene';
import { RaceScene } from './scenes/race-scene';
import type { Scene } from './scenes/scene';
import { Stage } from './stage';

/** The crowd has a map of its own, small enough for a new field in every frame of a stroke. */
const CROWD_MAP_WIDTH = 224;

const stage = new Stage();
let seed = 1;
let board: Board | undefined;
let crowdBoard: Board | undefined;
let files: File[] = [];

const SCENES = {
  path: () => new PathScene((board ??= newBoard(numberOf('width')))),
  race: () => new RaceScene((board ??= newBoard(numberOf('width')))),
  crowd: () => new CrowdScene((crowdBoard ??= newBoard(CROWD_MAP_WIDTH))),
  graph: () => new GraphScene(seed),
} satisfies Record<string, () => Scene>;

function sceneName(): keyof typeof SCENES {
  const name = location.hash.slice(1);
  return Object.hasOwn(SCENES, name) ? (name as keyof typeof SCENES) : 'path';
}

function showScene(): void {
  showError();
  showControlsOf(sceneName());
  showFigures({});
  stage.show(SCENES[sceneName()]());
}

function newBoard(width: number): Board {
  const { text } = element<HTMLSelectElement>('layout').selectedOptions[0];
  return new Board(generate(choiceOf<LayoutName>('layout'), width, seed), text);
}

function replaceMaps(): void {
  board = crowdBoard = undefined;
  element('file-choice').hidden = true;
  announce('map-name', 'Generating…', showScene);
}

/** Does work that may hold the page for a while, once a frame has shown a notice. */
function announce(id: string, notice: string, work: () => void): void {
  element(id).value = notice;
  requestAnimationFrame(() => setTimeout(work));
}

/** Opens the files that were given last. If that fails, the map stays. */
async function showFiles(): Promise<void> {
  const list = element('file-list')
    .value.split(',')
    .map((name) => name.trim())
    .filter(Boolean);
  if (sceneName() !== 'race' && sceneName() !== 'path') {
    history.pushState(null, '', '#path');
    showScene();
  }
  element('file-choice').hidden = false;
  try {
    board = await openFiles(files, list.length > 0 ? { [choiceOf('file-option')]: list } : {});
    showScene();
  } catch (error) {
    showError((error as Error).message);
  }
}

function on(id: string, type: string, listener: (event: Event) => void): void {
  element(id).addEventListener(type, listener);
}

on('controls', 'submit', (event) => event.preventDefault());
on('controls', 'input', () => stage.refresh());
on('goal', 'change', () => (element('distance').disabled = !goalHasDistance()));
on('layout', 'change', replaceMaps);
on('width', 'change', replaceMaps);
on('generate', 'click', () => {
  seed++;
  replaceMaps();
});
on('prepare', 'click', () => announce('prepared', 'preparing…', () => stage.prepare()));
on('zoom-in', 'click', () => stage.camera.zoom(2));
on('zoom-out', 'click', () => stage.camera.zoom(0.5));
on('fit', 'click', () => stage.fit());
on('canvas', 'pointerdown', () => showError());
on('file-choice', 'change', showFiles);
watchFiles((given) => {
  files = given;
  element('file-list').value = '';
  void showFiles();
});
addEventListener('hashchange', showScene);
addEventListener('error', ({ message }) => showError(message));

for (const [name, terrain] of Object.entries(TERRAIN)) {
  document.querySelector<HTMLElement>(`[name=tool][value=${name}]`)!.style.background = `rgb(${COLOURS[terrain]})`;
}
labelSliders();
showScene();

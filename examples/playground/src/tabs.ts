// The tabs: which scene each shows, and on which desk its map lies.
import type { HexLayout } from 'wayvox';
import { Board } from './board/board';
import { generate, type LayoutName } from './board/layouts';
import { Hexagons, SQUARES, type Tiling } from './board/tiling';
import { Waypoints } from './board/waypoints';
import { Desk } from './editing/desk';
import { choiceOf, element, numberOf } from './page/controls';
import { CrowdScene } from './scenes/crowd-scene';
import { FieldScene } from './scenes/field-scene';
import { GraphScene } from './scenes/graph-scene';
import { HexScene } from './scenes/hex-scene';
import { PathScene } from './scenes/path-scene';
import { RaceScene } from './scenes/race-scene';
import type { Scene } from './scenes/scene';

export interface Tab {
  readonly desk: Desk<Board> | Desk<Waypoints>;
  open(): Scene;
}

/** Crowd and Field share a map that is small enough for a new field in every frame of a stroke. */
const CROWD_MAP_WIDTH = 224;
const HEX_MAP_WIDTH = 48;

let seed = 1;

/** The map of the Path and Race tabs and of files with square cells. */
export const mainDesk = new Desk(() => generateBoard(numberOf('width')));
export const hexDesk = new Desk(() => generateBoard(HEX_MAP_WIDTH, readHexagons()));
const crowdDesk = new Desk(() => generateBoard(CROWD_MAP_WIDTH));
const graphDesk = new Desk(() => new Waypoints(seed));

export const TABS = {
  path: { desk: mainDesk, open: () => new PathScene(mainDesk.map) },
  race: { desk: mainDesk, open: () => new RaceScene(mainDesk.map) },
  hex: { desk: hexDesk, open: () => new HexScene(hexDesk.map) },
  crowd: { desk: crowdDesk, open: () => new CrowdScene(crowdDesk.map) },
  field: { desk: crowdDesk, open: () => new FieldScene(crowdDesk.map) },
  graph: { desk: graphDesk, open: () => new GraphScene(graphDesk.map) },
} satisfies Record<string, Tab>;

/** The tab that the address names. */
export function tabName(): keyof typeof TABS {
  const name = location.hash.slice(1);
  return Object.hasOwn(TABS, name) ? (name as keyof typeof TABS) : 'path';
}

/** Makes the next generated map differ from those before it. */
export function reseed(): void {
  seed++;
}

/** Sets the controls that made a board, which another tab or an undo may have left otherwise. */
export function showRecipe({ origin, grid, outline }: Board): void {
  if (outline.tiling.layout) element('hexagons').value = outline.tiling.layout;
  if (!('layout' in origin)) return;
  element('layout').value = origin.layout;
  if (TABS[tabName()].desk === mainDesk) element('width').value = String(grid.width);
}

export function readHexagons(): Hexagons {
  return new Hexagons(choiceOf<HexLayout>('hexagons'));
}

function generateBoard(width: number, tiling: Tiling = SQUARES): Board {
  const layout = choiceOf<LayoutName>('layout');
  const { text } = element<HTMLSelectElement>('layout').selectedOptions[0];
  return new Board(generate(layout, width, seed), { name: text, tiling }, { layout });
}

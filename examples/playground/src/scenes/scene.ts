import type { Point2 } from 'wayvox';
import type { Board } from '../board/board';
import type { Tiling } from '../board/tiling';
import type { Patch } from '../editing/paint-layer';
import type { Pen } from '../page/pen';
import type { Pin } from '../page/pins';

/** What the camera frames. The view stays as it is for as long as this is the same object. */
export interface Outline {
  readonly name: string;
  /** In cells. */
  readonly size: Point2;
  readonly tiling: Tiling;
}

/** One tab of the playground. A scene is made anew when its tab is opened or its map replaced. */
export interface Scene {
  readonly outline: Outline;
  /** The board under the brush, if there is one. */
  readonly board?: Board;
  pins(): Pin[];
  /** Catches up with the controls, the pins and the map. Called before the first frame, and at most once a frame. */
  refresh(): void;
  /** Does a frame's work, and tells whether there is something new to draw. */
  update?(seconds: number): boolean;
  draw(pen: Pen): void;
  /** Hears of each change to the board's terrain, by the brush or by undo. */
  painted?(patch: Patch): void;
  prepare?(): void;
  close?(): void;
}

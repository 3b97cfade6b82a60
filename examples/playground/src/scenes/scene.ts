import type { Point2 } from 'wayvox';
import type { Board, Patch } from '../board/board';
import type { Pen } from '../page/pen';
import type { Pin } from '../page/pins';

/** One tab of the playground. A scene is made anew when its tab is opened or its map replaced. */
export interface Scene {
  /** What the camera frames. */
  readonly map: { readonly name: string; readonly size: Point2 };
  /** The board under the brush, if there is one. */
  readonly board?: Board;
  pins(): Pin[];
  /** Catches up with the controls, the pins and the map. Called before the first frame, and at most once a frame. */
  refresh(): void;
  /** Does a frame's work, and tells whether there is something new to draw. */
  update?(seconds: number): boolean;
  draw(pen: Pen): void;
  /** Hears of each stroke of the brush. */
  painted?(patch: Patch): void;
  prepare?(): void;
  close?(): void;
}

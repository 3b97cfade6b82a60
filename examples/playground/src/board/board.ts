import { GridFinder, type Grid, type Point2 } from 'wayvox';
import type { Pen } from '../page/pen';
import { GOAL_COLOUR, START_COLOUR, type Pin } from '../page/pins';
import { readRules } from './rules';
import { COLOURS } from './terrain';

/** The terrains of a box of cells, row after row. */
export interface Patch {
  min: Point2;
  size: Point2;
  data: Uint8Array;
}

/** Cells get outlines from this many pixels on. */
const OUTLINE_SCALE = 12;

/** A grid, with its picture and the pins on it. */
export class Board {
  readonly size: Point2;
  readonly start: Pin;
  /** The goal, and two more for `anyOf`. */
  readonly goals: Pin[];
  private readonly picture: OffscreenCanvas;

  constructor(
    readonly grid: Grid,
    readonly name: string,
  ) {
    this.size = [grid.width, grid.height];
    this.picture = new OffscreenCanvas(...this.size);
    this.repaint(this.read());

    const finder = new GridFinder(grid, readRules());
    const placeAt = (across: number, down: number): Point2 => {
      const cell: Point2 = [Math.floor(across * grid.width), Math.floor(down * grid.height)];
      return finder.nearest(cell, { within: 64 }) ?? cell;
    };
    // The first pair that is connected, going inward from two opposite corners.
    const insets = [0.06, 0.12, 0.18, 0.24, 0.3];
    const goals = insets.map((inset) => placeAt(1 - inset, inset));
    const pairs = insets.flatMap((inset) => goals.map((goal) => [placeAt(inset, 1 - inset), goal]));
    const [start, goal] = pairs.find(([from, to]) => finder.isReachable(from, to)) ?? pairs[0];
    this.start = { name: 'Start', colour: START_COLOUR, cell: start };
    this.goals = [
      { name: 'Goal', colour: GOAL_COLOUR, cell: goal },
      { name: 'Second goal', colour: GOAL_COLOUR, cell: placeAt(0.45, 0.15) },
      { name: 'Third goal', colour: GOAL_COLOUR, cell: placeAt(0.75, 0.85) },
    ];
  }

  read(min: Point2 = [0, 0], size: Point2 = this.size): Patch {
    return { min, size, data: this.grid.read(min, size) };
  }

  /** Paints the cells within `radius` of a line. Returns the box around them, unless the line is off the map. */
  paint(from: Point2, to: Point2, radius: number, terrain: number): Patch | undefined {
    const [left, top] = [0, 1].map((axis) => Math.max(0, Math.floor(Math.min(from[axis], to[axis]) - radius)));
    const [right, bottom] = [0, 1].map((axis) =>
      Math.min(this.size[axis], Math.ceil(Math.max(from[axis], to[axis]) + radius)),
    );
    if (left >= right || top >= bottom) return undefined;

    const patch = this.read([left, top], [right - left, bottom - top]);
    for (let y = top, at = 0; y < bottom; y++) {
      for (let x = left; x < right; x++, at++) {
        if (distanceToLine(x + 0.5, y + 0.5, from, to) <= radius) patch.data[at] = terrain;
      }
    }
    this.grid.write(patch.min, patch.size, patch.data);
    this.repaint(patch);
    return patch;
  }

  draw(pen: Pen): void {
    pen.picture(this.picture);
    if (pen.scale < OUTLINE_SCALE) return;
    const [width, height] = this.size;
    pen.context.fillStyle = '#ffffff12';
    for (let x = 1; x < width; x++) pen.context.fillRect(x, 0, 1 / pen.scale, height);
    for (let y = 1; y < height; y++) pen.context.fillRect(0, y, width, 1 / pen.scale);
  }

  private repaint({ min, size, data }: Patch): void {
    const palette = new Uint32Array(Uint8Array.from(COLOURS.flatMap((colour) => [...colour, 255])).buffer);
    const image = new ImageData(...size);
    const pixels = new Uint32Array(image.data.buffer);
    for (let at = 0; at < data.length; at++) pixels[at] = palette[data[at]];
    this.picture.getContext('2d')!.putImageData(image, ...min);
  }
}

function distanceToLine(x: number, y: number, from: Point2, to: Point2): number {
  const dx = to[0] - from[0];
  const dy = to[1] - from[1];
  const along = ((x - from[0]) * dx + (y - from[1]) * dy) / (dx * dx + dy * dy || 1);
  const share = Math.min(Math.max(along, 0), 1);
  return Math.hypot(x - from[0] - share * dx, y - from[1] - share * dy);
}

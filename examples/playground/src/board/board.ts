import { Grid, GridFinder, type Point2 } from 'wayvox';
import type { Change } from '../editing/history';
import { PaintLayer, type Dab, type Patch } from '../editing/paint-layer';
import type { MapSource, TileChoice } from '../files/map-source';
import type { Pen } from '../page/pen';
import { GOAL_COLOUR, START_COLOUR, type Pin } from '../page/pins';
import type { Outline } from '../scenes/scene';
import type { LayoutName } from './layouts';
import { readRules } from './rules';
import { COLOURS, TERRAIN, type TerrainName } from './terrain';

/** Where a board's ground came from, so that the controls can show it. */
export type Origin = { layout: LayoutName } | { source: MapSource; choice: TileChoice };

/** Cells get outlines from this many pixels on. */
const OUTLINE_SCALE = 12;
/** Three grids, and a picture. */
const BYTES_PER_CELL = 3 + 4;
const PALETTE = new Uint32Array(Uint8Array.from(COLOURS.flatMap((colour) => [...colour, 255])).buffer);

/** A map's ground and the user's paint over it, with its picture and its pins. */
export class Board {
  /** The ground with the paint on it, which is what finders search. */
  readonly grid: Grid;
  readonly outline: Outline;
  readonly start: Pin;
  /** The goal, and two more for `anyOf`. */
  readonly goals: Pin[];
  /** Hears of the new terrains wherever they may have changed. */
  onChange: ((patch: Patch) => void) | undefined;
  /** One more than the terrain that was painted, and 0 where none was. */
  private readonly brushwork: PaintLayer;
  private readonly picture: OffscreenCanvas;

  /** @param earlier a board of the same size, whose paint, pins and view carry over */
  constructor(
    private readonly ground: Grid,
    name: string,
    readonly origin: Origin,
    earlier?: Board,
  ) {
    const size: Point2 = [ground.width, ground.height];
    this.outline = earlier?.outline ?? { name, size };
    this.grid = new Grid(...size);
    this.picture = new OffscreenCanvas(...size);
    this.brushwork = new PaintLayer(size, (paint) => this.compose(paint));
    this.brushwork.write((earlier ?? this).brushwork.read());
    [this.start, ...this.goals] = earlier ? [earlier.start, ...earlier.goals] : placePins(this.grid);
  }

  get bytes(): number {
    return BYTES_PER_CELL * this.grid.width * this.grid.height;
  }

  get isPainted(): boolean {
    return this.brushwork.read().data.some((paint) => paint > 0);
  }

  /** The terrain of every cell. */
  read(): Patch {
    const { size } = this.outline;
    return { min: [0, 0], size, data: this.grid.read([0, 0], size) };
  }

  paint(dab: Dab, tool: TerrainName): Change | undefined {
    return this.brushwork.paint(dab, TERRAIN[tool] + 1);
  }

  draw(pen: Pen): void {
    pen.picture(this.picture);
    if (pen.scale < OUTLINE_SCALE) return;
    const { width, height } = this.grid;
    pen.context.fillStyle = '#ffffff12';
    for (let x = 1; x < width; x++) pen.context.fillRect(x, 0, 1 / pen.scale, height);
    for (let y = 1; y < height; y++) pen.context.fillRect(0, y, width, 1 / pen.scale);
  }

  /** Lays paint over the ground, in the grid and in the picture. */
  private compose({ min, size, data: paint }: Patch): void {
    const data = this.ground.read(min, size);
    const image = new ImageData(...size);
    const pixels = new Uint32Array(image.data.buffer);
    for (let at = 0; at < data.length; at++) {
      if (paint[at] > 0) data[at] = paint[at] - 1;
      pixels[at] = PALETTE[data[at]];
    }
    this.grid.write(min, size, data);
    this.picture.getContext('2d')!.putImageData(image, ...min);
    this.onChange?.({ min, size, data });
  }
}

/** The start, and then the goals. */
function placePins(grid: Grid): Pin[] {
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
  return [
    { name: 'Start', colour: START_COLOUR, cell: start },
    { name: 'Goal', colour: GOAL_COLOUR, cell: goal },
    { name: 'Second goal', colour: GOAL_COLOUR, cell: placeAt(0.45, 0.15) },
    { name: 'Third goal', colour: GOAL_COLOUR, cell: placeAt(0.75, 0.85) },
  ];
}

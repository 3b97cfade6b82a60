import { CostLayer, Grid, GridFinder, HexFinder, type Point2, type PointLike2 } from 'wayvox';
import { combine, type Change } from '../editing/history';
import { PaintLayer, type Dab, type Patch } from '../editing/paint-layer';
import type { MapSource, TileChoice } from '../files/map-source';
import type { Pen } from '../page/pen';
import { GOAL_COLOUR, START_COLOUR, type Pin } from '../page/pins';
import type { Outline } from '../scenes/scene';
import type { LayoutName } from './layouts';
import { Picture } from './picture';
import { readRules } from './rules';
import { TERRAIN, type Paint } from './terrain';
import type { Tiling } from './tiling';

/** Where a board's ground came from, so that the controls can show it. */
export type Origin = { layout: LayoutName } | { source: MapSource; choice: TileChoice };

/** Four grids, and a picture. */
const BYTES_PER_CELL = 4 + 4;

/** A map's ground and the user's paint over it, with its picture and its pins. */
export class Board {
  /** The ground with the paint on it, which is what finders search. */
  readonly grid: Grid;
  /** The danger that the user has painted. */
  readonly danger: CostLayer<PointLike2>;
  readonly outline: Outline;
  readonly start: Pin;
  /** The goal, and two more for `anyOf`. */
  readonly goals: Pin[];
  /** Hears of the new terrains wherever they may have changed. */
  onChange: ((patch: Patch) => void) | undefined;
  /** One more than the terrain that was painted, and 0 where none was. */
  private readonly brushwork: PaintLayer;
  private readonly dangerwork: PaintLayer;
  private readonly picture: Picture;

  /** @param earlier a board of the same size, whose paint and pins carry over, and with the same tiling its view */
  constructor(
    private readonly ground: Grid,
    { name, tiling }: { name: string; tiling: Tiling },
    readonly origin: Origin,
    earlier?: Board,
  ) {
    const size: Point2 = [ground.width, ground.height];
    this.outline = earlier?.outline.tiling === tiling ? earlier.outline : { name, size, tiling };
    this.grid = new Grid(...size);
    this.danger = new CostLayer(this.grid);
    this.picture = new Picture(this.outline);
    this.brushwork = new PaintLayer(this.outline, (paint) => this.compose(paint));
    this.dangerwork = new PaintLayer(this.outline, ({ min, size, data }) => {
      this.danger.write(min, size, data);
      this.compose(this.brushwork.read(min, size));
    });
    this.brushwork.write((earlier ?? this).brushwork.read());
    if (earlier?.hasDanger) this.dangerwork.write(earlier.dangerwork.read());
    [this.start, ...this.goals] = earlier ? [earlier.start, ...earlier.goals] : placePins(this.grid, tiling);
  }

  get bytes(): number {
    return BYTES_PER_CELL * this.grid.width * this.grid.height;
  }

  get isPainted(): boolean {
    return !this.brushwork.isBlank || this.hasDanger;
  }

  get hasDanger(): boolean {
    return !this.dangerwork.isBlank;
  }

  /** The same map and paint, with the cells laid out in another way. */
  retiled(tiling: Tiling): Board {
    return new Board(this.ground, { name: this.outline.name, tiling }, this.origin, this);
  }

  /** The terrain of every cell. */
  read(): Patch {
    const { size } = this.outline;
    return { min: [0, 0], size, data: this.grid.read([0, 0], size) };
  }

  /** @param danger how much of it the brush puts down, if that is the paint */
  paint(dab: Dab, paint: Paint, danger: number): Change | undefined {
    if (paint === 'danger') return this.dangerwork.paint(dab, danger);
    const changes = [this.brushwork.paint(dab, TERRAIN[paint] + 1), paint === 'open' && this.dangerwork.paint(dab, 0)];
    const made = changes.flatMap((change) => change || []);
    return made.length > 0 ? combine(made) : undefined;
  }

  draw(pen: Pen): void {
    this.picture.draw(pen);
  }

  /** Lays paint over the ground, in the grid and in the picture. */
  private compose({ min, size, data: paint }: Patch): void {
    const data = this.ground.read(min, size);
    for (let at = 0; at < data.length; at++) if (paint[at] > 0) data[at] = paint[at] - 1;
    this.grid.write(min, size, data);
    this.picture.write({ min, size, data }, this.dangerwork.read(min, size).data);
    this.onChange?.({ min, size, data });
  }
}

/** The start, and then the goals. */
function placePins(grid: Grid, { layout }: Tiling): Pin[] {
  const rules = readRules();
  const finder = layout ? new HexFinder(grid, { layout, costs: rules.costs }) : new GridFinder(grid, rules);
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

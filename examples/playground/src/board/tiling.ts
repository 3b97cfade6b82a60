// Where cells lie on the plane that the camera shows. Its unit is the distance between two neighbours.
import { Grid, HexFinder, type HexLayout, type Point2 } from 'wayvox';

export interface Tiling {
  /** `undefined` for squares. */
  readonly layout?: HexLayout;
  middleOf(cell: Point2): Point2;
  /** It may be off the map. */
  cellAt(position: Point2): Point2;
}

export const SQUARES: Tiling = {
  middleOf: ([x, y]) => [x + 0.5, y + 0.5],
  cellAt: ([x, y]) => [Math.floor(x), Math.floor(y)],
};

/** From one tip of a regular hexagon to the opposite one. */
const TIP_TO_TIP = 2 / Math.sqrt(3);

export class Hexagons implements Tiling {
  /** A hexagon's corners, from its middle. */
  readonly corners: Point2[];
  private readonly tile: Point2;
  /** Pixels do not depend on the map, so any will do. */
  private readonly finder: HexFinder;

  constructor(readonly layout: HexLayout) {
    const hasFlatTops = layout.endsWith('q');
    this.finder = new HexFinder(new Grid(1, 1), { layout });
    this.tile = hasFlatTops ? [TIP_TO_TIP, 1] : [1, TIP_TO_TIP];
    this.corners = Array.from({ length: 6 }, (_, corner) => {
      const angle = ((corner + (hasFlatTops ? 0 : 0.5)) * Math.PI) / 3;
      return [(Math.cos(angle) * TIP_TO_TIP) / 2, (Math.sin(angle) * TIP_TO_TIP) / 2];
    });
  }

  middleOf(cell: Point2): Point2 {
    return this.finder.toPixel(cell, this.tile);
  }

  cellAt(position: Point2): Point2 {
    return this.finder.fromPixel(position, this.tile);
  }

  /** Adds a cell's outline to a shape. */
  trace(shape: Path2D, cell: Point2): void {
    const [x, y] = this.middleOf(cell);
    shape.moveTo(x + this.corners[5][0], y + this.corners[5][1]);
    for (const [dx, dy] of this.corners) shape.lineTo(x + dx, y + dy);
  }
}

/** The width and height of a whole map on the plane. */
export function extentOf(tiling: Tiling, size: Point2): Point2 {
  const [x, y] = tiling.middleOf([size[0] - 1, size[1] - 1]);
  const margin = tiling.layout ? 1 : 0.5;
  return [x + margin, y + margin];
}

/** The box of a map's cells, `end` excluded, that holds all whose middles lie in a rectangle of the plane. */
export function cellsUnder(tiling: Tiling, size: Point2, low: Point2, high: Point2): { min: Point2; end: Point2 } {
  const cells = [low[0], high[0]].flatMap((x) => [low[1], high[1]].map((y) => tiling.cellAt([x, y])));
  // A row of hexagons that is pushed aside reaches one further.
  const min = [0, 1].map((axis) => Math.max(0, Math.min(...cells.map((cell) => cell[axis])) - 1));
  const end = [0, 1].map((axis) => Math.min(size[axis], Math.max(...cells.map((cell) => cell[axis])) + 2));
  return { min: min as Point2, end: end as Point2 };
}

import { cellsOfBox, keyOf, lastCell, perPoint, type Point, type Space } from './space';

/** The options by which a query sees the map in its own way. A layer is named by its number. */
export interface Filter {
  avoid?: Point[];
  stopAt?: Point[];
  noStop?: Point[];
  extra?: number[];
}

export const LAYER_COUNT = 3;

/** A cost layer, with the same edits as the real one. */
export class LayerModel {
  private readonly values = new Map<number, { point: Point; extra: number }>();

  at(point: Point): number {
    return this.values.get(keyOf(point))?.extra ?? 0;
  }

  blocked(): Point[] {
    return [...this.values.values()].filter(({ extra }) => extra === Infinity).map(({ point }) => point);
  }

  set(point: Point, extra: number): void {
    this.values.set(keyOf(point), { point, extra: Math.fround(extra) });
  }

  fill(min: Point, max: Point, extra: number): void {
    for (const point of pointsBetween(min, max)) this.set(point, extra);
  }

  write(min: Point, size: Point, extras: number[]): void {
    const max = typeof min === 'number' ? min + (size as number) - 1 : lastCell(min, size as number[]);
    pointsBetween(min, max).forEach((point, index) => this.set(point, extras[index]));
  }

  clear(): void {
    this.values.clear();
  }
}

export function pointsBetween(min: Point, max: Point): Point[] {
  if (typeof min !== 'number') return cellsOfBox(min, max as number[]);
  return Array.from({ length: (max as number) - min + 1 }, (_, index) => min + index);
}

/** Adds extras and stops to a space that already leaves out what is blocked. */
export function filteredSpace(
  space: Space,
  bodyAt: (place: Point) => Point[],
  layers: LayerModel[],
  stopAt: Point[],
  noStop: Point[],
): Space {
  const covering = (points: Point[]) => {
    const keys = new Set(points.map(keyOf));
    return (place: Point) => keys.size > 0 && bodyAt(place).some((cell) => keys.has(keyOf(cell)));
  };
  // A body can only cover a blocked cell that was under it at the start, and that one is ignored.
  const highest = (layer: LayerModel, place: Point) =>
    bodyAt(place).reduce<number>(
      (most, cell) => (layer.at(cell) < Infinity ? Math.max(most, layer.at(cell)) : most),
      0,
    );
  const extraAt = perPoint((place: Point) => layers.reduce((sum, layer) => sum + highest(layer, place), 0));
  return {
    ...space,
    moves: perPoint((from: Point) =>
      space.moves(from).map((move) => ({ ...move, cost: move.cost + extraAt(move.to) })),
    ),
    isStop: covering(stopAt),
    isNoStop: covering(noStop),
  };
}

import type { GridModel } from './grid-model';
import { cellsOfBox, keyOf, NO, perPoint, terrainCost, YES, type Costs, type Move, type Space } from './space';

export interface HexRules {
  layout: 'odd-r' | 'even-r' | 'odd-q' | 'even-q' | 'axial';
  costs?: Costs;
}

/** A hexagon's middle as it is drawn: in halves of a hexagon along its row or column, and in rows or columns. */
export function drawnAt(layout: HexRules['layout'], cell: number[]): number[] {
  const [index, line] = (layout.endsWith('q') ? [cell[1], cell[0]] : cell).map(Math.floor);
  const isPushed = (line % 2 === 0) === layout.startsWith('even');
  return [2 * index + (layout === 'axial' ? line : Number(isPushed)), line];
}

/** Each step to the next line also goes half a hexagon along it for free. */
export function stepsBetween(layout: HexRules['layout'], a: number[], b: number[]): number {
  const [halves, lines] = drawnAt(layout, a).map((value, axis) => Math.abs(value - drawnAt(layout, b)[axis]));
  return lines + Math.max(0, halves - lines) / 2;
}

export function hexSpace(model: GridModel, { layout, costs }: HexRules, avoid: number[][]): Space {
  const avoided = new Set(avoid.map(keyOf));
  const distance = (a: number[], b: number[]) => stepsBetween(layout, a, b);

  function price(cell: number[]): number {
    const terrain = model.terrainAt(cell[0], cell[1]);
    return terrain === undefined || avoided.has(keyOf(cell)) ? Infinity : terrainCost(costs, terrain);
  }

  const stands = (cell: number[]) => (price(cell) < Infinity ? YES : NO);

  function moves(from: number[]): Move[] {
    const [x, y] = from;
    const steps = cellsOfBox([x - 1, y - 1], [x + 1, y + 1])
      .filter((to) => distance(from, to) === 1 && stands(to) === YES && model.allows(x, y, to[0] - x, to[1] - y))
      .map((to) => ({ to, cost: price(to), legal: YES, isLink: false, heading: 1 }));
    return [...model.linkMoves(from, stands, costs).filter((move) => move.legal === YES), ...steps];
  }

  return {
    turnCost: 0,
    stands,
    moves: perPoint(moves),
    unskew: (place: number[]) => drawnAt(layout, place),
    places: () => cellsOfBox([0, 0], [model.width - 1, model.height - 1]).filter((cell) => stands(cell) === YES),
    distance,
    gap: distance,
  };
}

import type { GridModel } from './grid-model';
import { cellsOfBox, distanceBetween, gapBetween, keyOf, NO, perPoint, terrainCost, YES } from './space';
import type { Costs, Move, Space } from './space';

export interface GridRules {
  costs?: Costs;
  diagonal?: 'never' | 'no-corners' | 'one-corner' | 'always';
  size?: number;
  turnCost?: number;
}

const DIRECTIONS = cellsOfBox([-1, -1], [1, 1]).filter(([dx, dy]) => dx !== 0 || dy !== 0);
const ROUTES_NEEDED = { always: 0, 'one-corner': 1, 'no-corners': 2, never: Infinity };

export function gridSpace(model: GridModel, rules: GridRules, avoid: number[][]): Space {
  const { diagonal = 'no-corners', size = 1, turnCost = 0 } = rules;
  const body = cellsOfBox([0, 0], [size - 1, size - 1]);
  const avoided = new Set(avoid.map(keyOf));
  const prices = cellsOfBox([0, 0], [model.width - 1, model.height - 1]).map(([x, y]) => dearestCell(x, y));

  function dearestCell(x: number, y: number): number {
    let dearest = 0;
    for (const part of body) {
      const cell = [x + part[0], y + part[1]];
      const terrain = model.terrainAt(cell[0], cell[1]);
      if (terrain === undefined || avoided.has(keyOf(cell))) return Infinity;
      dearest = Math.max(dearest, terrainCost(rules.costs, terrain));
    }
    return dearest;
  }

  function price(x: number, y: number): number {
    return model.terrainAt(x, y) === undefined ? Infinity : prices[y * model.width + x];
  }

  function canStep(x: number, y: number, dx: number, dy: number): boolean {
    return price(x + dx, y + dy) < Infinity && body.every((part) => model.allows(x + part[0], y + part[1], dx, dy));
  }

  function routesBeside(x: number, y: number, dx: number, dy: number): number {
    const acrossFirst = canStep(x, y, dx, 0) && canStep(x + dx, y, 0, dy);
    const downFirst = canStep(x, y, 0, dy) && canStep(x, y + dy, dx, 0);
    return Number(acrossFirst) + Number(downFirst);
  }

  const stands = ([x, y]: number[]) => (price(x, y) < Infinity ? YES : NO);

  function moves(from: number[]): Move[] {
    const [x, y] = from;
    const result = model.linkMoves(from, stands, rules.costs).filter((move) => move.legal === YES);
    DIRECTIONS.forEach(([dx, dy], index) => {
      const isDiagonal = dx !== 0 && dy !== 0;
      if (!canStep(x, y, dx, dy)) return;
      if (isDiagonal && routesBeside(x, y, dx, dy) < ROUTES_NEEDED[diagonal]) return;
      const cost = (isDiagonal ? Math.SQRT2 : 1) * price(x + dx, y + dy);
      result.push({ to: [x + dx, y + dy], cost, legal: YES, isLink: false, heading: index + 1 });
    });
    return result;
  }

  return {
    turnCost,
    stands,
    moves: perPoint(moves),
    places: () => cellsOfBox([0, 0], [model.width - 1, model.height - 1]).filter((cell) => stands(cell) === YES),
    distance: distanceBetween,
    gap: (place: number[], point: number[]) => gapBetween(place, [size, size], point),
  };
}

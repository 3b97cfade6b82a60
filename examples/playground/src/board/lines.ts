// Checks and prices a line through a path's corners, or a smoothed one. `costOf` takes only single steps.
import type { CostLayer, Costs, Grid, GridFinder, Point2, PointLike2 } from 'wayvox';

/** A finder, with its grid and those of its rules that set a price. */
export interface Tariff {
  finder: GridFinder;
  grid: Grid;
  rules: { costs: Costs; size: number; turnCost: number };
  extra?: CostLayer<PointLike2>;
}

/** As much of a line as can still be followed: up to the corner before the first wall. */
export function legalPart(line: Point2[], finder: GridFinder): Point2[] {
  const isLegal = (from: Point2, to: Point2): boolean =>
    finder.canMoveStraight(from, to) || costOfSteps(from, to, { finder }) < Infinity;
  const blocked = line.findIndex((to, at) => at > 0 && !isLegal(line[at - 1], to));
  return blocked < 0 ? line : line.slice(0, blocked);
}

/** What a smoothed path costs, by the prices that `smooth` goes by, and with its turns. */
export function costOfLine(line: Point2[], tariff: Tariff): number {
  let cost = line.length > 0 ? 0 : Infinity;
  for (let at = 1; at < line.length; at++) {
    const [from, to] = [line[at - 1], line[at]];
    cost += Math.min(costOfSteps(from, to, tariff), costOfSweep(from, to, tariff));
    if (at > 1 && isTurn(line[at - 2], from, to)) cost += tariff.rules.turnCost;
  }
  return cost;
}

/** The cost in single steps, if the line runs along a row, a column or a diagonal. */
function costOfSteps([x, y]: Point2, to: Point2, { finder, extra }: Pick<Tariff, 'finder' | 'extra'>): number {
  const [dx, dy] = [to[0] - x, to[1] - y];
  if (dx !== 0 && dy !== 0 && Math.abs(dx) !== Math.abs(dy)) return Infinity;
  const length = Math.max(Math.abs(dx), Math.abs(dy)) + 1;
  const steps = Array.from({ length }, (_, step) => [x + step * Math.sign(dx), y + step * Math.sign(dy)]);
  return finder.costOf(steps, { extra });
}

/** The line is cut wherever a coordinate is whole. Each piece pays for the dearest position that it lies between. */
function costOfSweep(from: Point2, to: Point2, tariff: Tariff): number {
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  const cutsOver = (cells: number): number[] => Array.from({ length: cells }, (_, cut) => (cut + 1) / cells);
  const cuts = [...new Set([0, ...cutsOver(Math.abs(dx)), ...cutsOver(Math.abs(dy))])].sort((a, b) => a - b);
  const eitherSide = (value: number): number[] => [Math.floor(value), Math.ceil(value)];
  // An extra is paid by the step, whatever its length.
  const stepsPerLength = Math.max(Math.abs(dx), Math.abs(dy)) / Math.hypot(dx, dy);
  const price = (position: Point2): number => priceAt(position, tariff) + stepsPerLength * extraAt(position, tariff);
  let cost = 0;
  for (let at = 1; at < cuts.length; at++) {
    const middle = (cuts[at - 1] + cuts[at]) / 2;
    const prices = eitherSide(from[0] + dx * middle).flatMap((x) =>
      // No path pays for the place that it starts from.
      eitherSide(from[1] + dy * middle).map((y) => (x === from[0] && y === from[1] ? 0 : price([x, y]))),
    );
    cost += (cuts[at] - cuts[at - 1]) * Math.max(...prices);
  }
  return cost * Math.hypot(dx, dy);
}

/** A body pays for the dearest of its cells. */
function priceAt(position: Point2, { grid, rules: { costs, size } }: Tariff): number {
  const priceOf = (terrain: number): number => costs[terrain] ?? (terrain === 0 ? 1 : Infinity);
  return grid.read(position, [size, size]).reduce((dearest, terrain) => Math.max(dearest, priceOf(terrain)), 0);
}

function extraAt([x, y]: Point2, { extra, rules: { size } }: Tariff): number {
  if (!extra) return 0;
  return Math.max(
    ...Array.from({ length: size ** 2 }, (_, at) => extra.get([x + (at % size), y + Math.floor(at / size)])),
  );
}

function isTurn(a: Point2, b: Point2, c: Point2): boolean {
  return (b[0] - a[0]) * (c[1] - b[1]) !== (b[1] - a[1]) * (c[0] - b[0]);
}

import type { CellLink } from '../maps/cell-links';
import type { Point3 } from '../maps/points';
import { leastGap, type Ball } from './ball';
import type { Box } from '../maps/boxes';
import { boxAround, fewGroups } from './clusters';
import type { Aims, Bound, BoundBox } from './moves';
import type { Prices } from './prices';

/** What a bound needs to know of an agent that moves from cell to cell. */
export interface Metric {
  readonly prices: Prices;
  /** The rounded length of the shortest way across empty space, for distances that are not negative. */
  span(dx: number, dy: number, dz: number): number;
  /** The box of the map's positions that can lie in a ball. */
  boxOf(ball: Ball): Box;
}

/** Rounded diagonals may be a hair shorter than true ones, so a straight-line bound stays this far below. */
const STRAIGHT_LINE_SHARE = 1 - 1e-6;

/** The bound toward a goal, as if the map had no links. */
export function plainBound(metric: Metric, { groups, balls }: Aims): Bound {
  const boxes: BoundBox[] = [];
  for (const group of fewGroups(groups)) boxes.push(withExtra(boxAround(group), 0));
  for (const ball of balls) if (!ball.away) boxes.push(withExtra(metric.boxOf(ball), 0));
  const { leastWeight, lengths } = metric.prices;
  return { boxes, balls: balls.filter((ball) => ball.away), perLength: leastWeight * lengths[0] * STRAIGHT_LINE_SHARE };
}

/** The links that cost less than their span. Only these can break a plain bound. */
export function shortcutsAmong(metric: Metric, links: readonly CellLink[]): CellLink[] {
  const { prices } = metric;
  return links.filter(
    ({ from, to, cost }) => prices.flat(cost) < spanTo(metric, { min: to, max: to }, ...from) * prices.leastWeight,
  );
}

/**
 * Lowers a bound for shortcuts. A path that takes any must reach an entrance, and pays at least the best sum of a
 * shortcut's cost and the plain bound at its exit.
 */
export function boundWithShortcuts(metric: Metric, plain: Bound, shortcuts: CellLink[], backward: boolean): Bound {
  let extra = Infinity;
  const entrances: Point3[][] = [];
  for (const { from, to, cost } of shortcuts) {
    entrances.push([backward ? to : from]);
    extra = Math.min(extra, metric.prices.flat(cost) + boundAt(metric, plain, ...(backward ? from : to)));
  }
  const boxes = fewGroups(entrances).map((group) => withExtra(boxAround(group), extra));
  return { ...plain, boxes: [...plain.boxes, ...boxes] };
}

export function boundAt(metric: Metric, { boxes, balls, perLength }: Bound, x: number, y: number, z: number): number {
  let least = balls.length > 0 ? leastGap(balls, x, y, z) * perLength : boxes.length > 0 ? Infinity : 0;
  for (let i = 0; i < boxes.length; i++) {
    least = Math.min(least, spanTo(metric, boxes[i], x, y, z) * metric.prices.leastWeight + boxes[i].extra);
  }
  return least;
}

function spanTo(metric: Metric, { min, max }: Box, x: number, y: number, z: number): number {
  return metric.span(
    Math.max(min[0] - x, x - max[0], 0),
    Math.max(min[1] - y, y - max[1], 0),
    Math.max(min[2] - z, z - max[2], 0),
  );
}

function withExtra({ min, max }: Box, extra: number): BoundBox {
  return { min, max, extra };
}

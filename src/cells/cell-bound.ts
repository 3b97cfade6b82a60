import { leastGap, type Area, type Metric } from '../core/moves/area';
import type { Box } from '../core/map/boxes';
import { boxAround, fewGroups } from '../core/moves/clusters';
import type { Aims, Bound, BoundBox } from '../core/moves/moves';
import type { Prices } from '../core/moves/prices';

/** What a bound needs to know of an agent that moves from cell to cell. */
export interface CellMetric extends Metric {
  readonly prices: Prices;
  /** The rounded length of the shortest way across empty space, for distances that are not negative. */
  span(dx: number, dy: number, dz: number): number;
  /** A box of cells as `span` measures it, if that is not along x, y and z. */
  alongAxes?(box: Box): Box;
  /** The box of the map's positions that can lie in an area. */
  boxOf(area: Area): Box;
}

/** Rounded diagonals may be a hair shorter than true ones, so a straight-line bound stays this far below. */
const STRAIGHT_LINE_SHARE = 1 - 1e-6;

export function leastPerLength({ leastWeight, lengths }: Prices): number {
  return leastWeight * lengths[0] * STRAIGHT_LINE_SHARE;
}

/** The bound toward a goal, as if the map had no links. */
export function plainBound(metric: CellMetric, { groups, areas }: Aims): Bound {
  const boxes: BoundBox[] = [];
  for (const group of fewGroups(groups)) boxes.push(withExtra(boxAround(group), 0));
  for (const area of areas) if (!area.away) boxes.push(withExtra(metric.boxOf(area), 0));
  return { boxes, areas: areas.filter((area) => area.away), perLength: leastPerLength(metric.prices) };
}

export function boundAt(
  metric: CellMetric,
  { boxes, areas, perLength }: Bound,
  x: number,
  y: number,
  z: number,
): number {
  let least = areas.length > 0 ? leastGap(metric, areas, x, y, z) * perLength : boxes.length > 0 ? Infinity : 0;
  for (let i = 0; i < boxes.length; i++) {
    least = Math.min(least, spanTo(metric, boxes[i], x, y, z) * metric.prices.leastWeight + boxes[i].extra);
  }
  return least;
}

/** The least that the way from one box to another costs across empty space. */
export function costBetween(metric: CellMetric, a: Box, b: Box): number {
  if (metric.alongAxes) [a, b] = [metric.alongAxes(a), metric.alongAxes(b)];
  const apart = (axis: number): number => Math.max(a.min[axis] - b.max[axis], b.min[axis] - a.max[axis], 0);
  return metric.span(apart(0), apart(1), apart(2)) * metric.prices.leastWeight;
}

function spanTo(metric: CellMetric, box: Box, x: number, y: number, z: number): number {
  const { min, max } = metric.alongAxes?.(box) ?? box;
  if (metric.alongAxes) [x, y, z] = metric.alongAxes({ min: [x, y, z], max: [x, y, z] }).min;
  return metric.span(
    Math.max(min[0] - x, x - max[0], 0),
    Math.max(min[1] - y, y - max[1], 0),
    Math.max(min[2] - z, z - max[2], 0),
  );
}

export function withExtra({ min, max }: Box, extra: number): BoundBox {
  return { min, max, extra };
}

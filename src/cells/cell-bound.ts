import type { CellLink } from './map/cell-links';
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
  /** The box of the map's positions that can lie in an area. */
  boxOf(area: Area): Box;
}

/** Rounded diagonals may be a hair shorter than true ones, so a straight-line bound stays this far below. */
const STRAIGHT_LINE_SHARE = 1 - 1e-6;

/** The bound toward a goal, as if the map had no links. */
export function plainBound(metric: CellMetric, { groups, areas }: Aims): Bound {
  const boxes: BoundBox[] = [];
  for (const group of fewGroups(groups)) boxes.push(withExtra(boxAround(group), 0));
  for (const area of areas) if (!area.away) boxes.push(withExtra(metric.boxOf(area), 0));
  const { leastWeight, lengths } = metric.prices;
  return { boxes, areas: areas.filter((area) => area.away), perLength: leastWeight * lengths[0] * STRAIGHT_LINE_SHARE };
}

/** The links that cost less than their span. Only these can break a plain bound. */
export class CheapLinks {
  readonly #links: CellLink[];
  /** Every query reads them all, so they are also kept side by side. */
  readonly #costs: number[];
  readonly #ends: number[];
  /** A few boxes around the entrances: for searches that run forward, and for those that run backward. */
  readonly #entrances: (Box[] | undefined)[] = [];

  constructor(
    private readonly metric: CellMetric,
    links: readonly CellLink[],
  ) {
    const { prices } = metric;
    this.#links = links.filter(
      ({ from, to, cost }) => prices.flat(cost) < spanTo(metric, { min: to, max: to }, ...from) * prices.leastWeight,
    );
    this.#costs = this.#links.map(({ cost }) => prices.flat(cost));
    this.#ends = this.#links.flatMap(({ from, to }) => [...from, ...to]);
  }

  /** A path that takes any must reach an entrance, and pays at least the best sum of a cost and the bound at its exit. */
  lower(plain: Bound, backward: boolean): Bound {
    const links = this.#links;
    const ends = this.#ends;
    let extra = Infinity;
    for (let i = 0, exit = backward ? 0 : 3; i < links.length; i++, exit += 6) {
      extra = Math.min(extra, this.#costs[i] + boundAt(this.metric, plain, ends[exit], ends[exit + 1], ends[exit + 2]));
    }
    const entrances = (this.#entrances[+backward] ??= fewGroups(
      links.map(({ from, to }) => [backward ? to : from]),
    ).map(boxAround));
    return { ...plain, boxes: [...plain.boxes, ...entrances.map((box) => withExtra(box, extra))] };
  }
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

function spanTo(metric: CellMetric, { min, max }: Box, x: number, y: number, z: number): number {
  return metric.span(
    Math.max(min[0] - x, x - max[0], 0),
    Math.max(min[1] - y, y - max[1], 0),
    Math.max(min[2] - z, z - max[2], 0),
  );
}

function withExtra({ min, max }: Box, extra: number): BoundBox {
  return { min, max, extra };
}

import { lengthOf, type Point3 } from '../input/points';
import type { Box } from '../map/boxes';

/** Squares of much larger coordinates could overflow. */
export const MAX_COORDINATE = 1e150;

/** The positions at which a body is within `radius` of `centre` or, with `away`, at least that far from it. */
export interface Area {
  readonly centre: Point3;
  readonly radius: number;
  readonly away: boolean;
  readonly body: Point3;
  /** Only those at which the body is at least this far from the centre. */
  readonly beyond?: number;
  /** Only those from which the centre is in sight. */
  readonly visible?: boolean;
  /** Only those in this box. */
  readonly box?: Box;
}

/** Whether an area is just a centre and a radius, which is all that a kernel measures by itself. */
export function isBall({ beyond, visible, box }: Area): boolean {
  return !beyond && !visible && !box;
}

/** The body of an agent without extent, and of any distance that is measured from the position alone. */
export const POINT_BODY: Point3 = [1, 1, 1];

export function areaAround(centre: Point3, radius: number): Area {
  return { centre, radius, away: false, body: POINT_BODY };
}

/** How a kind of map measures the distance to an area. */
export interface Metric {
  /** The distance left to go from a position by an area's centre and radius alone: 0 where they are reached. */
  gapTo(area: Area, x: number, y: number, z: number): number;
  /** The distance from a body to a box. It is never more than that to a centre in the box. */
  gapToBox(box: Box, x: number, y: number, z: number, body: Point3): number;
  /** Whether another position is in sight from this one. */
  sees?(x: number, y: number, z: number, position: Point3): boolean;
}

/** The straight distance left to go from a position: 0 where the area is reached. */
export function straightGap({ centre, radius, away, body }: Area, x: number, y: number, z: number): number {
  const dx = offset(centre[0], x, body[0]);
  const dy = offset(centre[1], y, body[1]);
  const dz = offset(centre[2], z, body[2]);
  const distance = lengthOf(dx, dy, dz);
  return Math.max(0, away ? radius - distance : distance - radius);
}

export function straightGapToBox({ min, max }: Box, x: number, y: number, z: number, body: Point3): number {
  const dx = apart(min[0] - (x + (body[0] - 1)), x - max[0]);
  const dy = apart(min[1] - (y + (body[1] - 1)), y - max[1]);
  const dz = apart(min[2] - (z + (body[2] - 1)), z - max[2]);
  return lengthOf(dx, dy, dz);
}

/** The greater of two gaps, or 0. It is quicker than `Math.max`, which must look out for NaN and -0. */
function apart(below: number, above: number): number {
  const gap = below > above ? below : above;
  return gap > 0 ? gap : 0;
}

/** The distance left to go to an area of any shape. Sight is no part of it. */
export function gapLeft(metric: Metric, area: Area, x: number, y: number, z: number): number {
  const { centre, beyond, body, box } = area;
  const gap = Math.max(metric.gapTo(area, x, y, z), box ? metric.gapToBox(box, x, y, z, POINT_BODY) : 0);
  return beyond ? Math.max(gap, metric.gapTo({ centre, radius: beyond, away: true, body }, x, y, z)) : gap;
}

export function isIn(metric: Metric, area: Area, x: number, y: number, z: number): boolean {
  return gapLeft(metric, area, x, y, z) === 0 && (!area.visible || metric.sees?.(x, y, z, area.centre) === true);
}

/** The least gap to any of these balls; `Infinity` for none. */
export function leastGap(metric: Metric, areas: readonly Area[], x: number, y: number, z: number): number {
  let least = Infinity;
  for (const area of areas) least = Math.min(least, metric.gapTo(area, x, y, z));
  return least;
}

/** How far a coordinate lies from the nearest of the body's cells along one axis. */
function offset(target: number, first: number, cells: number): number {
  return target - Math.min(Math.max(Math.round(target), first), first + (cells - 1));
}

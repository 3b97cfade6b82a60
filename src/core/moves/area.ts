import { lengthOf, type Point3 } from '../input/points';

/** The positions at which a body is within `radius` of `centre` or, with `away`, at least that far from it. */
export interface Area {
  readonly centre: Point3;
  readonly radius: number;
  readonly away: boolean;
  readonly body: Point3;
}

/** The body of an agent without extent, and of any distance that is measured from the position alone. */
export const POINT_BODY: Point3 = [1, 1, 1];

export function areaAround(centre: Point3, radius: number): Area {
  return { centre, radius, away: false, body: POINT_BODY };
}

/** How a kind of map measures the distance to an area. */
export interface Metric {
  /** The distance left to go from a position: 0 where the area is reached. */
  gapTo(area: Area, x: number, y: number, z: number): number;
}

/** The straight distance left to go from a position: 0 where the area is reached. */
export function straightGap({ centre, radius, away, body }: Area, x: number, y: number, z: number): number {
  const dx = offset(centre[0], x, body[0]);
  const dy = offset(centre[1], y, body[1]);
  const dz = offset(centre[2], z, body[2]);
  const distance = lengthOf(dx, dy, dz);
  return Math.max(0, away ? radius - distance : distance - radius);
}

/** The least gap to any of the areas; `Infinity` for none. */
export function leastGap(metric: Metric, areas: readonly Area[], x: number, y: number, z: number): number {
  let least = Infinity;
  for (const area of areas) least = Math.min(least, metric.gapTo(area, x, y, z));
  return least;
}

/** How far a coordinate lies from the nearest of the body's cells along one axis. */
function offset(target: number, first: number, cells: number): number {
  return target - Math.min(Math.max(Math.round(target), first), first + (cells - 1));
}

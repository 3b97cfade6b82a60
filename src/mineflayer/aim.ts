import type { Point3 } from '../core/input/points';
import { volumeOf, type Box } from '../core/map/boxes';
import type { Goal } from '../core/query/types';
import type { Column, World } from './bot-types';
import type { Ends } from './goals';
import { HandOver } from './hand-over';
import type { Mirror } from './world/mirror';
import { rangeOf } from './world/sections';

/** What to search for. */
export interface Aim {
  readonly goal: Goal<Point3>;
  /** Whether it is only the edge of the loaded chunks, on the way to a goal beyond them. */
  readonly isLeg: boolean;
}

/** Up to this many positions are searched for one by one, which is quicker than as boxes. */
const MAX_LISTED = 1024;
/** The line to a far goal is followed in steps of this many blocks. */
const STRIDE = 4;

export function aimAt({ boxes, flights }: Ends, start: Point3, world: World, mirror: Mirror): Aim {
  const columnAt = ([x, , z]: Point3): Column | undefined => world.getColumn(x >> 4, z >> 4) ?? undefined;
  const [bottom, top] = rangeOf(columnAt(start) as Column);
  const inWorld = boxes.flatMap((box) => mirror.clip(withinLayers(box, bottom, top)) ?? []);
  const nearest = inWorld.map(({ min, max }) => start.map((at, i) => Math.min(Math.max(at, min[i]), max[i])) as Point3);
  if (flights.length === 0 && nearest.length > 0 && !nearest.some(columnAt)) {
    const away = ([x, , z]: Point3): number => Math.hypot(x - start[0], z - start[2]);
    const far = nearest.reduce((a, b) => (away(b) < away(a) ? b : a));
    const along = (share: number): Point3 => start.map((at, i) => Math.round(at + share * (far[i] - at))) as Point3;
    const step = STRIDE / away(far);
    let share = 0;
    while (share + step < 1 && columnAt(along(share + step))) share += step;
    const [x, , z] = along(share).map((at) => at & ~15);
    if (x === (start[0] & ~15) && z === (start[2] & ~15)) throw new HandOver('the next chunk on the way is not loaded');
    return {
      goal: {
        inside: [
          [x, bottom, z],
          [x + 15, top, z + 15],
        ],
      },
      isLeg: true,
    };
  }
  const isFew = inWorld.reduce((sum, box) => sum + volumeOf(box), 0) <= MAX_LISTED;
  const parts: Goal<Point3>[] = isFew
    ? inWorld.flatMap(pointsIn).map((point) => onTopOfLowBlock(point, mirror))
    : inWorld.map(({ min, max }) => ({ inside: [min, max] }));
  parts.push(...flights);
  return { goal: parts.length === 1 ? parts[0] : { anyOf: parts }, isLeg: false };
}

/** Whether a block is a floor that a bot on it has its feet in, as a slab or a carpet is. */
export function isLowBlock([x, y, z]: Point3, mirror: Mirror): boolean {
  const terrain = mirror.terrainAt(x, y, z);
  return mirror.palette.rules.heights[terrain] < 1 && mirror.palette.isFloor(terrain);
}

/** A goal that was made from the position of someone on a slab names the slab. */
function onTopOfLowBlock(point: Point3, mirror: Mirror): Point3 {
  return isLowBlock(point, mirror) ? [point[0], point[1] + 1, point[2]] : point;
}

function withinLayers({ min, max }: Box, bottom: number, top: number): Box {
  return { min: [min[0], Math.max(min[1], bottom), min[2]], max: [max[0], Math.min(max[1], top), max[2]] };
}

function pointsIn({ min, max }: Box): Point3[] {
  const points: Point3[] = [];
  for (let x = min[0]; x <= max[0]; x++) {
    for (let z = min[2]; z <= max[2]; z++) for (let y = min[1]; y <= max[1]; y++) points.push([x, y, z]);
  }
  return points;
}

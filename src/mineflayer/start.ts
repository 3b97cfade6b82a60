import type { Point3 } from '../core/input/points';
import type { WalkFinder } from '../voxel/walk/walk-finder';
import { isLowBlock } from './aim';
import type { Position } from './bot-types';
import { HandOver } from './hand-over';
import type { Mirror } from './world/mirror';
import { Terrain } from './world/palette';

/** Half the width of a player, who stands for as long as any of it is over a floor. */
const HALF_WIDTH = 0.3;
/** A bot that is this many blocks over a place has hopped from it, or is about to land on it. */
const HOP = 1;
const LONGEST_JUMP = 4;
const LONGEST_FALL = 64;

/** The place where a bot stands, or is about to. */
export function placeAt(
  { x, y, z }: Position,
  heading: Point3 | undefined,
  finder: WalkFinder,
  mirror: Mirror,
): Point3 {
  const under = (dx: number, dz: number, depth: number): Point3 | undefined => {
    const at: Point3 = [Math.floor(x + dx), Math.floor(y), Math.floor(z + dz)];
    // On a slab the feet are in the block below the place.
    if (isLowBlock(at, mirror)) at[1]++;
    for (; at[1] >= Math.floor(y - depth) && mirror.terrainAt(...at) < Terrain.Void; at[1]--) {
      if (finder.nearest(at, { within: 0 })) return at;
    }
    return undefined;
  };
  const corners = [-HALF_WIDTH, HALF_WIDTH].flatMap((dx) => [-HALF_WIDTH, HALF_WIDTH].map((dz) => [dx, dz]));
  let place: Point3 | undefined;
  for (const depth of [0, HOP]) for (const [dx, dz] of [[0, 0], ...corners]) place ??= under(dx, dz, depth);
  const isInReach =
    heading && heading[1] <= y + HOP && Math.hypot(heading[0] + 0.5 - x, heading[2] + 0.5 - z) <= LONGEST_JUMP;
  if (isInReach) place ??= finder.nearest(heading, { within: 0 });
  place ??= under(0, 0, LONGEST_FALL);
  if (!place) throw new HandOver('the start has no safe footing');
  return place;
}

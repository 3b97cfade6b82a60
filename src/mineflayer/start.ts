import type { Point3 } from '../core/input/points';
import type { WalkFinder } from '../voxel/walk/walk-finder';
import type { Position } from './bot-types';
import { HandOver } from './hand-over';

/** Half the width of a player, who stands for as long as any of it is over a floor. */
const HALF_WIDTH = 0.3;
/** A bot that is no higher than this over a place has hopped from it, or is about to land on it. */
const HOP = 1.3;
const LONGEST_FALL = 64;

/** The place where a bot stands, or is about to. */
export function placeAt({ x, y, z }: Position, finder: WalkFinder): Point3 {
  const under = (dx: number, dz: number, depth: number): Point3 | undefined => {
    const place = finder.nearest([x + dx, y, z + dz], { within: Math.ceil(depth) });
    if (!place || place[0] !== Math.floor(x + dx) || place[2] !== Math.floor(z + dz)) return undefined;
    const height = y - finder.feetAt(place);
    return height > -1 && height <= depth ? place : undefined;
  };
  const corners = [-HALF_WIDTH, HALF_WIDTH].flatMap((dx) => [-HALF_WIDTH, HALF_WIDTH].map((dz) => [dx, dz]));
  let place = under(0, 0, HOP);
  for (const [dx, dz] of corners) place ??= under(dx, dz, HOP);
  place ??= under(0, 0, LONGEST_FALL);
  if (!place) throw new HandOver('the start has no safe footing');
  return place;
}

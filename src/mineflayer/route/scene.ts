import type { Point3 } from '../../core/input/points';
import type { WalkFinder } from '../../voxel/walk/walk-finder';
import type { Bot, Movements } from '../bot-types';
import type { Mirror } from '../world/mirror';
import { Terrain } from '../world/palette';
import type { Entities } from './entities';

/** All that a path was found in. */
export interface Scene {
  readonly bot: Bot;
  readonly movements: Movements;
  readonly mirror: Mirror;
  readonly finder: WalkFinder;
  readonly entities: Entities;
  /** The lowest y at which nothing can be placed. */
  readonly top: number;
}

/** Whether something that a body passes through, a flower or a torch, must be broken before a block can be placed here. */
export function mustClear([x, y, z]: Point3, { bot, mirror, movements }: Scene): boolean {
  const terrain = mirror.terrainAt(x, y, z);
  // A solid there has been dug on the way, and the top of a ladder serves as a floor as it is.
  if (terrain >= Terrain.Void || terrain === Terrain.Ladder) return false;
  return !movements.replaceables.has(mirror.palette.blocks.kindOf(bot.world.getBlockStateId({ x, y, z })).type.id);
}

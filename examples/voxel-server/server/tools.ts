import { Block, isPlant, isSolid } from '../shared/blocks';
import { REACH, type UseCommand } from '../shared/protocol';
import { add, distance } from '../shared/vectors';
import type { Player } from './player';
import type { World } from './world';

/** Digs or builds if the rules allow it, and says whether they did. */
export function useTool(world: World, user: Player, { tool, at }: UseCommand, players: readonly Player[]): boolean {
  if (distance(user.position, at) > REACH) return false;
  const old = world.blockAt(at);

  if (tool === 'dig') {
    if (old === Block.air || old === Block.bedrock) return false;
    const above = add(at, [0, 1, 0]);
    if (isPlant(world.blockAt(above))) world.setBlock(above, Block.air);
    world.setBlock(at, Block.air);
    return true;
  }

  if (old !== Block.air && !isPlant(old)) return false;
  if (isSolid(Block[tool]) && players.some((player) => player.occupies(at))) return false;
  world.setBlock(at, Block[tool]);
  return true;
}

import type { Point3 } from 'wayvox';
import { Block, isPlant, isSolid } from '../shared/blocks';
import { REACH, type UseCommand } from '../shared/protocol';
import { dependantsOf, wouldFall } from '../shared/support';
import { distance } from '../shared/vectors';
import type { Player } from './player';
import type { World } from './world';

/** Why the rules do not let a player dig or build there, or `undefined` if they do. */
export function refusalOf(
  world: World,
  user: Player,
  { tool, at }: UseCommand,
  players: readonly Player[],
): string | undefined {
  if (distance(user.position, at) > REACH) return `That is out of reach. Come within ${REACH} blocks of it.`;
  if (!world.map.contains(at)) return 'That is beyond the edge of the world.';
  const old = world.blockAt(at);
  if (tool === 'dig') {
    if (old === Block.bedrock) return 'Bedrock cannot be dug.';
    return old === Block.air ? 'There is nothing to dig.' : undefined;
  }
  if (old !== Block.air && !isPlant(old)) return 'Something is there already.';
  if (isSolid(Block[tool]) && players.some((player) => player.occupies(at))) return 'A player is in the way.';
  if (falls(world, Block[tool], at)) return `A ${tool} needs ${tool === 'ladder' ? 'a wall' : 'a floor or a wall'}.`;
  return undefined;
}

/** Digs or builds. Whatever rested on a dug block alone goes with it. */
export function useTool(world: World, { tool, at }: UseCommand): void {
  world.setBlock(at, tool === 'dig' ? Block.air : Block[tool]);
  for (const point of dependantsOf(at)) {
    if (falls(world, world.blockAt(point), point)) world.setBlock(point, Block.air);
  }
}

/** The edge of the world stops bodies, but cannot be seen, so it holds nothing up. */
function falls(world: World, block: number, point: Point3): boolean {
  return wouldFall(block, point, (rest) => world.map.contains(rest) && isSolid(world.blockAt(rest)));
}

import type { Costs } from 'wayvox';

/** What a voxel is made of. These are the terrain ids of the map. */
export const Block = {
  air: 0,
  ladder: 1,
  torch: 2,
  sprout: 3,
  flower: 4,
  bedrock: 5,
  stone: 6,
  dirt: 7,
  grass: 8,
  wood: 9,
  leaves: 10,
  brick: 11,
} as const;

/** A solid block stops bodies and light. */
export function isSolid(block: number): boolean {
  return block >= Block.bedrock;
}

/** A finder's `costs`. It leaves out the solid blocks, which is what makes them solid to the finder. */
export const OPEN_BLOCKS: Costs = Object.fromEntries(
  Object.values(Block).flatMap((block) => (isSolid(block) ? [] : [[block, 1]])),
);

export function isPlant(block: number): boolean {
  return block === Block.sprout || block === Block.flower;
}

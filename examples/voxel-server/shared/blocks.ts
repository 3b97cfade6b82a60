/** What a voxel is made of. Ids stay below 16, which leaves the upper half of a terrain id for the light. */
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

export function isPlant(block: number): boolean {
  return block === Block.sprout || block === Block.flower;
}

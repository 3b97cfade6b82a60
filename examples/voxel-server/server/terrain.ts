// A finder prices a voxel by its terrain id alone, so the id holds both the block and how bright it is there.
import type { Costs } from 'wayvox';
import { isSolid } from '../shared/blocks';
import { skyOf, torchOf } from '../shared/light-levels';

/** From this brightness on a place is lit: plants grow there, and monsters would rather not go. */
export const LIT = 4;

const ALL_TERRAINS = Array.from({ length: 256 }, (_, terrain) => terrain);

export function terrainOf(block: number, light: number): number {
  return (Math.max(skyOf(light), torchOf(light)) << 4) | block;
}

export function blockOf(terrain: number): number {
  return terrain & 15;
}

export function brightnessOf(terrain: number): number {
  return terrain >> 4;
}

/** The terrains of one block, at every brightness. */
export function terrainsOf(block: number): number[] {
  return ALL_TERRAINS.filter((terrain) => blockOf(terrain) === block);
}

/** A finder's `costs`. It leaves out the solid blocks, which is what makes them solid to the finder. */
export function costsByBrightness(cost: (brightness: number) => number): Costs {
  const open = ALL_TERRAINS.filter((terrain) => !isSolid(blockOf(terrain)));
  return Object.fromEntries(open.map((terrain) => [terrain, cost(brightnessOf(terrain))]));
}

import { cellsOfBox, gapBetween, keyOf, NO, perPoint, terrainCost, UNKNOWN, YES } from './space';
import type { Costs, Truth } from './space';
import { OUTSIDE, UNLOADED, type VoxelModel } from './voxel-model';

export function shifted(voxel: number[], dx: number, dy: number, dz: number): number[] {
  return [voxel[0] + dx, voxel[1] + dy, voxel[2] + dz];
}

/** What walkers and flyers share: a box of voxels that must fit, and pays for the dearest of them. */
export function voxelBody(model: VoxelModel, costs: Costs, width: number, height: number, avoid: number[][]) {
  const avoided = new Set(avoid.map(keyOf));
  const costOfTerrain = Array.from({ length: 256 }, (_, terrain) => terrainCost(costs, terrain));

  const occupy = perPoint((place: number[]): { fits: Truth; price: number } => {
    let fits = YES;
    let price = 0;
    for (const voxel of cellsOfBox(place, shifted(place, width - 1, height - 1, width - 1))) {
      const terrain = model.terrainAt(voxel);
      if (terrain === OUTSIDE || avoided.has(keyOf(voxel))) price = Infinity;
      else if (terrain === UNLOADED) fits = UNKNOWN;
      else price = Math.max(price, costOfTerrain[terrain]);
    }
    return { fits: price === Infinity ? NO : fits, price };
  });

  return {
    fits: (place: number[]) => occupy(place).fits,
    price: (place: number[]) => occupy(place).price,
    openVoxels: () => model.voxelsWhere((terrain) => costOfTerrain[terrain] < Infinity),
    gap: (place: number[], point: number[]) => gapBetween(place, [width, height, width], point),
  };
}

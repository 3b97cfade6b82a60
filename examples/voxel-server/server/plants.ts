import type { Point3 } from 'wayvox';
import { Block, isPlant } from '../shared/blocks';
import { hash, randomBelow, type Random } from '../shared/random';
import type { World } from './world';

/** The share of columns where a plant can take root, so that the land is never overgrown. */
const FERTILE = 0.08;
const SOILS: readonly number[] = [Block.grass, Block.dirt, Block.stone];

/** Visits random columns. On lit soil a sprout comes up and later flowers; in the dark a plant dies. */
export function growPlants(world: World, columns: number, random: Random): void {
  const [width, height, depth] = world.size;
  for (let visit = 0; visit < columns; visit++) {
    const [x, z] = [randomBelow(width, random), randomBelow(depth, random)];
    if (hash(x, 0, z) >= FERTILE) continue;
    for (let y = 1; y < height; y++) grow(world, [x, y, z]);
  }
}

function grow(world: World, point: Point3): void {
  const [x, y, z] = point;
  const block = world.blockAt(point);
  const thrives = world.isLit(point) && SOILS.includes(world.blockAt([x, y - 1, z]));
  if (thrives && block === Block.air) world.setBlock(point, Block.sprout);
  else if (thrives && block === Block.sprout) world.setBlock(point, Block.flower);
  else if (!thrives && isPlant(block)) world.setBlock(point, Block.air);
}

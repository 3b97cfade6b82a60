import type { Wayvox } from '../built-package';
import type { Blocks } from '../generators/blocks';
import { buildings, caves, hills } from '../generators/landscapes';
import { Random } from '../generators/random';
import type { Query, Voxel } from '../harness/query';
import type { Settings } from '../harness/settings';
import { walkFinder } from '../solvers/wayvox';
import { chooseMaps } from './map-choice';
import { tripsOfLengths } from './reference';

export interface WalkMap {
  readonly name: string;
  readonly blocks: Blocks;
}

const LANDSCAPES = [
  { name: 'hills', landscape: hills },
  { name: 'caves', landscape: caves },
  { name: 'buildings', landscape: buildings },
];

/** These are always generated, since the published voxel maps have no ground. */
export function walkMaps(settings: Settings): WalkMap[] {
  return chooseMaps(LANDSCAPES, settings).map(({ name, landscape }) => ({
    name,
    blocks: landscape([256, 64, 256], new Random(1)),
  }));
}

/** The same landscapes at the size of a game server's world. */
export function largeWalkMaps(settings: Settings): WalkMap[] {
  return chooseMaps(LANDSCAPES, settings).map(({ name, landscape }) => ({
    name,
    blocks: landscape([512, 128, 512], new Random(1)),
  }));
}

export function largeHills(): WalkMap {
  return { name: 'hills 512×128×512', blocks: hills([512, 128, 512], new Random(1)) };
}

export function walkingTrips(
  blocks: Blocks,
  lengths: readonly number[],
  rules: Wayvox.WalkRules = { engine: 'js' },
): Query<Voxel>[] {
  const random = new Random(2);
  return tripsOfLengths(lengths, () => blocks.randomFooting(random), walkFinder(blocks, rules));
}

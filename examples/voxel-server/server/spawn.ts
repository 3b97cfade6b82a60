import { WalkFinder, type Point3 } from 'wayvox';
import { OPEN_BLOCKS } from '../shared/blocks';
import { add, distance } from '../shared/vectors';
import type { Player } from './player';
import type { World } from './world';

/** Newcomers line up this far from the middle of the world, along z. */
const OFFSETS = [0, 2, -2, 4, -4, 6, -6];

/** Where a new player's feet go: on top of whatever is in the middle, or else the nearest place with room to stand. */
export function spawnPoint({ map, size }: World, players: readonly Player[]): Point3 {
  const body = new WalkFinder(map, { height: 2, costs: OPEN_BLOCKS });
  const places = OFFSETS.map((offset) => {
    // Nobody can build on a player, so however much has been built there is room somewhere.
    const voxel = body.nearest([size[0] / 2, size[1] - 2, size[2] / 2 + offset], { within: Math.hypot(...size) })!;
    return add(voxel, [0.5, 0, 0.5]);
  });
  return places.find((place) => players.every(({ position }) => distance(position, place) >= 1)) ?? places[0];
}

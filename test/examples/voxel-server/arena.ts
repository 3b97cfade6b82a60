// A small flat world for the voxel server's tests. Its floor is grass, and feet are at y = GROUND.
import { VoxelWorld, type Point3 } from 'wayvox';
import { Game } from '../../../examples/voxel-server/server/game';
import type { Player } from '../../../examples/voxel-server/server/player';
import { World } from '../../../examples/voxel-server/server/world';
import { Block } from '../../../examples/voxel-server/shared/blocks';
import { MOB_KINDS, type MobName } from '../../../examples/voxel-server/shared/mob-kinds';
import type { Tool } from '../../../examples/voxel-server/shared/protocol';

export const SIZE: Point3 = [32, 16, 32];
export const GROUND = 3;

type Builder = (map: VoxelWorld) => void;

export function flatWorld(build?: Builder) {
  const map = new VoxelWorld({ size: SIZE });
  map.fill([0, 0, 0], [31, 0, 31], Block.bedrock);
  map.fill([0, 1, 0], [31, GROUND - 1, 31], Block.grass);
  build?.(map);
  return new World(map);
}

/** A game that repeats exactly, with one mob of each kind named. */
export function flatGame(names: MobName[] = [], build?: Builder) {
  const kinds = MOB_KINDS.filter(({ name }) => names.includes(name)).map((kind) => ({ ...kind, count: 1 }));
  return new Game(flatWorld(build), { kinds, budget: { expansions: 20_000 } });
}

export function run(game: Game, ticks: number) {
  return Array.from({ length: ticks }, () => game.tick());
}

export function use(game: Game, player: Player, tool: Tool, at: Point3) {
  player.use = { type: 'use', tool, at };
  return game.tick();
}

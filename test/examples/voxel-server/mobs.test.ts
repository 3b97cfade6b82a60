import type { Point3, VoxelWorld } from 'wayvox';
import { expect, it } from 'vitest';
import { Game } from '../../../examples/voxel-server/server/game';
import { generateLandscape } from '../../../examples/voxel-server/server/landscape';
import { Block } from '../../../examples/voxel-server/shared/blocks';
import { SKY_LEVEL, torchOf } from '../../../examples/voxel-server/shared/light-levels';
import { MOB_KINDS, type MobName } from '../../../examples/voxel-server/shared/mob-kinds';
import { flatGame, GROUND, run, use } from './arena';

/** One mob at the west edge, and a player due east of it. */
function chase(name: MobName, build?: (map: VoxelWorld) => void) {
  const game = flatGame([name], build);
  const player = game.join();
  const [mob] = game.horde.mobs;
  player.position = [26.5, GROUND, 16.5];
  mob.moveTo([2, GROUND, 16]);
  return { game, player, mob };
}

/** Which kinds reach the player before they run out of patience. */
function catchers(build: (map: VoxelWorld) => void) {
  return (['zombie', 'spider', 'golem', 'bat', 'ghost'] as const).filter((name) => {
    const { game, player, mob } = chase(name, build);
    for (let tick = 0; tick < 600 && player.timesCaught === 0 && mob.idleTicks < 50; tick++) game.tick();
    return player.timesCaught > 0;
  });
}

it('lets every kind catch a player in the open', () => {
  expect(catchers(() => {})).toEqual(['zombie', 'spider', 'golem', 'bat', 'ghost']);
});

it.each([
  { width: 1, height: 2, fit: ['zombie', 'bat'] },
  { width: 2, height: 1, fit: ['spider', 'bat'] },
  { width: 2, height: 2, fit: ['zombie', 'spider', 'bat', 'ghost'] },
])('lets only $fit through a door $width wide and $height high', ({ width, height, fit }) => {
  const wallWithDoor = (map: VoxelWorld) => {
    map.fill([12, GROUND, 0], [12, 15, 31], Block.brick);
    map.fill([12, GROUND, 8], [12, GROUND + height - 1, 7 + width], Block.air);
  };
  expect(catchers(wallWithDoor)).toEqual(fit);
});

it('lets flyers over a high wall, and zombies up the ladders on it', () => {
  const wallWithLadders = (map: VoxelWorld) => {
    map.fill([12, GROUND, 0], [12, GROUND + 5, 31], Block.brick);
    for (const x of [11, 13]) map.fill([x, GROUND, 14], [x, GROUND + 5, 14], Block.ladder);
  };
  expect(catchers(wallWithLadders)).toEqual(['zombie', 'bat', 'ghost']);
});

it.each([
  { width: 2, cross: ['zombie', 'spider', 'bat', 'ghost'] },
  { width: 4, cross: ['spider', 'bat', 'ghost'] },
  { width: 5, cross: ['bat', 'ghost'] },
])('lets only $cross over a chasm $width wide', ({ width, cross }) => {
  expect(catchers((map) => map.fill([12, 0, 0], [11 + width, GROUND, 31], Block.air))).toEqual(cross);
});

it('carries a jumping mob over the gap in an arc', () => {
  const { game, mob } = chase('zombie', (map) => map.fill([4, 0, 0], [5, GROUND, 31], Block.air));
  const overGap = Array.from({ length: 60 }, () => (game.tick(), mob.position)).filter(([x]) => x > 4 && x < 6);
  expect(overGap.length).toBeGreaterThan(3);
  for (const [, y] of overGap) expect(y).toBeGreaterThan(GROUND + 0.4);
});

it.each(['zombie', 'bat'] as const)('sends a %s around the light of a new torch', (name) => {
  const { game, player, mob } = chase(name);
  const torch: Point3 = [14, GROUND, 16];
  game.tick();
  expect(mob.route).toContainEqual(torch);

  const [[, route]] = use(game, player, 'torch', torch).routes;
  expect(route.filter((point) => torchOf(game.world.lightAt(point)) > SKY_LEVEL)).toEqual([]);
  run(game, 400);
  expect(player.timesCaught).toBeGreaterThan(0);

  use(game, player, 'dig', torch);
  mob.moveTo([2, GROUND, 16]);
  game.tick();
  expect(mob.route).toContainEqual(torch);
});

it('plans again when the player has moved', () => {
  const { game, player, mob } = chase('zombie');
  game.tick();
  player.position = [4.5, GROUND, 30.5];
  run(game, 20);
  expect(mob.route.at(-1)![2]).toBeGreaterThanOrEqual(29);
});

/** The player of `chase`, with bricks above and on four sides, and none at the corners. */
function shelter(map: VoxelWorld) {
  map.fill([25, GROUND, 16], [27, GROUND + 1, 16], Block.brick);
  map.fill([26, GROUND, 15], [26, GROUND + 1, 17], Block.brick);
  map.set([26, GROUND + 2, 16], Block.brick);
  map.fill([26, GROUND, 16], [26, GROUND + 1, 16], Block.air);
}

it.each(MOB_KINDS)('never lets a $name catch a player through a closed corner', ({ name, width }) => {
  const { game, player, mob } = chase(name, shelter);
  mob.moveTo([26 - width, GROUND, 16 - width]);
  run(game, 40);
  expect(player.timesCaught).toBe(0);
  use(game, player, 'dig', [25, GROUND, 16]);
  run(game, 2);
  expect(player.timesCaught).toBe(1);
});

it('sends a mob that is built over away, and not in with the player', () => {
  const { game, player, mob } = chase('zombie');
  player.position = [16.5, GROUND, 16.5];
  mob.moveTo([15, GROUND, 16]);
  use(game, player, 'brick', mob.voxel);
  run(game, 20);
  expect(player.timesCaught).toBe(0);
  run(game, 400);
  expect(player.timesCaught).toBeGreaterThan(0);
});

it('steers 300 mobs over the landscape, on a budget, and never into a block', () => {
  const game = new Game(generateLandscape(), { budget: { expansions: 2000 } });
  const player = game.join();
  const { mobs } = game.horde;
  expect(mobs).toHaveLength(300);
  expect(game.tick().waiting).toBeGreaterThan(0);

  let jumpsSeen = 0;
  for (let second = 0; second < 10; second++) {
    run(game, 20);
    jumpsSeen += mobs.filter((mob) => mob.isJumping).length;
    expect(mobs.filter(({ species, voxel }) => species.finder.costOf([voxel]) === Infinity)).toEqual([]);
  }
  expect(mobs.filter(({ route }) => route.length > 0).length).toBeGreaterThan(250);
  expect(player.timesCaught).toBeGreaterThan(10);
  expect(jumpsSeen).toBeGreaterThan(5);

  const points = mobs.flatMap(({ route }) => route);
  expect(points.some((point) => game.world.blockAt(point) === Block.ladder)).toBe(true);
  expect(points.some((point) => game.world.lightAt(point) === 0)).toBe(true);
});

import { VoxelWorld, type Point3 } from 'wayvox';
import { describe, expect, it } from 'vitest';
import { growPlants } from '../../../examples/voxel-server/server/plants';
import { World } from '../../../examples/voxel-server/server/world';
import { Block, isPlant, isSolid } from '../../../examples/voxel-server/shared/blocks';
import { SKY_LEVEL, skyOf, TORCH_LEVEL, torchOf } from '../../../examples/voxel-server/shared/light-levels';
import type { Tool } from '../../../examples/voxel-server/shared/protocol';
import { randomBelow, randomSequence } from '../../../examples/voxel-server/shared/random';
import { distance, pointsIn, voxelOf } from '../../../examples/voxel-server/shared/vectors';
import { flatGame, flatWorld, GROUND, run, SIZE, use } from './arena';

const roofed = (map: VoxelWorld) => map.fill([0, 8, 0], [31, 8, 31], Block.brick);
const lightOf = (world: World) => Buffer.concat([...world.chunks()].map(({ light }) => light));

describe('light', () => {
  it('fades by one a voxel from a torch, and goes out with it', () => {
    const world = flatWorld(roofed);
    const levels = () => [0, 1, 5, 11, 12].map((away) => torchOf(world.lightAt([4 + away, GROUND, 4])));
    world.setBlock([4, GROUND, 4], Block.torch);
    expect(levels()).toEqual([TORCH_LEVEL, 11, 7, 1, 0]);
    world.setBlock([4, GROUND, 4], Block.air);
    expect(levels()).toEqual([0, 0, 0, 0, 0]);
  });

  it('passes a wall only once there is a hole in it', () => {
    const world = flatWorld((map) => map.fill([6, GROUND, 0], [6, 15, 31], Block.brick));
    world.setBlock([4, GROUND, 4], Block.torch);
    expect(torchOf(world.lightAt([8, GROUND, 4]))).toBe(0);
    world.setBlock([6, GROUND, 4], Block.air);
    expect(torchOf(world.lightAt([8, GROUND, 4]))).toBe(TORCH_LEVEL - 4);
  });

  it('falls from the sky through a hole in a roof, and spreads under it', () => {
    const world = flatWorld(roofed);
    const levels = () => [0, 2, 7].map((away) => skyOf(world.lightAt([16 + away, GROUND, 16])));
    expect(levels()).toEqual([0, 0, 0]);
    world.setBlock([16, 8, 16], Block.air);
    expect(levels()).toEqual([SKY_LEVEL, SKY_LEVEL - 2, 0]);
  });

  it('is the same after many edits as in a world lit afresh', () => {
    const world = flatWorld(roofed);
    const blocks = new VoxelWorld({ size: SIZE });
    const random = randomSequence(3);
    for (let edit = 0; edit < 60; edit++) {
      const block = [Block.air, Block.air, Block.brick, Block.torch][edit % 4];
      const y = block === Block.air ? 8 : GROUND + randomBelow(8, random);
      world.setBlock([randomBelow(32, random), y, randomBelow(32, random)], block);
    }
    for (const point of pointsIn([0, 0, 0], [31, 15, 31])) blocks.set(point, world.blockAt(point));
    expect(lightOf(world).equals(lightOf(new World(blocks)))).toBe(true);
  });
});

describe('plants', () => {
  function plantsAfterGrowing(world: World) {
    growPlants(world, 10_000, randomSequence(1));
    return [...pointsIn([0, GROUND, 0], [31, GROUND, 31])].filter((point) => isPlant(world.blockAt(point)));
  }

  it('grow under the open sky', () => {
    expect(plantsAfterGrowing(flatWorld()).length).toBeGreaterThan(50);
  });

  it('grow under a roof only around a torch, and die without it', () => {
    const world = flatWorld(roofed);
    const torch: Point3 = [16, GROUND, 16];
    expect(plantsAfterGrowing(world)).toEqual([]);
    world.setBlock(torch, Block.torch);
    const plants = plantsAfterGrowing(world);
    expect(plants.length).toBeGreaterThan(5);
    expect(plants.filter((plant) => distance(plant, torch) > 9)).toEqual([]);
    world.setBlock(torch, Block.air);
    expect(plantsAfterGrowing(world)).toEqual([]);
  });
});

describe('a player', () => {
  function walk(build: (map: VoxelWorld) => void, rise: boolean) {
    const game = flatGame([], build);
    const player = game.join();
    player.move = { type: 'move', x: 1, z: 0, rise };
    run(game, 120);
    player.move = { type: 'move', x: 0, z: 0, rise: false };
    run(game, 20);
    return player.position.map(Math.floor);
  }
  const cliff = (height: number) => (map: VoxelWorld) =>
    map.fill([20, GROUND, 0], [31, GROUND + height - 1, 31], Block.brick);

  it('steps up a ledge, and stops at the edge of the world', () => {
    expect(walk(cliff(1), false)).toEqual([31, GROUND + 1, 16]);
  });

  it('cannot jump a cliff, but climbs a ladder up it', () => {
    expect(walk(cliff(5), true)).toEqual([19, GROUND, 16]);
    const withLadder = (map: VoxelWorld) => {
      cliff(5)(map);
      map.fill([19, GROUND, 16], [19, GROUND + 4, 16], Block.ladder);
    };
    expect(walk(withLadder, true)).toEqual([31, GROUND + 5, 16]);
  });

  it('falls into the hole that it digs, and the update tells of the edit', () => {
    const game = flatGame();
    const player = game.join();
    const { edits } = use(game, player, 'dig', [16, GROUND - 1, 16]);
    expect(edits.map((edit) => edit.slice(0, 4))).toContainEqual([16, GROUND - 1, 16, Block.air]);
    expect(run(game, 10).at(-1)!.players[0].position).toEqual([16.5, GROUND - 1, 16.5]);
  });

  it('is told why a tool does nothing', () => {
    const game = flatGame();
    const player = game.join();
    player.position = [0.5, GROUND, 0.5];
    const refused: [Tool, Point3, RegExp][] = [
      ['dig', [2, 0, 0], /^Bedrock/],
      ['dig', [2, 9, 0], /nothing to dig/],
      ['dig', [31, 1, 31], /out of reach/],
      ['brick', [0, GROUND + 1, 0], /player is in the way/],
      ['brick', [2, 1, 0], /there already/],
      ['brick', [-1, GROUND, 0], /edge of the world/],
      ['torch', [2, GROUND + 3, 0], /needs a floor or a wall/],
      ['ladder', [5, GROUND, 5], /needs a wall/],
    ];
    for (const [tool, at, reason] of refused) {
      const before = game.world.blockAt(at);
      expect(use(game, player, tool, at).refusals).toEqual([[player.id, expect.stringMatching(reason)]]);
      expect(game.world.blockAt(at)).toBe(before);
    }
    expect(use(game, player, 'brick', [2, GROUND + 1, 0]).refusals).toEqual([]);
    expect(game.world.blockAt([2, GROUND + 1, 0])).toBe(Block.brick);
  });

  it('takes down the torches and ladders that a dug block alone held', () => {
    const y = GROUND + 3;
    const game = flatGame([], (map) => {
      for (const x of [10, 12]) map.set([x, y, 10], Block.brick);
    });
    const player = game.join();
    const props: [Tool, Point3][] = [
      ['torch', [10, y + 1, 10]],
      ['torch', [10, y, 9]],
      ['ladder', [9, y, 10]],
      ['ladder', [11, y, 10]],
    ];
    for (const [tool, at] of props) expect(use(game, player, tool, at).refusals).toEqual([]);
    use(game, player, 'dig', [10, y, 10]);
    expect(props.map(([, at]) => game.world.blockAt(at))).toEqual([Block.air, Block.air, Block.air, Block.ladder]);
    expect(torchOf(game.world.lightAt([10, y, 10]))).toBe(0);
  });

  it('steps and jumps for taps that are over within a tick', () => {
    const game = flatGame();
    const player = game.join();
    const still = { type: 'move', x: 0, z: 0, rise: false } as const;
    for (const move of [still, { ...still, x: 1 }, still]) player.steer(move);
    run(game, 5);
    expect(player.position).toEqual([16.8, GROUND, 16.5]);
    for (const move of [{ ...still, rise: true }, still]) player.steer(move);
    run(game, 4);
    expect(player.position[1]).toBeGreaterThan(GROUND + 1);
  });

  it.each<[string, Point3, Point3]>([
    ['a block at the top of the world', [16, 15, 16], [16, 15, 16]],
    ['a pillar to the top', [16, GROUND, 16], [16, 15, 16]],
    ['a roof with too little room above it', [0, 14, 0], [31, 14, 31]],
    ['rock everywhere but along one edge', [1, GROUND, 0], [31, 15, 31]],
  ])('starts clear of %s, and of other players', (_, min, max) => {
    const game = flatGame([], (map) => map.fill(min, max, Block.brick));
    const feet = [game.join(), game.join(), game.join()].map(({ position }) => voxelOf(position));
    for (const [x, y, z] of feet) {
      expect([-1, 0, 1].map((up) => isSolid(game.world.blockAt([x, y + up, z])))).toEqual([true, false, false]);
    }
    expect(new Set(feet.map(String)).size).toBe(3);
  });
});

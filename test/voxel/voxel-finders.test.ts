import { describe, expect, it } from 'vitest';
import { FlyFinder, VoxelWorld, WalkFinder } from '../../src/index';
import { sideView } from '../support/drawings';
import { searches } from '../support/engines';

describe.each(searches)('WalkFinder on $engine, $algorithm', (search) => {
  it('steps up and drops down, each for 1 plus the height', () => {
    const path = new WalkFinder(sideView(['...', '...', '.#.', '###']), search).findPath([0, 1, 0], [2, 1, 0]);
    expect(path.points.join(' ')).toBe('0,1,0 1,2,0 2,1,0');
    expect(path.cost).toBe(4);
  });

  it('needs room for its head', () => {
    const world = sideView(['.#.', '...', '###']);
    expect(new WalkFinder(world, search).isReachable([0, 1, 0], [2, 1, 0])).toBe(false);
    expect(new WalkFinder(world, { ...search, height: 1 }).isReachable([0, 1, 0], [2, 1, 0])).toBe(true);
  });

  it('finds no floor under a box', () => {
    expect(new WalkFinder(sideView(['..', '..']), search).findPath([0, 0, 0], [1, 0, 0]).status).toBe('blocked-start');
  });

  it('is caught by water on the way down, and swims on from there', () => {
    const finder = new WalkFinder(sideView(['..', '#.', '#2', '#2', '##']), { ...search, height: 1, climb: [2] });
    expect(finder.findPath([0, 4, 0], [1, 1, 0]).points.join(' ')).toBe('0,4,0 1,2,0 1,1,0');
  });

  it('pays for the cheapest floor under a wide body, which also carries it over a hole', () => {
    const rules = { ...search, width: 2, height: 1, floorCosts: { 2: 5, 3: 2 } };
    const world = new VoxelWorld({ size: [4, 2, 2] });
    world.write([0, 0, 0], [4, 1, 1], [1, 3, 2, 0]);
    expect(new WalkFinder(world, rules).findPath([0, 1, 0], [2, 1, 0]).cost).toBe(2 + 5);
  });

  it('never stands on an avoided voxel', () => {
    const finder = new WalkFinder(sideView(['...', '...', '###']), { ...search, height: 1 });
    expect(finder.findPath([0, 1, 0], [2, 1, 0], { avoid: [[1, 1, 0]] }).status).toBe('unreachable');
  });

  it('climbs a block that was placed after prepare()', () => {
    const world = sideView(['...', '..#', '..#', '###']);
    const finder = new WalkFinder(world, { ...search, height: 1 });
    finder.prepare();
    expect(finder.isReachable([0, 1, 0], [2, 3, 0])).toBe(false);
    world.set([1, 1, 0], 1);
    expect(finder.findPath([0, 1, 0], [2, 3, 0]).cost).toBe(4);
  });

  it('survives the longest drop, and notices a ledge put in its way', () => {
    const world = new VoxelWorld({ size: [2, 260, 1] });
    world.set([0, 256, 0], 1);
    world.set([1, 0, 0], 1);
    const finder = new WalkFinder(world, { ...search, drop: 256 });
    expect(finder.findPath([0, 257, 0], [1, 1, 0]).cost).toBe(257);
    world.set([1, 100, 0], 1);
    expect(finder.findPath([0, 257, 0], [1, 1, 0]).status).toBe('unreachable');
  });

  it("says 'unloaded' where the floor is in a chunk that has not arrived", () => {
    const world = new VoxelWorld();
    world.loadChunk([0, 0, 0]);
    const finder = new WalkFinder(world, search);
    expect(finder.findPath([1, 0, 1], [5, 0, 1]).status).toBe('unloaded');
    world.loadChunk([0, -1, 0], new Uint8Array(4096).fill(1));
    expect(finder.findPath([1, 0, 1], [5, 0, 1]).cost).toBe(4);
  });
});

describe.each(searches)('FlyFinder on $engine, $algorithm', (search) => {
  it('flies along a diagonal of the cube, or along three edges', () => {
    const world = new VoxelWorld({ size: [2, 2, 2], origin: [-1, -1, -1] });
    expect(new FlyFinder(world, search).findPath([-1, -1, -1], [0, 0, 0]).cost).toBeCloseTo(Math.sqrt(3), 12);
    expect(new FlyFinder(world, { ...search, diagonal: false }).findPath([-1, -1, -1], [0, 0, 0]).cost).toBe(3);
  });

  it("needs the whole of a move's bounding box", () => {
    const world = new VoxelWorld({ size: [2, 2, 2] });
    world.set([1, 1, 0], 1);
    expect(new FlyFinder(world, search).findPath([0, 0, 0], [1, 1, 1]).cost).toBeCloseTo(1 + Math.SQRT2, 12);
  });

  it('fits the largest body through a gap of its own size and no smaller', () => {
    const world = new VoxelWorld({ size: [40, 17, 17], origin: [-7, -7, -7] });
    world.fill([12, -7, -7], [12, -7, 9], 1);
    const finder = new FlyFinder(world, { ...search, width: 16, height: 16, diagonal: false });
    expect(finder.findPath([-7, -7, -7], [17, -7, -7]).cost).toBe(26);
    world.set([12, 9, 0], 1);
    expect(finder.findPath([-7, -7, -7], [17, -7, -7]).status).toBe('unreachable');
  });

  it("says 'unloaded' until the chunk between the ends arrives, and again when it leaves", () => {
    const world = new VoxelWorld();
    world.loadChunk([-1, 0, 0]);
    world.loadChunk([1, 0, 0]);
    const finder = new FlyFinder(world, search);
    const status = () => finder.findPath([-8, 8, 8], [24, 8, 8]).status;
    expect(status()).toBe('unloaded');
    world.loadChunk([0, 0, 0]);
    expect(status()).toBe('found');
    world.unloadChunk([0, 0, 0]);
    expect(status()).toBe('unloaded');
  });

  it("says 'unreachable' from inside a hut, but 'unloaded' from the open side", () => {
    const world = new VoxelWorld();
    world.loadChunk([0, 0, 0]);
    world.fill([0, 0, 0], [2, 2, 2], 1);
    world.set([1, 1, 1], 0);
    const finder = new FlyFinder(world, search);
    expect(finder.findPath([1, 1, 1], [8, 8, 8]).status).toBe('unreachable');
    expect(finder.findPath([8, 8, 8], [1, 1, 1]).status).toBe('unloaded');
  });

  it('takes a link across the whole range of coordinates, after its chunk has come back', () => {
    const edge = 2 ** 25;
    const [here, there] = [-edge, edge - 1].map((value) => [value, value, value]);
    const chunkOf = (voxel: number[]) => voxel.map((value) => value >> 4);
    const world = new VoxelWorld();
    world.loadChunk(chunkOf(here));
    world.loadChunk(chunkOf(there));
    world.link(here, there, { cost: 2 });
    world.unloadChunk(chunkOf(there));
    world.loadChunk(chunkOf(there));

    const path = new FlyFinder(world, search).findPath([-edge + 1, -edge, -edge], [edge - 2, edge - 1, edge - 1]);
    expect(path.cost).toBe(4);
    expect(path.points.slice(1, 3)).toEqual([here, there]);
  });
});

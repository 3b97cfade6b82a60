import { describe, expect, it } from 'vitest';
import { STORE } from '../../src/core/map/store';
import { OUTSIDE, UNLOADED } from '../../src/voxel/map/voxel-store';
import { VoxelWorld } from '../../src/voxel/map/voxel-world';
import { entriesOf } from '../support/journal-entries';

function mixedChunks(world: VoxelWorld): number[][] {
  const chunks: number[][] = [];
  world[STORE].forEachChunk((cx, cy, cz, uniform) => {
    if (!uniform) chunks.push([cx, cy, cz]);
  });
  return chunks;
}

describe('a box world', () => {
  it('tells its size and origin in copies, which an endless world does not have', () => {
    const world = new VoxelWorld({ size: [4, 2, 3], origin: [-2, 0, -20] });
    world.origin![0] = world.size![0] = 99;
    expect(world).toMatchObject({ size: [4, 2, 3], origin: [-2, 0, -20] });
    expect([new VoxelWorld().size, new VoxelWorld().origin]).toEqual([undefined, undefined]);
  });

  it('exists only inside its box', () => {
    const world = new VoxelWorld({ size: [4, 2, 3], origin: [-2, 0, -20] });
    expect([world.contains([-2, 0, -20]), world.contains([1, 1, -18]), world.contains([1, -1, -18])]).toEqual([
      true,
      true,
      false,
    ]);
    expect(world[STORE].chunkCount).toBe(2);
    expect(() => world.get([2, 0, -20])).toThrow(
      new RangeError('point [2, 0, -20] is outside the 4×2×3 world (x -2 to 1, y 0 to 1, z -20 to -18)'),
    );
  });

  it("reads and writes in its own order and in Minecraft's", () => {
    const world = new VoxelWorld({ size: [2, 3, 2] });
    const data = Uint8Array.from({ length: 12 }, (_, i) => i);
    world.write([0, 0, 0], [2, 3, 2], data, { order: 'xzy' });
    expect([world.get([1, 0, 0]), world.get([0, 0, 1]), world.get([0, 1, 0])]).toEqual([1, 2, 4]);
    expect([...world.read([0, 0, 0], [2, 3, 2])]).toEqual([0, 1, 4, 5, 8, 9, 2, 3, 6, 7, 10, 11]);
    expect(world.read([0, 0, 0], [2, 3, 2], { order: 'xzy' })).toEqual(data);
  });

  it('keeps a chunk as one number again once it is uniform, also at the edge', () => {
    const world = new VoxelWorld({ size: [20, 16, 16] });
    world.set([18, 3, 3], 1);
    expect(mixedChunks(world)).toEqual([[1, 0, 0]]);
    world.set([18, 3, 3], 0);
    expect(mixedChunks(world)).toEqual([]);
    world.fill([0, 0, 0], [19, 7, 15], 2);
    expect(mixedChunks(world)).toEqual([
      [0, 0, 0],
      [1, 0, 0],
    ]);
    world.write([0, 8, 0], [20, 8, 16], new Uint8Array(20 * 8 * 16).fill(2));
    expect(mixedChunks(world)).toEqual([]);
    expect(world[STORE].uniformTerrain(0, 0, 0, 19, 15, 15)).toBe(2);
  });

  it.each([[[2048, 512, 2048]], [[2 ** 25, 1, 64]], [[32_768, 2, 32_768]]])('holds 2^31 voxels as %j', (size) => {
    const before = process.memoryUsage().arrayBuffers;
    const world = new VoxelWorld({ size, origin: [-1, -1, -1] });
    const corner = size.map((side) => side - 2);
    world.set(corner, 5);
    expect([world.get(corner), world.get([-1, -1, -1])]).toEqual([5, 0]);
    expect(process.memoryUsage().arrayBuffers - before).toBeLessThan(100_000);
  });

  it.each<[unknown, string]>([
    [{ size: [2048, 513, 2048] }, 'size is [2048, 513, 2048]; expected at most 2147483648 (2^31) voxels'],
    [{ size: [1, 0, 1] }, 'size is [1, 0, 1]; expected sides of 1 or more'],
    [{ size: [2, 1, 1], origin: [2 ** 25, 0, 0] }, "the world's far corner is [33554433, 0, 0]; expected coordinates"],
    [{ origin: [0, 0, 0] }, 'size is undefined'],
    [{ sizes: [1, 1, 1] }, 'unknown option "sizes"; VoxelWorld takes size, origin'],
  ])('refuses %j', (options, message) => {
    expect(() => new VoxelWorld(options as never)).toThrow(message);
  });

  it('has no chunks to load', () => {
    expect(() => new VoxelWorld({ size: [1, 1, 1] }).loadChunk([0, 0, 0])).toThrow('loadChunk needs an endless world');
  });
});

describe('an endless world', () => {
  it('loads, replaces and unloads chunks', () => {
    const world = new VoxelWorld();
    const { journal } = world[STORE];
    const point = [-16, 1, 32];
    const chunkBox = [[-16, 0, 32, -1, 15, 47]];
    const blocks = new Array<string>(4096).fill('air');
    blocks[256] = 'stone';
    expect([world.get(point), world.contains(point)]).toEqual([undefined, false]);
    world.loadChunk([-1, 0, 2], blocks, { order: 'xzy', terrain: (block) => (block === 'air' ? 0 : 7) });
    expect([world.get(point), world.contains(point)]).toEqual([7, true]);
    expect(entriesOf(journal, () => world.loadChunk([-1, 0, 2]))).toEqual(chunkBox);
    expect(world.get(point)).toBe(0);
    expect(entriesOf(journal, () => world.unloadChunk([-1, 0, 2]))).toEqual(chunkBox);
    expect(entriesOf(journal, () => world.unloadChunk([-1, 0, 2]))).toEqual([]);
    expect([world.get(point), world[STORE].chunkCount]).toEqual([undefined, 0]);
  });

  it("copies a chunk's data, and keeps a uniform one as a number", () => {
    const world = new VoxelWorld();
    const data = Buffer.alloc(4096, 3);
    world.loadChunk([0, 0, 0], data);
    data[0] = 1;
    world.loadChunk([1, 0, 0], data);
    data[0] = 2;
    expect([world.get([0, 0, 0]), world.get([16, 0, 0])]).toEqual([3, 1]);
    expect(mixedChunks(world)).toEqual([[1, 0, 0]]);
  });

  it('reaches to ±2^25 and no further', () => {
    const world = new VoxelWorld();
    const store = world[STORE];
    const edge = 2 ** 25;
    world.loadChunk([edge / 16, -edge / 16, edge / 16]);
    world.set([edge, -edge, edge], 4);
    expect([1, 0, -1].map((dx) => store.terrainAt(edge + dx, -edge, edge))).toEqual([OUTSIDE, 4, UNLOADED]);
    expect(store.uniformTerrain(0, 0, 0, 99, 99, 99)).toBe(UNLOADED);
    expect(store.uniformTerrain(edge + 1, 0, 0, edge + 9, 9, 9)).toBe(OUTSIDE);
    expect(() => world.loadChunk([edge / 16 + 1, 0, 0])).toThrow('expected coordinates from -2097152 to 2097152');
  });

  it.each<[(world: VoxelWorld) => unknown, string]>([
    [(world) => world.set([16, 0, 0], 1), 'voxel [16, 0, 0] is in an unloaded chunk; call loadChunk([1, 0, 0]) first'],
    [(world) => world.fill([15, 0, 0], [2 ** 25, 2 ** 25, 2 ** 25], 1), 'voxel [16, 0, 0] is in an unloaded chunk'],
    [(world) => world.write([15, 0, 0], [2, 1, 1], [1, 1]), 'voxel [16, 0, 0] is in an unloaded chunk'],
    [(world) => world.read([15, 0, 0], [2, 1, 1]), 'voxel [16, 0, 0] is in an unloaded chunk'],
    [(world) => world.write([15, 0, 0], [1, 2, 1], [1, 300]), 'the terrain of data[1] is 300'],
    [(world) => world.loadChunk([0, 0, 0], [1]), 'data has 1 values; expected 4096'],
    [
      (world) => world.loadChunk([0, 0, 0], undefined, { order: 'zyx' as never }),
      'order is "zyx"; expected "xyz" or "xzy"',
    ],
  ])('is unchanged by a failed call (%#)', (edit, message) => {
    const world = new VoxelWorld();
    world.loadChunk([0, 0, 0]);
    expect(entriesOf(world[STORE].journal, () => expect(() => edit(world)).toThrow(message))).toEqual([]);
    expect(world.get([15, 0, 0])).toBe(0);
  });
});

// What an engine holds, and what it reads again after edits, follows the world as it is and not its history.
import { describe, expect, it, vi } from 'vitest';
import { STORE } from '../../src/core/map/store';
import { SOLVER } from '../../src/core/query/base-finder';
import { FlyFinder, VoxelWorld, WalkFinder } from '../../src/index';
import { times } from '../support/seeded';

const FINDERS = {
  walker: (world: VoxelWorld) => new WalkFinder(world, { engine: 'wasm' }),
  digger: (world: VoxelWorld) => new WalkFinder(world, { engine: 'wasm', dig: { 1: 3 } }),
  flyer: (world: VoxelWorld) => new FlyFinder(world, { engine: 'wasm', costs: { 2: 3 } }),
};

/** Ground with a pillar and a puff of smoke on it, and above that a chunk with a stone in the air. */
const LAYERS = [0, 1].map((layer) => {
  const voxels = new Uint8Array(4096);
  for (let z = 0; z < 16 && layer === 0; z++) voxels.fill(1, 256 * z, 256 * z + 16 * 8);
  for (let y = 8; y < 11; y++) voxels[256 * 5 + 16 * y + 5] = 1;
  voxels[256 * 9 + 16 * 14 + 9] = 2;
  return voxels;
});

function bytesHeldBy(finder: WalkFinder | FlyFinder): number {
  return finder[SOLVER].engines.wasm['settled']().kernel.memory.buffer.byteLength;
}

describe.each(Object.entries(FINDERS))('a %s', (_, makeFinder) => {
  it.each([false, true])(
    'holds under 15 MB while 98 chunks travel through an endless world; prepared: %s',
    (prepares) => {
      const world = new VoxelWorld();
      const finder = makeFinder(world);
      const forRow = (x: number, act: (chunk: number[]) => void) => times(14, (i) => act([x, i & 1, i >> 1]));
      let most = 0;
      for (let x = 0; x < 90; x++) {
        forRow(x, (chunk) => world.loadChunk(chunk, LAYERS[chunk[1]]));
        forRow(x - 7, (chunk) => world.unloadChunk(chunk));
        if (x < 6) continue;
        if (prepares) finder.prepareFor();
        for (let z = 0; z < 112; z += 16)
          expect(finder.findPath([16 * x - 90, 8, z], [16 * x + 15, 8, z]).cost).toBe(105);
        most = Math.max(most, bytesHeldBy(finder));
      }
      expect(most).toBeLessThan(15e6);
    },
  );

  it('reads no more after 4,000 fills of one box than it did at first', () => {
    const world = new VoxelWorld({ size: [48, 16, 48] });
    world.fill([0, 0, 0], [47, 0, 47], 1);
    const finder = makeFinder(world);
    const readsOfTrip = () => {
      const reads = vi.spyOn(world[STORE], 'chunkAt');
      expect(finder.findPath([0, 1, 1], [47, 1, 1]).cost).toBe(47);
      const count = reads.mock.calls.length;
      reads.mockRestore();
      return count;
    };
    const first = readsOfTrip();
    for (let fill = 0; fill < 4000; fill++) world.fill([14, 1, 3], [34, 1, 4], fill & 1);
    expect(readsOfTrip()).toBeLessThanOrEqual(first);
  });
});

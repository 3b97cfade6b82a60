import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { boxAt, sizeOf, type Box } from '../../src/core/map/boxes';
import type { Point3 } from '../../src/core/input/points';
import { STORE } from '../../src/core/map/store';
import { OUTSIDE, UNLOADED } from '../../src/voxel/map/voxel-store';
import { VoxelWorld } from '../../src/voxel/map/voxel-world';
import { entriesOf } from '../support/journal-entries';
import { depth, seed } from '../support/seeded';

/** Edits stay in this box, which has a whole chunk in the middle and parts of 26 others around it. */
const AREA = boxAt([-19, -18, -17], [22, 20, 19]);

function pointsIn({ min, max }: Box): Point3[] {
  const points: Point3[] = [];
  for (let z = min[2]; z <= max[2]; z++) {
    for (let y = min[1]; y <= max[1]; y++) for (let x = min[0]; x <= max[0]; x++) points.push([x, y, z]);
  }
  return points;
}

function keyOf([x, y, z]: Point3): number {
  return x + 1000 * (y + 1000 * z);
}

/** Boxes up to `margin` beyond the area, which often end on its edges or on those of chunks. */
function boxNearArea(margin: number): fc.Arbitrary<Box> {
  const spans = [0, 1, 2].map((axis) => {
    const [min, max] = [AREA.min[axis] - margin, AREA.max[axis] + margin];
    const end = fc.oneof(fc.integer({ min, max }), fc.constantFrom(min, max, -16, -1));
    return fc.tuple(end, end);
  });
  return fc.tuple(...spans).map((ends) => ({
    min: ends.map((pair) => Math.min(...pair)) as Point3,
    max: ends.map((pair) => Math.max(...pair)) as Point3,
  }));
}

const step = fc.record({
  kind: fc.constantFrom('set', 'fill', 'write'),
  box: boxNearArea(0),
  terrain: fc.nat(2),
  probe: boxNearArea(3),
});

function makeBox(model: Map<number, number>): VoxelWorld {
  for (const point of pointsIn(AREA)) model.set(keyOf(point), 0);
  return new VoxelWorld({ origin: AREA.min, size: sizeOf(AREA) });
}

function makeEndless(model: Map<number, number>): VoxelWorld {
  const world = new VoxelWorld();
  for (const chunk of pointsIn(boxAt([-2, -2, -2], [3, 3, 3]))) world.loadChunk(chunk);
  for (const point of pointsIn(boxAt([-22, -22, -22], [28, 28, 28]))) model.set(keyOf(point), 0);
  return world;
}

describe('VoxelStore', () => {
  it.each([
    ['a box', makeBox],
    ['an endless world', makeEndless],
  ])('agrees with a plain table of voxels in %s', (_, make) => {
    fc.assert(
      fc.property(fc.array(step, { minLength: 4 }), (steps) => {
        const model = new Map<number, number>();
        const world = make(model);
        const store = world[STORE];
        for (const { kind, box, terrain, probe } of steps) {
          const edited = kind === 'set' ? boxAt(box.min, [1, 1, 1]) : box;
          const points = pointsIn(edited);
          const data = points.map((_point, i) => (kind === 'write' ? (i * terrain) % 5 : terrain));
          const changes = points.some((point, i) => model.get(keyOf(point)) !== data[i]);
          points.forEach((point, i) => model.set(keyOf(point), data[i]));
          const entries = entriesOf(store.journal, () => {
            if (kind === 'set') world.set(box.min, terrain);
            else if (kind === 'fill') world.fill(box.min, box.max, terrain);
            else world.write(box.min, sizeOf(box), data);
          });
          expect(entries).toEqual(changes ? [[...edited.min, ...edited.max]] : []);
          expect(world.read(edited.min, sizeOf(edited)).join()).toBe(data.join());

          const expected = pointsIn(probe).map((point) => model.get(keyOf(point)) ?? OUTSIDE);
          expect(
            pointsIn(probe)
              .map((point) => store.terrainAt(...point))
              .join(),
          ).toBe(expected.join());
          const uniform = store.uniformTerrain(...probe.min, ...probe.max);
          if (uniform !== -1) expect(new Set(expected)).toEqual(new Set([uniform]));
        }
      }),
      { seed, numRuns: Math.ceil(40 * depth) },
    );
  });

  it('tells voxels that are not loaded from those that are', () => {
    const world = new VoxelWorld();
    world.loadChunk([0, 0, 0]);
    world.set([0, 0, 0], 9);
    expect([-1, 0, 1].map((x) => world[STORE].terrainAt(x, 0, 0))).toEqual([UNLOADED, 9, 0]);
  });
});

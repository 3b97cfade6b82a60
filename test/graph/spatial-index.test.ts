import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import type { Point3 } from '../../src/core/input/points';
import { STORE } from '../../src/core/map/store';
import { WaypointGraph } from '../../src/graph/map/waypoint-graph';
import { depth, seed } from '../support/seeded';

const unit = fc.noBias(fc.integer({ min: -1000, max: 1000 })).map((n) => n / 1000);

const COORDINATES: [string, fc.Arbitrary<number>][] = [
  ['scattered', unit.map((n) => n * 5)],
  ['lattice', fc.nat(4)],
  ['all-equal', fc.constant(7)],
  ['clustered', fc.tuple(fc.nat(1), unit).map(([cluster, n]) => cluster * 1e9 + n)],
  ['huge', unit.map((n) => n * 1e150)],
  ['tiny', unit.map((n) => n * 1e-161)],
];

const reach = fc.constantFrom(0, 1, Math.SQRT2, 3, 5e149, Infinity);

function distance(a: Point3, b: Point3): number {
  const [dx, dy, dz] = [a[0] - b[0], a[1] - b[1], a[2] - b[2]];
  return Math.sqrt(dx * dx + dy * dy + dz * dz);
}

function nearestOf(positions: Map<number, Point3>, position: Point3, within: number): number {
  const distances = [...positions].map(([id, other]) => [distance(position, other), id]);
  return distances.filter(([length]) => length <= within).sort((a, b) => a[0] - b[0] || a[1] - b[1])[0]?.[1] ?? -1;
}

describe.each([2, 3] as const)('the spatial index in %iD', (dimensions) => {
  describe.each(COORDINATES)('on %s points', (_, coordinate) => {
    const point = fc.tuple(coordinate, coordinate, dimensions === 3 ? coordinate : fc.constant(0));
    const points = fc.array(point, { maxLength: 200, size: 'max' });

    it('finds the nearest waypoint between edits', () => {
      const step = fc.tuple(fc.constantFrom('add', 'move', 'remove', 'query'), point, point, reach);
      fc.assert(
        fc.property(points, fc.array(step, { maxLength: 200, size: 'max' }), (initial, steps) => {
          const graph = new WaypointGraph({ dimensions });
          const positions = new Map(initial.map((position) => [graph.add(position), position]));
          for (const [kind, here, there, within] of steps) {
            const id = nearestOf(positions, here, within);
            if (kind === 'query') {
              expect(graph[STORE].nearest(here, within)).toBe(id);
            } else if (kind === 'add' || id === -1) {
              positions.set(graph.add(there), there);
            } else if (kind === 'move') {
              graph.move(id, there);
              positions.set(id, there);
            } else {
              graph.remove(id);
              positions.delete(id);
            }
          }
        }),
        { seed, numRuns: Math.ceil(20 * depth) },
      );
    });

    it('links exactly the pairs in range, each once', () => {
      fc.assert(
        fc.property(points, reach, (positions, range) => {
          const graph = new WaypointGraph({ dimensions });
          const ids = positions.map((position) => graph.add(position));
          const kept = ids.filter((id) => id % 7 !== 3);
          for (const id of ids) if (id % 7 === 3) graph.remove(id);
          graph.linkInRange(range / 2);
          graph.linkInRange(range);
          const expected = kept.map((a) =>
            kept.filter((b) => a !== b && distance(positions[a], positions[b]) <= range),
          );
          expect(kept.map((id) => graph.neighbors(id).join())).toEqual(expected.map((list) => list.join()));
          expect(graph[STORE].linkCount).toBe(expected.flat().length / 2);
        }),
        { seed, numRuns: Math.ceil(15 * depth) },
      );
    });
  });
});

it('hands out 50,000 equal points in the order of their ids as each is removed', () => {
  const graph = WaypointGraph.from({ positions: new Float64Array(3 * 50_000) });
  let count = 0;
  while (graph[STORE].nearest([1, 2, 3], Infinity) === count) graph.remove(count++);
  expect(count).toBe(50_000);
  expect(graph[STORE].nearest([1, 2, 3], Infinity)).toBe(-1);
});

import { describe, expect, it } from 'vitest';
import { FlyFinder, GraphFinder, Grid, GridFinder, VoxelWorld, WaypointGraph } from '../../../src/index';
import { serpentine } from '../../support/drawings';
import { searches } from '../../support/engines';
import { terrainsOf } from '../../support/scenarios/scenario';
import { times } from '../../support/seeded';

const ROOMS = 32;

describe.each(searches)('$engine, $algorithm', (search) => {
  it('follows a winding path of over 2 million steps, whose cost overflows 32 bits once scaled', () => {
    const [width, height] = [2048, 2049];
    const steps = (width - 1) * ((height + 1) / 2) + (height - 1);
    const path = new GridFinder(Grid.from(serpentine(width, height)), search).findPath([0, 0], [width - 1, height - 1]);
    expect(steps).toBeGreaterThan(2_000_000);
    expect(path.cost).toBe(steps);
    expect(path.points.length).toBe(steps + 1);
    expect(path.corners.length).toBe(height + 1);
  });

  it('adds the cheapest step to thousands of the dearest without losing it', () => {
    const grid = new Grid(3000, 1);
    grid.fill([1, 0], [2998, 0], 2);
    const path = new GridFinder(grid, { ...search, costs: { 0: 0.001, 2: 1_000_000 } }).findPath([0, 0], [2999, 0]);
    expect(path.cost).toBeCloseTo(2_998_000_000.001, 4);
  });

  it('crosses a grid of the greatest width and one of the greatest height', () => {
    expect(new GridFinder(new Grid(32_768, 2), search).findPath([0, 0], [32_767, 1]).cost).toBeCloseTo(
      32_766 + Math.SQRT2,
    );
    expect(new GridFinder(new Grid(2, 32_768), search).findPath([1, 32_767], [0, 0]).cost).toBeCloseTo(
      32_766 + Math.SQRT2,
    );
  });

  describe('stays right when a 16-bit count of searches wraps', () => {
    const rows = times(ROOMS, () => ['.#.', '.#.', '...', '###']).flat();

    it('on a grid', () => {
      const finder = new GridFinder(Grid.from(rows), search);
      expect(wrongTrips((room, a, b) => finder.findPath([2 * a, 4 * room], [2 * b, 4 * room]).cost)).toEqual([]);
    });

    it('in a voxel world', () => {
      const world = new VoxelWorld({ size: [3, rows.length, 1] });
      world.write([0, 0, 0], [3, rows.length, 1], terrainsOf(rows));
      const finder = new FlyFinder(world, search);
      expect(wrongTrips((room, a, b) => finder.findPath([2 * a, 4 * room, 0], [2 * b, 4 * room, 0]).cost)).toEqual([]);
    });

    it('on a graph', () => {
      const graph = WaypointGraph.from({
        dimensions: 2,
        positions: times(ROOMS, (room) => [0, 0, 2, 0, 0, 2, 2, 2].map((value) => value + 4 * room)).flat(),
        links: times(ROOMS, (room) => [0, 2, 2, 3, 3, 1].map((corner) => corner + 4 * room)).flat(),
      });
      const finder = new GraphFinder(graph, search);
      expect(wrongTrips((room, a, b) => finder.findPath(4 * room + a, 4 * room + b).cost)).toEqual([]);
    });
  });
});

/**
 * Makes over 65,536 trips, each of cost 6 between ends 0 and 1 of a room. The first 8 rooms are searched once, then
 * left alone for about one whole period of the count, each for a slightly different time, so that one of them holds
 * stale records that bear the current count. The other trips around the wrap meet records that were never written.
 */
function wrongTrips(costOfTrip: (room: number, from: number, to: number) => number): object[] {
  const roomAt = new Map(times(20, (i) => [65_530 + i, 9 + i]));
  for (let room = 0; room < 8; room++) roomAt.set(room, room).set(room + 65_533 + room, room);
  return times(65_560, (trip) => trip).flatMap((trip) => {
    const room = roomAt.get(trip) ?? 8;
    const cost = trip < 8 ? costOfTrip(room, 0, 1) : costOfTrip(room, 1, 0);
    return cost === 6 ? [] : [{ trip, room, cost }];
  });
}

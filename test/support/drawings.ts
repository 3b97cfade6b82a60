import { Grid, VoxelWorld, WaypointGraph } from '../../src/index';
import { terrainsOf } from './scenarios/scenario';

/** A world one voxel deep, drawn from the side: the last row is y = 0. */
export function sideView(rows: string[]): VoxelWorld {
  const size = [rows[0].length, rows.length, 1];
  const world = new VoxelWorld({ size });
  world.write([0, 0, 0], size, terrainsOf([...rows].reverse()));
  return world;
}

/** Waypoints 0 to 3 on the corners of a 4×3 rectangle, linked along its sides. 0 to 1 is a long side. */
export function rectangle(): WaypointGraph<2> {
  return WaypointGraph.from({ dimensions: 2, positions: [0, 0, 4, 0, 4, 3, 0, 3], links: [0, 1, 1, 2, 2, 3, 3, 0] });
}

/** One corridor that winds through every other row. `height` is odd. */
export function serpentine(width: number, height: number): { width: number; height: number; data: Uint8Array } {
  const data = new Uint8Array(width * height);
  for (let y = 1; y < height; y += 2) {
    data.fill(1, y * width, (y + 1) * width);
    data[y * width + (y % 4 === 1 ? width - 1 : 0)] = 0;
  }
  return { width, height, data };
}

/** Two halls strewn with terrain 2, and a gap at the far end of their wall. An unprepared search fills the first one. */
export function halls(): { grid: Grid; trip: [start: number[], goal: number[]] } {
  const grid = new Grid(200, 200);
  for (let y = 0; y < 200; y++) for (let x = 1 + ((3 * y) % 7); x < 200; x += 7) grid.set([x, y], 2);
  grid.fill([0, 100], [198, 100], 1);
  return { grid, trip: [[0, 90], [0, 110]] }; // prettier-ignore
}
